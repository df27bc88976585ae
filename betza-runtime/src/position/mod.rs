//! A position of a compiled variant.

mod attack;
mod bitboards;
mod erase;
mod hash;
mod layout;
mod legal;
mod pack;
mod play;
mod review;
pub mod verdict;
mod visit;

pub use bitboards::Bitboards;
pub use layout::Layout;
pub use play::{IllegalMove, apply};
pub use visit::MoveSet;

use crate::bits::Bits;
use crate::variant::{Array, Variant};
use crate::{Kind, Piece, Side, Square, SquareSet};

/// A position of the variant `V`.
///
/// It is small and holds no history: copy it to go back, or use a [`Game`](crate::Game). Two positions
/// are equal if their FENs are, and their memory of the last move.
///
/// ```
/// use betza::Position;
/// use betza_variants::Chess;
///
/// let mut position: Position<Chess> = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1".parse()?;
/// assert_eq!(position.legal_moves().len(), 15);
///
/// position.play(position.parse_san("Ra8")?)?;
/// assert_eq!(position.to_string(), "R5k1/5ppp/8/8/8/8/8/4K3 b - - 1 1");
/// assert_eq!(position.outcome().unwrap().to_string(), "White wins by checkmate");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Where to begin
///
/// - Get one from [`start`](Self::start), or from a FEN with [`str::parse`]. It displays as its FEN.
/// - List moves with [`legal_moves`](Self::legal_moves), or read one with
///   [`parse_move`](Self::parse_move) or [`parse_san`](Self::parse_san).
/// - Play them with [`play`](Self::play), or in a search with [`play_unchecked`](Self::play_unchecked).
/// - Ask for [`piece_at`](Self::piece_at), [`is_check`](Self::is_check) and [`outcome`](Self::outcome).
#[repr(C, align(64))]
pub struct Position<V: Variant> {
    sets: V::Sets,
    bytes: V::Bytes,
    /// The part of the hash that the pieces on the board give.
    placement: u64,
    /// The clocks have room to count without a test for overflow, and saturate when they are read.
    /// This one is twice the move number, plus one on Black's turn.
    plies: u64,
    halfmove_clock: u32,
    side: Side,
    /// The piece that can be taken en passant; 0 if there is none.
    victim: u8,
}

/// A piece as one byte. 0 is an empty square.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Code(u8);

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

impl<V: Variant> Position<V> {
    /// An empty board with White to move.
    pub(crate) fn blank() -> Position<V> {
        const {
            assert!(size_of::<V::Sets>() == Layout::<V>::SETS * size_of::<V::Bits>());
            assert!(size_of::<V::Bytes>() == Layout::<V>::BYTES);
        }
        Position {
            sets: V::Sets::filled(V::Bits::EMPTY),
            bytes: V::Bytes::filled(0),
            placement: 0,
            plies: 2,
            halfmove_clock: 0,
            side: Side::White,
            victim: 0,
        }
    }

    /// Whose turn it is.
    #[must_use]
    #[inline(always)]
    pub fn side_to_move(&self) -> Side {
        self.side
    }

