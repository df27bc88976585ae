//! Counted checks, which end the game when a side has given enough.

use super::endings::{affected, decide};
use crate::backend::{Backend, has};
use crate::description::Payoff;
use crate::{Outcome, Position, Reason, Side};

impl<V: Backend> Position<V> {
    /// The checks that `side` has still to give, in a variant that counts them.
    #[must_use]
    #[inline]
    pub fn checks_left(&self, side: Side) -> Option<u8> {
        has!(self, COUNTS_CHECKS).then(|| self.byte(self.layout().checks + side.index()))
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn set_left<V: Backend>(position: &mut Position<V>, side: Side, left: u8) {
    *position.byte_mut(position.layout().checks + side.index()) = left;
}

/// Counts the check that the last move gave, if it gave one.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn count<V: Backend>(position: &mut Position<V>) {
    let checker = !position.side_to_move();
    if position.is_check() {
        set_left(position, checker, position.checks_left(checker).unwrap_or(0).saturating_sub(1));
    }
}

/// See [`Ending::Checks`](crate::description::Ending::Checks).
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn verdict<V: Backend>(position: &Position<V>, payoff: Payoff) -> Option<Outcome> {
    let done = |side| position.checks_left(side) == Some(0);
    let side = affected(position, [done(Side::White), done(Side::Black)])?;
    decide(position, side, payoff, Reason::CheckCount)
}
