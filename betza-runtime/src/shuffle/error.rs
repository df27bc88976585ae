//! Why the rules of a shuffle are refused.

use alloc::string::String;

use super::ShuffleList;

/// The rules of a shuffle cannot be read, or cannot be followed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {cause}")]
pub struct ShuffleError {
    place: Place,
    cause: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
enum Place {
    #[error("step {}", index + 1)]
    Step { index: usize },
    #[error("step {}, `{list}`", index + 1)]
    List { index: usize, list: ShuffleList },
    #[error("line {line}, column {column}")]
    Text { line: usize, column: usize },
}

impl ShuffleError {
    pub(super) fn in_step(index: usize, cause: impl Into<String>) -> ShuffleError {
        ShuffleError { place: Place::Step { index }, cause: cause.into() }
    }

    pub(super) fn in_list(
        index: usize,
        list: ShuffleList,
        cause: impl Into<String>,
    ) -> ShuffleError {
        ShuffleError { place: Place::List { index, list }, cause: cause.into() }
    }

    /// The step at fault, counted from 0, unless the fault is in the wording of GAME code.
    #[must_use]
    pub fn step(&self) -> Option<usize> {
        match self.place {
            Place::Step { index } | Place::List { index, .. } => Some(index),
            Place::Text { .. } => None,
        }
    }

    /// The list at fault, unless it is a whole step or the wording of GAME code.
    #[must_use]
    pub fn list(&self) -> Option<ShuffleList> {
        match self.place {
            Place::List { list, .. } => Some(list),
            Place::Step { .. } | Place::Text { .. } => None,
        }
    }

    /// What is wrong, without the place.
    #[must_use]
    pub fn cause(&self) -> &str {
        &self.cause
    }
}

/// The error for a fault at byte `offset` of `text`.
pub(super) fn in_text(text: &str, offset: usize, cause: impl Into<String>) -> ShuffleError {
    let before = &text[..offset];
    let line = before.split('\n').count();
    let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
    ShuffleError { place: Place::Text { line, column }, cause: cause.into() }
}
