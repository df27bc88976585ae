//! What an import has to say about a file.

use crate::limits::{MAX_BYTES, MAX_SECTIONS};
use betza_compiler::phrases::quoted;

/// Why a file or a section gives no declaration.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The file is longer than [`MAX_BYTES`].
    #[error("it is larger than the limit of {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    /// The file has more than [`MAX_SECTIONS`].
    #[error("it has more than {MAX_SECTIONS} sections")]
    TooManySections,
    /// The file has no section.
    #[error("expected sections such as `[orchard:chess]`")]
    NoSections,
    /// No section has the name that was asked for.
    #[error("no section is called {}{hint}", quoted(name))]
    UnknownSection {
        /// That name.
        name: String,
        /// A clause that suggests similar names, or nothing.
        hint: String,
    },
    /// The section that was asked for cannot be imported.
    #[error("line {}: {}", .0.line, .0)]
    Refused(Refusal),
}

/// Why one section is not imported. It displays without its line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is not imported: {cause}", quoted(section))]
#[non_exhaustive]
pub struct Refusal {
    /// The section's name, as the file has it.
    pub section: String,
    /// The line at fault, from 1. It may be in a section that this one inherits from.
    pub line: usize,
    /// What is wrong. It begins with the option, if one is at fault.
    pub cause: String,
}

/// A line that has no effect, or a rule that a declaration goes without.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Warning {
    /// The line, from 1.
    pub line: usize,
    /// What there is to say about it.
    pub message: String,
}
