//! The `betza` command, as a library that gives your own variants the same command.
//!
//! ```no_run
//! betza::variant! {
//!     pub Duel {
//!         board 3x3;
//!         start "2k/3/K2 w - - 0 1";
//!         piece K King W;
//!         royal K;
//!     }
//! }
//!
//! fn main() -> std::process::ExitCode {
//!     betza_cli::Cli::new().variant::<Duel>().run()
//! }
//! ```
//!
//! Depend on it with `default-features = false`, and no variant of the catalogue is compiled.

mod commands;
mod failure;
mod game_file;
mod input;
mod interruption;
mod network;
mod output;
mod position;
mod progress;
mod quantities;
mod registry;
mod scores;
mod variant_file;

use std::env;
use std::io::{self, BufRead, BufWriter, IsTerminal, Write};
use std::process::ExitCode;

use betza_engine::Engine;
use betza_runtime::Variant;
use clap::Parser;

use commands::{Arguments, Context};
use registry::Registry;

/// Runs the examples of the manual's pages on the command.
#[cfg(doctest)]
#[doc = include_str!("../../docs/command.md")]
#[doc = include_str!("../../docs/import.md")]
#[doc = include_str!("../../docs/loading.md")]
#[doc = include_str!("../../docs/tutorial.md")]
struct CommandManual;

/// The command, and the variants that it knows.
#[derive(Debug, Default)]
#[must_use]
pub struct Cli {
    registry: Registry,
}

impl Cli {
    /// The command without any variant.
    pub fn new() -> Cli {
        Cli::default()
    }

    /// Adds the variant `V`. It replaces any earlier one of the same name.
    pub fn variant<V: Variant>(self) -> Cli {
        self.engine(Engine::<V>::new())
    }

    /// Adds the variant `V` with an engine that has your own piece values or evaluator.
    pub fn engine<V: Variant>(mut self, engine: Engine<V>) -> Cli {
        self.registry.add(engine.into());
        self
    }

    /// Adds the catalogue's variants: those of each family whose cargo feature is on.
    pub fn catalogue(mut self) -> Cli {
        betza_variants::visit_all(&mut self.registry);
        self
    }

    /// Adds the rest of the catalogue, and the other variants that Fairy-Stockfish has built in. They are
    /// loaded when they are asked for, so they add nothing to the build.
    pub fn loaded_variants(mut self) -> Cli {
        self.registry.loads_others = true;
        self
    }

    /// Does what the process's arguments ask, and returns the status to exit with: 0 for success, 1
    /// for a failed suite or no match, 2 for bad input. Without arguments, and with piped input, it is the engine.
    #[must_use]
    pub fn run(self) -> ExitCode {
        // Some programs that run engines cannot give one arguments.
        let is_piped = || {
            !io::stdin().is_terminal()
                && io::stdin().lock().fill_buf().is_ok_and(|it| !it.is_empty())
        };
        let subcommand = (env::args_os().len() == 1 && is_piped()).then(|| "engine".into());
        let arguments = Arguments::parse_from(env::args_os().chain(subcommand));
        let mut out = BufWriter::new(io::stdout());
        let result = arguments.run(&mut Context { registry: &self.registry, out: &mut out });
        let flushed = out.flush();
        failure::exit_code(result.and_then(|status| status.after(flushed)))
    }
}
