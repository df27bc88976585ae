//! Takes one game apart.

use core::fmt;

use super::{Error, ErrorKind, MAX_GAME_BYTES, MAX_MOVES, MAX_NESTING, RawGame, Text, lexeme};
use crate::spelling::Quoted;

/// A part of a game. Move numbers and signs of evaluation, such as `+-`, are passed over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Token<'a> {
    /// A tag pair.
    Tag {
        /// Its name, such as `Event`.
        name: Text<'a>,
        /// Its value, without the quotes.
        value: Text<'a>,
    },
    /// What should be a move, with any signs attached to it, such as `Nf3+!?`.
    Move(Text<'a>),
    /// A comment, without its braces or its `;`.
    Comment(Text<'a>),
    /// A numeric annotation glyph: `$1`, or a `!` that stands alone.
    Glyph(u8),
    /// The start of a line that replaces the last move.
    BeginVariation,
    /// The end of that line.
    EndVariation,
    /// `1-0`, `0-1`, `1/2-1/2` or `*`.
    Result(&'static str),
}

/// The tokens of a game. It ends after an error.
#[derive(Clone, Debug)]
pub struct Tokens<'a> {
    game: RawGame<'a>,
    rest: &'a [u8],
    /// The length of `rest` where the last token started.
    last: usize,
    /// The length of `rest` where the outermost open variation started.
    outermost: usize,
    depth: usize,
    moves: usize,
    is_too_long: bool,
}

/// The glyphs 1 to 6.
const MERITS: [&[u8]; 6] = [b"!", b"?", b"!!", b"??", b"!?", b"?!"];

/// Signs outside ASCII that say nothing of the moves.
const WIDE_SIGNS: [&str; 7] = ["…", "±", "∓", "⩲", "⩱", "∞", "□"];

/// The bytes that end a word, or that may.
static DELIMITERS: [bool; 256] = {
    let mut table = [true; 256];
    let mut byte = b'!';
    while byte <= b'~' {
        table[byte as usize] = matches!(byte, b'{' | b'}' | b'(' | b')' | b'[' | b';' | b'$');
        byte += 1;
    }
    table
};

impl<'a> Tokens<'a> {
    pub(super) fn new(game: RawGame<'a>) -> Tokens<'a> {
        let is_too_long = game.bytes().len() > MAX_GAME_BYTES;
        let rest = if is_too_long { &[] } else { game.bytes() };
        let last = game.bytes().len();
        Tokens { game, rest, last, outermost: 0, depth: 0, moves: 0, is_too_long }
    }

    /// How many variations are open.
    pub(super) fn depth(&self) -> usize {
        self.depth
    }

    /// Where in the game the last token starts.
    pub(super) fn offset(&self) -> usize {
        self.game.bytes().len() - self.last
    }

    /// Ends the tokens with an error at the last one.
    #[cold]
    pub(super) fn fail(&mut self, kind: ErrorKind, cause: &dyn fmt::Display) -> Error {
        (self.rest, self.depth, self.is_too_long) = (&[], 0, false);
        self.game.error(kind, self.offset(), cause)
    }

    fn take(&mut self, length: usize) -> &'a [u8] {
        let taken;
        (taken, self.rest) = self.rest.split_at(length);
        taken
    }

    #[inline]
    pub(super) fn next_token(&mut self) -> Result<Option<Token<'a>>, Error> {
        while let Some((&byte, after)) = self.rest.split_first() {
            if byte <= b' ' || byte == b'.' {
                self.rest = after;
                continue;
            }
            self.last = self.rest.len();
            let token = match byte {
                b'A'..=b'Z' | b'a'..=b'z' => self.word()?,
                b'0'..=b'9' => self.number()?,
                _ => self.punctuation(byte)?,
            };
            if token.is_some() {
                return Ok(token);
            }
        }
        self.end().map(|()| None)
    }

    fn end(&mut self) -> Result<(), Error> {
        if self.is_too_long {
            let cause = format_args!("the game is longer than {MAX_GAME_BYTES} bytes");
            return Err(self.fail(ErrorKind::Limit, &cause));
        }
        if self.depth > 0 {
            self.last = self.outermost;
            return Err(self.fail(ErrorKind::Syntax, &"the variation is never closed"));
        }
        Ok(())
    }

    #[inline]
    fn word(&mut self) -> Result<Option<Token<'a>>, Error> {
        let mut length = 1;
        loop {
            let tail = &self.rest[length..];
            length += tail.iter().position(|&b| DELIMITERS[usize::from(b)]).unwrap_or(tail.len());
            match self.rest.get(length) {
                Some(0x80..) if wide_filler(&self.rest[length..]).is_none() => length += 1,
                _ => break,
            }
        }
        let word = self.take(length);
        if matches!(word, b"e.p." | b"ep" | b"e.p.+" | b"e.p.#" | b"N") {
            return Ok(None);
        }
        self.moves += 1;
        if self.moves > MAX_MOVES {
            let cause = format_args!("the game has more than {MAX_MOVES} moves");
            return Err(self.fail(ErrorKind::Limit, &cause));
        }
        Ok(Some(Token::Move(Text::plain(word))))
    }

    /// A move number, a result, or a move spelled with zeros.
    #[inline]
    fn number(&mut self) -> Result<Option<Token<'a>>, Error> {
        let digits = self.rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
        match self.rest.get(digits) {
            Some(b'.') => {}
            Some(b'-' | b'/') => return self.result_or_word(),
            _ if self.rest[0] == b'0' => return self.word(),
            _ => {}
        }
        self.take(digits);
        Ok(None)
    }

    fn result_or_word(&mut self) -> Result<Option<Token<'a>>, Error> {
        let Some((length, result)) = lexeme::result(self.rest) else { return self.word() };
        self.take(length);
        Ok(Some(Token::Result(result)))
    }

    fn punctuation(&mut self, byte: u8) -> Result<Option<Token<'a>>, Error> {
        Ok(Some(match byte {
            b'[' => self.tag()?,
            b'{' => match lexeme::comment(self.rest) {
                Ok(length) => Token::Comment(Text::plain(&self.take(length)[1..length - 1])),
                Err(_) => return Err(self.fail(ErrorKind::Syntax, &"the comment is never closed")),
            },
            b';' | b'%' => {
                let line = self.take(lexeme::line(self.rest));
                return Ok((byte == b';').then(|| Token::Comment(Text::plain(&line[1..]))));
            }
            b'(' => self.begin_variation()?,
            b')' if self.depth > 0 => {
                self.take(1);
                self.depth -= 1;
                Token::EndVariation
            }
            b')' | b'}' => {
                let cause = format_args!("`{}` closes nothing", char::from(byte));
                return Err(self.fail(ErrorKind::Syntax, &cause));
            }
            b'$' => self.glyph()?,
            _ => return self.signs(),
        }))
    }

    fn tag(&mut self) -> Result<Token<'a>, Error> {
        let tag = lexeme::tag(self.rest).ok().map(|length| &self.rest[..length - 1]);
        let Some((tag, (name, value))) = tag.and_then(|tag| Some((tag, lexeme::tag_name(tag)?)))
        else {
            let line = Quoted(&self.rest[..lexeme::line(self.rest)]);
            let cause = format_args!("{line} is no tag of the form `[Name \"value\"]`");
            return Err(self.fail(ErrorKind::Syntax, &cause));
        };
        self.take(tag.len() + 1);
        let value = value[lexeme::space(value)..].trim_ascii_end();
        let value = value.strip_prefix(b"\"").unwrap_or(value);
        let bytes = value.strip_suffix(b"\"").unwrap_or(value);
        Ok(Token::Tag { name: Text::plain(name), value: Text { bytes, has_escapes: true } })
    }

    fn begin_variation(&mut self) -> Result<Token<'a>, Error> {
        if self.depth == MAX_NESTING {
            let cause = format_args!("variations nest deeper than {MAX_NESTING}");
            return Err(self.fail(ErrorKind::Limit, &cause));
        }
        if self.depth == 0 {
            self.outermost = self.last;
        }
        self.take(1);
        self.depth += 1;
        Ok(Token::BeginVariation)
    }

    fn glyph(&mut self) -> Result<Token<'a>, Error> {
        let digits = self.rest[1..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        let word = self.take(1 + digits);
        match core::str::from_utf8(&word[1..]).ok().and_then(|number| number.parse().ok()) {
            Some(number) => Ok(Token::Glyph(number)),
            None => {
                let cause = format_args!("{} is no glyph from `$0` to `$255`", Quoted(word));
                Err(self.fail(ErrorKind::Syntax, &cause))
            }
        }
    }

    /// Signs that stand alone, or else a result or a move that starts with one.
    fn signs(&mut self) -> Result<Option<Token<'a>>, Error> {
        if let Some(length) = wide_filler(self.rest) {
            self.take(length);
            return Ok(None);
        }
        let length = self.rest.iter().take_while(|byte| b"!?+-=/#~".contains(byte)).count();
        let stands_alone = self.rest.get(length).is_none_or(|&next| DELIMITERS[usize::from(next)]);
        if length == 0 || !stands_alone || self.rest.starts_with(b"--") {
            return self.result_or_word();
        }
        let signs = self.take(length);
        let merit = MERITS.iter().zip(1..).find(|(merit, _)| **merit == signs);
        Ok(merit.map(|(_, number)| Token::Glyph(number)))
    }
}

/// One character outside ASCII that can be passed over.
fn wide_filler(text: &[u8]) -> Option<usize> {
    let sign = || WIDE_SIGNS.iter().find(|sign| text.starts_with(sign.as_bytes()));
    lexeme::wide_space(text).or_else(|| sign().map(|sign| sign.len()))
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Result<Token<'a>, Error>;

    fn next(&mut self) -> Option<Result<Token<'a>, Error>> {
        self.next_token().transpose()
    }
}
