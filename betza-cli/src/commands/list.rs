//! `betza list`.

use std::io::{self, IsTerminal};

use betza_runtime::Description;
use serde_json::{Value, json};

use super::Context;
use crate::failure::{Failure, Status};
use betza_kit::files::FileArgument;

const EXAMPLES: &str = "Examples:
  betza list
  betza list variants.ini
  betza list --json";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Options {
    /// List those of FILE.rs or FILE.ini, and not the command's own
    file: Option<String>,
    /// Print each variant's names, board, start position and pieces as JSON
    #[arg(long)]
    json: bool,
}

impl Options {
    pub fn run(self, context: &mut Context<'_>) -> Result<Status, Failure> {
        let engines = match self.file.as_deref().map(FileArgument::parse) {
            Some(Some(file)) => crate::variant_file::load_all(file)?,
            Some(None) => {
                return Err(Failure::bad_input("a file's name must end with .rs or .ini"));
            }
            None => context.registry.with_loaded(context.registry.engines(None)?),
        };
        let mut variants: Vec<_> = engines.iter().map(|it| it.variant().description()).collect();
        variants.sort_by_key(|variant| variant.name());
        if self.json {
            writeln!(context.out, "{}", variants.into_iter().map(to_json).collect::<Value>())?;
            return Ok(Status::Success);
        }
        // A pipe gets the names alone, so that a script can loop over them.
        let is_for_reading = io::stdout().is_terminal();
        let width = variants.iter().map(|variant| variant.name().len()).max().unwrap_or(0);
        for variant in variants {
            let (name, board) =
                (variant.name(), format!("{}x{}", variant.files(), variant.ranks()));
            if is_for_reading {
                writeln!(context.out, "{name:width$}  {board:5}  {}", variant.summary())?;
            } else {
                writeln!(context.out, "{name}")?;
            }
        }
        Ok(Status::Success)
    }
}

fn to_json(variant: &Description) -> Value {
    let pieces = variant.pieces.iter().map(|piece| {
        let name = piece.sides.iter().flatten().next().map(|sided| &sided.name);
        json!({ "id": piece.id, "name": name })
    });
    json!({
        "name": variant.name(),
        "aliases": variant.aliases().collect::<Value>(),
        "summary": variant.summary(),
        "files": variant.files(),
        "ranks": variant.ranks(),
        "start": variant.start_fen(),
        "pieces": pieces.collect::<Value>(),
    })
}
