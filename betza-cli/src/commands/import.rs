//! `betza import`.

use std::io::Write;
use std::path::{Path, PathBuf};

use betza_import::{Config, Declaration, MAX_BYTES, Warning};

use super::Context;
use crate::failure::{Failure, Status, inform, report, warn};
use crate::input::read_text;
use betza_kit::files::FileArgument;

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
        let file = FileArgument::of_path(&self.file);
        let names: Vec<&str> =
            file.name.into_iter().chain(self.names.iter().map(|it| &**it)).collect();
        import(file.path, &names, &mut context.out)
    }
}

/// Writes the declarations of the sections called `names`, or of all, and reports those that are refused.
pub(super) fn import(file: &Path, names: &[&str], out: &mut dyn Write) -> Result<Status, Failure> {
    let refuse = |error| Failure::BadInput(format!("{}: {error}", file.display()));
    let text = read_text(file, MAX_BYTES)?;
    let config = Config::parse(&text).map_err(refuse)?;
    let names: Vec<&str> = match names {
        [] => config.names().collect(),
        names => names.to_vec(),
    };
    let imports = config.import_named(names).map_err(refuse)?;
    config.warnings().iter().for_each(|warning| warn_of(file, warning));
    // The status speaks of every section, even if the output is not read to its end.
    let (mut imported, mut refused, mut written) = (0, 0, Ok(()));
    for import in imports {
        match import {
            Ok(Declaration { text, warnings, .. }) => {
                warnings.iter().for_each(|warning| warn_of(file, warning));
                let gap = if imported > 0 { "\n" } else { "" };
                written = written.and_then(|()| write!(out, "{gap}{text}"));
                imported += 1;
            }
            Err(refusal) => {
                report(format_args!("{}:{}: {refusal}", file.display(), refusal.line));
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

fn warn_of(file: &Path, Warning { line, message, .. }: &Warning) {
    warn(format_args!("{}:{line}: {message}", file.display()));
}
