//! How a subcommand ends, and what it says on standard error.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

/// How a subcommand that ran to its end went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    Success = 0,
    /// A suite failed, or nothing matched.
    Negative = 1,
    /// Some of the input was bad, and each fault has been reported.
    BadInput = 2,
}

impl Status {
    /// The status once the output is `written`. It holds even if nobody reads that any more.
    pub fn after(self, written: io::Result<()>) -> Result<Status, Failure> {
        match written {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Failure::Output(error)),
            _ => Ok(self),
        }
    }
}

/// Why a subcommand stopped early.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    /// The message names the place and the cause.
    #[error("error: {0}")]
    BadInput(String),
    /// The report of the errors in a file's declarations.
    #[error("{0}")]
    Faulty(String),
    /// Standard output could not be written. `?` makes this of an I/O error, so an error in reading
    /// must be turned into `BadInput` first.
    #[error("error: cannot write the output: {0}")]
    Output(#[from] io::Error),
}

impl Failure {
    pub fn bad_input(message: impl Display) -> Failure {
        Failure::BadInput(message.to_string())
    }

    /// Its message, to be part of another.
    pub fn cause(&self) -> String {
        self.to_string().trim_start_matches("error: ").into()
    }
}

/// Reports `result` if it is a failure. A closed pipe is none: the reader has seen enough. A
/// subcommand that may have another status by then uses [`Status::after`].
pub(crate) fn exit_code(result: Result<Status, Failure>) -> ExitCode {
    match result {
        Ok(status) => return ExitCode::from(status as u8),
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(failure) => inform(failure),
    }
    ExitCode::from(Status::BadInput as u8)
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub(crate) fn inform(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

pub(crate) fn warn(message: impl Display) {
    inform(format_args!("warning: {message}"));
}

pub(crate) fn report(message: impl Display) {
    inform(format_args!("error: {message}"));
}

impl From<betza_lab::Error> for Failure {
    fn from(error: betza_lab::Error) -> Failure {
        Failure::bad_input(error)
    }
}
