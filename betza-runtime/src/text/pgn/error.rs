//! Why a game cannot be read.

use alloc::string::{String, ToString};
use core::fmt;

/// The sort of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A tag, comment or variation is not closed, or something stands where it cannot.
    Syntax,
    /// The game is past one of this module's limits.
    Limit,
    /// The `Variant` tag names no known variant.
    Variant,
    /// The `FEN` tag gives no position.
    Fen,
    /// A move is malformed, illegal or ambiguous.
    Move,
}

/// A game that cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    line: u64,
    cause: String,
}

impl Error {
    pub(super) fn new(kind: ErrorKind, line: u64, cause: &dyn fmt::Display) -> Error {
        Error { kind, line, cause: cause.to_string() }
    }

    /// What sort of error it is.
    #[must_use]
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The line of the stream at which it is, from 1.
    #[must_use]
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The cause, without the line.
    #[must_use]
    pub fn cause(&self) -> &str {
        &self.cause
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause)
    }
}

impl core::error::Error for Error {}
