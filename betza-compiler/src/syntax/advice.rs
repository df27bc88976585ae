//! What to suggest for a statement that is not just misspelt.

use crate::diagnostic::alternatives;

/// Words of other languages for variants, and how this one says the same.
const FOREIGN_WORDS: &[(&[&str], &str)] = &[
    (
        &["passant", "enpassant", "en_passant", "double"],
        "a pawn's spec says this: `fmWfceFifmnD` has the double step and en passant, `fmWfcF` neither",
    ),
    (&["fen", "startpos", "position", "setup"], "give the position as a FEN: `start \"…\";`"),
    (&["size", "width", "height"], "give the files and ranks: `board 10x8;`"),
    (&["check"], "check is for the kinds in `royal K;`, and `no royal;` removes them"),
    (&["#"], "a statement cannot have attributes; put them before the variant's name"),
];

/// How many letters two words must share to count as forms of one.
const STEM: usize = 5;

/// The most examples that a message shows.
const MAX_EXAMPLES: usize = 3;

/// The help for a statement of these `words`, if one of them is known from elsewhere.
pub(super) fn translation(words: &[String]) -> Option<&'static str> {
    let is_used = |foreign: &&str| words.iter().any(|word| word.eq_ignore_ascii_case(foreign));
    FOREIGN_WORDS.iter().find(|(foreign, _)| foreign.iter().any(is_used)).map(|&(_, help)| help)
}

/// The help that shows those of `examples` which have most in common with `words`.
pub(super) fn nearest_examples(words: &[String], examples: &[&str]) -> Option<String> {
    let shared = |example: &str| {
        let is_used = |own: &&str| words.iter().any(|word| have_one_stem(own, word));
        example.split([' ', ';']).filter(is_used).count()
    };
    let most = examples.iter().map(|example| shared(example)).max()?;
    let nearest = examples.iter().filter(|example| shared(example) == most).take(MAX_EXAMPLES);
    let nearest: Vec<String> = nearest.map(|example| format!("`{example}`")).collect();
    Some(format!("write it like {}", alternatives(&nearest)))
}

fn have_one_stem(own: &str, word: &str) -> bool {
    let length = STEM.min(word.len());
    length >= STEM - 1 && word.get(..length).is_some_and(|stem| own.starts_with(stem))
}
