//! Exceptions and warnings.

use std::ffi::CString;

use pyo3::create_exception;
use pyo3::exceptions::{PyUserWarning, PyValueError};
use pyo3::prelude::*;

create_exception!(betza, Error, PyValueError, "An argument that betza refuses.");
create_exception!(betza, VariantError, Error, "A name or a text that gives no variant.");
create_exception!(betza, FenError, Error, "A FEN or an edit that gives no position.");
create_exception!(betza, MoveError, Error, "A move that is malformed, illegal or ambiguous.");
create_exception!(betza, RecordError, Error, "A record that gives no game.");

/// A result whose error can be raised.
pub(crate) trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T, E: Into<betza_kit::Error>> OrRaise<T> for Result<T, E> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|error| match error.into() {
            betza_kit::Error::Variant(cause) => VariantError::new_err(cause),
            betza_kit::Error::Position(cause) => FenError::new_err(cause),
            betza_kit::Error::Move(cause) => MoveError::new_err(cause),
            betza_kit::Error::Record(cause) => RecordError::new_err(cause),
            betza_kit::Error::Argument(cause) => Error::new_err(cause),
        })
    }
}

pub(crate) fn refusal(cause: impl ToString) -> PyErr {
    Error::new_err(cause.to_string())
}

pub(crate) fn warn(py: Python<'_>, warnings: &[impl AsRef<str>]) -> PyResult<()> {
    warnings.iter().try_for_each(|warning| {
        let text = CString::new(warning.as_ref().replace('\0', " "))?;
        PyErr::warn(py, &py.get_type::<PyUserWarning>(), &text, 1)
    })
}
