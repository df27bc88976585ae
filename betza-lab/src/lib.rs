//! What plays many games: [matches](arena), [training] and [play-tests](playtest).
//!
//! This crate is internal to the `betza` command. Any of its items may change in any release.

pub mod arena;
pub mod interruption;
mod openings;
mod parallel;
pub mod playtest;
pub mod statistics;
pub mod training;

use betza_runtime::{AnyGame, AnyVariant, Side};

/// Why something could not be done. The text names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(pub String);

/// The points of `side` in a game with this winner.
#[must_use]
pub fn points(winner: Option<Side>, side: Side) -> f64 {
    winner.map_or(0.5, |winner| f64::from(winner == side))
}

fn expect_playable(variant: &dyn AnyVariant) -> Result<(), Error> {
    let outcome = variant.start_position().outcome();
    outcome.map_or(Ok(()), |it| Err(Error(format!("the game is over at its start: {it}"))))
}

/// A hash of all positions of `game`.
fn course(game: &AnyGame) -> u64 {
    game.positions().iter().fold(0, |hash, it| (hash ^ it.zobrist()).wrapping_mul(0x100_0000_01b3))
}
