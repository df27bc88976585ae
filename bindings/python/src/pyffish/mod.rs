//! pyffish's functions.

mod replay;

use pyo3::prelude::*;

/// Any value, taken for its truth.
struct Flag(bool);

impl FromPyObject<'_, '_> for Flag {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Flag> {
        value.is_truthy().map(Flag)
    }
}

/// The native part of `betza.pyffish`.
#[pymodule]
pub(crate) mod _pyffish {
    use betza::Side;
    use betza_kit::fairy::{FairyNotation, FenForm, Registry, validate};
    use pyo3::prelude::*;
    use pyo3::types::PyList;

    use super::Flag;
    use super::replay::with_game;
    use crate::errors::OrRaise;

    type Moves<'py> = Bound<'py, PyList>;

    /// The names of the built-in and the loaded variants.
    #[pyfunction]
    fn variants() -> Vec<String> {
        Registry::shared().names().into_iter().collect()
    }

    /// Adds the variants of the text of a `variants.ini`.
    #[pyfunction]
    fn load_variant_config(config: &str) -> PyResult<()> {
        Registry::shared().load(config).or_raise()
    }

    /// Adds the variants of a `variants.ini`.
    #[pyfunction]
    fn load_variant_file(path: std::path::PathBuf) -> PyResult<()> {
        load_variant_config(&crate::variant::text_of(&path)?)
    }

    /// The FEN of the start position.
    #[pyfunction]
    fn start_fen(variant: &str) -> PyResult<String> {
        Ok(Registry::shared().variant(variant).or_raise()?.start_fen().into())
    }

    /// Whether hands are filled from another board.
    #[pyfunction]
    fn two_boards(variant: &str) -> PyResult<bool> {
        Ok(Registry::shared().variant(variant).or_raise()?.has("twoBoards"))
    }

    /// Whether a captured piece goes to the captor's hand.
    #[pyfunction]
    fn captures_to_hand(variant: &str) -> PyResult<bool> {
        Ok(Registry::shared().variant(variant).or_raise()?.has("capturesToHand"))
    }

    /// `FEN_OK`, or a number for what is wrong.
    #[pyfunction]
    #[pyo3(signature = (fen, variant, chess960 = Flag(false)))]
    fn validate_fen(fen: &str, variant: &str, chess960: Flag) -> PyResult<i32> {
        Ok(validate(&*Registry::shared().variant(variant).or_raise()?, fen, chess960.0) as i32)
    }

    /// Each of `moves` in a notation.
    #[pyfunction]
    #[pyo3(signature = (variant, fen, moves, chess960 = Flag(false), notation = 0))]
    fn get_san_moves(
        variant: &str,
        fen: &str,
        moves: &Moves<'_>,
        chess960: Flag,
        notation: usize,
    ) -> PyResult<Vec<String>> {
        let notation = FairyNotation::numbered(notation).or_raise()?;
        with_game((variant, fen, chess960.0), Some(moves), |board| Ok(board.write_moves(notation)))
    }

