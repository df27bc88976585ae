//! Reads the value of an option.

use betza_runtime::{Region, Square};

use crate::options::Form;
use crate::piece_type::PieceType;
use betza_compiler::phrases::quoted;

/// Fairy-Stockfish's largest board.
const MAX_FILES: u8 = 12;
const MAX_RANKS: u8 = 10;

/// Room for every letter, with spaces between them.
const MAX_LIST_BYTES: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Flag(bool),
    /// Ranks and files count from 1.
    Number(u32),
    Squares(Region),
    Types(Vec<PieceType>),
    Text(String),
}

impl Value {
    /// Reads `text`, in which `type_of` tells what a piece's letter stands for.
    pub fn parse(
        form: Form,
        text: &str,
        type_of: impl Fn(char) -> Result<PieceType, String>,
    ) -> Result<Value, String> {
        let expected = |what: &str| format!("expected {what}, found {}", quoted(text));
        let from_one = |index: u8| Value::Number(u32::from(index) + 1);
        match form {
            Form::Flag => text.parse().map(Value::Flag).map_err(|_| expected("`true` or `false`")),
            Form::Number => text.parse().map(Value::Number).map_err(|_| expected("a number")),
            Form::Rank => rank(text).map(from_one).ok_or_else(|| expected("a rank from 1 to 10")),
            Form::File => {
                let file = below(text, MAX_FILES).or_else(|| file(text));
                file.map(from_one).ok_or_else(|| expected("a file from 1 to 12 or from a to l"))
            }
            Form::Squares => squares(text).map(Value::Squares),
            Form::Types if text.len() > MAX_LIST_BYTES => {
                Err(expected("a shorter list of letters"))
            }
            Form::Types => {
                let letters = text.chars().filter(|c| !c.is_whitespace() && text != "-");
                let types = letters.map(|c| if c == '*' { Ok(PieceType::ANY) } else { type_of(c) });
                types.collect::<Result<_, _>>().map(Value::Types)
            }
            Form::Word(words) if !words.split(' ').any(|word| word == text) => {
                Err(expected(&format!("one of {}", words.replace(' ', ", "))))
            }
            Form::Word(_) | Form::Text | Form::Ignored => Ok(Value::Text(text.to_owned())),
        }
    }

    /// Whether it is anything but false, 0, nothing or `none`.
    pub fn is_set(&self) -> bool {
        match self {
            Value::Flag(flag) => *flag,
            Value::Number(number) => *number != 0,
            Value::Squares(squares) => !squares.is_empty(),
            Value::Types(types) => !types.is_empty(),
            Value::Text(text) => text != "none" && text != "-",
        }
    }
}

/// Every square that the largest board has on `ranks`.
pub(crate) fn whole_ranks(ranks: impl Iterator<Item = u8>) -> Region {
    ranks.flat_map(|rank| (0..MAX_FILES).map(move |file| Square::new(file, rank))).collect()
}

fn squares(text: &str) -> Result<Region, String> {
    let term = |word: &str| {
        let (first, rest) = word.split_at_checked(1)?;
        Some(match (first, rest) {
            ("*", _) => whole_ranks([rank(rest)?].into_iter()),
            (_, "*") => (0..MAX_RANKS)
                .map(|rank| Some(Square::new(file(first)?, rank)))
                .collect::<Option<_>>()?,
            _ => Region::from_iter([Square::new(file(first)?, rank(rest)?)]),
        })
    };
    text.split_whitespace().filter(|_| text != "-").try_fold(Region::EMPTY, |region, word| {
        let expected =
            || format!("expected squares such as `d4`, `*8` or `a*`, found {}", quoted(word));
        Ok(region | term(word).ok_or_else(expected)?)
    })
}

fn rank(text: &str) -> Option<u8> {
    below(text, MAX_RANKS)
}

fn file(text: &str) -> Option<u8> {
    let [letter] = *text.as_bytes() else { return None };
    letter.to_ascii_lowercase().checked_sub(b'a').filter(|&file| file < MAX_FILES)
}

/// A number from 1 to `most`, counted from 0.
fn below(text: &str, most: u8) -> Option<u8> {
    text.parse::<u8>().ok()?.checked_sub(1).filter(|&index| index < most)
}
