//! Matches between two engines. Each opening is played once with either colour.

mod player;
mod process;
mod referee;
mod uci;
mod xboard;

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::time::Duration;

use betza_engine::AnyEngine;
use betza_runtime::{AnyGame, Side};

use crate::parallel::in_order;
use crate::statistics::Sample;
use crate::{Error, course, expect_playable, openings, points};
pub use player::{Allowance, Entrant, Mind, Protocol};
pub use referee::Played;

/// A match ends after so many pairs running that only repeat earlier ones.
const MAX_REPEATS: u64 = 50;

/// A match that is still to be played.
#[derive(Debug)]
pub struct Match {
    /// An engine of the variant, which picks even openings.
    pub judge: AnyEngine,
    /// The first is the one whose score is told.
    pub entrants: [Entrant; 2],
    /// The most pairs of games.
    pub pairs: u64,
    /// The openings, which are taken in turn. Without any they are random.
    pub book: Vec<AnyGame>,
    /// The length of a random opening.
    pub opening_plies: usize,
    /// A game that gets this long is drawn.
    pub max_plies: usize,
    /// Chooses the random openings.
    pub seed: u64,
    /// The games that are played at once.
    pub threads: usize,
}

/// How a match stands, for its first entrant.
#[derive(Clone, Copy, Debug, Default)]
pub struct Standing {
    /// Games won, drawn and lost.
    pub results: [u64; 3],
    /// The mean points of each pair.
    pub pairs: Sample,
    /// By entrant: the games that it has lost by a fault.
    pub forfeits: [u64; 2],
    /// The pairs that only repeated earlier ones, and do not count.
    pub repeats: u64,
    /// By entrant: its time, and its moves.
    effort: [(Duration, u32); 2],
}

impl Standing {
    /// Each entrant's mean time for a move.
    #[must_use]
    pub fn move_times(&self) -> [Duration; 2] {
        self.effort.map(|(time, moves)| time / moves.max(1))
    }

    fn add(&mut self, pair: &[Played; 2]) {
        let mut sum = 0.0;
        for (played, first) in pair.iter().zip(Side::BOTH) {
            let gained = points(played.winner, first);
            self.results[2 - (2.0 * gained) as usize] += 1;
            sum += gained;
            for (entrant, side) in [first, !first].into_iter().enumerate() {
                let (time, moves) = played.effort[side.index()];
                self.effort[entrant] =
                    (self.effort[entrant].0 + time, self.effort[entrant].1 + moves);
                self.forfeits[entrant] +=
                    u64::from(played.is_forfeit && played.winner == Some(!side));
            }
        }
        self.pairs = self.pairs.with(sum / 2.0);
    }
}

impl Match {
    /// A match of random openings, with the usual limits.
    #[must_use]
    pub fn new(judge: AnyEngine, entrants: [Entrant; 2], pairs: u64) -> Match {
        Match {
            judge,
            entrants,
            pairs,
            book: Vec::new(),
            opening_plies: 4,
            max_plies: 400,
            seed: 1,
            threads: 1,
        }
    }

    /// Plays it, and shows `watch` each pair until that breaks. The first entrant has White in a pair's first game.
    ///
    /// # Errors
    /// If an engine cannot be started, or cannot play the variant; or if the openings leave nothing to play.
    pub fn play(
        &self,
        mut watch: impl FnMut(&[Played; 2], &Standing) -> ControlFlow<()>,
    ) -> Result<Standing, Error> {
        if self.book.is_empty() {
            expect_playable(self.judge.variant())?;
        }
        let longest = self.book.iter().map(|opening| opening.moves().len()).max();
        if longest.unwrap_or(self.opening_plies) >= self.max_plies {
            return Err(Error("an opening is as long as a game may be; raise --max-plies".into()));
        }
        let new_table = || {
            let mut judge = self.judge.clone();
            judge.options_mut().hash_megabytes = 1;
            (judge, [None, None])
        };
        let (mut standing, mut seen, mut repeats) = (Ok(Standing::default()), HashSet::new(), 0);
        let take = |pair: Result<[Played; 2], Error>| match (pair, &mut standing) {
            (Ok(pair), Ok(standing))
                if !seen.insert(pair.each_ref().map(|it| course(&it.game))) =>
            {
                (standing.repeats, repeats) = (standing.repeats + 1, repeats + 1);
                if repeats < MAX_REPEATS {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            }
            (Ok(pair), Ok(standing)) => {
                repeats = 0;
                standing.add(&pair);
                watch(&pair, standing)
            }
            (failed, _) => {
                standing = failed.and(standing.clone());
                ControlFlow::Break(())
            }
        };
        let pair = |(judge, seats): &mut (AnyEngine, _), number| {
            let opening = match self.book.len() {
                0 => openings::even(
                    judge,
                    self.opening_plies,
                    &mut openings::chance(self.seed, number),
                ),
                length => self.book[number as usize % length].clone(),
            };
            Ok([self.game(seats, &opening, Side::White)?, self.game(seats, &opening, Side::Black)?])
        };
        in_order((self.threads, self.pairs), new_table, pair, take);
        standing
    }

    fn game(
        &self,
        seats: &mut [Option<player::Seat>; 2],
        opening: &AnyGame,
        first: Side,
    ) -> Result<Played, Error> {
        let seat = |kept: &mut Option<player::Seat>, entrant: &Entrant| {
            let ready = |mut seat: player::Seat| seat.player.begin(opening).ok().map(|()| seat);
            if let Some(seat) = kept.take().filter(|it| it.player.can_play_again()).and_then(ready)
            {
                return Ok(seat);
            }
            let mut seat = entrant.seat(self.judge.variant().description())?;
            seat.player.begin(opening).map_err(|cause| Error(format!("{}: {cause}", seat.name)))?;
            Ok::<_, Error>(seat)
        };
        let mut sitting =
            [seat(&mut seats[0], &self.entrants[0])?, seat(&mut seats[1], &self.entrants[1])?];
        sitting.rotate_left(first.index());
        let played = referee::play(opening.clone(), &mut sitting, self.max_plies);
        sitting.rotate_left(first.index());
        // An engine that has failed may be in any state, so both begin anew.
        *seats = sitting.map(|seat| (!played.is_forfeit).then_some(seat));
        Ok(played)
    }
}
