//! `betza check`.

use std::ops::Range;
use std::path::{Path, PathBuf};

use betza_compiler::phrases::quoted;
use betza_compiler::{Source, position_named};

use super::Context;
use super::import::import;
use crate::failure::{Failure, Status, inform};
use crate::input::read_text;
use betza_kit::files::FileArgument;

const EXAMPLES: &str = "Examples:
  betza check src/lib.rs
  betza import variants.ini | betza check -";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Options {
    /// FILE.rs with `variant!` declarations, FILE.ini, either with :NAME, or - for standard input
    #[arg(value_name = "FILE")]
    file: PathBuf,
}

impl Options {
    pub fn run(self, _: &mut Context<'_>) -> Result<Status, Failure> {
        let Some((source, wanted)) = checked(&self.file)? else { return Ok(Status::BadInput) };
        let names: Vec<String> = source.rules().skip(wanted.start).map(|it| it.0).collect();
        let names = &names[..wanted.len()];
        inform(format_args!("no errors in {}", names.join(", ")));
        Ok(Status::Success)
    }
}

/// Reports the errors and warnings of the declarations in a file. If they compile, returns them and the
/// indices of those that `argument` names.
pub(super) fn checked(argument: &Path) -> Result<Option<(Source, Range<usize>)>, Failure> {
    let file = FileArgument::of_path(argument);
    let (path, mut text) = (file.path.display().to_string(), Vec::new());
    if !file.is_ini() {
        text = read_text(file.path, Source::MAX_BYTES)?.into_bytes();
    } else if import(file.path, file.name.as_slice(), &mut text)? != Status::Success {
        return Ok(None);
    }
    let source = Source::check(&path, &String::from_utf8_lossy(&text), betza_variants::SOURCES);
    let reports = source.to_string();
    if !reports.is_empty() {
        inform(reports.trim_end());
    }
    if source.has_errors() {
        return Ok(None);
    }
    if source.rules().next().is_none() {
        return Err(Failure::BadInput(format!("{path} has no `variant! {{ … }}`")));
    }
    let Some(name) = file.name.filter(|_| !file.is_ini()) else {
        let count = source.rules().count();
        return Ok(Some((source, 0..count)));
    };
    let Some(index) = position_named(source.rules(), name) else {
        return Err(Failure::BadInput(format!("{path} has no variant called {}", quoted(name))));
    };
    Ok(Some((source, index..index + 1)))
}
