//! Why a call is refused.

use betza::load::LoadError;
use betza_runtime::{FenError, MoveTextError};

/// Why a call is refused. The bindings have an exception for each sort.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// A name or a text gives no variant.
    #[error("{0}")]
    Variant(String),
    /// A FEN or an edit gives no position.
    #[error("{0}")]
    Position(String),
    /// A text stands for no legal move, or for several.
    #[error("{0}")]
    Move(String),
    /// A record gives no game.
    #[error("{0}")]
    Record(String),
    /// Any other argument is out of its range.
    #[error("{0}")]
    Argument(String),
}

impl Error {
    /// An [`Error::Argument`].
    pub fn argument(cause: impl ToString) -> Error {
        Error::Argument(cause.to_string())
    }
}

impl From<LoadError> for Error {
    fn from(error: LoadError) -> Error {
        Error::Variant(error.to_string())
    }
}

impl From<FenError> for Error {
    fn from(error: FenError) -> Error {
        Error::Position(error.to_string())
    }
}

impl From<MoveTextError> for Error {
    fn from(error: MoveTextError) -> Error {
        Error::Move(error.to_string())
    }
}
