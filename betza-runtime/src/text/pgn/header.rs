//! The tags that decide a game's first position.

use super::lexer::{Lexer, Part};
use super::{Error, ErrorKind, Text, tokens};
use crate::text::spelling::Quoted;

/// Each value comes with its offset in the game.
#[derive(Default)]
pub(super) struct Header<'a> {
    pub variant: Option<(Text<'a>, usize)>,
    pub fen: Option<(Text<'a>, usize)>,
    pub has_tags: bool,
}

impl<'a> Header<'a> {
    /// Reads the tags, and returns the first part after them.
    pub fn read(lexer: &mut Lexer<'a>) -> Result<(Header<'a>, Part), Error> {
        let mut header = Header::default();
        loop {
            match lexer.advance() {
                Part::Tag => header.add(lexer)?,
                Part::Comment => {}
                Part::Fault(fault) => return Err(lexer.explain(fault)),
                part => return Ok((header, part)),
            }
        }
    }

    /// Takes note of the tag that `lexer` has just passed.
    #[inline]
    fn add(&mut self, lexer: &Lexer<'a>) -> Result<(), Error> {
        self.has_tags = true;
        // Most tags are ruled out by their first letter.
        if matches!(lexer.text()[1] | 0x20, b'a'..=b'e' | b'g'..=b'u' | b'w'..=b'z') {
            return Ok(());
        }
        let Some((name, value)) = tokens::tag(lexer.text()) else { return Ok(()) };
        let slot = match name {
            _ if matches!(value.bytes().trim_ascii(), b"" | b"?" | b"-") => return Ok(()),
            _ if name.eq_ignore_ascii_case(b"Variant") => &mut self.variant,
            _ if name.eq_ignore_ascii_case(b"FEN") => &mut self.fen,
            _ => return Ok(()),
        };
        if slot.get_or_insert((value, lexer.offset())).0 == value {
            return Ok(());
        }
        let cause = format_args!("the game has two different {} tags", Quoted(name));
        Err(lexer.error(ErrorKind::Syntax, &cause))
    }
}
