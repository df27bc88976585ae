//! The `betza` command, as a library that gives your own variants the same command.

mod commands;
mod failure;
mod import;
mod input;
mod picture;
mod position;
mod progress;
mod registry;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use betza_runtime::{AnyVariant, Variant};
use clap::Parser;

use commands::{Arguments, Context};
use registry::Registry;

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
    pub fn variant<V: Variant + AnyVariant>(mut self) -> Cli {
        self.registry.add::<V>();
        self
    }

    /// Does what the process's arguments ask, and returns the status to exit with: 0 for success, 1
    /// for a failed suite or no match, 2 for bad input.
    #[must_use]
    pub fn run(self) -> ExitCode {
        let arguments = Arguments::parse();
        let mut out = BufWriter::new(io::stdout());
        let result = arguments.run(&mut Context { registry: &self.registry, out: &mut out });
        let flushed = out.flush();
        failure::exit_code(result.and_then(|status| Ok(flushed.map(|()| status)?)))
    }
}
