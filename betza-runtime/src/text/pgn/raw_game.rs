//! One game's bytes.

use alloc::borrow::Cow;
use core::fmt;

use super::lexer::Lexer;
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
        Tokens::new(self.lexer())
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

    pub(super) fn lexer(&self) -> Lexer<'a> {
        Lexer::new(self.bytes, self.line)
    }

    /// An error at the byte `offset`.
    #[cold]
    pub(super) fn error(&self, kind: ErrorKind, offset: usize, cause: &dyn fmt::Display) -> Error {
        Error::after(kind, self.line, &self.bytes[..offset], cause)
    }
}
