use std::collections::BTreeSet;

use super::{Explanation, Refusal};
use crate::notation::Dialect;

fn explain(text: &str, fen: Option<&str>) -> Explanation {
    Explanation::new(text, Dialect::Chained, fen).unwrap()
}

fn sentences(text: &str) -> Vec<String> {
    explain(text, None).figures.into_iter().flat_map(|figure| figure.captions).collect()
}

/// The rows of each diagram, without their spaces.
fn diagrams(text: &str) -> Vec<String> {
    let shown = explain(text, None).to_string();
    let rows = shown.lines().filter(|line| line.starts_with(' ') && !line.starts_with("  "));
    rows.map(|row| row.replace(' ', "")).collect()
}

#[test]
fn blocking_squares_screens_and_victims_differ() {
    assert_eq!(diagrams("W-F"), [".*.*.", "*.#.*", ".#@#.", "*.#.*", ".*.*."]);
    assert_eq!(diagrams("fmWfcF"), [".....", ".xox.", "..@..", ".....", "....."]);
    assert_eq!(diagrams("fcF-mF"), ["o...o", ".!.!.", "..@..", ".....", "....."]);
    assert_eq!(diagrams("rpR-cR")[4], "....@#^xx");
    assert_eq!(diagrams("rdW-uW-lW")[2], "..@!=");
}

#[test]
fn symmetric_paths_share_a_sentence() {
    assert_eq!(
        sentences("Q"),
        ["Slides any number of squares in any direction to move or capture."]
    );
    assert_eq!(sentences("mfNmflN"), ["Leaps (2,1) as (-2,1) or steeply forward to move."]);
    let horse = "Steps one square orthogonally to an empty square, then turns 45° either way and \
                 steps one square to move or capture.";
    assert_eq!(sentences("W-F"), [horse]);
    assert!(sentences("cR-ebR")[0].ends_with("as far as in leg 1 to its own square."));
    assert_eq!(sentences("qN").len(), 7);
    assert_eq!(sentences("mNcN-xacdK").len(), 2);
}

#[test]
fn moves_on_a_board() {
    let moves = |text, fen| explain(text, Some(fen)).moves.join(" ");
    assert_eq!(moves("mRpR-cR", "X1P1p"), "b1 e1");
    assert_eq!(moves("fW", "1/x/1"), "a1");
    assert_eq!(moves("irdiW04-buW02-bmW", "X3K3"), "d1/e1>c1");
    assert_eq!(moves("cW-xacK", "2p/Xp1/1Pp"), "b2/c1/c3");
    assert_eq!(moves("fceF", "2/Xp w - b2 0 1"), "b2/b1");
    assert_eq!(moves("F", "3/3/3"), "a1 a3 c1 c3");
}

/// Each move's destination and victims.
fn unordered(moves: &str) -> BTreeSet<(Option<&str>, BTreeSet<&str>)> {
    let squares = moves.split_whitespace().map(|it| it.split('/'));
    squares.map(|mut squares| (squares.next(), squares.collect())).collect()
}

#[test]
fn every_row_of_the_move_tables() {
    let tables = [("chained", Dialect::Chained), ("xbetza", Dialect::XBetza)];
    for (name, dialect) in tables {
        let path = format!("{}/../tests/generated/data/{name}.tsv", env!("CARGO_MANIFEST_DIR"));
        for row in std::fs::read_to_string(path).unwrap().lines().skip(1) {
            let [_, spec, _, board, expected] = row.split('\t').collect::<Vec<_>>()[..] else {
                panic!("{row}");
            };
            let found = Explanation::new(spec, dialect, Some(board)).unwrap().moves;
            assert_eq!(unordered(&found.join(" ")), unordered(expected), "{spec} on {board}");
        }
    }
}

#[test]
fn bad_boards_are_refused() {
    let cases = [
        ("", "rank 1 has no squares"),
        ("3/X3", "rank 2 has 3 squares, but rank 1 has 4"),
        ("X99999999999", "more than 16"),
        ("X<", "`<` on rank 1"),
        ("Xx", "both a1 and b1"),
        ("pp", "no empty square"),
        ("X1 w - c9", "en passant"),
    ];
    for (fen, words) in cases {
        let refusal = Explanation::new("W", Dialect::Chained, Some(fen)).unwrap_err();
        assert!(matches!(&refusal, Refusal::Board(it) if it.contains(words)), "{fen}: {refusal:?}");
    }
}

#[test]
fn an_endless_tangle_is_refused() {
    let refusal = Explanation::new("R-lR-lR-lR-lR-lR-lR-lR", Dialect::Chained, None).unwrap_err();
    assert_eq!(refusal, Refusal::TooManyWays);
}
