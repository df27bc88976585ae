//! How a game ended.

use alloc::format;
use alloc::string::String;
use core::fmt;

use crate::Side;

/// The result of a finished game, with its reason.
///
/// ```
/// use betza::{Position, Reason};
/// use betza_variants::Chess;
///
/// let position: Position<Chess> = "k7/2Q5/8/8/8/8/8/K7 b - - 0 1".parse()?;
/// let outcome = position.outcome().unwrap();
/// assert_eq!((outcome.winner, outcome.reason), (None, Reason::Stalemate));
/// assert_eq!(outcome.result(), "1/2-1/2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Outcome {
    /// The winner, or `None` for a draw.
    pub winner: Option<Side>,
    /// The rule that ended the game.
    pub reason: Reason,
}

impl Outcome {
    /// The outcome with this winner and reason.
    #[must_use]
    pub const fn new(winner: Option<Side>, reason: Reason) -> Outcome {
        Outcome { winner, reason }
    }

    /// The result as PGN writes it: `1-0`, `0-1` or `1/2-1/2`.
    #[must_use]
    pub const fn result(self) -> &'static str {
        match self.winner {
            Some(Side::White) => "1-0",
            Some(Side::Black) => "0-1",
            None => "1/2-1/2",
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.winner {
            Some(side) => write!(f, "{side} wins by {}", self.reason),
            None => write!(f, "Draw by {}", self.reason),
        }
    }
}

/// The rule that ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Reason {
    /// The side to move is in check and has no move.
    Checkmate,
    /// The side to move is not in check and has no move.
    Stalemate,
    /// A side lost its last royal piece.
    RoyalLost,
    /// A side ran out of pieces of some kinds.
    Extinction,
    /// A side has only one piece left.
    BareKing,
    /// A piece reached its goal.
    Goal,
    /// A side gave the last of its counted checks.
    CheckCount,
    /// Both sides passed, or one passed while the royal pieces faced each other.
    Passes,
    /// A position came up too often.
    Repetition,
    /// One side checked on every move of a repetition.
    PerpetualCheck,
    /// Too many moves went by without progress.
    MoveLimit,
    /// Neither side has the material to win.
    DeadMaterial,
    /// Pieces stand in a row, on a line or in a square.
    Row,
    /// A chain of pieces joins two regions.
    Connection,
    /// No square is empty.
    FullBoard,
    /// A side castled, or lost the right to.
    Castling,
    /// A side was mated in a way that the rules do not count as a checkmate.
    ImproperMate,
    /// One side chased a piece on every move of a repetition.
    PerpetualChase,
    /// The count of a long endgame passed its limit.
    Counting,
    /// A royal piece got through with enough pieces around it.
    Impasse,
}

impl Reason {
    /// The name that JSON and the bindings give it, such as `move_limit`.
    #[must_use]
    pub fn name(self) -> String {
        let joined = |(at, letter): (usize, char)| {
            let gap = (at > 0 && letter.is_ascii_uppercase()).then_some('_');
            gap.into_iter().chain([letter.to_ascii_lowercase()])
        };
        format!("{self:?}").char_indices().flat_map(joined).collect()
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Reason::Checkmate => "checkmate",
            Reason::Stalemate => "stalemate",
            Reason::RoyalLost => "loss of the last royal piece",
            Reason::Extinction => "extinction",
            Reason::BareKing => "bare king",
            Reason::Goal => "reaching the goal",
            Reason::CheckCount => "counted checks",
            Reason::Passes => "passing",
            Reason::Repetition => "repetition",
            Reason::PerpetualCheck => "perpetual check",
            Reason::MoveLimit => "the move limit",
            Reason::DeadMaterial => "dead material",
            Reason::Row => "pieces in a row",
            Reason::Connection => "connection",
            Reason::FullBoard => "a full board",
            Reason::Castling => "the castling rule",
            Reason::ImproperMate => "an improper mate",
            Reason::PerpetualChase => "perpetual chase",
            Reason::Counting => "counting",
            Reason::Impasse => "impasse",
        })
    }
}
