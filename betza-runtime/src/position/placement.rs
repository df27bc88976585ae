//! Lifting pieces and putting them down, which keeps bitboards, squares and the hash in step.

use super::Position;
use crate::backend::layout::Layout;
use crate::backend::{Backend, has};
use crate::bits::Bits;
use crate::{Kind, Piece, Side};

/// A piece as one byte. 0 is an empty square.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Code(pub(super) u8);

impl Code {
    #[inline(always)]
    pub(crate) const fn new(side: Side, kind: Kind) -> Code {
        Code((kind.0 + 1) << 1 | side as u8)
    }

    #[inline(always)]
    pub(crate) const fn is_piece(self) -> bool {
        self.0 != 0
    }

    #[inline(always)]
    pub(crate) const fn kind(self) -> Kind {
        Kind((self.0 >> 1).wrapping_sub(1))
    }

    #[inline(always)]
    pub(crate) const fn side(self) -> Side {
        if self.0 & 1 == 0 { Side::White } else { Side::Black }
    }

    #[inline(always)]
    pub(crate) const fn piece(self) -> Piece {
        Piece { side: self.side(), kind: self.kind() }
    }
}

/// A piece that is off the board for a moment.
#[derive(Clone, Copy)]
pub(crate) struct Lifted {
    pub(crate) code: Code,
    /// An index into the variant's origins.
    pub(crate) origin: Option<u8>,
}

impl<V: Backend> Position<V> {
    /// The byte that holds the code of `square`. On some boards it needs no bounds check.
    #[inline(always)]
    fn code_index(&self, square: u8) -> usize {
        let size = if V::IS_COMPILED { self.layout().hands } else { 64 * V::Bits::WORDS };
        if size & (size - 1) == 0 { square as usize & (size - 1) } else { square as usize }
    }

    #[inline(always)]
    pub(crate) fn code(&self, square: u8) -> Code {
        Code(self.byte(self.code_index(square)))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write_code(&mut self, square: u8, code: Code) {
        *self.byte_mut(self.code_index(square)) = code.0;
    }

    /// Adds or removes `code` on `squares`, whose keys make `key`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn toggle(&mut self, code: Code, squares: V::Bits, key: u64) {
        *self.set_mut(code.side().index()) ^= squares;
        *self.set_mut(usize::from(code.0 >> 1) + Layout::KINDS - 1) ^= squares;
        self.state.placement ^= key;
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn lift(&mut self, square: u8) -> Lifted {
        self.lift_known(self.code(square), square)
    }

    /// The same, for a caller that has read the square already.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn lift_known(&mut self, code: Code, square: u8) -> Lifted {
        let mut origin = None;
        self.toggle(code, V::Bits::bit(square), self.key(code, square));
        self.write_code(square, Code(0));
        if has!(self, ORIGINS) {
            for index in 0..self.origins().len() {
                let marked = self.marked_mut(index);
                if marked.has(square) {
                    *marked ^= V::Bits::bit(square);
                    origin = Some(index as u8);
                }
            }
        }
        Lifted { code, origin }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn put(&mut self, square: u8, piece: Lifted) {
        self.toggle(piece.code, V::Bits::bit(square), self.key(piece.code, square));
        self.write_code(square, piece.code);
        if has!(self, ORIGINS)
            && let Some(index) = piece.origin
        {
            *self.marked_mut(index.into()) |= V::Bits::bit(square);
        }
    }

    /// Lifts `mover` from `from` and puts it on the empty square `to`, in the fewest steps.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn slide(&mut self, mover: Code, from: u8, to: u8) {
        let both = V::Bits::bit(from) | V::Bits::bit(to);
        self.toggle(mover, both, self.key(mover, from) ^ self.key(mover, to));
        self.write_code(from, Code(0));
        self.write_code(to, mover);
        if has!(self, ORIGINS) {
            for index in 0..self.origins().len() {
                let marked = self.marked_mut(index);
                *marked ^= both.when(marked.has(from));
            }
        }
    }

    /// Takes the pieces on `squares` off the board, in a copy whose hash is never read.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn hide(&mut self, squares: V::Bits) {
        (0..self.layout().castling).for_each(|index| *self.set_mut(index) &= !squares);
        squares.squares().for_each(|square| self.write_code(square, Code(0)));
    }

    /// Whether both boards have the same pieces, of the same origins, on the same squares.
    pub(crate) fn has_same_pieces(&self, other: &Position<V>) -> bool {
        let (layout, own, other) = (self.layout(), &self.state, &other.state);
        let (squares, origins) = (..layout.hands, layout.origins..layout.walls);
        own.bytes.as_ref()[squares] == other.bytes.as_ref()[squares]
            && own.sets.as_ref()[origins.clone()] == other.sets.as_ref()[origins]
    }
}
