//! Variants at the edges of each size of loaded position, against the reference interpreter.

use betza_test_support::{Subject, rules_of};

/// A variant with so many kinds, which all promote to the first and go to hand when `held`.
fn with_kinds(board: (usize, usize), kinds: usize, held: bool, extra: &str) -> String {
    let letters = || ('A'..='Z').filter(|&letter| letter != 'K');
    let forms = [("", ""), ("", "!"), ("", "'"), ("+", "!"), ("+", "'")];
    let ids = forms
        .iter()
        .flat_map(|(before, after)| letters().map(move |it| format!("{before}{it}{after}")));
    let ids: Vec<String> = ids.take(kinds - 1).collect();
    let specs = ["Q", "N", "fWF", "RN", "mBcR"].iter().cycle();
    let mut body: String = (ids.iter().zip(specs).enumerate())
        .map(|(index, (id, spec))| format!("piece \"{id}\" Piece{index} {spec}; "))
        .collect();
    if held {
        body += "captures go to hand; pieces promote to A; no promotion for K; pieces promote on last 2 ranks;";
    }
    let (files, ranks) = board;
    let army = format!("K{}{}", ids[ids.len() - 4..].concat(), files - 5);
    let start = format!("{}/{}{army}", army.to_lowercase(), format!("{files}/").repeat(ranks - 2));
    format!(
        "Sized {{ board {files}x{ranks}; start \"{start} w\"; piece K King K; royal K; no warnings; {body} {extra} }}"
    )
}

#[test]
fn every_size_agrees_with_the_interpreter() {
    let carrier = r#"K also moves "cdW-uW-cdW-uW-cdW-uW-cdW-uW-cdW-uW-W";"#;
    for (board, kinds, held, extra) in [
        ((8, 8), 18, false, ""),
        ((8, 8), 19, false, ""),
        ((8, 8), 27, false, ""),
        ((11, 11), 26, false, "K also moves cK-aK;"),
        ((16, 8), 12, true, ""),
        ((13, 10), 46, false, ""),
        ((8, 8), 47, false, ""),
        ((16, 16), 120, true, ""),
        ((6, 6), 6, false, carrier),
    ] {
        Subject::loaded(&rules_of(&with_kinds(board, kinds, held, extra)), 1).compare_games(30);
    }
}
