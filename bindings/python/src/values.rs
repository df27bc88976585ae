//! The small values that cross to Python, and back.

use std::borrow::Cow;
use std::io;
use std::path::PathBuf;

use betza::{Description, Notation, Outcome, Piece, Region, Side};
use betza_engine::Network;
use betza_kit::Net;
use betza_kit::picture::piece_id;
use pyo3::call::PyCallArgs;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;

use crate::errors::{OrRaise, refusal};

/// An instance of the class `name` of `betza.values`.
pub(crate) fn value<'py>(
    py: Python<'py>,
    name: &str,
    fields: impl PyCallArgs<'py>,
) -> PyResult<Bound<'py, PyAny>> {
    static VALUES: PyOnceLock<Py<PyModule>> = PyOnceLock::new();
    let values = VALUES.get_or_try_init(py, || py.import("betza.values").map(Bound::unbind))?;
    values.bind(py).getattr(name)?.call1(fields)
}

/// As in python-chess, White is `True`.
pub(crate) fn color(side: Side) -> bool {
    side == Side::White
}

pub(crate) fn side(color: bool) -> Side {
    if color { Side::White } else { Side::Black }
}

pub(crate) fn piece<'py>(
    py: Python<'py>,
    of: &Description,
    piece: Piece,
) -> PyResult<Bound<'py, PyAny>> {
    let name = of.piece_name(piece).unwrap_or_default();
    value(py, "Piece", (piece_id(of, piece), color(piece.side), name))
}

pub(crate) fn outcome(py: Python<'_>, outcome: Outcome) -> PyResult<Bound<'_, PyAny>> {
    value(py, "Outcome", (outcome.winner.map(color), outcome.reason.name(), outcome.to_string()))
}

pub(crate) fn squares(region: Region) -> Vec<String> {
    region.iter().map(|square| square.to_string()).collect()
}

pub(crate) fn notation(name: &str) -> PyResult<Notation> {
    name.parse().map_err(refusal)
}

/// A network as a path or as bytes, or whether the usual one is wanted.
pub(crate) fn net(given: &Bound<'_, PyAny>) -> PyResult<Net> {
    if let Ok(is_wanted) = given.extract::<bool>() {
        return Ok(is_wanted.into());
    } else if let Ok(bytes) = given.extract::<Cow<'_, [u8]>>() {
        return Net::from_bytes(&bytes).or_raise();
    }
    let path: PathBuf = given.extract()?;
    Network::read(&path).map(Net::Given).map_err(|error| {
        let cause = format!("cannot use {}: {error}", path.display());
        match error.kind() {
            io::ErrorKind::InvalidData => refusal(cause),
            kind => io::Error::new(kind, cause).into(),
        }
    })
}
