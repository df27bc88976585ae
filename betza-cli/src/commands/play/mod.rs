//! `betza play`.

mod keeper;
#[cfg(unix)]
mod signals;
mod table;
mod typing;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::time::Duration;

use betza_engine::Limits;
use betza_runtime::{AnyGame, AnyPosition, AnyVariant, Notation, Shuffle};

use super::Context;
use crate::failure::{Failure, Status};
use crate::position::{notations, read_fen_option};
use keeper::Keeper;
use table::Table;

const EXAMPLES: &str = "Examples:
  betza play capablanca
  betza play xiangqi --side black --time 5 --pgn game.pgn";

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Seat {
    White,
    Black,
    /// Two people play, and the engine only gives hints
    Both,
    /// The engine plays itself
    None,
}

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Options {
    #[arg(help = crate::variant_file::HELP)]
    variant: String,
    /// The side that you play
    #[arg(long, value_enum, default_value = "white")]
    side: Seat,
    /// The position to start from; by default the start position, shuffled if the variant is
    #[arg(long)]
    fen: Option<String>,
    /// The engine's time for a move [default: 1, if there is no other limit]
    #[arg(long, value_name = "SECONDS", value_parser = crate::quantities::seconds, allow_negative_numbers = true)]
    time: Option<Duration>,
    /// The most plies that the engine looks ahead
    #[arg(long, value_name = "PLIES", value_parser = clap::value_parser!(u32).range(1..=100))]
    depth: Option<u32>,
    /// The most positions that the engine searches for a move
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    /// The notation in which moves are shown and saved
    #[arg(long, value_parser = notations(), ignore_case = true, default_value = "san")]
    notation: Notation,
    /// Add the game to this file, and keep it up to date there
    #[arg(long, value_name = "FILE")]
    pgn: Option<PathBuf>,
    #[command(flatten)]
    network: crate::network::NetworkOptions,
}

impl Options {
    pub fn run(self, context: &mut Context<'_>) -> Result<Status, Failure> {
        let engine = self.network.apply(context.registry.engine(&self.variant)?)?;
        let is_human = [Seat::White, Seat::Black].map(|own| [own, Seat::Both].contains(&self.side));
        let keeper = Keeper::new(self.pgn.clone());
        let mut table = Table {
            game: AnyGame::new(self.start(engine.variant())?),
            engine,
            limits: self.limits(),
            notation: self.notation,
            is_human,
            resigned: None,
            keeper: keeper.clone(),
            out: context.out,
        };
        let terminals = || [io::stdin().is_terminal(), io::stdout().is_terminal()];
        let at_first = terminals();
        #[cfg(unix)]
        signals::watch(keeper.clone(), self.side != Seat::None || at_first[1])?;
        // A file that cannot be written is better found before the game than after it.
        keeper.begin(table.record()?).map_err(Failure::bad_input)?;
        let played = table.play(&mut io::stdin().lock());
        // A terminal that has been closed is none any more, and its input has ended.
        if terminals() != at_first {
            keeper.rescue();
            return Ok(Status::Success);
        }
        let flushed = context.out.flush();
        keeper.finish().after(played.and(flushed))
    }

    fn start(&self, variant: &dyn AnyVariant) -> Result<AnyPosition, Failure> {
        let drawn =
            || Shuffle::declared(variant.description()).seeded(RandomState::new().hash_one(()));
        let fen = self.fen.clone().or_else(|| variant.description().is_shuffled().then(drawn));
        fen.map_or_else(|| Ok(variant.start_position()), |fen| read_fen_option(variant, &fen))
    }

    fn limits(&self) -> Limits {
        let mut limits = Limits::default();
        let is_limited = self.depth.is_some() || self.nodes.is_some();
        limits.time = self.time.or((!is_limited).then_some(Duration::from_secs(1)));
        (limits.depth, limits.nodes) = (self.depth, self.nodes);
        limits
    }
}
