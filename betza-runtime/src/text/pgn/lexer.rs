//! Steps through one game's text. It only marks out each part, so that replaying pays for no more.

use core::fmt;

use super::lexeme::{self, ByteSet};
use super::{Error, ErrorKind, MAX_GAME_BYTES, MAX_MOVES, MAX_NESTING};
use crate::text::pasted;
use crate::text::spelling::Quoted;

/// What the lexer has just passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Tag,
    Move,
    /// In braces, or after a `;`.
    Comment,
    /// A `$` and its digits, or signs such as `!?` and `+-`.
    Annotation,
    BeginVariation,
    EndVariation,
    Result,
    End,
    Fault(Fault),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    TooLong,
    TooManyMoves,
    TooDeep,
    OpenComment,
    OpenVariation,
    StrayCloser,
    BadTag,
}

/// White space and move numbers, but for the `0` that may start a move or a result.
static FILLERS: ByteSet = ByteSet::range(0, b' ').with(b".123456789");

static WORD_BYTES: ByteSet = ByteSet::range(b'!', 0x7f).without(b"{}()[;$");

#[derive(Clone, Debug)]
pub(super) struct Lexer<'a> {
    /// The game, and the line on which it starts.
    bytes: &'a [u8],
    line: u64,
    /// Where the last part starts and ends.
    start: usize,
    end: usize,
    /// Where the outermost open variation starts.
    outermost: usize,
    depth: usize,
    moves: usize,
}

impl<'a> Lexer<'a> {
    pub fn new(bytes: &'a [u8], line: u64) -> Lexer<'a> {
        let end = if bytes.len() > MAX_GAME_BYTES { bytes.len() } else { 0 };
        Lexer { bytes, line, start: 0, end, outermost: 0, depth: 0, moves: 0 }
    }

    /// How many variations are open.
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// Where in the game the last part starts.
    pub fn offset(&self) -> usize {
        self.start
    }

    /// The last part.
    #[inline]
    pub fn text(&self) -> &'a [u8] {
        &self.bytes[self.start..self.end]
    }

