//! A position: its state, and what can be read from that directly.

mod attack;
mod changes;
mod editor;
mod hash;
mod legal;
mod legality;
mod neighbours;
mod pack;
mod placement;
mod play;
mod rights;
mod setup;
mod visit;

use core::mem::ManuallyDrop;

pub use changes::Change;
pub use editor::Editor;
pub(crate) use neighbours::{DIRECTIONS, Direction};
pub(crate) use placement::{Code, Lifted};
pub use play::{IllegalMove, apply};
pub use visit::MoveSet;

use crate::backend::constants::Constants;
use crate::backend::layout::Layout;
use crate::backend::switches::Switches;
use crate::backend::{Array, Backend};
use crate::bits::Bits;
use crate::board::grid::Grid;
use crate::board::piece::KindSet;
use crate::description::PieceRules;
use crate::{Description, Kind, Piece, Region, Side, Square, SquareSet};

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
#[repr(C)]
pub struct Position<V: Backend> {
    state: State<V>,
    backend: V,
}

#[repr(C, align(64))]
struct State<V: Backend> {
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
    /// Set only in a copy on which a record's move is looked for.
    is_lenient: bool,
    /// Whether it was loaded with castling rights for pieces that are not on their declared squares.
    has_displaced_castlers: bool,
}

impl<V: Backend> State<V> {
    fn blank() -> State<V> {
        State {
            sets: V::Sets::filled(V::Bits::EMPTY),
            bytes: V::Bytes::filled(0),
            placement: 0,
            plies: 2,
            halfmove_clock: 0,
            side: Side::White,
            victim: 0,
            is_lenient: false,
            has_displaced_castlers: false,
        }
    }
}

impl<V: Backend> Clone for State<V> {
    #[inline(always)]
    fn clone(&self) -> State<V> {
        *self
    }
}

impl<V: Backend> Copy for State<V> {}

impl<V: Backend> Position<V> {
    /// An empty board with White to move.
    pub(crate) fn blank(backend: V) -> Position<V> {
        Position { state: State::blank(), backend }
    }

    /// The variant's name, board and pieces.
    #[must_use]
    #[inline(always)]
    pub fn description(&self) -> &Description {
        self.backend.described()
    }

    /// Whose turn it is.
    #[must_use]
    #[inline(always)]
    pub fn side_to_move(&self) -> Side {
        self.state.side
    }

