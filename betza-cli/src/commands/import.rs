//! `betza import`.

use std::path::PathBuf;

use super::Context;
use crate::failure::{Failure, Status, inform, report, warn};
use crate::import::{Import, import};
use crate::input::read_text;

const EXAMPLES: &str = "Examples:
  betza import variants.ini orchard > src/variants.rs
  betza import variants.ini";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Options {
    /// A Fairy-Stockfish configuration (`-` for standard input)
    #[arg(value_name = "FILE.ini")]
    file: PathBuf,
    /// The sections to import [default: all]
    #[arg(value_name = "NAME")]
    names: Vec<String>,
}

impl Options {
    pub fn run(self, context: &mut Context<'_>) -> Result<Status, Failure> {
        let path = self.file.display();
        let Import { declarations, refusals, warnings } =
            import(&read_text(&self.file)?, &self.names)
                .map_err(|cause| Failure::BadInput(format!("{path}: {cause}")))?;
        warnings.iter().for_each(|(line, text)| warn(format_args!("{path}:{line}: {text}")));
        refusals.iter().for_each(|(line, text)| report(format_args!("{path}:{line}: {text}")));
        write!(context.out, "{}", declarations.join("\n"))?;
        if refusals.is_empty() {
            return Ok(Status::Success);
        }
        inform(format_args!("{} imported, {} refused", declarations.len(), refusals.len()));
        Ok(Status::BadInput)
    }
}
