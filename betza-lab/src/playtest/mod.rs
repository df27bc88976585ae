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
use crate::{Error, expect_playable};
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
    /// Runs it, and now and then tells `tell` how many games it has played, and for how long.
    ///
    /// # Errors
    /// If the game is over at its start, or an interruption comes before one has ended.
    pub fn run(&self, tell: &mut dyn FnMut(u64, Duration)) -> Result<Report, Error> {
        expect_playable(self.engine.variant())?;
        let new_engine = || {
            let mut engine = self.engine.clone();
            engine.options_mut().hash_megabytes = 1;
            engine
        };
        let wins =
            wins::find(&new_engine, self.nodes, self.threads, &mut || tell(0, Duration::ZERO));
        let started = Instant::now();
        let mut tally = report::Tally::new(self.engine.variant().description());
        let round = |engines: &mut _, number| games::round(engines, self.nodes, self.seed, number);
        in_order(
            (self.threads, self.games),
            || [new_engine(), new_engine()],
            round,
            |round| {
                tally.add(round);
                tell(tally.games(), started.elapsed());
                if started.elapsed() < self.time {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            },
        );
        (tally.games() > 0)
            .then(|| tally.report(&self.engine, wins))
            .ok_or(Error("no game has ended".into()))
    }
}