    /// The piece on `square`; `None` if it is empty or off the board.
    #[must_use]
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let code = self.code(Layout::<V>::checked_bit(square)?);
        code.is_piece().then(|| code.piece())
    }

    /// The squares of all pieces.
    #[must_use]
    #[inline]
    pub fn occupied(&self) -> SquareSet<V> {
        SquareSet(self.all_bits())
    }

    /// The squares of the pieces of `side`.
    #[must_use]
    #[inline]
    pub fn by_side(&self, side: Side) -> SquareSet<V> {
        SquareSet(self.side_bits(side))
    }

    /// The squares of both sides' pieces of `kind`.
    #[must_use]
    #[inline]
    pub fn by_kind(&self, kind: Kind) -> SquareSet<V> {
        if kind.index() < V::KINDS { SquareSet(self.kind_bits(kind)) } else { SquareSet::EMPTY }
    }

    /// The squares of the royal pieces of `side`.
    #[must_use]
    #[inline]
    pub fn royals(&self, side: Side) -> SquareSet<V> {
        SquareSet(self.royal_bits(side))
    }

    /// How many pieces of `kind` the hand of `side` holds.
    #[must_use]
    #[inline]
    pub fn in_hand(&self, side: Side, kind: Kind) -> u8 {
        V::HAND.iter().position(|&held| held == kind).map_or(0, |slot| self.held(side, slot))
    }

    /// The checks that `side` has still to give, in a variant that counts them.
    #[must_use]
    #[inline]
    pub fn checks_left(&self, side: Side) -> Option<u8> {
        V::COUNTS_CHECKS.then(|| self.byte(Layout::<V>::CHECKS + side.index()))
    }

    /// The squares on which the side to move can capture en passant.
    #[must_use]
    #[inline]
    pub fn en_passant_targets(&self) -> SquareSet<V> {
        SquareSet(self.en_passant_bits())
    }

    /// The square of the piece that the side to move can capture en passant.
    #[must_use]
    #[inline]
    pub fn en_passant_victim(&self) -> Option<Square> {
        self.en_passant_bits().any().then(|| Layout::<V>::square(self.victim))
    }

    /// The plies since the last capture, promotion or move of a piece that resets the clock.
    #[must_use]
    #[inline]
    pub fn halfmove_clock(&self) -> u16 {
        self.halfmove_clock.try_into().unwrap_or(u16::MAX)
    }

    /// The move number, which starts at 1 and goes up after Black's move.
    #[must_use]
    #[inline]
    pub fn fullmove_number(&self) -> u32 {
        (self.plies / 2).try_into().unwrap_or(u32::MAX)
    }

    #[inline(always)]
    pub(crate) fn side_bits(&self, side: Side) -> V::Bits {
        self.set(side.index())
    }

    #[inline(always)]
    pub(crate) fn kind_bits(&self, kind: Kind) -> V::Bits {
        self.set(Layout::<V>::KINDS + kind.index())
    }

    #[inline(always)]
    pub(crate) fn unmoved_bits(&self) -> V::Bits {
        if V::TRACKS_UNMOVED { self.set(Layout::<V>::UNMOVED) } else { V::Bits::EMPTY }
    }

    #[inline(always)]
    pub(crate) fn all_bits(&self) -> V::Bits {
        self.side_bits(Side::White) | self.side_bits(Side::Black)
    }

    #[inline(always)]
    pub(crate) fn kinds_bits(&self, kinds: &[Kind]) -> V::Bits {
        let mut bits = V::Bits::EMPTY;
        for &kind in kinds {
            bits |= self.kind_bits(kind);
        }
        bits
    }

    #[inline(always)]
    pub(crate) fn royal_bits(&self, side: Side) -> V::Bits {
        // Each side's list is a constant this way, even when the side is not.
        let kinds = match side {
            Side::White => self.kinds_bits(V::ROYAL[0]),
            Side::Black => self.kinds_bits(V::ROYAL[1]),
        };
        kinds & self.side_bits(side)
    }

    #[inline(always)]
    pub(crate) fn castling_bits(&self) -> V::Bits {
        if Layout::<V>::CASTLES { self.set(Layout::<V>::CASTLING) } else { V::Bits::EMPTY }
    }

    #[inline(always)]
    pub(crate) fn en_passant_bits(&self) -> V::Bits {
        if Layout::<V>::HAS_EN_PASSANT { self.set(Layout::<V>::EN_PASSANT) } else { V::Bits::EMPTY }
    }

    #[inline(always)]
    pub(crate) fn victim_bit(&self) -> u8 {
        self.victim
    }

    #[inline(always)]
    pub(crate) fn code(&self, square: u8) -> Code {
        Code(self.byte(Layout::<V>::code_index(square)))
    }

    #[inline(always)]
    pub(crate) fn held(&self, side: Side, slot: usize) -> u8 {
        self.byte(Self::hand_index(side, slot))
    }

    /// Whether both boards have the same pieces, of the same origins, on the same squares.
    pub(crate) fn has_same_pieces(&self, other: &Position<V>) -> bool {
        let (squares, origins) = (..Layout::<V>::SQUARES, Layout::<V>::ORIGINS..);
        self.bytes.as_ref()[squares] == other.bytes.as_ref()[squares]
            && self.sets.as_ref()[origins.clone()] == other.sets.as_ref()[origins]
    }

    fn passes(&self) -> u8 {
        if V::COUNTS_PASSES { self.byte(Layout::<V>::PASSES) } else { 0 }
    }

    fn last_trade(&self) -> Option<u8> {
        let begun = Layout::<V>::BANS_TRADES && self.byte(Layout::<V>::TRADE) != 0;
        begun.then(|| self.byte(Layout::<V>::TRADE + 1))
    }

    #[inline(always)]
    fn hand_index(side: Side, slot: usize) -> usize {
        Layout::<V>::HANDS + side.index() * V::HAND.len() + slot
    }

    #[inline(always)]
    fn set(&self, index: usize) -> V::Bits {
        self.sets.as_ref()[index]
    }

    #[inline(always)]
    fn set_mut(&mut self, index: usize) -> &mut V::Bits {
        &mut self.sets.as_mut()[index]
    }

    #[inline(always)]
    fn byte(&self, index: usize) -> u8 {
        self.bytes.as_ref()[index]
    }

    #[inline(always)]
    fn byte_mut(&mut self, index: usize) -> &mut u8 {
        &mut self.bytes.as_mut()[index]
    }
}

impl<V: Variant> Clone for Position<V> {
    #[inline(always)]
    #[allow(unsafe_code)]
    fn clone(&self) -> Position<V> {
        // SAFETY: every field is `Copy`. Copied one by one, the small fields triple the number of stores.
        unsafe { core::ptr::read(self) }
    }
}

impl<V: Variant> PartialEq for Position<V> {
    fn eq(&self, other: &Position<V>) -> bool {
        let small = |p: &Position<V>| (p.side, p.victim, p.halfmove_clock(), p.fullmove_number());
        self.sets == other.sets && self.bytes == other.bytes && small(self) == small(other)
    }
}

impl<V: Variant> Eq for Position<V> {}

impl<V: Variant> core::hash::Hash for Position<V> {
    fn hash<H: core::hash::Hasher>(&self, state: &mut H) {
        state.write_u64(self.zobrist());
    }
}
