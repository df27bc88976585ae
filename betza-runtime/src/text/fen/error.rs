//! What can be wrong with a FEN.

use alloc::string::String;
use core::fmt;

/// A part of a FEN.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FenField {
    /// The pieces on the board.
    Board,
    /// The pieces in hand.
    Hands,
    /// Whose turn it is.
    SideToMove,
    /// Castling rights and unmoved pieces.
    Castling,
    /// The en passant square.
    EnPassant,
    /// The counted checks.
    Checks,
    /// The plies since the last progress.
    HalfmoveClock,
    /// The move number.
    FullmoveNumber,
}

impl fmt::Display for FenField {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            FenField::Board => "board",
            FenField::Hands => "hands",
            FenField::SideToMove => "side to move",
            FenField::Castling => "castling field",
            FenField::EnPassant => "en passant field",
            FenField::Checks => "check counts",
            FenField::HalfmoveClock => "halfmove clock",
            FenField::FullmoveNumber => "move number",
        })
    }
}

/// The text is not a FEN of the variant.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{field}: {cause}")]
pub struct MalformedFen {
    field: FenField,
    cause: String,
}

impl MalformedFen {
    pub(super) fn new(field: FenField, cause: impl Into<String>) -> MalformedFen {
        MalformedFen { field, cause: cause.into() }
    }

    /// The part that cannot be read.
    #[must_use]
    pub fn field(&self) -> FenField {
        self.field
    }
}

/// Why a position cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Flaw {
    /// A side has a piece that the rules do not give it, on the board or in hand.
    ForeignPiece,
    /// A piece stands where it may not.
    MisplacedPiece,
    /// There are more pieces than the variant has room for.
    TooManyPieces,
    /// A side has no royal piece, and play cannot have removed it.
    MissingRoyal,
    /// A side has a second royal piece, and play cannot have brought it.
    ExtraRoyal,
    /// The side that is not to move is in check.
    OpponentInCheck,
    /// The board rules out a castling right or an unmoved piece.
    ImpossibleRight,
    /// No move can have left this en passant square.
    ImpossibleEnPassant,
    /// A side has more checks to give than a game starts with, or has given more.
    ImpossibleCheckCount,
    /// The side to move has made all the moves of its turn, or more.
    ImpossibleTurn,
}

/// The text is a FEN, but of a position that the variant cannot play.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{field}: {cause}")]
pub struct UnplayableFen {
    field: FenField,
    flaw: Flaw,
    cause: String,
}

impl UnplayableFen {
    pub(crate) fn new(field: FenField, flaw: Flaw, cause: String) -> UnplayableFen {
        UnplayableFen { field, flaw, cause }
    }

    /// The part that is at fault.
    #[must_use]
    pub fn field(&self) -> FenField {
        self.field
    }

    /// What is wrong with it.
    #[must_use]
    pub fn flaw(&self) -> Flaw {
        self.flaw
    }
}

/// A FEN does not give a position.
///
/// ```
/// use betza::{FenError, FenField, Position};
/// use betza_variants::Chess;
///
/// let error = "4k3/8/8/8/8/8/8/4K3 x".parse::<Position<Chess>>().unwrap_err();
/// assert!(matches!(error, FenError::Malformed(_)));
/// assert_eq!(error.field(), FenField::SideToMove);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FenError {
    /// The text is not a FEN of the variant.
    #[error("malformed FEN: {0}")]
    Malformed(MalformedFen),
    /// It is one, but the position cannot be played.
    #[error("unplayable position: {0}")]
    Unplayable(UnplayableFen),
}

impl FenError {
    /// The part that is at fault.
    #[must_use]
    pub fn field(&self) -> FenField {
        match self {
            FenError::Malformed(error) => error.field,
            FenError::Unplayable(error) => error.field,
        }
    }
}

impl From<MalformedFen> for FenError {
    fn from(error: MalformedFen) -> FenError {
        FenError::Malformed(error)
    }
}

impl From<UnplayableFen> for FenError {
    fn from(error: UnplayableFen) -> FenError {
        FenError::Unplayable(error)
    }
}
