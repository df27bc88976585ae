//! Errors and warnings, and the places that they point at.

pub mod phrases;

use std::fmt::Write;
use std::ops::Range;
use std::rc::Rc;

use proc_macro2::Span;

pub(crate) use phrases::near_miss;

/// A run of tokens.
#[derive(Clone, Debug)]
pub(crate) struct Place {
    pub first: Span,
    pub last: Span,
    /// The text of the statement, if it is inherited. The spans are then those of the base's name,
    /// which is the nearest thing that the author of the variant can change.
    pub inherited: Option<Rc<str>>,
}

impl Place {
    pub fn at(span: Span) -> Place {
        Place { first: span, last: span, inherited: None }
    }

    pub fn through(&self, other: &Place) -> Place {
        Place { last: other.last, ..self.clone() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Severity {
    Error,
    Warning,
    /// A warning that `deny(warnings)` leaves a warning, since the declaration is often as meant.
    Notice,
}

#[derive(Clone, Debug)]
pub(crate) struct Diagnostic {
    pub severity: Severity,
    pub place: Place,
    /// What is wrong, then any further lines.
    message: String,
}

impl Diagnostic {
    pub fn error(place: &Place, message: impl Into<String>) -> Diagnostic {
        Diagnostic { severity: Severity::Error, place: place.clone(), message: message.into() }
    }

    pub fn warning(place: &Place, message: impl Into<String>) -> Diagnostic {
        Diagnostic { severity: Severity::Warning, ..Diagnostic::error(place, message) }
    }

    pub fn notice(place: &Place, message: impl Into<String>) -> Diagnostic {
        Diagnostic { severity: Severity::Notice, ..Diagnostic::error(place, message) }
    }

    /// Adds what to write instead.
    pub fn help(mut self, help: impl AsRef<str>) -> Diagnostic {
        let _ = write!(self.message, "\nhelp: {}", help.as_ref());
        self
    }

    /// Repeats `text` with carets under `fault`, since a span cannot point inside a token.
    pub fn caret(mut self, text: &str, fault: Range<usize>) -> Diagnostic {
        self.message += &underlined(text, fault);
        self
    }

    /// Whether `other` says the same at the same place.
    pub fn repeats(&self, other: &Diagnostic) -> bool {
        self.message == other.message
            && self.place.inherited == other.place.inherited
            && self.place.first.start() == other.place.first.start()
    }

    /// The whole text.
    pub fn text(&self) -> String {
        match &self.place.inherited {
            Some(statement) => format!("{}\nnote: in the inherited `{statement}`", self.message),
            None => self.message.clone(),
        }
    }
}

/// How many characters before a fault are repeated.
const CARET_CONTEXT: usize = 60;

/// Two further lines for a message: `text`, and carets under `fault`.
pub(crate) fn underlined(text: &str, fault: Range<usize>) -> String {
    let column = |byte| text.char_indices().take_while(|&(at, _)| at < byte).count();
    let (start, end) = (column(fault.start), column(fault.end));
    let skipped = start.saturating_sub(CARET_CONTEXT);
    let shown = text.chars().skip(skipped).take(2 * CARET_CONTEXT);
    let shown: String = shown.map(|c| if c.is_control() { ' ' } else { c }).collect();
    let indent = " ".repeat(start - skipped);
    let carets = "^".repeat(end.saturating_sub(start).clamp(1, CARET_CONTEXT));
    format!("\n  {shown}\n  {indent}{carets}")
}

pub(crate) fn has_errors(diagnostics: &[Diagnostic]) -> bool {
    diagnostics.iter().any(|diagnostic| diagnostic.severity == Severity::Error)
}

/// `a`, `a or b`, `a, b or c`.
pub(crate) fn alternatives<T: AsRef<str>>(items: &[T]) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} or {last}", rest.join(", ")),
        _ => items.concat(),
    }
}
