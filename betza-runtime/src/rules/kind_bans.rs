//! Kinds that cannot capture or hop others. Plain moves and threats have this in their plan.

use crate::backend::{Backend, has};
use crate::bits::Bits;
use crate::{Piece, Position};

/// The pieces that `piece` cannot capture, and those that it cannot hop.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn off_limits<V: Backend>(position: &Position<V>, piece: Piece) -> (V::Bits, V::Bits) {
    if has!(position, KIND_BANS) {
        let rules = position.piece_rules(piece);
        (position.kinds_bits(rules.cannot_capture), position.kinds_bits(rules.cannot_hop))
    } else {
        (V::Bits::EMPTY, V::Bits::EMPTY)
    }
}
