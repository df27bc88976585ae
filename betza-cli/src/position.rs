//! The options that choose a position.

use betza_kit::Played;
use betza_runtime::pgn::{Reader, Replayer};
use betza_runtime::{AnyPosition, AnyVariant, FenError, Notation};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::failure::{Failure, inform, warn};
use crate::registry::Registry;

#[derive(Debug, clap::Args)]
pub(crate) struct PositionOptions {
    /// The position, in place of the start position: a FEN, an SFEN or PDN's FEN
    #[arg(long)]
    fen: Option<String>,
    /// Moves to play first, in any notation, or a whole game as PGN, KIF or CSA
    #[arg(long, value_name = "MOVES", allow_hyphen_values = true)]
    after: Option<String>,
    /// The notation of the moves that are printed, and the one that --after is tried in first
    #[arg(long, value_parser = notations(), ignore_case = true)]
    pub notation: Option<Notation>,
}

pub(crate) fn notations() -> impl TypedValueParser<Value = Notation> {
    PossibleValuesParser::new(Notation::all().map(Notation::name))
        .try_map(|name| name.parse::<Notation>())
}

impl PositionOptions {
    /// The game from `--fen` by the moves of `--after`, whose tags may name another setup of `variant`.
    pub fn play(&self, variant: &dyn AnyVariant, registry: &Registry) -> Result<Played, Failure> {
        let start = match &self.fen {
            Some(fen) => read_fen_option(variant, fen)?,
            None => variant.start_position(),
        };
        let refuse = |cause: &dyn std::fmt::Display| Failure::BadInput(format!("--after: {cause}"));
        let mut reader = Reader::new(self.after.as_deref().unwrap_or_default().as_bytes());
        let Some(game) = reader.next_game().map_err(|error| refuse(&error))? else {
            return Ok(Played::new(start));
        };
        let variants: Vec<&dyn AnyVariant> =
            [variant].into_iter().chain(registry.variants()).collect();
        let mut replayer = Replayer::new(&variants, variant)
            .starting_from(start.clone())
            .preferring(self.notation);
        let played = Played::read(&mut replayer, &game, start.clone());
        played.warnings.iter().for_each(|warning| warn(format_args!("--after: {warning}")));
        let (own, found) = (variant.description(), played.game.position().description());
        if !played.game.position().is_of(variant) && !found.is_setup_of(own) {
            return Err(refuse(&format_args!(
                "its game is of {}, not of {}",
                found.name(),
                own.name()
            )));
        }
        if let Some((_, cause)) = &played.fault {
            return Err(refuse(cause));
        }
        if self.fen.is_some() && played.game.positions()[0].to_string() != start.to_string() {
            return Err(refuse(&"its game starts from another position than --fen"));
        }
        // Its squares look like ours, so a slip of one rank would pass unnoticed.
        if played.notation == Notation::XBoard && self.notation.is_none() {
            inform(
                "--after: the moves are legal only as XBoard and xiangqi engines write them, and are read so",
            );
        }
        match reader.next_game() {
            Ok(None) => Ok(played),
            _ => Err(refuse(&"moves stand after the result, or it has several games")),
        }
    }
}

/// The position that `--fen` gives.
pub(crate) fn read_fen_option(
    variant: &dyn AnyVariant,
    text: &str,
) -> Result<AnyPosition, Failure> {
    read_fen(variant, text, "--fen").map_err(|error| Failure::BadInput(format!("--fen: {error}")))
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
