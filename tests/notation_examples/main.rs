//! Examples of the notation, compiled by `variant!`. Every expected move was worked out by hand.
//!
//! A position is a list of pieces such as `Hd4 Sd5 se4`. The first is the one that moves, and `S` is a
//! stone that never does.

mod chained;
mod muller;
mod xbetza;

use std::collections::{BTreeMap, BTreeSet};

use betza::{AnyMove, AnyPosition, AnyVariant, Square};

fn piece_and_square(word: &str) -> (&str, Square) {
    let (id, square) = word.split_at(word.len() - 2);
    (id, square.parse().expect("a square"))
}

/// The placement field of an 8x8 FEN.
fn placement(pieces: &str) -> String {
    let ids: BTreeMap<Square, &str> =
        pieces.split(' ').map(piece_and_square).map(|(id, square)| (square, id)).collect();
    let row = |rank| {
        let cells = (0..8).map(|file| ids.get(&Square::new(file, rank)).copied().unwrap_or("."));
        let gaps = (1..=8).rev();
        gaps.fold(cells.collect(), |row: String, gap| {
            row.replace(&".".repeat(gap), &gap.to_string())
        })
    };
    (0..8).rev().map(row).collect::<Vec<_>>().join("/")
}

fn position(variant: &dyn AnyVariant, pieces: &str) -> AnyPosition {
    let is_white = pieces.trim_start_matches('+').starts_with(char::is_uppercase);
    let fen = format!("{} {}", placement(pieces), if is_white { "w" } else { "b" });
    variant.parse_fen(&fen).unwrap_or_else(|error| panic!("{fen}: {error}"))
}

/// The moves of the first of `pieces`.
fn moves(position: &AnyPosition, pieces: &str) -> Vec<AnyMove> {
    let origin = pieces.split(' ').next().map(|word| piece_and_square(word).1);
    position.legal_moves().into_iter().filter(|mv| mv.from() == origin).collect()
}

/// A move is its destination, `/square` for each piece taken elsewhere, and `+` if it promotes.
#[track_caller]
fn assert_moves(variant: &dyn AnyVariant, pieces: &str, expected: &str) {
    let spell = |mv: &AnyMove| {
        let victims: BTreeSet<String> =
            mv.side_captures().iter().map(|it| format!("/{it}")).collect();
        let promotion = if mv.promotion().is_some() { "+" } else { "" };
        format!("{}{}{promotion}", mv.to(), String::from_iter(victims))
    };
    let mut found: Vec<String> =
        moves(&position(variant, pieces), pieces).iter().map(spell).collect();
    found.sort();
    assert_eq!(found.join(" "), expected, "{pieces}");
}

/// Compares the boards after each move of the piece that `mover` names.
#[track_caller]
fn assert_boards_after(position: &AnyPosition, mover: &str, expected: &[&str]) {
    let board_after = |mv: &AnyMove| {
        let mut next = position.clone();
        next.play(mv).expect("a listed move is legal");
        next.to_string().split(' ').next().map(String::from).expect("a placement")
    };
    let mut found: Vec<String> = moves(position, mover).iter().map(board_after).collect();
    let mut expected: Vec<String> = expected.iter().copied().map(placement).collect();
    found.sort();
    expected.sort();
    assert_eq!(found, expected, "{position}");
}

#[track_caller]
fn assert_boards(variant: &dyn AnyVariant, pieces: &str, expected: &[&str]) {
    assert_boards_after(&position(variant, pieces), pieces, expected);
}