    /// The digits of the move number that stands right before the last part, if one does.
    #[inline]
    pub fn move_number(&self) -> &'a [u8] {
        let before = &self.bytes[..self.start];
        let Some(mut rest) = before.trim_ascii_end().strip_suffix(b".") else { return &[] };
        let end = rest.len();
        while let [head @ .., b'0'..=b'9'] = rest {
            rest = head;
        }
        &before[rest.len()..end]
    }

    /// A quick test, false only if the last part does not have the number 1.
    #[inline(always)]
    pub fn may_be_first_move(&self) -> bool {
        match self.bytes[..self.start] {
            // Without branches, since White's and Black's moves differ here.
            [.., digit, stop, last] => (stop <= b' ') | (digit == b'1') | (last == b'.'),
            _ => true,
        }
    }

    /// An error at the last part.
    #[cold]
    pub fn error(&self, kind: ErrorKind, cause: &dyn fmt::Display) -> Error {
        Error::after(kind, self.line, &self.bytes[..self.start], cause)
    }

    #[cold]
    pub fn explain(&self, fault: Fault) -> Error {
        let limit = |cause: fmt::Arguments<'_>| self.error(ErrorKind::Limit, &cause);
        let syntax = |cause: fmt::Arguments<'_>| self.error(ErrorKind::Syntax, &cause);
        let text = Quoted(self.text());
        match fault {
            Fault::TooLong => limit(format_args!("the game is longer than {MAX_GAME_BYTES} bytes")),
            Fault::TooManyMoves => limit(format_args!("the game has more than {MAX_MOVES} moves")),
            Fault::TooDeep => limit(format_args!("variations nest deeper than {MAX_NESTING}")),
            Fault::OpenComment => syntax(format_args!("the comment is never closed")),
            Fault::OpenVariation => syntax(format_args!("the variation is never closed")),
            Fault::StrayCloser => syntax(format_args!("{text} closes nothing")),
            Fault::BadTag => {
                syntax(format_args!("{text} is no tag of the form `[Name \"value\"]`"))
            }
        }
    }

    /// Passes the next part. After a fault it must not be called again.
    #[inline(always)]
    pub fn advance(&mut self) -> Part {
        loop {
            let rest = &self.bytes[self.end..];
            let gap = FILLERS.run(rest);
            let rest = &rest[gap..];
            self.start = self.end + gap;
            let is_one_number = gap <= 4 || gap < 8 && self.bytes[self.start - 2] == b'.';
            if !is_one_number && let Some(part) = self.numeric_move() {
                return part;
            }
            let found = match rest.first() {
                Some(b'A'..=b'Z' | b'a'..=b'z') if !self.follows_digit(gap) => self.word(rest),
                Some(b'{') => match lexeme::brace(&rest[1..]) {
                    Some(at) if rest[at + 1] == b'}' => self.pass(at + 2, Part::Comment),
                    _ => self.nested_comment(rest),
                },
                Some(b'0') if matches!(rest, [_, b'.', ..]) => self.pass(2, None),
                Some(_) => self.rarer_part(gap),
                None => return self.finish(),
            };
            if let Some(part) = found {
                return part;
            }
        }
    }

    #[inline(always)]
    fn pass(&mut self, length: usize, part: impl Into<Option<Part>>) -> Option<Part> {
        self.end = self.start + length;
        part.into()
    }

    /// Whether the `gap` that was just passed over ends in a digit.
    #[inline(always)]
    fn follows_digit(&self, gap: usize) -> bool {
        gap > 0 && self.bytes[self.start - 1].is_ascii_digit()
    }

    fn nested_comment(&mut self, text: &[u8]) -> Option<Part> {
        match memchr::memchr(b'}', text) {
            Some(at) => self.pass(at + 1 + lexeme::nested_rest(text, at + 1), Part::Comment),
            None => self.pass(1, Part::Fault(Fault::OpenComment)),
        }
    }

    /// Passes a word of four or more digits among the fillers that were just passed. It is no move
    /// number, but may be a move in the numeric notation of correspondence chess.
    fn numeric_move(&mut self) -> Option<Part> {
        let (bytes, mut digits) = (self.bytes, 0);
        for at in self.end..=self.start {
            let byte = bytes.get(at).copied().unwrap_or(b' ');
            if digits >= 4 && byte <= b' ' {
                self.start = at - digits;
                return self.word(&bytes[self.start..]);
            }
            digits = if byte.is_ascii_digit() { digits + 1 } else { 0 };
        }
        None
    }

    fn finish(&mut self) -> Part {
        let (start, part) = if self.bytes.len() > MAX_GAME_BYTES {
            (0, Part::Fault(Fault::TooLong))
        } else if self.depth > 0 {
            (self.outermost, Part::Fault(Fault::OpenVariation))
        } else {
            (self.start, Part::End)
        };
        (self.start, self.end) = (start, start);
        part
    }

    #[inline(always)]
    fn word(&mut self, text: &[u8]) -> Option<Part> {
        let mut length = WORD_BYTES.run(text);
        if matches!(text.get(length), Some(0x80.. | b'(')) {
            length = unusual_word(text, length);
        }
        // En passant and novelties are sometimes marked by words of their own.
        match text[..length] {
            [b'e', b'.', b'p', b'.', ..] => return self.pass(4, None),
            [b'e', b'p'] => return self.pass(2, None),
            // After a number it is a knight, and the square behind it is no move of a pawn.
            [b'N'] if self.moves > 0 && self.move_number().is_empty() => return self.pass(1, None),
            [ref mv @ .., b'*'] if lexeme::may_precede_result(mv) => length -= 1,
            _ => {}
        }
        self.moves += 1;
        self.pass(
            length,
            if self.moves > MAX_MOVES { Part::Fault(Fault::TooManyMoves) } else { Part::Move },
        )
    }

    /// All but moves that start with a letter, and comments in braces. `gap` was passed over before it.
    fn rarer_part(&mut self, gap: usize) -> Option<Part> {
        let bytes = self.bytes;
        if !ends_number(&bytes[self.start..]) {
            let passed = bytes[self.start - gap..self.start].iter().rev();
            self.start -= passed.take_while(|byte| byte.is_ascii_digit()).count();
        }
        let text = &bytes[self.start..];
        let digits = |from: usize| text[from..].iter().take_while(|b| b.is_ascii_digit()).count();
        match text[0] {
            b'0'..=b'9' => match (digits(0), text.get(digits(0))) {
                (length, _) if !ends_number(&text[length..]) => self.result_or_word(text),
                (4.., next) if next != Some(&b'.') => self.word(text),
                _ if is_made_of_zeros(text) => self.word(text),
                (length, _) => self.pass(length, None),
            },
            b'[' => self.bracket(text),
            b';' => self.pass(lexeme::line(text), Part::Comment),
            b'%' if lexeme::starts_line(&bytes[..self.start]) => {
                self.pass(lexeme::line(text), None)
            }
            b'$' => self.pass(1 + digits(1), Part::Annotation),
            b'(' if self.depth == MAX_NESTING => self.pass(1, Part::Fault(Fault::TooDeep)),
            b'(' => {
                self.outermost = if self.depth == 0 { self.start } else { self.outermost };
                self.depth += 1;
                self.pass(1, Part::BeginVariation)
            }
            b')' if self.depth > 0 => {
                self.depth -= 1;
                self.pass(1, Part::EndVariation)
            }
            // `1)` numbers a move.
            b')' if self.follows_digit(gap) => self.pass(1, None),
            b')' | b'}' => self.pass(1, Part::Fault(Fault::StrayCloser)),
            _ => self.signs(text),
        }
    }

    fn bracket(&mut self, text: &[u8]) -> Option<Part> {
        if matches!(text, [_, b'p' | b'P' | b'c' | b'C' | b'/', ..])
            && let Some(length) = lexeme::forum_markup(text)
        {
            return self.pass(length, None);
        }
        // ChessBase's mark for a diagram.
        if text.starts_with(b"[#]") {
            return self.pass(3, None);
        }
        match lexeme::tag(text) {
            Ok(length) if text[length - 2] == b'"' && text[1].is_ascii_alphabetic() => {
                self.pass(length, Part::Tag)
            }
            Ok(length) if lexeme::is_tag(&text[..length]) => self.pass(length, Part::Tag),
            Ok(length) | Err(length) => self.pass(length, Part::Fault(Fault::BadTag)),
        }
    }

    /// Signs that stand alone, or else a result or a move that starts with one.
    fn signs(&mut self, text: &[u8]) -> Option<Part> {
        if let Some(length) = wide_filler(text).or_else(|| wide_number(text)) {
            return self.pass(length, None);
        }
        let is_sign = |letter| "!?+-=/#~".contains(letter) || pasted::is_dash(letter);
        let mut length = 0;
        while let Some(width) = lexeme::one(&text[length..], is_sign) {
            length += width;
        }
        let is_word = length > 0 && length == unusual_word(text, WORD_BYTES.run(text));
        if is_word && !text.starts_with(b"--") && !self.joins_numbers(text) {
            return self.pass(length, Part::Annotation);
        }
        self.result_or_word(text)
    }

    /// Whether `text` is the dash of a move such as `11 - 15`, whose numbers would pass for those of moves.
    fn joins_numbers(&self, text: &[u8]) -> bool {
        let before = &self.bytes[self.end..self.start];
        matches!(
            (before, text),
            (
                [.., b'1'..=b'9', b' '] | [.., b'1'..=b'9', b'0', b' '],
                [b'-', b' ', b'1'..=b'9', ..]
            )
        ) && !text.starts_with(b"- 1/2")
    }

    fn result_or_word(&mut self, text: &[u8]) -> Option<Part> {
        match lexeme::result(text) {
            Some((length, _)) => self.pass(length, Part::Result),
            None if self.is_double_forfeit(text) => self.pass(3, Part::Result),
            None => self.word(text),
        }
    }

    /// Whether `text` is a `0-0` that ends the game, and a tag has the same.
    fn is_double_forfeit(&self, text: &[u8]) -> bool {
        let is_last = |rest: &[u8]| rest.is_empty() || self.moves == 0 && self.depth == 0;
        text.strip_prefix(b"0-0").is_some_and(|rest| ends_number(rest) && is_last(rest))
            && memchr::memmem::find(&self.bytes[..self.start.min(1 << 12)], b"\"0-0\"").is_some()
    }
}

