//! Reads shuffle rules from GAME code, as the presets of chessvariants.com's Game Courier have them.

mod script;

use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;

use super::error::in_text;
use super::outcomes::Black;
use super::{SHUFFLE_LISTS, ShuffleError, ShuffleList};
use crate::description::ShuffleStep;
use crate::text::spelling::{Quoted, kind_of, side_of};
use crate::{Description, Piece, Side};
use script::Script;

/// Reads `text` as the steps of a shuffle.
pub(super) fn parse(
    description: &Description,
    text: &str,
) -> Result<(Vec<ShuffleStep>, Black), ShuffleError> {
    let mut parser = Parser { description, text, offset: 0 };
    let mut script = Script::new(text);
    loop {
        let token = parser.next();
        match token.text {
            "" => return script.finish(),
            ";" => {}
            "include" => parser.skip_path(),
            "gosub" => {
                parser.expect("ShuffleSetup")?;
                parser.end_statement()?;
                script.call(token.offset)?;
            }
            "set" => {
                parser.setting(&mut script)?;
                parser.end_statement()?;
            }
            _ => return Err(parser.unexpected(token, "`set`, `include` or `gosub`")),
        }
    }
}

/// A bracket, a semicolon or a word. It is empty at the end of the text.
#[derive(Clone, Copy)]
struct Token<'a> {
    text: &'a str,
    offset: usize,
}

#[derive(Clone)]
struct Parser<'a> {
    description: &'a Description,
    text: &'a str,
    offset: usize,
}

impl<'a> Parser<'a> {
    fn setting(&mut self, script: &mut Script<'_>) -> Result<(), ShuffleError> {
        let name = self.next();
        if name.text == "shufflespecs" {
            script.set_specs(name.offset, self.specs()?);
            return Ok(());
        }
        let Some(list) = SHUFFLE_LISTS.into_iter().find(|list| list.keyword() == name.text) else {
            let names = SHUFFLE_LISTS.map(|list| format!("`{list}`")).join(", ");
            return Err(self.unexpected(name, &format!("{names} or `shufflespecs`")));
        };
        let is_white_list = ShuffleList::moving(Side::White).contains(&list);
        let mut kinds = Vec::new();
        for (token, piece) in self.array()? {
            if is_white_list && piece.side == Side::Black {
                let cause =
                    format!("`{}` is Black's, but `{list}` lists White's pieces", token.text);
                return Err(in_text(self.text, token.offset, cause));
            }
            kinds.push(piece.kind);
        }
        script.set_list(name.offset, list, kinds);
        Ok(())
    }

    /// Three arrays for each step, and a final `0` if Black follows White.
    fn specs(&mut self) -> Result<(Vec<ShuffleStep>, Black), ShuffleError> {
        self.expect("(")?;
        let mut arrays = Vec::new();
        while !matches!(self.peek().text, ")" | ";" | "") {
            arrays.push(self.array()?);
        }
        let end = self.expect(")")?;
        let black = match arrays.chunks_exact(3).remainder() {
            [] => Black::Apart,
            [last] if last.is_empty() => Black::Follows,
            _ => {
                let cause = "each step takes three entries (shuffleset, symmetrized, shaded), \
                             and only a `0` may follow the last";
                return Err(in_text(self.text, end.offset, cause));
            }
        };
        let steps = arrays.chunks_exact(3).map(|entries| {
            let mut step = ShuffleStep::new();
            // The code has the symmetrized kinds before the shaded ones.
            for (entry, place) in entries.iter().zip([0, 2, 1]) {
                // Copying White in the end undoes whatever a step did to Black.
                let lasting =
                    entry.iter().filter(|(_, p)| black == Black::Apart || p.side == Side::White);
                for (_, piece) in lasting {
                    step = step.with(ShuffleList::moving(piece.side)[place], [piece.kind]);
                }
            }
            step
        });
        Ok((steps.filter(|step| *step != ShuffleStep::new()).collect(), black))
    }

    /// Pieces in brackets, or `0` for none.
    fn array(&mut self) -> Result<Vec<(Token<'a>, Piece)>, ShuffleError> {
        let mut pieces = Vec::new();
        match self.next() {
            Token { text: "0", .. } => return Ok(pieces),
            Token { text: "(", .. } => {}
            other => {
                return Err(self.unexpected(other, "pieces in brackets, as in `(B N Q)`, or `0`"));
            }
        }
        loop {
            match self.next() {
                Token { text: ")", .. } => return Ok(pieces),
                token @ Token { text: "(" | ";" | "", .. } => {
                    return Err(self.unexpected(token, "a piece or `)`"));
                }
                token => pieces.push((token, self.piece(token)?)),
            }
        }
    }

    fn piece(&self, token: Token<'a>) -> Result<Piece, ShuffleError> {
        let id = token.text.as_bytes();
        let kind = kind_of(self.description, id).ok_or_else(|| {
            let ids: Vec<&str> = self.description.pieces.iter().map(|info| &*info.id).collect();
            let (name, ids) = (self.description.name(), ids.join(" "));
            let cause = format!("{name} has no piece {}; its pieces are {ids}", Quoted(id));
            in_text(self.text, token.offset, cause)
        })?;
        Ok(Piece { side: side_of(id), kind })
    }

    /// Skips the path of an `include`, which may hold what looks like a comment.
    fn skip_path(&mut self) {
        let rest = self.text[self.offset..].trim_start();
        let length = rest.find(|c: char| c == ';' || c.is_whitespace()).unwrap_or(rest.len());
        self.offset = self.text.len() - rest.len() + length;
    }

    fn end_statement(&mut self) -> Result<(), ShuffleError> {
        if self.peek().text.is_empty() { Ok(()) } else { self.expect(";").map(drop) }
    }

    fn expect(&mut self, wanted: &str) -> Result<Token<'a>, ShuffleError> {
        let token = self.next();
        if token.text == wanted {
            Ok(token)
        } else {
            Err(self.unexpected(token, &Quoted(wanted).to_string()))
        }
    }

    fn unexpected(&self, token: Token<'a>, wanted: &str) -> ShuffleError {
        let found =
            if token.text.is_empty() { "the end".into() } else { Quoted(token.text).to_string() };
        in_text(self.text, token.offset, format!("expected {wanted}, found {found}"))
    }

    fn peek(&self) -> Token<'a> {
        self.clone().next()
    }

    fn next(&mut self) -> Token<'a> {
        let is_blank = |c: char| c.is_whitespace() || c == '\u{feff}';
        let mut rest = self.text[self.offset..].trim_start_matches(is_blank);
        while rest.starts_with("//") {
            rest = rest.trim_start_matches(|c| c != '\n' && c != '\r').trim_start_matches(is_blank);
        }
        let ends_word = |&(at, c): &(usize, char)| {
            is_blank(c) || matches!(c, '(' | ')' | ';') || rest[at..].starts_with("//")
        };
        let word = rest.char_indices().find(ends_word).map_or(rest.len(), |(at, _)| at.max(1));
        let offset = self.text.len() - rest.len();
        self.offset = offset + word;
        Token { text: &rest[..word], offset }
    }
}
