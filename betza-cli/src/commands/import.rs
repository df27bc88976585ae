//! `betza import`.

use std::path::PathBuf;

use betza_import::{Config, Declaration, MAX_BYTES, Warning};

use super::Context;
use crate::failure::{Failure, Status, inform, report, warn};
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
        let refuse = |error| Failure::BadInput(format!("{}: {error}", self.file.display()));
        let text = read_text(&self.file, MAX_BYTES)?;
        let config = Config::parse(&text).map_err(refuse)?;
        let names: Vec<&str> = match &self.names[..] {
            [] => config.names().collect(),
            names => names.iter().map(String::as_str).collect(),
        };
        let imports = config.import_named(names).map_err(refuse)?;
        config.warnings().iter().for_each(|warning| self.warn(warning));
        // The status speaks of every section, even if the output is not read to its end.
        let (mut imported, mut refused, mut written) = (0, 0, Ok(()));
        for import in imports {
            match import {
                Ok(Declaration { text, warnings, .. }) => {
                    warnings.iter().for_each(|warning| self.warn(warning));
                    let gap = if imported > 0 { "\n" } else { "" };
                    written = written.and_then(|()| write!(context.out, "{gap}{text}"));
                    imported += 1;
                }
                Err(refusal) => {
                    report(format_args!("{}:{}: {refusal}", self.file.display(), refusal.line));
                    refused += 1;
                }
            }
        }
        if refused == 0 {
            return Status::Success.after(written);
        }
        inform(format_args!("{imported} imported, {refused} refused"));
        Status::BadInput.after(written)
    }

    fn warn(&self, Warning { line, message, .. }: &Warning) {
        warn(format_args!("{}:{line}: {message}", self.file.display()));
    }
}