    /// A move in a notation.
    #[pyfunction]
    #[pyo3(signature = (variant, fen, r#move, chess960 = Flag(false), notation = 0))]
    fn get_san(
        variant: &str,
        fen: &str,
        r#move: &str,
        chess960: Flag,
        notation: usize,
    ) -> PyResult<String> {
        with_game((variant, fen, chess960.0), None, |board| {
            Ok(board.write_move(
                &board.read_move(r#move).or_raise()?,
                FairyNotation::numbered(notation).or_raise()?,
            ))
        })
    }

    /// The coordinates of the legal moves after `moves`.
    #[pyfunction]
    #[pyo3(signature = (variant, fen, moves, chess960 = Flag(false)))]
    fn legal_moves(
        variant: &str,
        fen: &str,
        moves: &Moves<'_>,
        chess960: Flag,
    ) -> PyResult<Vec<String>> {
        with_game((variant, fen, chess960.0), Some(moves), |board| Ok(board.legal_moves()))
    }

    /// The FEN after `moves`.
    #[pyfunction]
    #[pyo3(signature = (variant, fen, moves, chess960 = Flag(false), sfen = Flag(false), show_promoted = Flag(false), count_started = 0))]
    fn get_fen(
        variant: &str,
        fen: &str,
        moves: &Moves<'_>,
        chess960: Flag,
        sfen: Flag,
        show_promoted: Flag,
        count_started: i32,
    ) -> PyResult<String> {
        with_game((variant, fen, chess960.0), Some(moves), |board| {
            Ok(board.fen(FenForm {
                is_sfen: sfen.0,
                shows_promoted: show_promoted.0,
                count_started,
                has_fog: false,
            }))
        })
    }

    /// The FEN with `*` for each square that the side to move neither holds nor can reach.
    #[pyfunction]
    #[pyo3(signature = (fen, variant, chess960 = Flag(false)))]
    fn get_fog_fen(fen: &str, variant: &str, chess960: Flag) -> PyResult<String> {
        with_game((variant, fen, chess960.0), None, |board| {
            Ok(board.fen(FenForm { has_fog: true, ..FenForm::default() }))
        })
    }

    /// Whether the side to move is in check after `moves`.
    #[pyfunction]
    #[pyo3(signature = (variant, fen, moves, chess960 = Flag(false)))]
    fn gives_check(variant: &str, fen: &str, moves: &Moves<'_>, chess960: Flag) -> PyResult<bool> {
        with_game((variant, fen, chess960.0), Some(moves), |board| Ok(board.position().is_check()))
    }

    /// Whether a move captures after `moves`.
    #[pyfunction]
    #[pyo3(signature = (variant, fen, moves, r#move, chess960 = Flag(false)))]
    fn is_capture(
        variant: &str,
        fen: &str,
        moves: &Moves<'_>,
        r#move: &str,
        chess960: Flag,
    ) -> PyResult<bool> {
        with_game((variant, fen, chess960.0), Some(moves), |board| {
            Ok(board.position().is_capture(&board.read_move(r#move).or_raise()?))
        })
    }

    /// What the last of `moves` took, as it goes to a partner's hand.
    #[pyfunction]
    #[pyo3(signature = (variant, fen, moves, chess960 = Flag(false)))]
    fn piece_to_partner(
        variant: &str,
        fen: &str,
        moves: &Moves<'_>,
        chess960: Flag,
    ) -> PyResult<String> {
        with_game((variant, fen, chess960.0), Some(moves), |board| Ok(board.piece_to_partner()))
    }

    /// The value for the side to move, if it has no move.
    #[pyfunction]
    #[pyo3(signature = (variant, fen, moves, chess960 = Flag(false)))]
    fn game_result(variant: &str, fen: &str, moves: &Moves<'_>, chess960: Flag) -> PyResult<i32> {
        with_game((variant, fen, chess960.0), Some(moves), |board| Ok(board.result()))
    }

    /// Whether an ending of the variant's own has decided the game, and its value for the side to move.
    #[pyfunction]
    #[pyo3(signature = (variant, fen, moves, chess960 = Flag(false)))]
    fn is_immediate_game_end(
        variant: &str,
        fen: &str,
        moves: &Moves<'_>,
        chess960: Flag,
    ) -> PyResult<(bool, i32)> {
        with_game((variant, fen, chess960.0), Some(moves), |board| Ok(ended(board.immediate_end())))
    }

    /// Whether a player can claim a result, and its value for the side to move.
    #[pyfunction]
    #[pyo3(signature = (variant, fen, moves, chess960 = Flag(false), count_started = 0))]
    fn is_optional_game_end(
        variant: &str,
        fen: &str,
        moves: &Moves<'_>,
        chess960: Flag,
        count_started: i32,
    ) -> PyResult<(bool, i32)> {
        with_game((variant, fen, chess960.0), Some(moves), |board| {
            Ok(ended(board.optional_end(count_started)))
        })
    }

    /// Whether White, and whether Black, has too little to win.
    #[pyfunction]
    #[pyo3(signature = (variant, fen, moves, chess960 = Flag(false)))]
    fn has_insufficient_material(
        variant: &str,
        fen: &str,
        moves: &Moves<'_>,
        chess960: Flag,
    ) -> PyResult<(bool, bool)> {
        with_game((variant, fen, chess960.0), Some(moves), |board| {
            Ok(Side::BOTH.map(|side| board.has_insufficient_material(side)).into())
        })
    }

    fn ended(value: Option<i32>) -> (bool, i32) {
        (value.is_some(), value.unwrap_or(0))
    }
}
