//! Royal pieces that see each other along a file, where that must be answered. Where it is forbidden,
//! it is one more threat of the plan.

use crate::backend::{Backend, has};
use crate::bits::Bits;
use crate::moves::tag;
use crate::{Move, Position, Side};

/// Whether two royal pieces of different sides share a file with nothing between them.
#[inline]
pub(super) fn royals_face<V: Backend>(position: &Position<V>) -> bool {
    position.royal_bits(Side::White).squares().any(|white| {
        let file = position.file_bits(white);
        (position.royal_bits(Side::Black) & file)
            .squares()
            .any(|black| (V::Bits::span(white, black) & file & position.all_bits()).count() == 2)
    })
}

/// Whether `mv` is allowed, if facing alone settles that.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn settles<V: Backend>(
    position: &Position<V>,
    mv: Move<V>,
    next: &Position<V>,
) -> Option<bool> {
    if !royals_face(position) {
        None
    } else if mv.class() == tag::PASS {
        // A check can only be ignored by a pass that ends the game.
        Some(has!(position, COUNTS_PASSES) || !position.is_check())
    } else {
        royals_face(next).then_some(false)
    }
}
