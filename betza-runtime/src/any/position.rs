//! A position of a variant that is chosen at run time.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::any::Any;
use core::fmt;
use core::hash::{Hash, Hasher};

use crate::Notation;
use crate::any::erased::{AsErased, Erased, PieceSet};
use crate::backend::Backend;
use crate::text::fen::{checks_to_give, write_setup};
use crate::text::move_text;
use crate::{AnyMove, AnyVariant, Description, FenStyle, MoveTextError, Piece, Region};
use crate::{Kind, Position, Side, Square};

/// A position of any variant, from [`AnyVariant`](crate::AnyVariant). It displays as its FEN.
///
/// It runs the variant's own code behind one indirect call for each method.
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
pub struct AnyPosition(pub(super) Box<dyn Erased>);

impl AnyPosition {
    /// The position with its own type, if it is of the variant `V`.
    #[must_use]
    pub fn downcast_ref<V: Backend>(&self) -> Option<&Position<V>> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    /// The variant.
    #[must_use]
    pub fn description(&self) -> &Description {
        self.0.description()
    }

    /// Whether it is a position of `variant`.
    #[must_use]
    pub fn is_of(&self, variant: &dyn AnyVariant) -> bool {
        core::ptr::eq(self.description(), variant.description())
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

    /// The squares of all pieces.
    #[must_use]
    pub fn occupied(&self) -> Region {
        self.by_side(Side::White) | self.by_side(Side::Black)
    }

    /// The squares of nobody: walls and holes.
    #[must_use]
    pub fn walls(&self) -> Region {
        self.0.squares(PieceSet::Walls)
    }

    /// The squares of the pieces of `side`.
    #[must_use]
    pub fn by_side(&self, side: Side) -> Region {
        self.0.squares(PieceSet::Side(side))
    }

    /// The squares of both sides' pieces of `kind`.
    #[must_use]
    pub fn by_kind(&self, kind: Kind) -> Region {
        self.0.squares(PieceSet::Kind(kind))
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

    /// The legal move that `text` stands for in `notation`.
    ///
    /// # Errors
    /// If it does not stand for exactly one.
    pub fn read_move(&self, text: &str, notation: Notation) -> Result<AnyMove, MoveTextError> {
        move_text::parse(&*self.0, text, notation, AnyMove::clone)
    }

    /// The legal move `mv` in `notation`.
    #[must_use]
    pub fn write_move(&self, mv: &AnyMove, notation: Notation) -> String {
        move_text::write(&*self.0, mv, notation)
    }

    /// The coordinates of the legal move `mv`.
    #[must_use]
    pub fn move_text(&self, mv: &AnyMove) -> String {
        move_text::coordinates(&*self.0, mv)
    }

    /// The squares by which a player enters the legal move `mv` leg by leg: its origin, those of the pieces
    /// that it takes or carries on the way, and its destination.
    #[must_use]
    pub fn route(&self, mv: &AnyMove) -> Vec<Square> {
        move_text::route(&*self.0, mv)
    }

    /// The standard algebraic notation of the legal move `mv`.
    #[must_use]
    pub fn san(&self, mv: &AnyMove) -> String {
        move_text::san(&*self.0, mv)
    }
}

impl<V: Backend> From<Position<V>> for AnyPosition {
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

impl Clone for AnyPosition {
    fn clone(&self) -> AnyPosition {
        AnyPosition(self.0.boxed())
    }

    fn clone_from(&mut self, source: &AnyPosition) {
        if self.0.is_same_variant(&*source.0) {
            self.0.copy_from(&*source.0);
        } else {
            *self = source.clone();
        }
    }
}

impl PartialEq for AnyPosition {
    fn eq(&self, other: &AnyPosition) -> bool {
        self.0.is_same_variant(&*other.0) && self.0.setup() == other.0.setup()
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
