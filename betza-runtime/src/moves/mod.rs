//! Moves, and lists of them.

mod buffer;
mod effects;
mod index;
mod list;

use core::cmp::Ordering;
use core::hash::{Hash, Hasher};

pub(crate) use buffer::count_found;
pub use buffer::{Buffer, Fixed, Growing};
pub use effects::{Effects, SideEffects, Wall};
pub use index::MoveIndex;
pub use list::{MoveList, Moves};

use crate::backend::{Backend, may_have};
use crate::board::grid::Grid;
use crate::{Kind, Square, SquareSet, Variant};

/// The upper half of a move's word, which says what is special about it. Its lower half is two squares:
/// the destination, then the origin. A drop has its hand slot for an origin, and castling has the
/// partner's square for a destination.
pub(crate) mod tag {
    use crate::Kind;

    /// Seven bits: the kind promoted to or dropped, plus one.
    pub const KIND: u32 = 0x7f << 16;
    /// Four bits: the hand slot that is gated, plus one.
    pub const GATE: u32 = 0xf << 23;
    /// Five bits: one of the values below, or 0 for a plain move.
    pub const CLASS: u32 = 0x1f << 27;
    pub const DROP: u32 = 1 << 27;
    pub const EN_PASSANT: u32 = 2 << 27;
    pub const PASS: u32 = 3 << 27;
    /// A piece takes itself off the board. No kind has this number.
    pub const REMOVAL: u32 = PASS | KIND;
    /// With this bit the class is castling: the lowest three bits name the side's rule.
    pub const CASTLING: u32 = 16 << 27;
    /// In castling: the gated piece enters on the partner's square.
    pub const GATE_ON_PARTNER: u32 = 8 << 27;

    #[inline(always)]
    pub const fn kind(kind: Kind) -> u32 {
        (kind.0 as u32 + 1) << 16
    }

    #[inline(always)]
    pub const fn gate(slot: usize) -> u32 {
        (slot as u32 + 1) << 23
    }

    /// Castling has no kind, so that field holds the file on which the king ends.
    #[inline(always)]
    pub const fn castling(rule: usize, king_file: u8) -> u32 {
        CASTLING | (rule as u32) << 27 | (king_file as u32) << 16
    }
}

/// A move in the variant `V`: four bytes, unless `V` places walls or has pieces with side effects.
///
/// It displays as its coordinates, such as `e2e4`, `e7e8q` or `P@e4`. They are those of
/// [`Position::move_text`](crate::Position::move_text), except that a move with side effects is always
/// written leg by leg, and castling by one step as king takes partner. Store the position's text: it
/// alone is sure to differ from that of every other legal move, whatever the rules.
///
/// ```
/// use betza::Position;
/// use betza_variants::Chess;
///
/// let position: Position<Chess> = "7k/P7/8/8/8/8/8/K7 w - - 0 1".parse()?;
/// let mv = position.parse_san("a8=N")?;
/// assert_eq!(mv.to_string(), "a7a8n");
/// assert_eq!((mv.to(), mv.promotion()), ("a8".parse()?, Some(Chess::KNIGHT)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[repr(C)]
pub struct Move<V: Backend> {
    pub(crate) word: u32,
    pub(crate) effects: V::Effects,
}

impl<V: Variant> Move<V> {
    /// The square that the piece leaves, or `None` for a drop.
    #[must_use]
    #[inline]
    pub fn from(self) -> Option<Square> {
        self.origin_on(V::CONSTANTS.grid)
    }

    /// The square on which the piece ends; in castling, the king.
    #[must_use]
    #[inline]
    pub fn to(self) -> Square {
        self.destination_on(V::CONSTANTS.grid)
    }

    /// The kind that enters by gating.
    #[must_use]
    #[inline]
    pub fn gated(self) -> Option<Kind> {
        self.gate_slot().map(|slot| V::CONSTANTS.hand[slot])
    }

    /// The square on which the move puts a wall.
    #[must_use]
    #[inline]
    pub fn wall(self) -> Option<Square> {
        self.wall_on(V::CONSTANTS.grid)
    }

    /// In castling, the square that the king's partner leaves.
    #[must_use]
    #[inline]
    pub fn castling_partner(self) -> Option<Square> {
        self.is_castling().then(|| V::CONSTANTS.grid.square(self.raw_to()))
    }
}

impl<V: Backend> Move<V> {
    #[inline(always)]
    pub(crate) fn new(from: u8, to: u8, tag: u32) -> Move<V> {
        Move::from_word(u32::from(to) | u32::from(from) << 8 | tag)
    }

    #[inline(always)]
    pub(crate) fn from_word(word: u32) -> Move<V> {
        Move { word, effects: V::Effects::NONE }
    }

    #[inline(always)]
    pub(crate) fn tagged(self, tag: u32) -> Move<V> {
        Move { word: self.word | tag, ..self }
    }

    #[inline(always)]
    pub(crate) fn with_wall(self, square: Option<u8>) -> Move<V> {
        Move { effects: self.effects.with_wall(square), ..self }
    }

    /// Whether it captures on its way or carries a piece.
    #[inline(always)]
    pub(crate) fn is_walked(self) -> bool {
        self.effects.with_wall(None) != V::Effects::NONE
    }

