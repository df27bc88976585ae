//! The rule that a side must capture as many pieces as it can.

use crate::backend::Backend;
use crate::bits::Bits;
use crate::generate::Request;
use crate::moves::Buffer;
use crate::{Move, Position};

/// Fills the empty `list` with those of the largest captures that `request` asks for, or else of the quiet moves.
#[inline]
pub(crate) fn list<V: Backend>(
    position: &Position<V>,
    request: &Request<V::Bits>,
    list: &mut V::Buffer,
) {
    position.list_allowed(&Request::CAPTURES, list);
    let size = |mv: Move<V>| position.victims(mv).count();
    match list.moves().iter().map(|&mv| size(mv)).max() {
        None => position.list_allowed(&request.without_captures(), list),
        Some(most) => list.retain_from(0, |mv| {
            size(mv) == most && request.wants_capture(mv.raw_from(), mv.raw_to())
        }),
    }
}
