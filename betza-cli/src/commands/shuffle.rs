//! `betza shuffle`.

use std::hash::{BuildHasher, RandomState};

use betza_runtime::{AnyVariant, Fen, Shuffle};

use super::Context;
use crate::failure::{Failure, Status, inform, warn};

const EXAMPLES: &str = "Examples:
  betza shuffle chess960 --index 518
  betza shuffle chess --rules \"set shuffleset (B N Q);\" --all";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Options {
    #[arg(help = crate::variant_file::HELP)]
    variant: String,
    /// Shuffle rules as GAME code, in place of the variant's own
    #[arg(long, value_name = "TEXT")]
    rules: Option<String>,
    /// Print every outcome, in the order of their numbers
    #[arg(long, group = "choice")]
    all: bool,
    /// Print the number of outcomes
    #[arg(long, group = "choice")]
    count: bool,
    /// Print the outcome with this number, counted from 0
    #[arg(long, group = "choice", value_name = "N", allow_negative_numbers = true)]
    index: Option<u128>,
    /// Print the number of the outcome that has this board
    #[arg(long, group = "choice", value_name = "FEN")]
    index_of: Option<String>,
    /// Draw with this seed, which always gives the same outcome [default: a random one]
    #[arg(long, group = "choice", value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
}

impl Options {
    pub fn run(self, context: &mut Context<'_>) -> Result<Status, Failure> {
        let engine = context.registry.engine(&self.variant)?;
        let variant = engine.variant();
        let shuffle = self.shuffle(variant)?;
        if self.count {
            writeln!(context.out, "{}", shuffle.count().ok_or_else(uncountable)?)?;
        } else if self.all {
            print_fens(context, variant, shuffle.all().ok_or_else(uncountable)?)?;
        } else if let Some(index) = self.index {
            let last = shuffle.count().ok_or_else(uncountable)? - 1;
            let past = || Failure::BadInput(format!("--index: the numbers run from 0 to {last}"));
            print_fens(context, variant, [shuffle.nth(index).ok_or_else(past)?])?;
        } else if let Some(text) = &self.index_of {
            shuffle.count().ok_or_else(uncountable)?;
            let fen = Fen::parse(variant.description(), text)
                .map_err(|error| Failure::BadInput(format!("--index-of: {error}")))?;
            let Some(index) = shuffle.index_of(&fen) else {
                inform("no outcome of the shuffle has this board");
                return Ok(Status::Negative);
            };
            writeln!(context.out, "{index}")?;
        } else {
            let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
            print_fens(context, variant, [shuffle.seeded(seed)])?;
        }
        Ok(Status::Success)
    }

    fn shuffle(&self, variant: &dyn AnyVariant) -> Result<Shuffle, Failure> {
        let description = variant.description();
        if let Some(rules) = &self.rules {
            return Shuffle::from_game_code(description, rules)
                .map_err(|error| Failure::BadInput(format!("--rules: {error}")));
        }
        if !description.is_shuffled() {
            let name = description.name();
            warn(format_args!("{name} declares no shuffle, so it has one start; see --rules"));
        }
        Ok(Shuffle::declared(description))
    }
}

fn uncountable() -> Failure {
    Failure::bad_input(
        "these outcomes can be drawn but not counted or numbered: there are 2^128 or more, \
         or steps that share a kind have more than 100000 arrangements",
    )
}

/// Prints `fens`, and warns of the first that the variant cannot play as it stands.
fn print_fens(
    context: &mut Context<'_>,
    variant: &dyn AnyVariant,
    fens: impl IntoIterator<Item = String>,
) -> Result<(), Failure> {
    let mut has_warned = false;
    for fen in fens {
        if !has_warned && let Err(error) = variant.parse_fen(&fen) {
            warn(format_args!("{} does not accept {fen}: {error}", variant.description().name()));
            has_warned = true;
        }
        writeln!(context.out, "{fen}")?;
    }
    Ok(())
}
