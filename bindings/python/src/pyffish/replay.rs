//! The game that a call's arguments give.
//!
//! A server asks many things of one game, and then adds a move. So the last game is kept, and only the moves
//! are played in which the next one differs.

use std::cell::RefCell;

use betza_kit::fairy::{FairyBoard, Registry};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};

use crate::errors::OrRaise;

struct Replayed {
    fen: String,
    is_960: bool,
    /// The caller's own objects, which are mostly the same ones in its next call.
    moves: Vec<Py<PyString>>,
    board: FairyBoard,
}

thread_local!(static LAST: RefCell<Option<Replayed>> = const { RefCell::new(None) });

/// What `ask` makes of the game of `variant` from `fen` by `moves`.
pub(super) fn with_game<T>(
    (variant, fen, is_960): (&str, &str, bool),
    moves: Option<&Bound<'_, PyList>>,
    ask: impl FnOnce(&FairyBoard) -> PyResult<T>,
) -> PyResult<T> {
    let is_alike = |it: &Replayed| {
        it.board.variant().name() == variant && it.fen == fen && it.is_960 == is_960
    };
    let last = LAST.take();
    let (mut replayed, other) = match last {
        Some(last) if is_alike(&last) => (last, None),
        other => {
            let board =
                FairyBoard::new(Registry::shared().variant(variant).or_raise()?, fen, is_960)
                    .or_raise()?;
            (Replayed { fen: fen.into(), is_960, moves: Vec::new(), board }, other)
        }
    };
    let answer = replayed.follow(moves).and_then(|()| ask(&replayed.board));
    // A position without moves is quickly set up again, so it gives way to a game.
    LAST.set(
        other.filter(|it| replayed.moves.is_empty() && !it.moves.is_empty()).or(Some(replayed)),
    );
    answer
}

impl Replayed {
    fn follow(&mut self, moves: Option<&Bound<'_, PyList>>) -> PyResult<()> {
        let mut length = 0;
        for text in moves.into_iter().flatten() {
            if !self.moves.get(length).is_some_and(|known| text.is(known)) {
                let text = text.cast_into::<PyString>()?;
                let wanted = text.to_cow()?;
                if !self.moves.get(length).is_some_and(|known| known.bind(text.py()) == *wanted) {
                    self.truncate(length);
                    self.board.play(&self.board.read_move(&wanted).or_raise()?);
                    self.moves.push(text.clone().unbind());
                }
            }
            length += 1;
        }
        self.truncate(length);
        Ok(())
    }

    fn truncate(&mut self, length: usize) {
        self.moves.drain(length..).for_each(|_| self.board.undo());
    }
}
