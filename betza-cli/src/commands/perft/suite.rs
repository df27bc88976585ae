//! Checks the counts of a suite.

use std::io::{self, Write};
use std::path::Path;

use betza_runtime::{AnyPosition, AnyVariant};
use serde_json::json;

use super::counter::{Counter, MAX_DEPTH};
use super::suite_file::{self, Case, Fault};
use crate::failure::{Failure, Status, report};
use crate::input::read_text;
use crate::position::read_fen;

const MAX_BYTES: usize = 64 << 20;

/// After this many unreadable lines in a row, the file is taken to be no suite for the variant.
const MAX_UNREAD_IN_A_ROW: usize = 1000;

pub(super) struct SuiteRun<'a> {
    pub variant: &'a dyn AnyVariant,
    pub counter: Counter,
    pub path: &'a Path,
    /// Counts past either limit are skipped.
    pub max_depth: u32,
    pub max_nodes: u64,
    pub json: bool,
}

#[derive(Default)]
struct Tally {
    passed: usize,
    failed: usize,
    skipped: usize,
    /// The lines that could not be read.
    unread: usize,
}

impl SuiteRun<'_> {
    pub fn run(&self, out: &mut dyn Write) -> Result<Status, Failure> {
        let text = read_text(self.path, MAX_BYTES)?;
        if suite_file::parse(&text).take(MAX_UNREAD_IN_A_ROW).all(|case| case.is_err()) {
            let path = self.path.display();
            return Err(Failure::BadInput(match suite_file::parse(&text).next() {
                Some(Err((line, cause))) => {
                    format!("{path}:{line}: {cause}; this is no perft suite")
                }
                _ => format!("{path} has no positions"),
            }));
        }
        let mut tally = Tally::default();
        let written = self.check_all(&text, &mut tally, out);
        match (tally.unread, tally.failed) {
            (0, 0) => Status::Success,
            (0, _) => Status::Negative,
            _ => Status::BadInput,
        }
        .after(written)
    }

    /// Writes each failure as it is found, and then the totals.
    fn check_all(&self, text: &str, tally: &mut Tally, out: &mut dyn Write) -> io::Result<()> {
        if self.json {
            write!(out, "{{\"failures\":[")?;
        }
        let mut unread_in_a_row = 0;
        for case in suite_file::parse(text) {
            match case.and_then(|case| Ok((self.position(&case)?, case))) {
                Ok((position, case)) => {
                    unread_in_a_row = 0;
                    self.check(&case, &position, tally, out)?;
                }
                Err((line, _)) if unread_in_a_row == MAX_UNREAD_IN_A_ROW => {
                    let cause = format!("giving up after {unread_in_a_row} unread lines in a row");
                    self.refuse(tally, line, &cause);
                    break;
                }
                Err((line, cause)) => {
                    unread_in_a_row += 1;
                    self.refuse(tally, line, &cause);
                }
            }
        }
        self.write_totals(tally, out)
    }

    fn position(&self, case: &Case<'_>) -> Result<AnyPosition, Fault> {
        let place = format!("{}:{}", self.path.display(), case.line);
        read_fen(self.variant, case.fen, &place).map_err(|error| (case.line, error.to_string()))
    }

    fn check(
        &self,
        case: &Case<'_>,
        position: &AnyPosition,
        tally: &mut Tally,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        for &(depth, expected) in &case.counts {
            if depth > self.max_depth || expected > self.max_nodes {
                tally.skipped += 1;
            } else if depth > MAX_DEPTH {
                self.refuse(tally, case.line, &format!("the depth may be at most {MAX_DEPTH}"));
            } else if let nodes = self.counter.count(position, depth)
                && nodes != expected
            {
                tally.failed += 1;
                let (line, fen) = (case.line, position.to_string());
                if self.json {
                    let failure = json!({
                        "line": line, "fen": fen, "depth": depth, "expected": expected, "nodes": nodes,
                    });
                    write!(out, "{}{failure}", if tally.failed > 1 { "," } else { "" })?;
                } else {
                    let counts = format_args!("expected {expected}, found {nodes}");
                    writeln!(out, "line {line}, depth {depth}: {counts}: {fen}")?;
                    out.flush()?;
                }
            } else {
                tally.passed += 1;
            }
        }
        Ok(())
    }

    fn write_totals(&self, tally: &Tally, out: &mut dyn Write) -> io::Result<()> {
        let Tally { passed, failed, skipped, unread } = *tally;
        if self.json {
            write!(out, r#"],"passed":{passed},"failed":{failed},"#)?;
            return writeln!(out, r#""skipped":{skipped},"unread":{unread}}}"#);
        }
        let unread = if unread > 0 { format!(", {unread} unread") } else { String::new() };
        writeln!(out, "{passed} passed, {failed} failed, {skipped} skipped{unread}")
    }

    fn refuse(&self, tally: &mut Tally, line: usize, cause: &str) {
        report(format_args!("{}:{line}: {cause}", self.path.display()));
        tally.unread += 1;
    }
}