/// Whether a character outside ASCII stands between words, and says nothing of the moves.
fn is_wide_filler(letter: char) -> bool {
    letter.is_whitespace() || pasted::is_annotation(letter) || "．、，。".contains(letter)
}

/// One character outside ASCII that can be passed over.
fn wide_filler(text: &[u8]) -> Option<usize> {
    lexeme::one(text, |letter| is_wide_filler(letter) || pasted::is_invisible(letter))
}

/// A move's number in wide digits, with its full stop.
fn wide_number(text: &[u8]) -> Option<usize> {
    let mut length = 0;
    while let Some(width) = lexeme::one(&text[length..], |it| ('０'..='９').contains(&it)) {
        length += width;
    }
    Some(length + lexeme::one(&text[length..], |it| length > 0 && "．、.".contains(it))?)
}

/// Whether digits before `rest` are a number by themselves, and not the start of a move or a result.
fn ends_number(rest: &[u8]) -> bool {
    rest.first().is_none_or(|byte| *byte <= b' ' || b".{}()[;$%!?*".contains(byte))
        || wide_filler(rest).is_some()
}

/// The length of a word whose first `length` bytes are usual ones. It goes on through characters outside ASCII,
/// and through the parentheses of a promotion or of KIF's origin: `a8(Q)`, `７六歩(77)`.
fn unusual_word(text: &[u8], mut length: usize) -> usize {
    loop {
        length += match text[length..] {
            [b'(', b'A'..=b'Z', b')', ..] => 3,
            [b'(', b'0'..=b'9', b'0'..=b'9', b')', ..] => 4,
            [0x80..=0xff, ..] => {
                // KIF fills the square's place after `同` with a space.
                let is_filled =
                    |letter| letter == '\u{3000}' && text[..length].ends_with("同".as_bytes());
                match lexeme::one(&text[length..], |letter| {
                    !is_wide_filler(letter) || is_filled(letter)
                }) {
                    Some(width) => width,
                    None => return length,
                }
            }
            _ => return length,
        };
        length += WORD_BYTES.run(&text[length..]);
    }
}

/// Whether `text` starts with a null move, or with castling that lacks its hyphens or has spaces.
fn is_made_of_zeros(text: &[u8]) -> bool {
    [&b"00"[..], b"0 0", b"0 - 0"].iter().any(|zeros| text.starts_with(zeros))
        && text.iter().find(|byte| !byte.is_ascii_digit()) != Some(&b'.')
}
