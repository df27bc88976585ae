//! Pieces that paralyse others. See [`Paralysis`](crate::description::Paralysis).

use super::Memory;
use crate::backend::{Backend, has};
use crate::bits::{Bits, Cpu};
use crate::generate::{Flow, Sink, Turn, View};
use crate::moves::tag;
use crate::{Move, Piece, Position, Side, SquareSet};

impl<V: Backend> Position<V> {
    /// The pieces of `side` that an enemy paralyses.
    #[must_use]
    pub fn paralysed(&self, side: Side) -> SquareSet<V> {
        SquareSet(among(self, side, self.side_bits(side)))
    }
}

/// Those of `pieces`, which are of `side`, that are paralysed.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn among<V: Backend>(position: &Position<V>, side: Side, pieces: V::Bits) -> V::Bits {
    if has!(position, PARALYSIS) && pieces.any() {
        find(position, side, pieces)
    } else {
        V::Bits::EMPTY
    }
}

#[inline(never)]
fn find<V: Backend>(position: &Position<V>, side: Side, pieces: V::Bits) -> V::Bits {
    let (view, mut paralysed) = (View::of(position, !side), V::Bits::EMPTY);
    for kind in position.constants().paralysers[(!side).index()].iter() {
        let (piece, sources) = (Piece { side: !side, kind }, view.kind(kind) & view.friends);
        let rule = &position.piece_rules(piece).paralysis;
        if !rule.adjacent.is_empty() {
            paralysed |= position.around(sources) & position.kinds_bits(rule.adjacent);
        }
        let exposed = position.kinds_bits(rule.attacked) & pieces;
        for from in sources.when(exposed.any()).squares() {
            paralysed |= view.reach(piece, from).captures & exposed;
        }
    }
    paralysed & pieces
}

/// Adds the moves by which paralysed pieces leave the board.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn add_removals<V: Backend>(
    turn: &Turn<'_, V, impl Cpu>,
    sink: &mut impl Sink<V>,
) -> Flow {
    let position = turn.view.position;
    for square in (turn.paralysed & turn.request.quiet).squares() {
        let mv = Move::new(square, square, tag::REMOVAL);
        if position.piece_rules(position.code(square).piece()).may_remove_itself
            && position.allows(mv)
        {
            sink.single(mv)?;
        }
    }
    Flow::Continue(())
}

#[cold]
pub(super) fn remove<V: Backend>(position: &mut Position<V>, square: u8) {
    position.lift(square);
    super::touch(position, V::Bits::bit(square));
    super::end_move(position, Memory::NONE, true);
}
