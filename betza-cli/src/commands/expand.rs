//! `betza expand`.

use std::path::PathBuf;

use super::Context;
use super::check::checked;
use crate::failure::{Failure, Status};

const EXAMPLES: &str = "Examples:
  betza expand src/lib.rs
  betza expand variants/src/chess.rs | less";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Options {
    /// FILE.rs with `variant!` declarations, FILE.ini, either with :NAME, or - for standard input
    #[arg(value_name = "FILE")]
    file: PathBuf,
}

impl Options {
    pub fn run(self, context: &mut Context<'_>) -> Result<Status, Failure> {
        let Some((source, wanted)) = checked(&self.file)? else { return Ok(Status::BadInput) };
        let mut expansions = source.expansions().skip(wanted.start).take(wanted.len());
        expansions.try_for_each(|code| context.out.write_all(code.as_bytes()))?;
        Ok(Status::Success)
    }
}
