//! The endings that players often have to claim: by repetition and by the clock.

use crate::any::erased::Erased;
use crate::backend::Backend;
use crate::{Outcome, Position, Reason, Side};

/// The parts of [`Game::outcome`](crate::Game::outcome), for a search that keeps its own history.
impl<V: Backend> Position<V> {
    /// The outcome if this position had come up for the last time that the rules allow; `None` in a
    /// variant without a repetition rule. `always_checked` tells, by [`Side::index`], which sides
    /// gave check on each of their moves since it first came up.
    #[must_use]
    pub fn repetition_outcome(&self, always_checked: [bool; 2]) -> Option<Outcome> {
        repetition(self, always_checked)
    }

    /// The outcome if the halfmove clock has reached the move limit. Checkmate goes before it.
    #[must_use]
    #[inline]
    pub fn move_limit_outcome(&self) -> Option<Outcome> {
        move_limit(self)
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
    Some(Outcome::new(position.winner(payoff, side), reason))
}

/// The outcome if the halfmove clock has reached the move limit.
#[inline]
pub(crate) fn move_limit(position: &dyn Erased) -> Option<Outcome> {
    let (moves, payoff) = position.description().endings.move_limit?;
    (position.clocks().0 >= moves.saturating_mul(2))
        .then(|| Outcome::new(position.winner(payoff, position.side_to_move()), Reason::MoveLimit))
}
