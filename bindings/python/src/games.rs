//! The games of a file.

use std::fs::File;
use std::io::Read;
use std::path::PathBuf;

use betza::pgn::Reader;
use betza_kit::files::records;
use pyo3::prelude::*;

use crate::board::Board;
use crate::errors::RecordError;
use crate::variant::{chosen, unreadable};

/// An iterator over the games of a file. After a `RecordError` it goes on with the next game.
#[pyclass(module = "betza")]
pub(crate) struct Games {
    path: PathBuf,
    reader: Reader<Box<dyn Read + Send + Sync>>,
    variant: Option<betza_kit::Variant>,
}

#[pymethods]
impl Games {
    fn __iter__(this: Py<Games>) -> Py<Games> {
        this
    }

    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<Board>> {
        py.check_signals()?;
        let Games { path, reader, variant } = self;
        let record = reader.next_game().map_err(|error| unreadable(path, &error))?;
        let Some(record) = record else { return Ok(None) };
        let placed = |cause: &dyn std::fmt::Display| {
            format!("{}:{}: {cause}", path.display(), record.line())
        };
        let read = py.detach(|| betza_kit::Board::of_record(&record, variant.as_ref()));
        let (board, warnings) = read.map_err(|error| RecordError::new_err(placed(&error)))?;
        Board::announced(py, (board, warnings.iter().map(|it| placed(it)).collect())).map(Some)
    }
}

/// Each game of a PGN, KIF or CSA file, as a `Board` at its end. `variant` is as in `Board.from_pgn`.
#[pyfunction]
#[pyo3(signature = (path, variant = None))]
pub(crate) fn read_games(path: PathBuf, variant: Option<&Bound<'_, PyAny>>) -> PyResult<Games> {
    let source = File::open(&path).and_then(|file| records(file, None));
    let source = Box::new(source.map_err(|error| unreadable(&path, &error))?);
    Ok(Games { path, reader: Reader::new(source), variant: variant.map(chosen).transpose()? })
}
