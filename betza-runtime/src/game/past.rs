//! Judges a game by all its positions. It is compiled once for all variants.

use alloc::vec::Vec;

use super::{chase, claim, dead_material, impasse};
use crate::any::erased::{Erased, MoveQuery};
use crate::description::Repetition;
use crate::{AnyMove, Outcome, Reason, Side, Square};

/// What is kept of a position, and of the move that led to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Footprint {
    hash: u64,
    /// The side whose move gave check and led here.
    checker: Option<Side>,
    /// The side whose turn that move ended, if it ended one.
    finisher: Option<Side>,
    /// The squares of that move. A drop has only its destination, and the first position neither.
    pub(super) from: Option<Square>,
    pub(super) to: Option<Square>,
    pub(super) captures: bool,
}

impl Footprint {
    pub fn first(position: &dyn Erased) -> Footprint {
        let side = position.side_to_move();
        let checker = position.is_in_check(side).then_some(!side);
        let finisher = (position.moves_made() == 0).then_some(!side);
        Footprint {
            hash: position.hash(),
            checker,
            finisher,
            from: None,
            to: None,
            captures: false,
        }
    }

    pub fn after(before: &dyn Erased, mv: &AnyMove, position: &dyn Erased) -> Footprint {
        let (from, to, captures) = (mv.from(), Some(mv.to), before.is_capture(mv));
        Footprint { from, to, captures, ..Footprint::first(position) }
    }
}

/// Whether a result counts that has to be claimed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Claims {
    Made,
    NotMade,
}

/// A game so far.
#[derive(Clone, Copy)]
pub(crate) struct Past<'a> {
    /// One for each position.
    pub trail: &'a [Footprint],
    pub position_at: &'a dyn Fn(usize) -> &'a dyn Erased,
}

impl<'a> Past<'a> {
    fn position(self) -> &'a dyn Erased {
        (self.position_at)(self.trail.len() - 1)
    }

    /// The plies at which the last position has come up, the latest first.
    pub fn occurrences(self) -> impl Iterator<Item = usize> {
        let hash = self.trail.last().map(|last| last.hash);
        (0..self.trail.len())
            .rev()
            .step_by(if self.position().description().has_long_turns() { 1 } else { 2 })
            .filter(move |&ply| Some(self.trail[ply].hash) == hash)
    }

    pub fn outcome(self, claims: Claims) -> Option<Outcome> {
        let position = self.position();
        let claimed = || {
            (claims == Claims::Made).then_some(())?;
            claim::count(position)
                .or_else(|| impasse::outcome(position))
                .or_else(|| claim::stalemate(position))
        };
        (position.outcome())
            .or_else(|| self.blockade())
            .or_else(|| self.to_and_fro())
            .or_else(|| self.repetition(claims))
            .or_else(|| self.move_limit(claims))
            .or_else(|| dead_material::outcome(position))
            .or_else(claimed)
    }

    fn ban(self) -> Option<Repetition> {
        self.position().description().endings.repetition.filter(|rule| rule.is_forbidden)
    }

    /// Whether the legal move `mv` would repeat a position where that is forbidden.
    pub fn forbids(self, mv: &AnyMove) -> bool {
        let Some(rule) = self.ban() else { return false };
        let (position, mut next) = (self.position(), self.position().boxed());
        next.play(mv);
        let footprint = Footprint::after(position, mv, &*next);
        if self.trail.iter().filter(|it| it.hash == footprint.hash).count() + 1 < rule.count.into()
        {
            return false;
        }
        let position_at =
            |ply| if ply < self.trail.len() { (self.position_at)(ply) } else { &*next };
        let longer =
            Past { trail: &[self.trail, &[footprint]].concat(), position_at: &position_at };
        longer
            .repetition(Claims::Made)
            .is_some_and(|it| it.winner == Some(!position.side_to_move()))
    }

    /// The outcome if every move is forbidden.
    fn blockade(self) -> Option<Outcome> {
        self.ban()?;
        let (position, mut moves) = (self.position(), Vec::new());
        position.moves(MoveQuery::default(), &mut moves);
        moves.iter().all(|mv| self.forbids(mv)).then(|| position.outcome_without_moves())?
    }

    fn repetition(self, claims: Claims) -> Option<Outcome> {
        let position = self.position();
        let rule = position.description().endings.repetition?;
        let count =
            if claims == Claims::Made { rule.count } else { rule.count.max(rule.unclaimed) };
        let first = self.occurrences().nth(usize::from(count.max(2)) - 1)?;
        let moves = &self.trail[first + 1..];
        let checked_throughout = Side::BOTH.map(|side| {
            moves.iter().all(|step| step.finisher != Some(side) || step.checker == Some(side))
        });
        let is_by_checks = rule.perpetual_check.is_some() && checked_throughout != [false; 2];
        let by_chase = if is_by_checks { None } else { chase::outcome(self, first) };
        by_chase.or_else(|| claim::repetition(position, checked_throughout))
    }

    /// See [`Endings::to_and_fro`](crate::description::Endings::to_and_fro).
    fn to_and_fro(self) -> Option<Outcome> {
        let (position, last) = (self.position(), self.trail.len() - 1);
        let (exempt, payoff) = position.description().endings.to_and_fro?;
        let Footprint { from: Some(from), to: Some(to), .. } = self.trail[last] else {
            return None;
        };
        let is_pass = |ply: usize| {
            self.trail[ply].from.is_some() && self.trail[ply].from == self.trail[ply].to
        };
        let span = if is_pass(last.checked_sub(2)?) { 10 } else { 8 };
        let first = last.checked_sub(span).filter(|&first| first > 0)?;
        let squares = |ply: usize| self.trail[ply].from.zip(self.trail[ply].to);
        let goes_to_and_fro = self.trail[first].to == Some(to)
            && [2, 4, 6].map(|later| squares(first + later))
                == [(to, from), (from, to), (to, from)].map(Some);
        let was_free = (first..=last).step_by(2).all(|ply| self.trail[ply - 1].checker.is_none());
        let holds = goes_to_and_fro
            && was_free
            && from != to
            && !self.trail[first].captures
            && usize::from(position.clocks().0) >= span
            && !exempt.contains(position.piece_at(to)?.kind);
        holds.then(|| {
            Outcome::new(position.winner(payoff, !position.side_to_move()), Reason::Repetition)
        })
    }

    fn move_limit(self, claims: Claims) -> Option<Outcome> {
        let position = self.position();
        let rule = position.description().endings.move_limit?;
        let moves =
            if claims == Claims::Made { rule.moves } else { rule.moves.max(rule.unclaimed) };
        let clock = usize::from(position.clocks().0);
        let uncounted =
            rule.counted_checks.filter(|_| clock >= 2 * usize::from(moves)).map_or(0, |counted| {
                let since = &self.trail[self.trail.len().saturating_sub(clock).max(1)..];
                let [white, black] = Side::BOTH
                    .map(|side| since.iter().filter(|it| it.checker == Some(side)).count());
                white.max(black).saturating_sub(counted.into())
            });
        claim::move_limit(position).filter(|_| clock >= 2 * (usize::from(moves) + uncounted))
    }
}
