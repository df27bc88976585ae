//! Perft through betza's public interface, as a user would write it.

use std::hint::black_box;

use betza::{Position, Variant};

use crate::crates::leaf;
use crate::{Contender, Mode, Random};

impl<V: Variant> Contender for Position<V> {
    fn perft(&mut self, depth: u32, mode: Mode) -> u64 {
        match mode {
            Mode::Count => betza::perft(self, depth),
            Mode::List => list(self, depth),
            Mode::Play => play(self, depth),
            Mode::Search => search(self, depth),
        }
    }
}

fn list<V: Variant>(position: &Position<V>, depth: u32) -> u64 {
    let moves = position.legal_moves();
    if depth == 1 {
        return black_box(&moves).len() as u64;
    }
    let mut nodes = 0;
    for &mv in &moves {
        let mut next = position.clone();
        next.play_unchecked(mv);
        nodes += list(&next, depth - 1);
    }
    nodes
}

fn play<V: Variant>(position: &Position<V>, depth: u32) -> u64 {
    let mut nodes = 0;
    for &mv in &position.legal_moves() {
        let mut next = position.clone();
        next.play_unchecked(mv);
        nodes += if depth == 1 { leaf(&next) } else { play(&next, depth - 1) };
    }
    nodes
}

fn search<V: Variant>(position: &Position<V>, depth: u32) -> u64 {
    let mut nodes = u64::from(depth == 1);
    for &mv in &if depth == 1 { position.captures() } else { position.legal_moves() } {
        let mut next = position.clone();
        next.play_unchecked(mv);
        nodes += if depth == 1 {
            leaf(&next) + u64::from(next.is_check())
        } else {
            search(&next, depth - 1)
        };
    }
    nodes
}

/// The position after 30 plies of the first seeded random game that lasts so long and is not in check
/// then. If none of a hundred does, after 10 plies.
pub fn middlegame<V: Variant>() -> Position<V> {
    let mut random = Random::default();
    let game = |plies| {
        let mut position = Position::<V>::start();
        for _ in 0..plies {
            position.play_unchecked(random.legal_move(&position)?);
        }
        (position.has_legal_moves() && !position.is_check()).then_some(position)
    };
    [[30; 100], [10; 100]].into_iter().flatten().find_map(game).expect("a game that goes on")
}
