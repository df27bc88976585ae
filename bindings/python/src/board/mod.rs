//! `Board`.

mod methods;

use std::sync::Arc;

use betza::{AnyGame, AnyMove, AnyPosition, Editor, Notation};
use betza_engine::Score;
use betza_kit::{Search, Thinker};
use pyo3::prelude::*;

use crate::errors::{FenError, MoveError, OrRaise, warn};
use crate::moves::{Move, Setting};
use crate::patience::{heedfully, patiently};
use crate::values;

/// A game of any variant: a position, and the moves that led to it.
///
/// `variant` is a name or a `Variant`. Wherever a method takes a move, it takes its text too, in any notation
/// that the variant's players use.
#[pyclass(module = "betza")]
pub(crate) struct Board {
    pub inner: betza_kit::Board,
    thinker: Thinker,
}

impl From<betza_kit::Board> for Board {
    fn from(inner: betza_kit::Board) -> Board {
        Board { inner, thinker: Thinker::default() }
    }
}

impl Board {
    /// The board that was read, once its warnings are given.
    pub fn announced(
        py: Python<'_>,
        (inner, warnings): (betza_kit::Board, Vec<String>),
    ) -> PyResult<Board> {
        warn(py, &warnings).map(|()| inner.into())
    }

    pub fn setting(&self) -> Arc<Setting> {
        Setting::new(&self.inner.variant, self.position())
    }

    fn position(&self) -> &AnyPosition {
        self.inner.position()
    }

    fn own(&self, mv: AnyMove) -> Move {
        Move { setting: self.setting(), mv }
    }

    fn played(&self, ply: usize) -> Move {
        let game = &self.inner.game;
        Move {
            setting: Setting::new(&self.inner.variant, &game.positions()[ply]),
            mv: game.moves()[ply].clone(),
        }
    }

    /// Replaces the game by one from the edited position.
    fn edit(&mut self, change: impl FnOnce(&mut Editor<AnyPosition>)) -> PyResult<()> {
        let mut editor = self.position().edit();
        change(&mut editor);
        self.restart(editor.finish().map_err(|error| FenError::new_err(error.to_string()))?);
        Ok(())
    }

    fn restart(&mut self, position: AnyPosition) {
        (self.inner.game, self.inner.tags) = (AnyGame::new(position), Vec::new());
    }

    fn analyse<'py>(
        board: &Bound<'py, Board>,
        search: Search,
    ) -> PyResult<Option<Bound<'py, PyAny>>> {
        let (py, inner) = (board.py(), board.try_borrow()?.inner.clone());
        let mut thinker = std::mem::take(&mut board.try_borrow_mut()?.thinker);
        let verdict = patiently(py, |stop| search.run(&mut thinker, &inner, Some(stop.clone())));
        board.try_borrow_mut()?.thinker = thinker;
        let Some(analysis) = verdict?.or_raise()? else { return Ok(None) };
        let mut position = inner.position().clone();
        let play = |mv: AnyMove| {
            let setting = Setting::new(&inner.variant, &position);
            position.play_unchecked(&mv);
            Move { setting, mv }
        };
        let line: Vec<Move> = analysis.line.into_iter().map(play).collect();
        let (centipawns, mate) = match analysis.score {
            Score::Centipawns(score) => (Some(score), None),
            Score::Mate(moves) => (None, Some(moves)),
        };
        let fields =
            (line, centipawns, mate, analysis.depth, analysis.nodes, analysis.time.as_secs_f64());
        values::value(py, "Analysis", fields).map(Some)
    }
}

/// The legal move of `board` that a `Move` or a text stands for.
fn legal(
    board: &betza_kit::Board,
    given: &Bound<'_, PyAny>,
    notation: Option<Notation>,
) -> PyResult<AnyMove> {
    let Ok(given) = given.cast::<Move>().map(Bound::get) else {
        let text: String = given.extract()?;
        return heedfully(given.py(), || board.read_move(&text, notation))?.or_raise();
    };
    if given.setting.variant != board.variant {
        return Err(MoveError::new_err("the move is of another variant"));
    }
    board.expect_legal(&given.mv).map(|()| given.mv.clone()).or_raise()
}
