//! Times betza beside each peer, and prints a line of tab-separated values for each pairing:
//! variant, position, mode, peer, and the millions of leaves a second of betza and of the peer.
//!
//! An argument keeps only the pairings whose `variant/peer` contains it.

use std::time::Duration;

use betza::{Position, Variant};
use betza_benches::Mode::{self, Count, List, Play};
use betza_benches::loaded::loaded;
use betza_benches::{Contender, KIWIPETE, crates};

/// The two sides take turns this often, and each keeps its best time.
const ROUNDS: usize = 15;

/// A peer, and how much work makes one sample.
struct Peer<'a> {
    start: &'a dyn Fn(&str) -> Box<dyn Contender>,
    name: &'a str,
    modes: &'a [Mode],
    /// The depth is the first with this many leaves.
    leaves: u64,
    /// Whether betza's side is loaded, and not compiled.
    is_loaded: bool,
}

impl<'a> Peer<'a> {
    fn new(
        name: &'a str,
        start: &'a dyn Fn(&str) -> Box<dyn Contender>,
        modes: &'a [Mode],
    ) -> Peer<'a> {
        Peer { start, name, modes, leaves: 500_000, is_loaded: false }
    }
}

fn compare<V: Variant>(middlegame: &str, peer: &Peer<'_>) {
    let (variant, filters) = (V::DESCRIPTION.name(), Vec::from_iter(std::env::args().skip(1)));
    if !filters.is_empty()
        && !filters.iter().any(|filter| format!("{variant}/{}", peer.name).contains(filter))
    {
        return;
    }
    for (label, fen) in
        [("start", &*Position::<V>::start().to_string()), ("middlegame", middlegame)]
    {
        let position = fen.parse::<Position<V>>().expect("a valid FEN");
        let depth = (1..).find(|&it| betza::perft(&position, it) >= peer.leaves).expect("a depth");
        let mut ours = if peer.is_loaded { loaded(variant, fen) } else { Box::new(position) };
        let mut theirs = (peer.start)(fen);
        for &mode in peer.modes {
            let mut best = [(0, Duration::MAX); 2];
            for _ in 0..ROUNDS {
                let samples = [ours.timed(depth, mode), theirs.timed(depth, mode)];
                best = [0, 1].map(|side| (samples[side].0, samples[side].1.min(best[side].1)));
            }
            // Fairy-Stockfish lists a mate by pawn drop as a move.
            assert!(
                best[0].0.abs_diff(best[1].0)
                    <= if variant == "shogi" { best[0].0 / 1000 } else { 0 },
                "{fen}: {best:?}"
            );
            let [ours, theirs] =
                best.map(|(leaves, time)| leaves as f64 / time.as_secs_f64() / 1e6);
            println!(
                "{variant}\t{label}\t{}\t{}\t{ours:.4}\t{theirs:.4}",
                format!("{mode:?}").to_lowercase(),
                peer.name
            );
        }
    }
}

fn main() {
    let all_modes = &[Count, List, Play];
    compare::<betza_variants::Chess>(KIWIPETE, &Peer::new("gigachess", &crates::giga, all_modes));
    compare::<betza_variants::Chess>(KIWIPETE, &Peer::new("cozy-chess", &crates::cozy, all_modes));
    compare::<betza_variants::Chess>(
        KIWIPETE,
        &Peer::new("shakmaty", &crates::shakmaty_chess, &[List, Play]),
    );
    #[cfg(feature = "variants")]
    variants::compare_all();
}

#[cfg(feature = "variants")]
mod variants {
    use betza_benches::interpreter::interpreter;
    use betza_benches::invented;
    use betza_benches::ours::middlegame;
    use betza_benches::wheel::Wheel;
    use betza_variants::*;

    use super::*;

    /// The position that shogi libraries are compared on.
    const FESTIVAL: &str =
        "l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL[RGgsnppppp] b - - 0 1";

    fn against<V: Variant>(peer: &Peer<'_>) {
        compare::<V>(&middlegame::<V>().to_string(), peer);
    }

    fn against_wheel<V: Variant>() {
        let start = |fen: &str| Box::new(Wheel::start(V::DESCRIPTION.name(), fen)) as _;
        against::<V>(&Peer::new("Fairy-Stockfish", &start, &[List]));
        against::<V>(&Peer { is_loaded: true, ..Peer::new("loaded", &start, &[List]) });
    }

    fn against_interpreter<V: Variant>() {
        let start = |fen: &str| interpreter(V::DESCRIPTION.name(), fen);
        against::<V>(&Peer { leaves: 1000, ..Peer::new("interpreter", &start, &[List]) });
    }

    pub fn compare_all() {
        compare::<Shogi>(FESTIVAL, &Peer::new("shunsai", &crates::shunsai, &[Count, List]));
        compare::<Atomic>(KIWIPETE, &Peer::new("atomic-movegen", &crates::atomic, &[List]));
        against::<Crazyhouse>(&Peer::new("shakmaty", &crates::shakmaty_crazyhouse, &[List]));
        against::<Antichess>(&Peer::new("shakmaty", &crates::shakmaty_antichess, &[List]));
        against_wheel::<Capablanca>();
        against_wheel::<Grand>();
        against_wheel::<Shako>();
        against_wheel::<Berolina>();
        against_wheel::<Grasshopper>();
        against_wheel::<Nightrider>();
        against_wheel::<Makruk>();
        against_wheel::<Courier>();
        against_wheel::<Xiangqi>();
        against_wheel::<Shogi>();
        against_wheel::<Crazyhouse>();
        against_wheel::<Atomic>();
        against_wheel::<invented::Thicket>();
        against_wheel::<invented::Meadow>();
        against_wheel::<invented::Harbour>();
        against_wheel::<invented::Steppe>();
        against_wheel::<invented::Rampart>();
        against_interpreter::<ChuShogi>();
        against_interpreter::<Terachess>();
        against_interpreter::<Rifle>();
    }
}
