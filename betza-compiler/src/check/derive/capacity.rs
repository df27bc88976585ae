//! How many pieces a position must have room for.

use betza_runtime::{Kind, Piece, Side};

use crate::check::hands::starting_count;
use crate::rules::Rules;

/// The fewest mobile pieces a side for which a move list has room.
const MIN_MOBILE: usize = 16;

/// Room for a position that fills the hands without taking those pieces off the board.
const SPARE_IN_HAND: usize = 16;

/// Finds how many mobile pieces play can give a side.
pub(super) fn derive_capacity(rules: &mut Rules) {
    let description = &rules.description;
    let is_mobile = |side, kind| description.sided(side, kind).is_some_and(|info| info.mobile);
    let gains_pieces = description.has_outside_supply
        || !description.endless.is_empty()
        || description.convertible.iter().any(|kinds| !kinds.is_empty());
    let most = if gains_pieces {
        usize::MAX
    } else if description.captures_to_hand {
        // Through a hand a piece changes sides and kinds, so one that cannot move may come to.
        let may_move = |kind: Kind| Side::BOTH.iter().any(|&side| is_mobile(side, kind));
        let has_origins = !description.origins.is_empty();
        let count = starting_count(rules, |Piece { kind, .. }| {
            let in_hand = description.pieces[kind.index()].in_hand;
            may_move(kind) || in_hand.is_some_and(may_move) || has_origins
        });
        count.max(2 * MIN_MOBILE) + SPARE_IN_HAND
    } else {
        let count = |side| starting_count(rules, |it| it.side == side && is_mobile(side, it.kind));
        count(Side::White).max(count(Side::Black)).max(MIN_MOBILE)
    };
    rules.description.max_mobile = u16::try_from(most).unwrap_or(u16::MAX);
}