    /// The piece on `square`; `None` if it is empty or off the board.
    #[must_use]
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let code = self.code(self.grid().checked_bit(square)?);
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
        if self.has_kind(kind) { SquareSet(self.kind_bits(kind)) } else { SquareSet::EMPTY }
    }

    /// The plies since the last capture, promotion or move of a piece that resets the clock.
    #[must_use]
    #[inline]
    pub fn halfmove_clock(&self) -> u16 {
        self.state.halfmove_clock.try_into().unwrap_or(u16::MAX)
    }

    /// The move number, which starts at 1 and goes up after Black's move.
    #[must_use]
    #[inline]
    pub fn fullmove_number(&self) -> u32 {
        (self.state.plies / 2).try_into().unwrap_or(u32::MAX)
    }

    /// How the board's squares are numbered. A loaded variant's sets and moves do not know that.
    #[doc(hidden)]
    #[must_use]
    #[inline(always)]
    pub fn grid(&self) -> Grid {
        self.constants().grid
    }

    /// The squares of `region` that are on the board.
    #[doc(hidden)]
    #[must_use]
    pub fn squares_in(&self, region: Region) -> SquareSet<V> {
        SquareSet(self.grid().mask(region).bits())
    }

    #[inline(always)]
    pub(crate) fn backend(&self) -> &V {
        &self.backend
    }

    #[inline(always)]
    pub(crate) fn constants(&self) -> &Constants<V::Bits> {
        self.backend.constants()
    }

    #[inline(always)]
    pub(crate) fn switches(&self) -> Switches {
        self.constants().switches
    }

    #[inline(always)]
    pub(crate) fn layout(&self) -> &Layout {
        &self.constants().layout
    }

    #[inline(always)]
    pub(crate) fn piece_rules(&self, piece: Piece) -> &PieceRules<V::Bits> {
        &self.constants().pieces[piece.kind.index()][piece.side.index()]
    }

    #[inline(always)]
    pub(crate) fn has_kind(&self, kind: Kind) -> bool {
        Layout::KINDS + kind.index() < self.layout().castling
    }

    #[inline(always)]
    pub(crate) fn resets_clock(&self, kind: Kind) -> bool {
        self.constants().resets_clock.contains(kind)
    }

    #[inline(always)]
    pub(crate) fn side_bits(&self, side: Side) -> V::Bits {
        self.set(side.index())
    }

    #[inline(always)]
    pub(crate) fn kind_bits(&self, kind: Kind) -> V::Bits {
        self.set(Layout::KINDS + kind.index())
    }

    #[inline(always)]
    pub(crate) fn all_bits(&self) -> V::Bits {
        self.side_bits(Side::White) | self.side_bits(Side::Black)
    }

    /// Both sides' pieces of `kinds`. For a constant set the loops fold away.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn kinds_bits(&self, kinds: KindSet) -> V::Bits {
        let (mut bits, mut low) = (V::Bits::EMPTY, kinds.0 as u64);
        while low != 0 {
            bits |= self.kind_bits(Kind(low.trailing_zeros() as u8));
            low &= low - 1;
        }
        if kinds.0 >> 64 == 0 { bits } else { bits | self.high_kinds_bits(kinds) }
    }

    #[cold]
    fn high_kinds_bits(&self, kinds: KindSet) -> V::Bits {
        let high = KindSet(kinds.0 >> 64 << 64).iter();
        high.fold(V::Bits::EMPTY, |bits, kind| bits | self.kind_bits(kind))
    }

    /// The squares with neither a piece nor a wall.
    #[inline(always)]
    pub(crate) fn empty_bits(&self) -> V::Bits {
        self.constants().board & !(self.all_bits() | self.wall_bits())
    }

    /// Whether the rules that a record may break with a warning are off.
    #[inline(always)]
    pub(crate) fn is_lenient(&self) -> bool {
        self.state.is_lenient
    }

    pub(crate) fn make_lenient(&mut self) {
        self.state.is_lenient = true;
    }

    #[inline(always)]
    pub(crate) fn has_displaced_castlers(&self) -> bool {
        self.state.has_displaced_castlers
    }

    #[inline(always)]
    pub(crate) fn victim_bit(&self) -> u8 {
        self.state.victim
    }

    #[inline(always)]
    pub(crate) fn set_en_passant(&mut self, targets: V::Bits, victim: u8) {
        *self.set_mut(self.layout().en_passant) = targets;
        self.state.victim = victim;
    }

    /// Gives the turn to the other side. `progress` resets the clock.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn hand_over(&mut self, progress: bool) {
        self.run_clock(progress);
        self.state.plies += 1;
        self.state.side = !self.state.side;
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn run_clock(&mut self, progress: bool) {
        let clock = &mut self.state.halfmove_clock;
        *clock = if progress { 0 } else { clock.wrapping_add(1) };
    }

    #[inline(always)]
    pub(crate) fn set(&self, index: usize) -> V::Bits {
        self.state.sets.as_ref()[index]
    }

    #[inline(always)]
    pub(crate) fn set_mut(&mut self, index: usize) -> &mut V::Bits {
        &mut self.state.sets.as_mut()[index]
    }

    #[inline(always)]
    pub(crate) fn byte(&self, index: usize) -> u8 {
        self.state.bytes.as_ref()[index]
    }

    #[inline(always)]
    pub(crate) fn byte_mut(&mut self, index: usize) -> &mut u8 {
        &mut self.state.bytes.as_mut()[index]
    }

    /// What `change` makes of a copy. The copy does not count as an owner of a loaded variant: threads
    /// that share one would fight over its count, and even one thread plays 8% fewer moves a second.
    #[cfg_attr(not(debug_assertions), inline(always))]
    #[allow(unsafe_code)]
    pub(crate) fn with_copy<T>(&self, change: impl FnOnce(&mut Position<V>) -> T) -> T {
        // SAFETY: the copy is never dropped, and ends here. No caller assigns a whole position to it.
        let backend = ManuallyDrop::into_inner(unsafe { self.backend.lent() });
        change(&mut ManuallyDrop::new(Position { state: self.state, backend }))
    }
}

impl<V: Backend> Clone for Position<V> {
    #[inline(always)]
    fn clone(&self) -> Position<V> {
        Position { state: self.state, backend: self.backend.clone() }
    }

    #[inline(always)]
    fn clone_from(&mut self, source: &Position<V>) {
        self.state = source.state;
        if !self.backend.is_same(&source.backend) {
            self.backend = source.backend.clone();
        }
    }
}

impl<V: Backend> PartialEq for Position<V> {
    fn eq(&self, other: &Position<V>) -> bool {
        let small = |p: &Position<V>| {
            (p.state.side, p.state.victim, p.halfmove_clock(), p.fullmove_number())
        };
        self.backend.is_same(&other.backend)
            && self.state.sets == other.state.sets
            && self.state.bytes == other.state.bytes
            && small(self) == small(other)
    }
}

impl<V: Backend> Eq for Position<V> {}

impl<V: Backend> core::hash::Hash for Position<V> {
    fn hash<H: core::hash::Hasher>(&self, state: &mut H) {
        state.write_u64(self.zobrist());
    }
}
