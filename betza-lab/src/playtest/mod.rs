//! What self-play tells of a variant.
//!
//! It is played in rounds, each of which depends only on the seed and its number: a game between equals, some
//! quick games at odds for the values of the pieces, and in some rounds a pair of games between unequal searches.

mod games;
mod report;
mod values;
mod wins;

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use betza_engine::AnyEngine;

use crate::parallel::in_order;
pub use games::{DEEPER, MAX_PLIES};
pub use report::{Ending, PieceReport, Report};
pub use wins::ForcedWin;

/// A play-test that is still to be run.
#[derive(Debug)]
pub struct Playtest {
    /// The engine of the variant.
    pub engine: AnyEngine,
    /// The most games between equals.
    pub games: u64,
    /// The time after which no more are begun.
    pub time: Duration,
    /// Those of the search for each move.
    pub nodes: u64,
    /// Chooses the games.
    pub seed: u64,
    /// The games that are played at once. It does not change the report.
    pub threads: usize,
}

impl Playtest {
    /// Runs it, and tells `tell` of each game.
    pub fn run(&self, tell: &mut dyn FnMut()) -> Report {
        let started = Instant::now();
        let new_engine = || {
            let mut engine = self.engine.clone();
            engine.options_mut().hash_megabytes = 1;
            engine
        };
        let wins = wins::find(&new_engine, self.nodes, self.threads);
        let mut tally = report::Tally::new(self.engine.variant().description());
        let round = |engines: &mut _, number| games::round(engines, self.nodes, self.seed, number);
        in_order(
            (self.threads, self.games),
            || [new_engine(), new_engine()],
            round,
            |round| {
                tally.add(round);
                tell();
                if started.elapsed() < self.time {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            },
        );
        tally.report(&self.engine, wins)
    }
}
