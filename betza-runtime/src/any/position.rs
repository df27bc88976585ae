//! A position of a variant that is chosen at run time.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::any::Any;
use core::fmt;
use core::hash::{Hash, Hasher};

use crate::any::erased::{AsErased, Erased, MoveQuery};
use crate::text::fen::{checks_to_give, write_setup};
use crate::text::move_text::{self, Notation};
use crate::{AnyMove, Description, FenStyle, Leaves, MoveTextError, Outcome, Piece, Region};
use crate::{IllegalMove, Kind, Position, Side, Square, Variant};

/// A position of any variant, from [`AnyVariant`](crate::AnyVariant). It displays as its FEN.
///
/// It runs the variant's generated code behind one indirect call for each method.
///
/// ```
/// use betza::{AnyPosition, Position};
/// use betza_variants::Chess;
///
/// let mut position = AnyPosition::from(Position::<Chess>::start());
/// position.play(&position.parse_move("g1f3")?)?;
/// assert_eq!(position.legal_moves().len(), 20);
/// assert!(position.downcast_ref::<Chess>().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct AnyPosition(Box<dyn Erased>);

impl AnyPosition {
    /// The position with its own type, if it is of the variant `V`.
    #[must_use]
    pub fn downcast_ref<V: Variant>(&self) -> Option<&Position<V>> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    /// The variant.
    #[must_use]
    pub fn description(&self) -> &'static Description {
        self.0.description()
    }

    /// Whose turn it is.
    #[must_use]
    pub fn side_to_move(&self) -> Side {
        self.0.side_to_move()
    }

    /// The piece on `square`; `None` off the board.
    #[must_use]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.0.piece_at(square)
    }

    /// How many pieces of `kind` the hand of `side` holds.
    #[must_use]
    pub fn in_hand(&self, side: Side, kind: Kind) -> u8 {
        self.0.setup().hands[side.index()].get(kind.index()).copied().unwrap_or(0)
    }

    /// The checks that `side` has still to give, in a variant that counts them.
    #[must_use]
    pub fn checks_left(&self, side: Side) -> Option<u8> {
        checks_to_give(self.description()).map(|_| self.0.setup().checks_left[side.index()])
    }

    /// The squares on which a legal capture en passant lands.
    #[must_use]
    pub fn en_passant_targets(&self) -> Region {
        self.0.setup().en_passant.map_or(Region::EMPTY, |capture| capture.targets)
    }

    /// The square of the piece that can be taken en passant.
    #[must_use]
    pub fn en_passant_victim(&self) -> Option<Square> {
        self.0.setup().en_passant.map(|capture| capture.victim)
    }

    /// The plies since the last capture, promotion or move of a kind that resets the clock.
    #[must_use]
    pub fn halfmove_clock(&self) -> u16 {
        self.0.clocks().0
    }

    /// The move number, which counts from 1 and goes up after Black's move.
    #[must_use]
    pub fn fullmove_number(&self) -> u32 {
        self.0.clocks().1
    }

    /// The Zobrist hash, which is the same in every build.
    #[must_use]
    pub fn zobrist(&self) -> u64 {
        self.0.hash()
    }

    /// Whether the side to move is in check.
    #[must_use]
    pub fn is_check(&self) -> bool {
        self.0.is_in_check(self.side_to_move())
    }

    /// The outcome that the position shows without its history or clocks.
    #[must_use]
    pub fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }

    /// Every legal move.
    #[must_use]
    pub fn legal_moves(&self) -> Vec<AnyMove> {
        let mut moves = Vec::new();
        self.0.moves(MoveQuery::default(), &mut moves);
        moves
    }

    /// Whether `mv` is legal here.
    #[must_use]
    pub fn is_legal(&self, mv: &AnyMove) -> bool {
        move_text::is_legal(&*self.0, mv)
    }

    /// Whether the legal move `mv` captures.
    #[must_use]
    pub fn is_capture(&self, mv: &AnyMove) -> bool {
        self.0.is_capture(mv)
    }

    /// Plays `mv` if it is legal.
    ///
    /// # Errors
    /// If it is not; the position is then unchanged.
    pub fn play(&mut self, mv: &AnyMove) -> Result<(), IllegalMove> {
        self.is_legal(mv).then(|| self.0.play(mv)).ok_or(IllegalMove)
    }

    /// Plays the legal move `mv`. An illegal one may panic or give a wrong position.
    pub fn play_unchecked(&mut self, mv: &AnyMove) {
        self.0.play(mv);
    }

    /// The number of move sequences of length `depth`.
    #[must_use]
    pub fn perft(&self, depth: u32, leaves: Leaves) -> u64 {
        self.0.perft(depth, leaves)
    }

    /// The FEN, in the given style.
    #[must_use]
    pub fn fen(&self, style: FenStyle) -> String {
        write_setup(self.description(), &self.0.setup(), style)
    }

    /// The legal move that coordinates such as `e2e4`, `e7e8q` or `P@e4` stand for.
    ///
    /// # Errors
    /// If they do not stand for exactly one.
    pub fn parse_move(&self, text: &str) -> Result<AnyMove, MoveTextError> {
        move_text::parse(&*self.0, text, Notation::Coordinates, AnyMove::clone)
    }

    /// The legal move that SAN such as `Nf3` stands for. Coordinates are read too.
    ///
    /// # Errors
    /// If the text does not stand for exactly one.
    pub fn parse_san(&self, text: &str) -> Result<AnyMove, MoveTextError> {
        move_text::parse(&*self.0, text, Notation::San, AnyMove::clone)
    }

    /// The coordinates of the legal move `mv`.
    #[must_use]
    pub fn move_text(&self, mv: &AnyMove) -> String {
        move_text::coordinates(&*self.0, mv)
    }

    /// The standard algebraic notation of the legal move `mv`.
    #[must_use]
    pub fn san(&self, mv: &AnyMove) -> String {
        move_text::san(&*self.0, mv)
    }
}

impl<V: Variant> From<Position<V>> for AnyPosition {
    fn from(position: Position<V>) -> AnyPosition {
        AnyPosition(Box::new(position))
    }
}

impl AsErased for AnyPosition {
    #[inline]
    fn erased(&self) -> &dyn Erased {
        &*self.0
    }

    #[inline]
    fn erased_mut(&mut self) -> &mut dyn Erased {
        &mut *self.0
    }
}

/// Whether two positions are of one compiled variant.
fn is_same_variant(left: &dyn Erased, right: &dyn Erased) -> bool {
    left.type_id() == right.type_id()
}

impl Clone for AnyPosition {
    fn clone(&self) -> AnyPosition {
        AnyPosition(self.0.boxed())
    }

    fn clone_from(&mut self, source: &AnyPosition) {
        if is_same_variant(&*self.0, &*source.0) {
            self.0.copy_from(&*source.0);
        } else {
            *self = source.clone();
        }
    }
}

impl PartialEq for AnyPosition {
    fn eq(&self, other: &AnyPosition) -> bool {
        is_same_variant(&*self.0, &*other.0) && self.0.setup() == other.0.setup()
    }
}

impl Eq for AnyPosition {}

impl Hash for AnyPosition {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.0.hash());
    }
}

impl fmt::Display for AnyPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.fen(FenStyle::Standard))
    }
}

impl fmt::Debug for AnyPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}({self})", self.description().name())
    }
}
