//! Checks the counts of a suite.

use std::io::Write;
use std::path::Path;

use betza_runtime::AnyVariant;
use serde_json::{Value, json};

use super::counter::{Counter, MAX_DEPTH};
use super::suite_file::{self, Case};
use crate::failure::{Failure, Status, report};
use crate::input::read_text;
use crate::position::read_fen;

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
    skipped: usize,
    /// The lines that could not be read.
    unread: usize,
    failures: Vec<Value>,
}

impl SuiteRun<'_> {
    pub fn run(&self, out: &mut dyn Write) -> Result<Status, Failure> {
        let text = read_text(self.path)?;
        let (cases, faults) = suite_file::parse(&text);
        if cases.is_empty() {
            let path = self.path.display();
            return Err(Failure::BadInput(match faults.first() {
                Some((line, cause)) => format!("{path}:{line}: {cause}; no line is a perft case"),
                None => format!("{path} has no positions"),
            }));
        }
        let mut tally = Tally::default();
        faults.iter().for_each(|(line, cause)| self.refuse(&mut tally, *line, cause));
        cases.iter().try_for_each(|case| self.check(case, &mut tally, out))?;
        let Tally { passed, skipped, unread, failures } = tally;
        let failed = failures.len();
        if self.json {
            let totals = json!({
                "passed": passed, "failed": failed, "skipped": skipped, "unread": unread,
                "failures": failures,
            });
            writeln!(out, "{totals}")?;
        } else {
            let unread = if unread > 0 { format!(", {unread} unread") } else { String::new() };
            writeln!(out, "{passed} passed, {failed} failed, {skipped} skipped{unread}")?;
        }
        Ok(match (unread, failed) {
            (0, 0) => Status::Success,
            (0, _) => Status::Negative,
            _ => Status::BadInput,
        })
    }

    fn check(
        &self,
        case: &Case<'_>,
        tally: &mut Tally,
        out: &mut dyn Write,
    ) -> Result<(), Failure> {
        let place = format!("{}:{}", self.path.display(), case.line);
        let position = match read_fen(self.variant, case.fen, &place) {
            Ok(position) => position,
            Err(error) => {
                self.refuse(tally, case.line, &error.to_string());
                return Ok(());
            }
        };
        for &(depth, expected) in &case.counts {
            if depth > self.max_depth || expected > self.max_nodes {
                tally.skipped += 1;
            } else if depth > MAX_DEPTH {
                self.refuse(tally, case.line, &format!("the depth may be at most {MAX_DEPTH}"));
            } else if let nodes = self.counter.count(&position, depth)
                && nodes != expected
            {
                let (line, fen) = (case.line, position.to_string());
                if !self.json {
                    writeln!(
                        out,
                        "line {line}, depth {depth}: expected {expected}, found {nodes}: {fen}"
                    )?;
                    out.flush()?;
                }
                tally.failures.push(json!({
                    "line": line, "fen": fen, "depth": depth, "expected": expected, "nodes": nodes,
                }));
            } else {
                tally.passed += 1;
            }
        }
        Ok(())
    }

    fn refuse(&self, tally: &mut Tally, line: usize, cause: &str) {
        report(format_args!("{}:{line}: {cause}", self.path.display()));
        tally.unread += 1;
    }
}
