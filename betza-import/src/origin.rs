//! Where a setting comes from, and what is said about it.

use std::fmt;

/// The line that gave an option its value.
#[derive(Clone, Debug)]
pub(crate) struct Origin {
    pub option: String,
    /// For a value that no line of the file gives, the header of the section that brought it in.
    pub line: usize,
    /// The built-in variant that the value is inherited from.
    pub built_in: Option<String>,
}

impl Origin {
    pub fn refuse(&self, cause: impl Into<String>) -> Fault {
        Fault { line: self.line, cause: format!("{self}: {}", cause.into()) }
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", betza_compiler::phrases::quoted(&self.option))?;
        self.built_in.iter().try_for_each(|name| write!(f, " (inherited from {name})"))
    }
}

/// Why a variant cannot be imported. The cause begins with the option, if one is at fault.
#[derive(Clone, Debug)]
pub(crate) struct Fault {
    pub line: usize,
    pub cause: String,
}
