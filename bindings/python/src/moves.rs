//! `Move`, and the legal moves of a position.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use betza::{AnyGame, AnyMove, AnyPosition, Kind};
use pyo3::prelude::*;
use pyo3::types::{PyIterator, PyList, PyType};

use crate::board::Board;
use crate::errors::OrRaise;
use crate::patience::heedfully;
use crate::values;
use crate::variant::Variant;

/// The position from which moves are made, and by which they are written.
pub(crate) struct Setting {
    pub variant: betza_kit::Variant,
    pub position: AnyPosition,
}

impl Setting {
    pub fn new(variant: &betza_kit::Variant, position: &AnyPosition) -> Arc<Setting> {
        Arc::new(Setting { variant: variant.clone(), position: position.clone() })
    }
}

/// A move. Its `str` is its coordinates, as in UCI.
#[pyclass(frozen, module = "betza")]
pub(crate) struct Move {
    pub setting: Arc<Setting>,
    pub mv: AnyMove,
}

#[pymethods]
impl Move {
    /// The square that the piece leaves, or `None` for a drop.
    #[getter]
    #[allow(clippy::wrong_self_convention, reason = "python-chess has this name")]
    fn from_square(&self) -> Option<String> {
        self.mv.from().map(|square| square.to_string())
    }

    /// The square on which the piece ends; in castling, the king.
    #[getter]
    fn to_square(&self) -> String {
        self.mv.to().to_string()
    }

    /// The ID of what the piece promotes to.
    #[getter]
    fn promotion(&self) -> Option<&str> {
        self.id(self.mv.promotion())
    }

    /// The ID of the piece that is dropped.
    #[getter]
    fn drop(&self) -> Option<&str> {
        self.id(self.mv.dropped())
    }

    /// The ID of the piece that enters by gating.
    #[getter]
    fn gated(&self) -> Option<&str> {
        self.id(self.mv.gated())
    }

    /// The square on which it puts a wall.
    #[getter]
    fn wall(&self) -> Option<String> {
        self.mv.wall().map(|square| square.to_string())
    }

    /// Its number for a policy network, below `Variant.move_count`. It is the same in every release.
    #[getter]
    fn number(&self) -> Option<usize> {
        self.setting.variant.move_index().number(&self.setting.position, &self.mv)
    }

    /// Its coordinates.
    fn uci(&self) -> String {
        self.setting.position.move_text(&self.mv)
    }

    /// Its text in a notation, such as `san` or `wxf`, in the position that it is from.
    fn text(&self, notation: &str) -> PyResult<String> {
        Ok(self.setting.position.write_move(&self.mv, values::notation(notation)?))
    }

    fn __str__(&self) -> String {
        self.uci()
    }

    fn __repr__(&self) -> String {
        format!("<Move {}>", self.uci())
    }

    fn __eq__(&self, other: &Move) -> bool {
        self.mv == other.mv && self.setting.variant == other.setting.variant
    }

    fn __hash__(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.mv.hash(&mut hasher);
        hasher.finish()
    }

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyAny>, (Variant, String, String))> {
        let Setting { variant, position } = &*self.setting;
        Ok((
            py.get_type::<Move>().getattr("_restore")?,
            (Variant(variant.clone()), position.to_string(), self.uci()),
        ))
    }

    #[classmethod]
    fn _restore(
        _class: &Bound<'_, PyType>,
        variant: &Variant,
        fen: &str,
        text: &str,
    ) -> PyResult<Move> {
        let mut game = AnyGame::new(variant.0.any().parse_fen(fen).or_raise()?);
        game.play_recorded(text).or_raise()?;
        Ok(Move {
            setting: Setting::new(&variant.0, &game.positions()[0]),
            mv: game.moves()[0].clone(),
        })
    }
}

impl Move {
    fn id(&self, kind: Option<Kind>) -> Option<&str> {
        kind.map(|kind| self.setting.variant.description().piece_id(kind))
    }
}

/// The legal moves of a position. Iterate over it, or call it for a list.
#[pyclass(frozen, sequence, module = "betza")]
pub(crate) struct LegalMoves {
    setting: Arc<Setting>,
    moves: Vec<AnyMove>,
}

impl LegalMoves {
    pub fn of(py: Python<'_>, board: &Board) -> PyResult<LegalMoves> {
        let game = &board.inner.game;
        Ok(LegalMoves { setting: board.setting(), moves: heedfully(py, || game.legal_moves())? })
    }
}

#[pymethods]
impl LegalMoves {
    /// How many there are.
    fn count(&self) -> usize {
        self.moves.len()
    }

    fn __call__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        PyList::new(
            py,
            self.moves.iter().map(|mv| Move { setting: self.setting.clone(), mv: mv.clone() }),
        )
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        self.__call__(py)?.try_iter()
    }

    fn __len__(&self) -> usize {
        self.moves.len()
    }

    fn __contains__(&self, wanted: &Bound<'_, PyAny>) -> bool {
        let Setting { variant, position } = &*self.setting;
        let read = |text: String| {
            let (variant, game) = (variant.clone(), AnyGame::new(position.clone()));
            betza_kit::Board { variant, game, tags: Vec::new() }.read_move(&text, None).ok()
        };
        let mv = match wanted.cast::<Move>().map(Bound::get) {
            Ok(wanted) => Some(wanted.mv.clone()).filter(|_| wanted.setting.variant == *variant),
            Err(_) => wanted.extract().ok().and_then(read),
        };
        mv.is_some_and(|mv| self.moves.contains(&mv))
    }

    fn __repr__(&self) -> String {
        let texts: Vec<String> =
            self.moves.iter().map(|mv| self.setting.position.san(mv)).collect();
        format!("<LegalMoves {}>", texts.join(", "))
    }
}
