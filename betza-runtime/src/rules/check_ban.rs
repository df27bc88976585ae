//! The ban on giving check. The enemy's own masks tell which moves could uncover one.

use super::Arriving;
use crate::backend::{Backend, Generator};
use crate::bits::{Bits, Cpu};
use crate::generate::{Turn, View, allowed};
use crate::{Piece, Position};

/// The squares from which a piece would give check.
#[derive(Clone, Copy)]
pub struct Checks<B> {
    /// It does from these.
    pub certain: B,
    /// It might from these.
    pub possible: B,
}

impl<B: Bits> Checks<B> {
    /// No squares.
    pub const NONE: Checks<B> = Checks { certain: B::EMPTY, possible: B::EMPTY };
}

/// Masks know of exactly one enemy royal piece.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn defeats_masks<V: Backend>(position: &Position<V>) -> bool {
    let royals = position.royal_bits(!position.side_to_move());
    royals.none() || position.are_several(royals)
}

/// Has each move tested that might open another piece's way to a check, and gives the pieces that can make one.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn narrow<V: Backend>(turn: &mut Turn<'_, V, impl Cpu>, royals: V::Bits) -> V::Bits {
    let (view, side) = (turn.view, !turn.side);
    let enemy = Turn::guard_of(view.cpu, view.position, side, view.royals(side).first());
    let (uncovering, screening) = (enemy.pinned | enemy.test_from, enemy.test_to | !enemy.evasions);
    turn.guard.test_from |= uncovering;
    turn.guard.test_to |= screening;
    turn.guard.test_royal |= screening.any() || (uncovering & royals).any();
    if screening.any() { V::Bits::FULL } else { uncovering }
}

/// The part of `targets` from which the arriving piece itself gives no check.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn without_checks<V: Backend>(
    turn: &Turn<'_, V, impl Cpu>,
    Arriving { kind, from, tag, vacated }: Arriving<V::Bits>,
    targets: V::Bits,
) -> V::Bits {
    let (view, piece) = (turn.view, Piece { side: turn.side, kind });
    let after = View::with(view.position, view.friends & !vacated, view.enemies).on(view.cpu);
    let checks = V::Generator::checks_by(after, piece, view.royals(!turn.side).first());
    let (targets, doubtful) =
        (targets & !checks.certain, targets & !checks.certain & checks.possible);
    if doubtful.any() {
        targets ^ doubtful | allowed(view.position, from, doubtful, tag)
    } else {
        targets
    }
}
