//! Prints the mean microseconds that it takes to read the rules of a shuffle of 16 pieces and draw from it.

use std::hint::black_box;
use std::time::Instant;

use betza::{Shuffle, ShuffleError, Variant};
use betza_variants::Terachess;

/// The whole first rank.
const RULES: &str = "set shuffleset (S J H X F); set shaded (Y D); set symmetrized (O);";
const DRAWS: u32 = 2000;

fn main() -> Result<(), ShuffleError> {
    let start = Instant::now();
    for seed in 0..DRAWS {
        black_box(Shuffle::from_game_code(Terachess::DESCRIPTION, RULES)?.seeded(seed.into()));
    }
    println!("{}", (start.elapsed() / DRAWS).as_micros());
    Ok(())
}
