//! The `betza` command, with the catalogue's variants.

use std::process::ExitCode;

fn main() -> ExitCode {
    betza_cli::Cli::new().catalogue().run()
}
