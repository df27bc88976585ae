//! What is wrong with a spec, and where.

use std::ops::Range;

use crate::diagnostic::underlined;

/// An error or a warning about part of a spec.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The bytes of the text that it is about.
    pub range: Range<usize>,
    /// What is wrong.
    pub message: String,
    /// What to write instead.
    pub help: Option<String>,
}

impl Fault {
    /// The message, then `text` with carets under the fault, then the help.
    #[must_use]
    pub fn quote(&self, text: &str) -> String {
        let help = self.help.as_ref().map(|help| format!("\nhelp: {help}")).unwrap_or_default();
        format!("{}{}{help}", self.message, underlined(text, self.range.clone()))
    }

    pub(super) fn new(
        range: Range<usize>,
        message: impl Into<String>,
        help: impl Into<String>,
    ) -> Fault {
        Fault { range, message: message.into(), help: Some(help.into()) }
    }
}

/// The faults found so far. A leg in a group is read many times, so each place is reported once.
#[derive(Default)]
pub(super) struct Report {
    errors: Vec<Fault>,
    warnings: Vec<Fault>,
}

impl Report {
    pub(super) fn error(&mut self, fault: Fault) {
        add(&mut self.errors, fault);
    }

    pub(super) fn warn(&mut self, fault: Fault) {
        add(&mut self.warnings, fault);
    }

    /// The value, or `None` once its fault is noted.
    pub(super) fn accept<T>(&mut self, result: Result<T, Fault>) -> Option<T> {
        result.map_err(|fault| self.error(fault)).ok()
    }

    pub(super) fn error_count(&self) -> usize {
        self.errors.len()
    }

    /// The warnings, or the errors if there are any.
    pub(super) fn finish(mut self) -> Result<Vec<Fault>, Vec<Fault>> {
        self.errors.sort_by_key(|fault| fault.range.start);
        self.warnings.sort_by_key(|fault| fault.range.start);
        if self.errors.is_empty() { Ok(self.warnings) } else { Err(self.errors) }
    }
}

fn add(faults: &mut Vec<Fault>, fault: Fault) {
    if faults.iter().all(|known| known.range != fault.range) {
        faults.push(fault);
    }
}
