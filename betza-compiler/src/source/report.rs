//! An error or a warning with its line of the source, laid out as rustc would.

use std::fmt;
use std::ops::Range;

use proc_macro2::LineColumn;

use crate::diagnostic::{Diagnostic, Severity};

/// The most characters of a source line that a report repeats.
const MAX_LINE: usize = 160;

/// An error or a warning, for an editor to show at its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    /// Whether it is an error.
    pub is_error: bool,
    /// The line, from 1, and the character in it, from 0.
    pub start: (usize, usize),
    /// The place after it, likewise.
    pub end: (usize, usize),
    /// What is wrong, then any further lines.
    pub text: String,
}

pub(super) struct Report {
    severity: Severity,
    start: LineColumn,
    end: LineColumn,
    text: String,
    /// The part of the line around `start`, and the carets under it.
    excerpt: (String, String),
}

impl From<&Diagnostic> for Report {
    fn from(diagnostic: &Diagnostic) -> Report {
        let Diagnostic { severity, place, .. } = diagnostic;
        let report = Report::error(place.first.start(), diagnostic.text());
        Report { severity: *severity, end: place.last.end(), ..report }
    }
}

impl Report {
    pub fn error(start: LineColumn, text: String) -> Report {
        Report { severity: Severity::Error, start, end: start, text, excerpt: Default::default() }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    pub fn remark(&self) -> Remark {
        let [start, end] = [self.start, self.end].map(|it| (it.line, it.column));
        Remark { is_error: self.is_error(), start, end, text: self.text.clone() }
    }

    pub fn line(&self) -> usize {
        self.start.line
    }

    pub fn headline(&self) -> &str {
        self.text.lines().next().unwrap_or("")
    }

    pub fn write(&self, path: &str, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (LineColumn { line, column }, (shown, carets)) = (self.start, &self.excerpt);
        let label = if self.is_error() { "error" } else { "warning" };
        let margin = " ".repeat(line.to_string().len());
        writeln!(out, "{label}: {}", self.headline())?;
        writeln!(out, "{margin}--> {path}:{line}:{}", column + 1)?;
        writeln!(out, "{margin} |\n{line} | {shown}\n{margin} | {carets}")?;
        for note in self.text.lines().skip(1) {
            writeln!(out, "{margin} {} {note}", if note.starts_with(' ') { ' ' } else { '=' })?;
        }
        writeln!(out)
    }
}

/// Puts `reports` in the order of `text`, and gives each its line of it.
pub(super) fn quote_lines(reports: &mut [Report], text: &str) {
    reports.sort_by_key(|report| report.start);
    let mut lines = text.lines().zip(1..).peekable();
    for Report { start, end, excerpt: quoted, .. } in reports {
        while lines.next_if(|&(_, number)| number < start.line).is_some() {}
        let line = lines.peek().map_or("", |&(line, _)| line);
        let last = if end.line == start.line { end.column } else { line.chars().count() };
        *quoted = excerpt(line, start.column..last);
    }
}

/// The part of `line` around `columns`, and carets to go under it.
fn excerpt(line: &str, columns: Range<usize>) -> (String, String) {
    let skipped = if columns.start > MAX_LINE / 4 * 3 { columns.start - MAX_LINE / 2 } else { 0 };
    let shown = line.chars().skip(skipped).take(MAX_LINE);
    let indent = columns.start - skipped;
    (
        shown.map(|it| if it.is_control() { ' ' } else { it }).collect(),
        " ".repeat(indent) + &"^".repeat(columns.len().clamp(1, MAX_LINE - indent)),
    )
}
