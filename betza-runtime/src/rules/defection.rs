//! Pieces that change sides by capturing. See [`PieceRules`](crate::description::PieceRules).

use crate::backend::Backend;
use crate::bits::Bits;
use crate::position::{Code, Lifted};
use crate::{Kind, Piece, Position};

/// A piece that was of `capturer` has captured, and stands on `to` unless it has exploded.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn defect<V: Backend>(position: &mut Position<V>, capturer: Kind, to: u8) {
    let (side, kind) = (position.side_to_move(), position.code(to).kind());
    if position.piece_rules(Piece { side, kind: capturer }).defects
        && position.side_bits(side).has(to)
        && position.description().convertible[(!side).index()].contains(kind)
    {
        let piece = position.lift(to);
        position.put(to, Lifted { code: Code::new(!side, kind), ..piece });
        super::touch(position, V::Bits::bit(to));
    }
}
