//! `betza engine`.

use std::io;

use super::Context;
use crate::failure::{Failure, Status};

const EXAMPLES: &str = "Examples:
  betza engine
  xboard -fcp \"betza engine\" -variant capablanca";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Options {
    /// The variant to play until the GUI chooses another [default: the first]
    variant: Option<String>,
}

impl Options {
    pub fn run(self, context: &mut Context<'_>) -> Result<Status, Failure> {
        let engines = context.registry.engines(self.variant.as_deref())?;
        if engines.is_empty() {
            return Err(Failure::bad_input("this command was built without any variant"));
        }
        betza_engine::serve(engines, io::stdin(), &mut *context.out)?;
        Ok(Status::Success)
    }
}
