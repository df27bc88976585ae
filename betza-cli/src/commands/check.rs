//! `betza check`.

use std::path::{Path, PathBuf};

use betza_compiler::Source;

use super::Context;
use crate::failure::{Failure, Status, inform};
use crate::input::read_text;

const EXAMPLES: &str = "Examples:
  betza check src/lib.rs
  betza import variants.ini | betza check -";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Options {
    /// A Rust source file with `variant!` declarations, or - for standard input
    #[arg(value_name = "FILE.rs")]
    file: PathBuf,
}

impl Options {
    pub fn run(self, _: &mut Context<'_>) -> Result<Status, Failure> {
        let Some(source) = checked(&self.file)? else { return Ok(Status::BadInput) };
        let names: Vec<String> = source.rules().map(|(name, _)| name).collect();
        inform(format_args!("no errors in {}", names.join(", ")));
        Ok(Status::Success)
    }
}

/// Reports the errors and warnings of the declarations in a file, and returns them if they compile.
pub(super) fn checked(file: &Path) -> Result<Option<Source>, Failure> {
    let path = file.display().to_string();
    let source =
        Source::check(&path, &read_text(file, Source::MAX_BYTES)?, betza_variants::SOURCES);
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
    Ok(Some(source))
}
