//! `betza engine`.

use std::io;
use std::path::Path;

use betza_engine::{AnyEngine, Reserve, VariantFile};

use super::Context;
use crate::failure::{Failure, Status};
use crate::network::NetworkOptions;
use crate::registry::Registry;
use crate::variant_file;

const EXAMPLES: &str = "Examples:
  betza engine
  betza engine game.rs --net game.net
  xboard -fcp \"betza engine\" -variant capablanca";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Options {
    /// The variant to play until the GUI chooses another: a name, FILE.rs, FILE.rs:NAME or
    /// FILE.ini:NAME. All of a file's variants are offered [default: the first]
    variant: Option<String>,
    #[command(flatten)]
    network: NetworkOptions,
}

/// The variants that are loaded when the GUI chooses them.
struct Others<'a>(&'a Registry, &'a NetworkOptions);

impl Reserve for Others<'_> {
    fn names(&self) -> Vec<String> {
        self.0.names()
    }

    fn load(&self, name: &str) -> Option<AnyEngine> {
        self.0.load(name).map(|engine| self.1.unless_refused(engine))
    }
}

impl Options {
    pub fn run(self, context: &mut Context<'_>) -> Result<Status, Failure> {
        let (registry, network) = (context.registry, self.network.network()?);
        // Without a variant, a network tells which is meant.
        let named = || {
            let name = network.as_ref()?.variant_name();
            registry.engine(name).is_ok().then_some(name)
        };
        let mut engines = registry.engines(self.variant.as_deref().or_else(named))?;
        if engines.is_empty() {
            return Err(Failure::bad_input("this command has no variant of its own; name a file"));
        }
        let first = self.network.equip(engines.remove(0), network)?;
        let others =
            |engines: Vec<AnyEngine>| engines.into_iter().map(|it| self.network.unless_refused(it));
        let engines: Vec<AnyEngine> = [first].into_iter().chain(others(engines)).collect();
        let offered = |path: &Path| {
            let VariantFile { engines, faults } = variant_file::offered(path);
            VariantFile { engines: others(engines).collect(), faults }
        };
        let reserve = Others(registry, &self.network);
        betza_engine::serve_with_reserve(
            engines,
            &reserve,
            offered,
            io::stdin(),
            &mut *context.out,
        )?;
        Ok(Status::Success)
    }
}
