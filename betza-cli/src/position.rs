//! The options that choose a position.

use betza_runtime::{AnyPosition, AnyVariant, FenError};

use crate::failure::{Failure, warn};
use crate::input::quoted;

#[derive(Debug, clap::Args)]
pub(crate) struct PositionOptions {
    /// The position, in place of the start position
    #[arg(long)]
    fen: Option<String>,
    /// Moves to play first, as coordinates or SAN
    #[arg(long, value_name = "MOVES")]
    after: Option<String>,
}

impl PositionOptions {
    pub fn position(&self, variant: &dyn AnyVariant) -> Result<AnyPosition, Failure> {
        let mut position = match &self.fen {
            Some(fen) => read_fen(variant, fen, "--fen")
                .map_err(|error| Failure::BadInput(format!("--fen: {error}")))?,
            None => variant.start_position(),
        };
        let words = self.after.iter().flat_map(|moves| moves.split_whitespace());
        let moves = words.map(without_move_number).filter(|text| !text.is_empty());
        for (text, number) in moves.zip(1..) {
            let mv = position.parse_move(text).or_else(|_| position.parse_san(text));
            let mv = mv.map_err(|error| {
                let text = quoted(text);
                Failure::BadInput(format!("--after: move {number}, {text}, in {position}: {error}"))
            })?;
            position.play_unchecked(&mv);
        }
        Ok(position)
    }
}

/// Reads `text` leniently, and warns, naming `place`, of each right that it drops.
pub(crate) fn read_fen(
    variant: &dyn AnyVariant,
    text: &str,
    place: &str,
) -> Result<AnyPosition, FenError> {
    if text.trim() == "startpos" {
        return Ok(variant.start_position());
    }
    let (position, dropped) = variant.parse_fen_lenient(text)?;
    dropped.iter().for_each(|right| warn(format_args!("{place}: {right}; it is dropped")));
    Ok(position)
}

fn without_move_number(word: &str) -> &str {
    match word.trim_start_matches(|c: char| c.is_ascii_digit()) {
        rest if rest.starts_with('.') => rest.trim_start_matches('.'),
        _ => word,
    }
}
