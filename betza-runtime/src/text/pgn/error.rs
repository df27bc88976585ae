//! Why a game cannot be read.

use alloc::string::{String, ToString};
use core::fmt;

use super::lexeme::count_lines;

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
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct Error {
    kind: ErrorKind,
    line: u64,
    cause: String,
}

impl Error {
    /// An error right after `text`, which starts on `line`.
    pub(super) fn after(
        kind: ErrorKind,
        line: u64,
        text: &[u8],
        cause: &dyn fmt::Display,
    ) -> Error {
        Error { kind, line: line.saturating_add(count_lines(text)), cause: cause.to_string() }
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
