//! The endings that depend on a game's history, its clock or its material.

use alloc::vec::Vec;
use core::cmp::Ordering;

use crate::description::HandUse;
use crate::ending::Payoff;
use crate::erased::Erased;
use crate::{Outcome, Reason, Side};

/// Who wins when `payoff` happens to `side`.
fn winner(position: &dyn Erased, payoff: Payoff, side: Side) -> Option<Side> {
    match payoff {
        Payoff::Wins => Some(side),
        Payoff::Loses => Some(!side),
        Payoff::Draws => None,
        Payoff::WinFor(winner) => Some(winner),
        Payoff::Points => leader_on_points(position),
    }
}

fn leader_on_points(position: &dyn Erased) -> Option<Side> {
    let description = position.description();
    let mut points = [0, i64::from(description.endings.black_bonus)];
    for piece in description.squares().filter_map(|square| position.piece_at(square)) {
        let value = description.endings.half_points.get(piece.kind.index());
        points[piece.side.index()] += i64::from(value.copied().unwrap_or(0));
    }
    match points[0].cmp(&points[1]) {
        Ordering::Greater => Some(Side::White),
        Ordering::Less => Some(Side::Black),
        Ordering::Equal => None,
    }
}

/// The outcome if `position` has come up as often as the rules allow. `checked_throughout` tells,
/// by side, who gave check on each move since it first did.
pub(crate) fn repetition(position: &dyn Erased, checked_throughout: [bool; 2]) -> Option<Outcome> {
    let rule = position.description().endings.repetition?;
    let (payoff, side, reason) = match (rule.perpetual_check, checked_throughout) {
        (Some(payoff), [true, false]) => (payoff, Side::White, Reason::PerpetualCheck),
        (Some(payoff), [false, true]) => (payoff, Side::Black, Reason::PerpetualCheck),
        _ => (rule.payoff, !position.side_to_move(), Reason::Repetition),
    };
    Some(Outcome::new(winner(position, payoff, side), reason))
}

/// The outcome if the halfmove clock has reached the move limit.
#[inline]
pub(crate) fn move_limit(position: &dyn Erased) -> Option<Outcome> {
    let (moves, payoff) = position.description().endings.move_limit?;
    (position.clocks().0 >= moves.saturating_mul(2))
        .then(|| Outcome::new(winner(position, payoff, position.side_to_move()), Reason::MoveLimit))
}

/// The outcome if neither side has the material to win.
pub(crate) fn dead_material(position: &dyn Erased) -> Option<Outcome> {
    let description = position.description();
    let rule = description.endings.dead_material?;
    let (mut count, mut shades, mut all_shaded) = (0, [false; 2], true);
    let mut has_royal = [false; 2];
    for square in description.squares() {
        let Some(piece) = position.piece_at(square) else { continue };
        if description.is_royal(piece) {
            // A second royal piece may help to mate.
            if core::mem::replace(&mut has_royal[piece.side.index()], true) {
                return None;
            }
            continue;
        }
        count += 1;
        shades[usize::from((square.file() + square.rank()) % 2)] = true;
        all_shaded &= rule.on_one_shade.contains(piece.kind) && shades != [true; 2];
        if !(all_shaded || count == 1 && rule.alone.contains(piece.kind)) {
            return None;
        }
    }
    let hands_are_empty = description.hand_use == HandUse::None
        || position.setup().hands.as_flattened().iter().all(|&held| held == 0);
    hands_are_empty.then_some(Outcome::new(None, Reason::DeadMaterial))
}

/// What a game must remember of each of its positions to judge repetitions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Trail(Vec<Footprint>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Footprint {
    hash: u64,
    /// The side whose move gave check and led here.
    checker: Option<Side>,
}

impl Trail {
    pub fn new(first: &dyn Erased) -> Trail {
        let mut trail = Trail(Vec::new());
        trail.push(first);
        trail
    }

    pub fn push(&mut self, position: &dyn Erased) {
        let side = position.side_to_move();
        let checker = position.is_in_check(side).then_some(!side);
        self.0.push(Footprint { hash: position.hash(), checker });
    }

    pub fn pop(&mut self) {
        self.0.pop();
    }

    /// The plies at which the last position has come up, the latest first.
    pub fn occurrences(&self) -> impl Iterator<Item = usize> {
        let hash = self.0.last().map(|last| last.hash);
        (0..self.0.len()).rev().step_by(2).filter(move |&ply| Some(self.0[ply].hash) == hash)
    }

    /// The outcome of the game, whose last position is `position`.
    pub fn outcome(&self, position: &dyn Erased) -> Option<Outcome> {
        position
            .outcome()
            .or_else(|| self.repetition(position))
            .or_else(|| move_limit(position))
            .or_else(|| dead_material(position))
    }

    fn repetition(&self, position: &dyn Erased) -> Option<Outcome> {
        let count = position.description().endings.repetition?.count;
        let first = self.occurrences().nth(usize::from(count.max(2)) - 1)?;
        let moves = &self.0[first + 1..];
        let checked_throughout = Side::BOTH.map(|side| {
            moves.iter().filter(|step| step.checker == Some(side)).count() == moves.len() / 2
        });
        repetition(position, checked_throughout)
    }
}
