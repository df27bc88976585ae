//! `betza fen`.

use betza_runtime::FenStyle;

use super::Context;
use crate::failure::{Failure, Status};
use crate::picture::{Svg, TextBoard};
use crate::position::PositionOptions;

const EXAMPLES: &str = "Examples:
  betza fen chess --after \"e2e4 c7c5\"
  betza fen shogi --board
  betza fen capablanca --svg > capablanca.svg";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Options {
    #[arg(help = crate::variant_file::HELP)]
    variant: String,
    #[command(flatten)]
    position: PositionOptions,
    /// Draw the position as text
    #[arg(long, group = "form")]
    board: bool,
    /// Draw the position as an SVG picture
    #[arg(long, group = "form")]
    svg: bool,
    /// Write castling rights as the partners' files, as in HAha
    #[arg(long, group = "form")]
    shredder: bool,
    /// Write the clocks as `0 1`, so that equal positions have equal text
    #[arg(long, group = "form")]
    key: bool,
}

impl Options {
    pub fn run(self, context: &mut Context<'_>) -> Result<Status, Failure> {
        let position = self.position.position(context.registry.engine(&self.variant)?.variant())?;
        let out = &mut context.out;
        match self {
            Options { board: true, .. } => write!(out, "{}", TextBoard(&position)),
            Options { svg: true, .. } => write!(out, "{}", Svg(&position)),
            Options { shredder: true, .. } => writeln!(out, "{}", position.fen(FenStyle::Shredder)),
            Options { key: true, .. } => writeln!(out, "{}", position.fen(FenStyle::Key)),
            _ => writeln!(out, "{position}"),
        }?;
        Ok(Status::Success)
    }
}
