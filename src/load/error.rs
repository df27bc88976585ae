//! Why a text gives no variant.

use std::string::String;
use std::vec::Vec;
use std::{format, io};

use betza_compiler::phrases::{quoted, suggestion};

/// The most names that a message lists.
const MAX_LISTED: usize = 8;

/// Why a text gives no variant.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// A declaration has errors. This is the report of `betza check`.
    #[error("{0}")]
    Faulty(String),
    /// A `variants.ini`, or the section that was asked for, cannot be imported.
    #[error("{0}")]
    NotImported(String),
    /// The text declares nothing.
    #[error("{path} has no `variant! {{ … }}`")]
    NoVariant {
        /// The text's name.
        path: String,
    },
    /// Two variants have one name, so it could mean either.
    #[error("{path} has two variants called {}; give one of them another `name`", quoted(name))]
    SameName {
        /// The text's name.
        path: String,
        /// The variants' name.
        name: String,
    },
    /// No variant has the name that was asked for.
    #[error("{path} has no variant called {}{}", quoted(name), hint(name, names))]
    UnknownName {
        /// The text's name.
        path: String,
        /// The name that was asked for.
        name: String,
        /// The names that there are.
        names: Vec<String>,
    },
    /// The text has several variants, and none was named.
    #[error("{path} has several variants, so name one of them: {}", listed(names))]
    Several {
        /// The text's name.
        path: String,
        /// The names that there are.
        names: Vec<String>,
    },
    /// Loading would take too much time or memory.
    #[error(
        "{path} is too much work to load; use fewer variants or paths, or compile it with `variant!`"
    )]
    TooMuchWork {
        /// The text's name.
        path: String,
    },
    /// The thread that reads the text could not be started.
    #[error("cannot start a thread: {0}")]
    NoThread(io::ErrorKind),
}

impl LoadError {
    pub(super) fn of_import(path: &str, error: &betza_import::Error) -> LoadError {
        LoadError::NotImported(match error {
            betza_import::Error::Refused(refusal) => format!("{path}:{}: {refusal}", refusal.line),
            _ => format!("{path}: {error}"),
        })
    }
}

fn listed(names: &[String]) -> String {
    let shown: Vec<String> = names.iter().take(MAX_LISTED).map(|name| quoted(name)).collect();
    shown.join(", ") + if names.len() > MAX_LISTED { ", …" } else { "" }
}

fn hint(name: &str, names: &[String]) -> String {
    let near = suggestion(name, names.iter().map(String::as_str));
    if near.is_empty() { format!("; it has {}", listed(names)) } else { near }
}
