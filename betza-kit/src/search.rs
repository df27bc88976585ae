//! A search as a script asks for it.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use betza_engine::{Analysis, AnyEngine, Limits, Network, Options};
use betza_runtime::AnyMove;

use crate::{Board, Error, Variant};

/// The time of a search that is given no limit.
const USUAL_TIME: Duration = Duration::from_secs(1);

/// The limits and options of one search.
#[derive(Clone, Debug, Default)]
pub struct Search {
    /// In plies.
    pub depth: Option<u32>,
    /// Of all threads together.
    pub nodes: Option<u64>,
    /// In seconds.
    pub time: Option<f64>,
    /// A win in this many moves or fewer.
    pub mate: Option<u32>,
    /// See [`Options::skill`].
    pub skill: Option<i32>,
    /// See [`Options::threads`].
    pub threads: Option<usize>,
    /// What corrects the derived evaluation.
    pub net: Net,
}

/// Which network a search has.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Net {
    /// The one that comes with the variant, if one does.
    #[default]
    Usual,
    /// None at all.
    None,
    /// One from `betza train`.
    Given(Network),
}

impl From<bool> for Net {
    fn from(is_wanted: bool) -> Net {
        if is_wanted { Net::Usual } else { Net::None }
    }
}

impl Net {
    /// That of a file's bytes.
    pub fn from_bytes(bytes: &[u8]) -> Result<Net, Error> {
        Network::from_bytes(bytes).map(Net::Given).map_err(Error::argument)
    }
}

/// The engine of a board. It remembers what it learns from one search to the next, while the network is the same.
#[derive(Debug, Default)]
pub struct Thinker(Option<(Net, AnyEngine)>);

impl Thinker {
    fn engine(&mut self, variant: &Variant, net: Net) -> Result<&mut AnyEngine, Error> {
        let engine = match (self.0.take().filter(|kept| kept.0 == net), &net) {
            (Some((_, engine)), _) => engine,
            (None, Net::Usual) => variant.engine(),
            (None, Net::None) => variant.engine().without_network(),
            (None, Net::Given(network)) => {
                variant.engine().with_network(network.clone()).map_err(Error::argument)?
            }
        };
        Ok(&mut self.0.insert((net, engine)).1)
    }
}

/// The best line, or `None` if there is no legal move.
pub type Verdict = Option<Analysis<AnyMove>>;

impl Search {
    /// Searches until a limit is reached or `stop` is set.
    pub fn run(
        self,
        thinker: &mut Thinker,
        board: &Board,
        stop: Option<Arc<AtomicBool>>,
    ) -> Result<Verdict, Error> {
        let mut limits = Limits::default();
        let seconds = |time| {
            Duration::try_from_secs_f64(time)
                .map_err(|_| Error::argument("the time must be seconds, from 0"))
        };
        limits.time = self.time.map(seconds).transpose()?;
        (limits.depth, limits.nodes, limits.mate, limits.stop) =
            (self.depth, self.nodes, self.mate, stop);
        if self.depth.or(self.mate).is_none() && self.nodes.is_none() {
            limits.time.get_or_insert(USUAL_TIME);
        }
        let engine = thinker.engine(&board.variant, self.net)?;
        let options = engine.options_mut();
        options.skill = within("skill", self.skill, Options::MIN_SKILL, Options::MAX_SKILL)?
            .unwrap_or(Options::MAX_SKILL);
        options.threads =
            within("number of threads", self.threads, 1, Options::MAX_THREADS)?.unwrap_or(1);
        Ok(engine.search(&board.game, &limits, |_| {}))
    }
}

fn within<T: Copy + Ord + std::fmt::Display>(
    name: &str,
    value: Option<T>,
    least: T,
    most: T,
) -> Result<Option<T>, Error> {
    match value {
        Some(value) if value < least || value > most => {
            Err(Error::argument(format!("the {name} is from {least} to {most}")))
        }
        _ => Ok(value),
    }
}
