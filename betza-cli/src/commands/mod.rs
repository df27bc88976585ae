//! The subcommands, a module each. Every one has an `Options` with a `run` method.

mod arena;
mod check;
mod engine;
mod expand;
mod explain;
mod fen;
mod find;
mod import;
mod list;
mod moves;
mod perft;
mod play;
mod playtest;
mod shuffle;
mod train;

use std::io::Write;

use crate::failure::{Failure, Status};
use crate::registry::Registry;

/// What a subcommand works with.
pub(crate) struct Context<'a> {
    pub registry: &'a Registry,
    /// Standard output, for results alone. It is buffered, and flushed at the end.
    pub out: &'a mut (dyn Write + Send),
}

/// Counts, lists, draws and plays chess variants
#[derive(Debug, clap::Parser)]
#[command(name = "betza", version, after_help = EXAMPLES)]
pub(crate) enum Arguments {
    /// List the variants
    List(list::Options),
    /// Count the move sequences of a given length
    Perft(perft::Options),
    /// Print the legal moves of a position
    Moves(moves::Options),
    /// Print a position as a FEN, a board or a picture
    Fen(fen::Options),
    /// Draw, count, list or number shuffled start positions
    Shuffle(shuffle::Options),
    /// Draw and describe the moves of a piece in Betza notation
    Explain(explain::Options),
    /// Report the errors and warnings of a file's declarations, without building it
    Check(check::Options),
    /// Print the code that a file's declarations compile to
    Expand(expand::Options),
    /// Search PGN, KIF and CSA files for games that reach a position
    Find(find::Options),
    /// Turn a Fairy-Stockfish variants.ini into declarations
    Import(import::Options),
    /// Run the engine for a GUI, by UCI, USI, UCCI or the XBoard protocol
    Engine(engine::Options),
    /// Play against the engine in the terminal
    Play(play::Options),
    /// Play a match between two engines or settings
    Match(arena::Options),
    /// Train a network for a variant by self-play
    Train(train::Options),
    /// Tell from self-play whether a variant is a good game
    Playtest(playtest::Options),
}

const EXAMPLES: &str = "Examples:
  betza perft capablanca 5
  betza moves chess --after \"e4 e5\" --san

Exit status: 0 for success, 1 for a failed suite or no match, 2 for bad input.";

impl Arguments {
    pub fn run(self, context: &mut Context<'_>) -> Result<Status, Failure> {
        match self {
            Arguments::List(options) => options.run(context),
            Arguments::Perft(options) => options.run(context),
            Arguments::Moves(options) => options.run(context),
            Arguments::Fen(options) => options.run(context),
            Arguments::Shuffle(options) => options.run(context),
            Arguments::Explain(options) => options.run(context),
            Arguments::Check(options) => options.run(context),
            Arguments::Expand(options) => options.run(context),
            Arguments::Find(options) => options.run(context),
            Arguments::Import(options) => options.run(context),
            Arguments::Engine(options) => options.run(context),
            Arguments::Play(options) => options.run(context),
            Arguments::Match(options) => options.run(context),
            Arguments::Train(options) => options.run(context),
            Arguments::Playtest(options) => options.run(context),
        }
    }
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    #[test]
    fn every_help_has_an_example() {
        let command = super::Arguments::command();
        for subcommand in command.get_subcommands() {
            let help = subcommand.clone().render_help().to_string();
            assert!(help.contains(&format!("  betza {}", subcommand.get_name())), "{help}");
        }
        command.debug_assert();
    }
}
