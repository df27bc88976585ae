//! Perft by betza and by its peers, behind one interface.

mod child;
pub mod crates;
#[cfg(feature = "variants")]
pub mod invented;
pub mod loaded;
pub mod other_build;
pub mod ours;
pub mod wheel;

use std::time::{Duration, Instant};

use betza::{Move, Position, Variant};

/// What happens at the last ply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Sets of targets are counted.
    Count,
    /// Every move is written to a list.
    List,
    /// Every move is played.
    Play,
    /// What a search does at a node: the captures are listed, and each is played and tested for check.
    /// The nodes, the captures and the checks all count as leaves.
    Search,
}

impl Mode {
    /// Every mode.
    pub const ALL: [Mode; 4] = [Mode::Count, Mode::List, Mode::Play, Mode::Search];

    /// Its name in tables.
    pub fn name(self) -> &'static str {
        ["count", "list", "play", "search"][self as usize]
    }
}

/// A position in some library.
pub trait Contender {
    /// The leaves at `depth`, which is at least 1.
    fn perft(&mut self, depth: u32, mode: Mode) -> u64;

    /// The same, and how long it took.
    fn timed(&mut self, depth: u32, mode: Mode) -> (u64, Duration) {
        let start = Instant::now();
        (self.perft(depth, mode), start.elapsed())
    }
}

/// A seeded choice of moves.
pub struct Random(u64);

impl Default for Random {
    fn default() -> Random {
        Random(1)
    }
}

impl Random {
    /// One of the legal moves, whatever the order in which they are generated.
    pub fn legal_move<V: Variant>(&mut self, position: &Position<V>) -> Option<Move<V>> {
        let mut moves = position.legal_moves();
        moves.sort_by_key(|mv| (mv.from(), mv.to(), mv.promotion(), mv.dropped(), *mv));
        moves.first()?;
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        Some(moves[(self.0 >> 33) as usize % moves.len()])
    }
}

/// The middlegame that chess libraries are compared on.
pub const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

/// The chess positions beside the start: Kiwipete, a quiet middlegame and an endgame.
pub const CHESS_POSITIONS: [&str; 3] = [
    KIWIPETE,
    "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10",
    "5nk1/pp3pp1/2p4p/q7/2PPB2P/P5P1/1P5K/3Q4 w - - 1 28",
];
