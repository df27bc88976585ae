//! The module `betza._native`. `python/betza` has its types, and the parts that are written in Python.

mod batch;
mod board;
mod errors;
mod games;
mod moves;
mod patience;
mod pyffish;
mod values;
mod variant;

/// The native part of betza.
#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        batch::Batch,
        board::Board,
        errors::{Error, FenError, MoveError, RecordError, VariantError},
        games::{Games, read_games},
        moves::{LegalMoves, Move},
        pyffish::_pyffish,
        variant::{Variant, load, loads, variants},
    };

    #[pymodule_export]
    #[allow(non_upper_case_globals)]
    const __version__: &str = env!("CARGO_PKG_VERSION");
}