    /// Whether one piece goes from one square to another, and does nothing but capture there.
    #[inline(always)]
    pub(crate) fn is_plain(self) -> bool {
        let may_stay = may_have!(MAY_STAY);
        self.word >> 16 == 0 && self.effects == V::Effects::NONE && !(may_stay && self.is_pass())
    }

    #[inline(always)]
    pub(crate) fn raw_from(self) -> u8 {
        (self.word >> 8) as u8
    }

    #[inline(always)]
    pub(crate) fn raw_to(self) -> u8 {
        self.word as u8
    }

    #[inline(always)]
    pub(crate) fn class(self) -> u32 {
        self.word & tag::CLASS
    }

    #[inline(always)]
    pub(crate) fn tagged_kind(self) -> Option<Kind> {
        (((self.word & tag::KIND) >> 16) as u8).checked_sub(1).map(Kind)
    }

    #[inline(always)]
    pub(crate) fn gate_slot(self) -> Option<usize> {
        (((self.word & tag::GATE) >> 23) as usize).checked_sub(1).filter(|_| may_have!(GATING))
    }

    #[inline(always)]
    pub(crate) fn castling_rule(self) -> usize {
        (self.word >> 27 & 7) as usize
    }

    /// The bit on which the mover ends.
    #[inline(always)]
    pub(crate) fn destination(self, grid: Grid) -> u8 {
        if self.is_castling() {
            self.raw_from() / grid.files * grid.files + (self.word >> 16 & 15) as u8
        } else {
            self.raw_to()
        }
    }

    /// [`Move::from`] for a move of a loaded variant too.
    #[doc(hidden)]
    #[must_use]
    #[inline]
    pub fn origin_on(self, grid: Grid) -> Option<Square> {
        self.dropped().is_none().then(|| grid.square(self.raw_from()))
    }

    /// As [`wall`](Move::wall), on the board `grid`.
    #[doc(hidden)]
    #[must_use]
    #[inline]
    pub fn wall_on(self, grid: Grid) -> Option<Square> {
        self.effects.wall().map(|square| grid.square(square))
    }

    /// [`Move::to`] for a move of a loaded variant too.
    #[doc(hidden)]
    #[must_use]
    #[inline]
    pub fn destination_on(self, grid: Grid) -> Square {
        grid.square(self.destination(grid))
    }

    /// The kind that the piece promotes to.
    #[must_use]
    #[inline]
    pub fn promotion(self) -> Option<Kind> {
        self.tagged_kind()
            .filter(|_| self.class() != tag::DROP && !self.is_castling() && !self.is_removal())
    }

    /// The kind that is dropped.
    #[must_use]
    #[inline]
    pub fn dropped(self) -> Option<Kind> {
        self.tagged_kind().filter(|_| may_have!(HANDS) && self.class() == tag::DROP)
    }

    /// Whether a piece is dropped or gated.
    #[doc(hidden)]
    #[must_use]
    #[inline]
    pub fn enters_from_hand(self) -> bool {
        self.dropped().is_some() || self.gate_slot().is_some()
    }

    /// Whether the move is castling.
    #[must_use]
    #[inline]
    pub fn is_castling(self) -> bool {
        may_have!(CASTLING) && self.word & tag::CASTLING != 0
    }

    /// Whether the move captures en passant.
    #[must_use]
    #[inline]
    pub fn is_en_passant(self) -> bool {
        may_have!(EN_PASSANT) && self.class() == tag::EN_PASSANT
    }

    /// Whether a paralysed piece takes itself off the board.
    #[must_use]
    #[inline]
    pub fn is_removal(self) -> bool {
        may_have!(PARALYSIS) && self.word & !0xffff == tag::REMOVAL
    }

    /// Whether the move only gives up the turn.
    #[must_use]
    #[inline]
    pub fn is_pass(self) -> bool {
        self.raw_from() == self.raw_to()
            && self.word & !tag::PASS < 1 << 16
            && self.effects == V::Effects::NONE
    }

    /// The squares of pieces that the move's path captures away from its destination.
    #[must_use]
    #[inline]
    pub fn side_captures(self) -> SquareSet<V> {
        SquareSet(self.effects.victims())
    }
}

impl<V: Backend> Clone for Move<V> {
    #[inline(always)]
    fn clone(&self) -> Move<V> {
        *self
    }
}

impl<V: Backend> Copy for Move<V> {}

impl<V: Backend> PartialEq for Move<V> {
    #[inline(always)]
    fn eq(&self, other: &Move<V>) -> bool {
        self.word == other.word && self.effects == other.effects
    }
}

impl<V: Backend> Eq for Move<V> {}

impl<V: Backend> Hash for Move<V> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.word, self.effects).hash(state);
    }
}

impl<V: Backend> PartialOrd for Move<V> {
    #[inline]
    fn partial_cmp(&self, other: &Move<V>) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// An order for sorting and for ordered maps. It has no meaning, and may change between releases.
impl<V: Backend> Ord for Move<V> {
    #[inline]
    fn cmp(&self, other: &Move<V>) -> Ordering {
        let squares_first = |mv: &Move<V>| (mv.word.rotate_left(16), mv.effects);
        squares_first(self).cmp(&squares_first(other))
    }
}
