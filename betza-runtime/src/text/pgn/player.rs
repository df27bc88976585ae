//! Reads and plays one move of a game.

use alloc::vec::Vec;

use super::lexer::Lexer;
use super::shortcut::Shortcut;
use super::{Error, ErrorKind};
use crate::any::erased::Erased;
use crate::text::move_text;
use crate::text::spelling::Quoted;
use crate::{AnyMove, Description, MoveTextErrorKind, Notation};

/// It keeps its memory from one move to the next.
#[derive(Debug)]
pub(super) struct Player {
    shortcut: Shortcut,
    candidates: Vec<AnyMove>,
    /// The first move that was played though a rule forbids it.
    pub breach: Option<Error>,
    /// Whether the last error was that a text is no move in any position.
    pub saw_malformed: bool,
}

impl Player {
    pub fn new(description: &Description) -> Player {
        Player {
            shortcut: Shortcut::new(description),
            candidates: Vec::new(),
            breach: None,
            saw_malformed: false,
        }
    }

    /// Plays the lexer's last part, and returns the move unless it is a null move.
    #[inline(always)]
    pub fn play(
        &mut self,
        position: &mut dyn Erased,
        lexer: &Lexer<'_>,
        notation: Notation,
    ) -> Result<Option<&AnyMove>, Error> {
        if notation == Notation::San && self.shortcut.play(position, lexer.text()) {
            return Ok(Some(self.shortcut.played()));
        }
        self.play_in_full(position, lexer, lexer.text(), notation)
    }

    /// The same for `text`, which is that part or a piece of it.
    #[inline(never)]
    pub fn play_in_full(
        &mut self,
        position: &mut dyn Erased,
        lexer: &Lexer<'_>,
        text: &[u8],
        notation: Notation,
    ) -> Result<Option<&AnyMove>, Error> {
        let last_move =
            match move_text::read(position, text, notation, &mut self.candidates).cloned() {
                Ok(mv) => Some(mv),
                Err(error) if !move_text::is_null(text) => {
                    let Some(mv) = move_text::read_leniently(position, text, notation) else {
                        self.saw_malformed = error.kind() == MoveTextErrorKind::Malformed;
                        return Err(lexer.error(ErrorKind::Move, &error));
                    };
                    let cause =
                        format_args!("a rule forbids {}; it is played all the same", Quoted(text));
                    self.breach.get_or_insert_with(|| lexer.error(ErrorKind::Move, &cause));
                    Some(mv)
                }
                Err(_) if position.is_in_check(position.side_to_move()) => {
                    return Err(lexer.error(ErrorKind::Move, &"a null move cannot answer a check"));
                }
                Err(_) => None,
            };
        match &last_move {
            Some(mv) => position.play(mv),
            None => position.play_null(),
        }
        self.candidates.clear();
        self.candidates.extend(last_move);
        Ok(self.candidates.first())
    }
}
