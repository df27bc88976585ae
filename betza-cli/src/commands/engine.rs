//! `betza engine`.

use std::io;
use std::path::Path;

use betza_engine::{AnyEngine, Network, Reserve, VariantFile};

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
        let named = network
            .as_ref()
            .map(Network::variant_name)
            .filter(|name| registry.engine(name).is_ok());
        let mut engines = registry.engines(self.variant.as_deref().or(named))?.into_iter();
        let first = engines.next();
        let first = first.ok_or_else(|| {
            Failure::bad_input("this command has no variant of its own; name a file")
        })?;
        let others = |engines: &mut dyn Iterator<Item = AnyEngine>| {
            Vec::from_iter(engines.map(|it| self.network.unless_refused(it)))
        };
        let engines = [vec![self.network.apply(first)?], others(&mut engines)].concat();
        let offered = |path: &Path| {
            let VariantFile { engines, faults } = variant_file::offered(path);
            VariantFile { engines: others(&mut engines.into_iter()), faults }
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
