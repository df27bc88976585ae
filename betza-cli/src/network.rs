//! The options that choose a network.

use std::path::{Path, PathBuf};

use betza_engine::{AnyEngine, Network};

use crate::failure::Failure;

#[derive(Debug, clap::Args)]
pub(crate) struct NetworkOptions {
    /// A network from `betza train`, in place of any that comes with the variant
    #[arg(long, value_name = "FILE")]
    net: Option<PathBuf>,
    /// Use only the evaluation that is derived from the rules
    #[arg(long, conflicts_with = "net")]
    no_net: bool,
}

impl NetworkOptions {
    pub fn apply(&self, engine: AnyEngine) -> Result<AnyEngine, Failure> {
        self.equip(engine, self.network()?)
    }

    /// As `apply`, with the `network` of these options already read.
    pub fn equip(&self, engine: AnyEngine, network: Option<Network>) -> Result<AnyEngine, Failure> {
        match self.net.as_deref().zip(network) {
            Some((path, network)) => {
                engine.with_network(network).map_err(|error| refusal(path, error))
            }
            None => Ok(self.unless_refused(engine)),
        }
    }

    /// An engine for any other variant than the one that `--net` is for.
    pub fn unless_refused(&self, engine: AnyEngine) -> AnyEngine {
        if self.no_net { engine.without_network() } else { engine }
    }

    pub fn network(&self) -> Result<Option<Network>, Failure> {
        self.net.as_deref().map(read).transpose()
    }
}

fn read(path: &Path) -> Result<Network, Failure> {
    Network::read(path).map_err(|error| refusal(path, error))
}

pub(crate) fn with_file(engine: AnyEngine, path: &Path) -> Result<AnyEngine, Failure> {
    engine.with_network(read(path)?).map_err(|error| refusal(path, error))
}

fn refusal(path: &Path, cause: impl std::fmt::Display) -> Failure {
    Failure::BadInput(format!("cannot use {}: {cause}", path.display()))
}
