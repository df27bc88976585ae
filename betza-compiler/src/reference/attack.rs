//! Attacks, check and facing royal pieces.

use std::collections::{BTreeMap, BTreeSet};

use betza_runtime::__private::{Royalty, Setup};
use betza_runtime::{Region, Side, Square};

use super::boards::is_open_to;
use super::walk::{Walk, Walker};
use super::{Interpreter, Point, STRAIGHT, squares_of};
use crate::rules::{Facing, Vector};
use crate::work::Work;

/// What going on with one chain counts as [`Work`], beside its steps. It also bounds their memory.
const CHAIN_COST: usize = 5000;

impl Interpreter<'_> {
    /// The pieces of `by` that attack the enemy on `square`. If there is none, the square counts as
    /// holding one that is not royal and that every piece may capture and hop.
    #[must_use]
    pub fn attackers(&self, setup: &Setup, square: Square, by: Side) -> Region {
        squares_of(setup, by)
            .filter(|&from| from != square && self.attacks(setup, from, square))
            .collect()
    }

    /// Whether `side` is in check, whoever is to move.
    #[must_use]
    pub fn is_in_check(&self, setup: &Setup, side: Side) -> bool {
        let royals = self.royals(setup, side);
        let is_attacked = |royal| squares_of(setup, !side).any(|at| self.attacks(setup, at, royal));
        match self.description.royalty {
            Royalty::Any => royals.iter().any(is_attacked),
            Royalty::All => !royals.is_empty() && royals.iter().all(is_attacked),
            Royalty::Last => royals.len() == 1 && royals.iter().all(is_attacked),
        }
    }

    /// Whether the side to move must answer royal pieces that face each other.
    pub(super) fn is_challenged(&self, setup: &Setup) -> bool {
        self.rules.description.facing == Facing::MustBeAnswered
            && self.royals(setup, Side::White).iter().any(|white| {
                self.royals(setup, Side::Black)
                    .iter()
                    .any(|black| self.see_each_other(setup, white, black))
            })
    }

    fn see_each_other(&self, setup: &Setup, one: Square, other: Square) -> bool {
        let mut lines =
            STRAIGHT.into_iter().filter(|it| it.0 == 0 || self.description.faces_along_ranks);
        lines.any(|line| self.ray(one, line).find(|&square| !setup.is_empty(square)) == Some(other))
    }

    /// The empty squares to which the piece on `from`, if there is one, could go without capturing.
    pub(super) fn quiet_reach(&self, setup: &Setup, from: Square) -> Region {
        let mut reach = Region::EMPTY;
        let Some(piece) = setup.piece_at(from) else { return reach };
        Walker::new(*self, setup, piece, None).each_way(
            &Walk::new(from),
            self.is_unmoved(setup, from),
            &mut |to, walk| {
                if walk.captured.is_empty() && setup.is_empty(to) {
                    reach.insert(to);
                }
            },
        );
        reach
    }

    /// The pieces that attack a royal piece of the side to move.
    pub(super) fn checkers(&self, setup: &Setup) -> Region {
        let royals = self.royals(setup, setup.side_to_move).iter();
        royals.flat_map(|royal| self.attackers(setup, royal, !setup.side_to_move)).collect()
    }

    fn attacks(&self, setup: &Setup, from: Square, target: Square) -> bool {
        is_open_to(setup, from, target)
            && self.could_attack(&self.board_of(setup, from), from, target)
            && !self.is_paralysed(setup, from)
    }

    /// Whether the piece on `from` captures the one on `target` by a single path, or indirectly.
    pub(super) fn captures_at_once(&self, setup: &Setup, from: Square, target: Square) -> bool {
        let Some(attacker) = setup.piece_at(from) else { return false };
        let dummy =
            setup.piece_at(target).is_none_or(|it| it.side == attacker.side).then_some(target);
        Walker::new(*self, setup, attacker, dummy).captures(
            from,
            self.is_unmoved(setup, from),
            target,
        ) || self.ways(setup, from, dummy, Region::EMPTY).iter().any(|way| way.2.contains(target))
    }

    fn could_attack(&self, setup: &Setup, from: Square, target: Square) -> bool {
        let Some(attacker) = setup.piece_at(from) else { return false };
        let victim = setup.piece_at(target).filter(|piece| piece.side != attacker.side);
        if victim.is_some_and(|victim| self.description.is_royal(victim)) {
            if self.blast_backfires(setup, from, target) {
                return false;
            }
            if self.rules.description.facing == Facing::Forbidden
                && self.description.is_royal(attacker)
                && self.see_each_other(setup, from, target)
            {
                return true;
            }
        }
        let walker = Walker::new(*self, setup, attacker, victim.is_none().then_some(target));
        self.captures_at_once(setup, from, target)
            || self.rules.piece(attacker.side, attacker.kind).continues_capturing
                && self.chain_captures(setup, &walker, from, target)
    }

    /// Whether some continued capture by the piece on `from` takes the one on `target`.
    fn chain_captures(
        &self,
        setup: &Setup,
        walker: &Walker<'_>,
        from: Square,
        target: Square,
    ) -> bool {
        let Some(attacker) = setup.piece_at(from) else { return false };
        let distance =
            |at: Square| at.file().abs_diff(target.file()) + at.rank().abs_diff(target.rank());
        // The chains that may go on, those nearest to the target first.
        let mut open = BTreeMap::from([((0, from, Region::EMPTY), Walk::new(from))]);
        let mut seen = BTreeSet::new();
        let mut is_taken = false;
        while !is_taken
            && Work::spend(CHAIN_COST)
            && let Some(((_, start, captured), walk)) = open.pop_first()
        {
            let is_unmoved = captured.is_empty() && self.is_unmoved(setup, from);
            walker.each_way(&walk, is_unmoved, &mut |to, further| {
                is_taken |= further.captured.contains(target);
                let stops = || {
                    !self.description.promotes_after_chain
                        && self
                            .promotions(setup, attacker, start, to, &further)
                            .iter()
                            .any(Option::is_some)
                };
                if further.captured != captured && !stops() && seen.insert((to, further.captured)) {
                    open.insert((distance(to), to, further.captured), further);
                }
            });
        }
        is_taken
    }

    /// Whether capturing on `target` with the piece on `from` would blow up a royal piece of its side.
    fn blast_backfires(&self, setup: &Setup, from: Square, target: Square) -> bool {
        let (Some(blast), Some(attacker)) = (&self.rules.description.blast, setup.piece_at(from))
        else {
            return false;
        };
        let royals = self.royals(setup, attacker.side);
        blast.fatal.contains(attacker.kind) && royals.contains(from)
            || (self.blast_victims(setup, target, attacker.side) & royals)
                .iter()
                .any(|at| at != from)
    }

    /// The pieces around `centre` that a blast set off by `side` takes.
    pub(super) fn blast_victims(&self, setup: &Setup, centre: Square, side: Side) -> Region {
        let Some(blast) = &self.rules.description.blast else { return Region::EMPTY };
        let victims = blast.reach[side.index()].iter().filter_map(|step| {
            let offset = Vector { right: step.offset.0, forward: step.offset.1 };
            let square = self.square_at(Point::of(centre).plus(offset))?;
            let piece = setup.piece_at(square)?;
            let takes = if piece.side == side { step.takes_friend } else { step.takes_enemy };
            (takes && !blast.spared.contains(piece.kind)).then_some(square)
        });
        victims.collect()
    }
}
