//! The published counts in `tests/data/perft`, through both back ends on every processor path, and through the interpreter.

use std::fs;
use std::path::{Path, PathBuf};

use betza::__private::{Reading, read_setup};
use betza::Leaves;
use betza_compiler::reference::Interpreter;
use betza_test_support::setting;

use crate::processors::on_every_path;
use crate::{both_forms, rules_of};

/// One count of one row.
struct Case {
    variant: String,
    fen: String,
    depth: u32,
    nodes: u64,
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

/// Depth 1 of every row, and its deepest count within `budget`.
fn cases(budget: u64) -> Vec<Case> {
    let mut cases = Vec::new();
    for path in files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/perft")) {
        let variant = path.file_stem().unwrap().to_str().unwrap();
        for row in fs::read_to_string(&path).unwrap().lines() {
            let mut fields = row.split(" ;D");
            let fen = fields.next().unwrap();
            let mut counts = fields.map(|field| {
                let (depth, nodes) = field.split_once(' ').unwrap();
                let (depth, nodes) = (depth.parse().unwrap(), nodes.parse().unwrap());
                Case { variant: variant.to_owned(), fen: fen.to_owned(), depth, nodes }
            });
            cases.extend(counts.next());
            cases.extend(counts.take_while(|case| case.nodes <= budget).last());
        }
    }
    assert!(cases.len() > 600, "the rows were not found");
    cases
}

fn check(budget: u64, count: impl Fn(&Case) -> u64) {
    let wrong = cases(budget).into_iter().filter_map(|case| {
        let (found, Case { variant, fen, depth, nodes }) = (count(&case), case);
        (found != nodes)
            .then(|| format!("{variant} {fen}: {found}, not {nodes}, at depth {depth}\n"))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "{wrong}");
}

fn check_back_ends(leaves: Leaves, usual_budget: u64) {
    on_every_path(|path| {
        println!("on the {path} path");
        for form in 0..2 {
            check(setting("BETZA_PERFT_NODES").unwrap_or(usual_budget), |case| {
                let position = both_forms(&case.variant)[form].parse_fen(&case.fen);
                position
                    .unwrap_or_else(|error| panic!("{}: {error}", case.fen))
                    .perft(case.depth, leaves)
            });
        }
    });
}

#[test]
fn counted_leaves_match() {
    check_back_ends(Leaves::Count, 100_000);
}

#[test]
fn listed_leaves_match() {
    check_back_ends(Leaves::List, 30_000);
}

#[test]
fn played_leaves_match() {
    check_back_ends(Leaves::Play, 10_000);
}

#[test]
fn the_interpreter_matches() {
    check(setting("BETZA_INTERPRETER_NODES").unwrap_or(1000), |case| {
        let rules = rules_of(&case.variant);
        let (setup, _) = read_setup(&rules.description, &case.fen, Reading::Strict).unwrap();
        Interpreter::new(rules).perft(&setup, case.depth)
    });
}
