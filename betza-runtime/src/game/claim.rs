//! The endings that players often have to claim: by repetition, by the clock and by material.

use crate::any::erased::Erased;
use crate::backend::Backend;
use crate::description::HandUse;
use crate::{Outcome, Piece, Position, Reason, Side};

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

    /// The outcome if neither side has the material to win.
    #[must_use]
    #[inline]
    pub fn dead_material_outcome(&self) -> Option<Outcome> {
        let description = self.description();
        let rule = description.endings.dead_material?;
        // Nearly every position has a piece that settles it, and the bitboards find that at once.
        let can_win = |kind| {
            let is_royal =
                Side::BOTH.iter().any(|&side| description.is_royal(Piece { side, kind }));
            let is_weak = rule.alone.contains(kind) || rule.on_one_shade.contains(kind);
            !is_royal && !is_weak && !self.by_kind(kind).is_empty()
        };
        if description.kinds().any(can_win) { None } else { dead_material(self) }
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
