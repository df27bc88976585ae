//! The endings that players often have to claim: by repetition, by the clock and by a count.

use alloc::vec::Vec;

use crate::any::erased::{Erased, MoveQuery, PieceSet};
use crate::backend::Backend;
use crate::description::MoveLimit;
use crate::{AnyMove, Outcome, Position, Reason, Side};

/// The parts of [`Game::outcome`](crate::Game::outcome), for a search that keeps its own history.
impl<V: Backend> Position<V> {
    /// The outcome if this position had come up for the last time that the rules allow; `None` in a
    /// variant without a repetition rule. `always_checked` tells, by [`Side::index`], which sides
    /// gave check on each of their moves since it first came up.
    #[must_use]
    pub fn repetition_outcome(&self, always_checked: [bool; 2]) -> Option<Outcome> {
        repetition(self, always_checked)
    }

    /// The outcome if the halfmove clock has reached the move limit, or a running count has passed its
    /// own. Checkmate goes before it.
    #[must_use]
    #[inline]
    pub fn move_limit_outcome(&self) -> Option<Outcome> {
        move_limit(self).or_else(|| count(self))
    }
}

/// The outcome if `position` has come up as often as the rules allow. `checked_throughout` tells,
/// by side, who gave check on each move since it first did.
pub(crate) fn repetition(position: &dyn Erased, checked_throughout: [bool; 2]) -> Option<Outcome> {
    let rule = position.description().endings.repetition?;
    let (payoff, side, reason) = match (rule.perpetual_check, checked_throughout) {
        (Some(payoff), [true, false]) => (payoff, Side::White, Reason::PerpetualCheck),
        (Some(payoff), [false, true]) => (payoff, Side::Black, Reason::PerpetualCheck),
        _ => (rule.payoff, position.last_mover(), Reason::Repetition),
    };
    Some(Outcome::new(position.winner(payoff, side), reason))
}

/// The outcome if the halfmove clock has reached the move limit.
#[inline]
pub(crate) fn move_limit(position: &dyn Erased) -> Option<Outcome> {
    let MoveLimit { moves, payoff, .. } = position.description().endings.move_limit?;
    (position.clocks().0 >= moves.saturating_mul(2))
        .then(|| Outcome::new(position.winner(payoff, position.side_to_move()), Reason::MoveLimit))
}

/// The outcome if a running count has passed its limit.
#[inline]
pub(crate) fn count(position: &dyn Erased) -> Option<Outcome> {
    let (count, limit) = position.running_count()?;
    (count > limit).then_some(Outcome::new(None, Reason::Counting))
}

/// The outcome if the side to move declines to promote in place, and so has no move.
pub(crate) fn stalemate(position: &dyn Erased) -> Option<Outcome> {
    let (description, side) = (position.description(), position.side_to_move());
    let own = position.squares(PieceSet::Side(side)).iter();
    let mut others =
        own.filter(|&it| position.piece_at(it).is_some_and(|it| !description.is_royal(it)));
    let square = others.next().filter(|_| others.next().is_none())?;
    let promotion =
        description.piece_rules(side, position.piece_at(square)?.kind).promotion.as_ref()?;
    promotion.in_place?;
    let mut moves = Vec::new();
    position.moves(MoveQuery::default(), &mut moves);
    let is_in_place = |mv: &AnyMove| {
        mv.promotion.is_some()
            && (mv.to == mv.from
                || !promotion
                    .triggers
                    .iter()
                    .any(|it| it.from.contains(mv.from) && it.to.contains(mv.to)))
    };
    (!position.is_in_check(side) && moves.iter().all(is_in_place))
        .then(|| position.outcome_without_moves())?
}
