//! Trains a network by self-play.
//!
//! Each round plays games with the last round's network, and then fits a new one to all games so far. Playing
//! takes most of the time, so the games are what is kept: a run goes on from its journal.

mod adam;
mod descent;
mod fit;
mod journal;
mod model;
mod samples;
mod self_play;

use std::ops::ControlFlow;
use std::path::Path;
use std::time::{Duration, Instant};

use betza_engine::{AnyEngine, Network};

use crate::Error;
use crate::arena::{Allowance, Entrant, Match, Mind, Standing};
use crate::parallel::in_order;
pub use fit::fit_terms;
pub use journal::Journal;
pub use samples::Lessons;

/// When each round's games end, as shares of a run's time.
const ROUNDS: [f64; 6] = [0.04, 0.11, 0.22, 0.38, 0.59, 0.84];
/// If more have no position to learn from, none will.
const FEW_GAMES: u64 = 100;
/// The time for a move in the last test, and the least and the most pairs of games that it has.
const TEST_MOVE: Duration = Duration::from_millis(3);
const TEST_PAIRS: (u64, u64) = (10, 500);

/// A run.
#[derive(Debug)]
pub struct Training {
    /// The engine to improve on.
    pub engine: AnyEngine,
    /// Chooses the games.
    pub seed: u64,
    /// The threads that play and fit.
    pub threads: usize,
    /// Those of the search for each move.
    pub nodes: u64,
}

/// What a run is at.
#[derive(Clone, Copy, Debug)]
pub enum Stage<'a> {
    /// It has so many games and positions to learn from.
    Playing(&'a Lessons),
    /// It has done this share of a fit.
    Fitting(f64),
    /// It plays the result against the engine that it started from.
    Testing(&'a Standing),
}

impl Training {
    /// Plays `games` into `journal`, or as many as `time` allows. The same seed gives the same games.
    ///
    /// # Errors
    /// If the journal cannot be written.
    pub fn play(
        &self,
        player: &AnyEngine,
        (games, time): (u64, Duration),
        (journal, lessons): (&mut Journal, &mut Lessons),
        tell: &mut dyn FnMut(Stage<'_>),
    ) -> Result<(), Error> {
        let (started, first, mut written) = (Instant::now(), journal.games(), Ok(()));
        let teacher = lessons.teacher();
        let new_engine = || {
            let mut engine = player.clone();
            engine.options_mut().hash_megabytes = 1;
            engine
        };
        let game = |engine: &mut AnyEngine, number| {
            let record = self_play::play(
                engine,
                self.nodes,
                &mut crate::openings::chance(self.seed, first + number),
            );
            (record.to_line(), teacher.samples(&record))
        };
        in_order((self.threads, games), new_engine, game, |(line, samples)| {
            written = journal.add(&line);
            lessons.add(&line, samples);
            tell(Stage::Playing(lessons));
            if written.is_ok() && started.elapsed() < time {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
        written
    }

    /// Plays and fits until the journal has had most of `time`, and leaves the rest for [`test`](Training::test).
    ///
    /// # Errors
    /// If the journal cannot be written, or no game has a position to learn from.
    pub fn learn(
        &self,
        time: Duration,
        (journal, lessons): (&mut Journal, &mut Lessons),
        tell: &mut dyn FnMut(Stage<'_>),
    ) -> Result<Network, Error> {
        for end in ROUNDS.map(|share| time.mul_f64(share)) {
            if journal.time() < end {
                let player = match lessons.games() {
                    ..FEW_GAMES if lessons.positions() == 0 => self.engine.clone(),
                    _ => self.equipped(self.fit(lessons, tell)?),
                };
                self.play(
                    &player,
                    (u64::MAX, end.saturating_sub(journal.time())),
                    (journal, lessons),
                    tell,
                )?;
            }
        }
        self.fit(lessons, tell)
    }

    /// The network that fits `lessons`, beginning with the engine's own.
    ///
    /// # Errors
    /// If there are none.
    pub fn fit(
        &self,
        lessons: &Lessons,
        tell: &mut dyn FnMut(Stage<'_>),
    ) -> Result<Network, Error> {
        if lessons.positions() == 0 {
            return Err(Error("no game has a quiet position to learn from".into()));
        }
        Ok(fit::fit(lessons, self.engine.network().as_ref(), self.threads, &mut |share| {
            tell(Stage::Fitting(share))
        }))
    }

    /// Plays `network` against the engine that the run started from, at equal time, for about `time`.
    ///
    /// # Errors
    /// None that these two engines can cause.
    pub fn test(
        &self,
        network: Network,
        time: Duration,
        tell: &mut dyn FnMut(Stage<'_>),
    ) -> Result<Standing, Error> {
        let entrant = |mut engine: AnyEngine| {
            engine.options_mut().hash_megabytes = 2;
            let allowance = Allowance { time: Some(TEST_MOVE), ..Allowance::default() };
            Entrant { name: None, mind: Mind::Own(Box::new(engine)), allowance }
        };
        let entrants = [self.equipped(network), self.engine.clone()].map(entrant);
        let test = Match {
            seed: self.seed,
            threads: self.threads,
            max_plies: 300,
            ..Match::new(self.engine.clone(), entrants, TEST_PAIRS.1)
        };
        let started = Instant::now();
        test.play(|_, standing| {
            tell(Stage::Testing(standing));
            let goes_on = standing.pairs.count() < TEST_PAIRS.0 || started.elapsed() < time;
            if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })
    }

    /// Adds the games of a file to `lessons`.
    ///
    /// # Errors
    /// If it cannot be read, is damaged, or is of other rules.
    pub fn read(&self, path: &Path, lessons: &mut Lessons) -> Result<(), Error> {
        journal::read(path, self.engine.variant(), lessons).map(drop)
    }

    fn equipped(&self, network: Network) -> AnyEngine {
        self.engine.clone().with_network(network).expect("it has just been fitted for these rules")
    }
}
