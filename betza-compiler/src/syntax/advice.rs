//! What to suggest for a statement that is not just misspelt.

use super::forms::FORMS;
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
    (
        &[
            "backwards",
            "forwards",
            "sideways",
            "jumps",
            "leaps",
            "slides",
            "swap",
            "swaps",
            "friends",
            "wraps",
        ],
        "a piece's spec says how it moves and what it takes, as in `piece N Knight N;`",
    ),
    (
        &["marseillais", "progressive", "multimove", "twice"],
        "write `turns have 2 moves;` or `turns grow by 1 move;`",
    ),
    (&["fog", "hidden", "invisible"], "write `sides see only where their pieces can move;`"),
    (&["circe", "rebirth", "respawn", "respawns"], "write it like `Q R are reborn when captured;`"),
    (
        &["freeze", "freezes", "immobilise", "immobilises", "immobilize", "immobilizes"],
        "write it like `I paralyses enemies next to it;`",
    ),
    (
        &["custodian", "custodial", "sandwich"],
        "write it like `P captures by pinching along ranks and files;`",
    ),
    (&["#"], "a statement cannot have attributes; put them before the variant's name"),
];

/// What a statement gets that is not like any that there is.
const UNSUPPORTED: &str = "this rule is not supported, at least in these words; docs/declarations.md lists every statement";

/// Words that do not tell which rule is meant.
const FILLERS: &str = "a all allowed also an and any are be black by can cannot each every game has have is it may \
    must no not of only or piece pieces the their them they when white with wins win loses lose draws draw \
    one two three four five six king kings queen queens rook rooks bishop bishops knight knights pawn pawns";

/// Words after which come squares, whose names are the user's own.
const PLACINGS: [&str; 8] = ["at", "from", "in", "inside", "on", "onto", "to", "within"];

/// How many letters two words must share to count as forms of one.
const STEM: usize = 5;

/// The most examples that a message shows.
const MAX_EXAMPLES: usize = 3;

/// The help for a statement of these `words`, if one of them is known from elsewhere.
pub(super) fn translation(words: &[String]) -> Option<&'static str> {
    let is_used = |foreign: &&str| words.iter().any(|word| word.eq_ignore_ascii_case(foreign));
    // In a statement on another deed, `friends` does not tell what a piece may take.
    let is_about_moves =
        !["drop", "convert"].iter().any(|it| words.iter().any(|word| word.starts_with(it)));
    let is_used = |foreign: &&str| is_used(foreign) && (is_about_moves || *foreign != "friends");
    FOREIGN_WORDS.iter().find(|(foreign, _)| foreign.iter().any(is_used)).map(|&(_, help)| help)
}

/// Those of `words` that tell which rule is meant.
fn telling(words: &[String]) -> Vec<&str> {
    let is_word = |word: &&str| word.bytes().all(|byte| byte.is_ascii_lowercase());
    let is_filler = |word: &str| FILLERS.split(' ').chain(PLACINGS).any(|filler| filler == word);
    let mut telling = Vec::new();
    for word in words.iter().map(String::as_str).filter(is_word) {
        if PLACINGS.contains(&word) && !telling.is_empty() {
            break;
        }
        telling.extend((!is_filler(word)).then_some(word));
    }
    telling
}

fn examples() -> impl Iterator<Item = &'static str> {
    FORMS.iter().map(|(example, _)| *example)
}

/// Whether `example` is of a statement, and not of a header or a part of a block.
pub(super) fn is_statement(example: &str) -> bool {
    examples().any(|own| own == example)
}

fn mentions(example: &str, word: &str) -> bool {
    example.split([' ', ';']).any(|own| own == word || have_one_stem(own, word))
}

/// Whether the language has all of `words` that tell which rule is meant.
pub(super) fn are_known(words: &[String]) -> bool {
    telling(words).into_iter().all(|word| examples().any(|example| mentions(example, word)))
}

/// Whether some statement has `word` just so, which is then no slip of the pen.
pub(super) fn is_word(word: &str) -> bool {
    examples().any(|example| example.split([' ', ';']).any(|own| own == word))
}

/// The help for a statement of these `words`: the statements that say as much, or that none does.
pub(super) fn rewording(words: &[String]) -> String {
    let telling = telling(words);
    let says_as_much = |example: &&str| telling.iter().all(|word| mentions(example, word));
    let related: Vec<&str> =
        examples().filter(says_as_much).filter(|_| !telling.is_empty()).collect();
    nearest_examples(words, &related).unwrap_or_else(|| UNSUPPORTED.to_owned())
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
