//! One game's bytes, and pieces of text in them.

use alloc::borrow::Cow;
use alloc::string::String;
use core::fmt;

use super::{Error, ErrorKind, Token, Tokens};

/// The text of one game, as its file has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RawGame<'a> {
    bytes: &'a [u8],
    line: u64,
}

impl<'a> RawGame<'a> {
    /// The game in `bytes`, whose errors count lines from `line`.
    #[must_use]
    pub const fn new(bytes: &'a [u8], line: u64) -> RawGame<'a> {
        RawGame { bytes, line }
    }

    /// The game byte for byte, without the white space around it.
    #[must_use]
    pub const fn bytes(&self) -> &'a [u8] {
        self.bytes
    }

    /// The line on which it starts, from 1.
    #[must_use]
    pub const fn line(&self) -> u64 {
        self.line
    }

    /// Its tags, moves, comments and so on, in order.
    #[must_use]
    pub fn tokens(&self) -> Tokens<'a> {
        Tokens::new(*self)
    }

    /// The value of its first tag with this name.
    #[must_use]
    pub fn tag(&self, wanted: &str) -> Option<Cow<'a, str>> {
        let mut head = self
            .tokens()
            .map_while(Result::ok)
            .take_while(|token| !matches!(token, Token::Move(_)));
        head.find_map(|token| match token {
            Token::Tag { name, value } if name.bytes() == wanted.as_bytes() => Some(value.decode()),
            _ => None,
        })
    }

    /// An error at the byte `offset`.
    #[cold]
    pub(super) fn error(&self, kind: ErrorKind, offset: usize, cause: &dyn fmt::Display) -> Error {
        Error::new(kind, self.line.saturating_add(count_lines(&self.bytes[..offset])), cause)
    }
}

pub(super) fn count_lines(text: &[u8]) -> u64 {
    memchr::memchr_iter(b'\n', text).count() as u64
}

/// A piece of a game's text, decoded only on request.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Text<'a> {
    pub(super) bytes: &'a [u8],
    /// Only tag values have escapes.
    pub(super) has_escapes: bool,
}

impl<'a> Text<'a> {
    pub(super) const fn plain(bytes: &'a [u8]) -> Text<'a> {
        Text { bytes, has_escapes: false }
    }

    /// The bytes as the file has them.
    #[must_use]
    pub const fn bytes(&self) -> &'a [u8] {
        self.bytes
    }

    /// The text, read as UTF-8 if it is that and as Latin-1 otherwise, with a tag's escapes undone.
    #[must_use]
    pub fn decode(&self) -> Cow<'a, str> {
        let text = match core::str::from_utf8(self.bytes) {
            Ok(text) => Cow::Borrowed(text),
            Err(_) => self.bytes.iter().copied().map(char::from).collect(),
        };
        if !self.has_escapes || !text.contains('\\') {
            return text;
        }
        let mut letters = text.chars().peekable();
        let mut plain = String::with_capacity(text.len());
        while let Some(letter) = letters.next() {
            let escaped = letters.next_if(|next| letter == '\\' && matches!(next, '\\' | '"'));
            plain.push(escaped.unwrap_or(letter));
        }
        Cow::Owned(plain)
    }
}

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.decode())
    }
}

impl fmt::Debug for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.decode(), f)
    }
}
