//! Prints seeded random games of a catalogue variant, for `scripts/compare_with_pyffish.py`.
//!
//! Each position is a line of tab-separated fields: its FEN, its legal moves, and the move played. The
//! legal moves are `?` but for every `EVERY`th position and the last. On a game's last line the move is
//! the score, or `*`, and a fourth field gives the reason.

use std::io::{self, BufWriter, Write};

use betza::{AnyGame, AnyMove, AnyVariant, Shuffle, find_variant};
use fastrand::Rng;

const LONGEST_GAME: usize = 300;

fn main() -> io::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let usage = || io::Error::other("usage: random_games VARIANT GAMES EVERY");
    let [name, games, every] = &arguments[..] else { return Err(usage()) };
    let variant = find_variant(betza_variants::ALL, name).ok_or_else(usage)?;
    let every = every.parse().map_err(|_| usage())?;
    let mut out = BufWriter::new(io::stdout().lock());
    for seed in 0..games.parse().map_err(|_| usage())? {
        print_game(variant, seed, every, &mut out)?;
    }
    out.flush()
}

fn print_game(
    variant: &dyn AnyVariant,
    seed: u64,
    every: u64,
    out: &mut impl Write,
) -> io::Result<()> {
    let start = Shuffle::declared(variant.description()).seeded(seed);
    let mut game = AnyGame::new(variant.parse_fen(&start).map_err(io::Error::other)?);
    let mut rng = Rng::with_seed(seed);
    // Chance alone seldom repeats a position, so in every fourth game the players come to seek that.
    let patience =
        if seed.is_multiple_of(4) { rng.usize(..LONGEST_GAME / 2) } else { LONGEST_GAME };
    loop {
        let (position, ply, outcome) = (game.position(), game.moves().len(), game.outcome());
        let mut moves = position.legal_moves();
        moves.sort();
        let is_last = outcome.is_some() || ply == LONGEST_GAME;
        let mut legal = "?".to_owned();
        if is_last || (seed + ply as u64).is_multiple_of(every) {
            legal = moves.iter().map(|mv| position.move_text(mv)).collect::<Vec<_>>().join(" ");
        }
        write!(out, "{position}\t{legal}\t")?;
        match outcome {
            Some(outcome) => return writeln!(out, "{}\t{:?}", outcome.result(), outcome.reason),
            None if is_last => return writeln!(out, "*\t"),
            None => rng.shuffle(&mut moves),
        }
        if ply >= patience {
            moves.sort_by_cached_key(|mv| std::cmp::Reverse(repetitiveness(&game, mv)));
        }
        let mv = &moves[0];
        writeln!(out, "{}\t", position.move_text(mv))?;
        game.play(mv).map_err(io::Error::other)?;
    }
}

/// Whether `mv` takes the player's last move back, and whether it checks.
fn repetitiveness(game: &AnyGame, mv: &AnyMove) -> (bool, bool) {
    let last = game.moves().iter().rev().nth(1);
    let mut next = game.position().clone();
    next.play_unchecked(mv);
    let undoes =
        last.is_some_and(|last| (last.from(), Some(last.to())) == (Some(mv.to()), mv.from()));
    (undoes, next.is_check())
}
