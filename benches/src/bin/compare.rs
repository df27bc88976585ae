//! Times betza beside each peer, and prints a line of tab-separated values for each pairing:
//! variant, position, mode, peer, and the millions of leaves a second of betza and of the peer.
//!
//! An argument keeps only the pairings that it names as `variant/peer`, `variant/` or `/peer`. The peer `loaded` is the wheel
//! against a loaded variant, `own-chess` is betza's chess, and `other-build` is the program that
//! `OTHER_BUILD` names.

use std::cell::LazyCell;
use std::time::{Duration, Instant};

use betza::{Position, Variant, VariantVisitor};
use betza_benches::Mode::{self, Count, List, Play, Search};
use betza_benches::loaded::loaded;
use betza_benches::other_build::{OtherBuild, serve};
use betza_benches::ours::middlegame;
use betza_benches::wheel::Wheel;
use betza_benches::{CHESS_POSITIONS, Contender, KIWIPETE, crates};
use betza_variants::Chess;

/// The two sides take turns until the time is up, within these numbers of turns, and each keeps its best.
const TURNS: [usize; 2] = [5, 45];
const TIME: Duration = Duration::from_millis(1500);

/// The depth is the first with this many leaves.
const LEAVES: u64 = 300_000;

/// The position that shogi libraries are compared on.
const FESTIVAL: &str =
    "l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL[RGgsnppppp] b - - 0 1";

type Start<'a> = &'a dyn Fn(&str) -> Box<dyn Contender>;

/// A contender, and the depth at which it is timed.
type Entrant = (Box<dyn Contender>, u32);

fn position<V: Variant>(fen: &str) -> Box<dyn Contender> {
    Box::new(fen.parse::<Position<V>>().expect("a valid FEN"))
}

fn depth_for(contender: &mut dyn Contender) -> u32 {
    (1..30).find(|&depth| contender.perft(depth, Count) >= LEAVES).expect("a depth")
}

/// The leaves of each side, and its millions of them a second.
fn race(entrants: &mut [Entrant; 2], mode: Mode) -> [(u64, f64); 2] {
    let (began, mut best) = (Instant::now(), [(0, Duration::MAX); 2]);
    for _ in (0..TURNS[1]).take_while(|&turn| turn < TURNS[0] || began.elapsed() < TIME) {
        for ((contender, depth), best) in entrants.iter_mut().zip(&mut best) {
            let (leaves, time) = contender.timed(*depth, mode);
            *best = (leaves, time.min(best.1));
        }
    }
    best.map(|(leaves, time)| (leaves, leaves as f64 / time.as_secs_f64() / 1e6))
}

/// One variant, and the filters of its pairings.
struct Pairings<'a> {
    variant: &'a str,
    start: String,
    ours: Start<'a>,
    filters: &'a [String],
}

impl Pairings<'_> {
    fn wants(&self, peer: &str) -> bool {
        let names =
            [format!("{}/{peer}", self.variant), format!("{}/", self.variant), format!("/{peer}")];
        self.filters.is_empty() || self.filters.iter().any(|filter| names.contains(filter))
    }

    fn print(
        &self,
        position: usize,
        mode: Mode,
        peer: &str,
        [(_, ours), (_, theirs)]: [(u64, f64); 2],
    ) {
        println!("{}\t{position}\t{}\t{peer}\t{ours:.4}\t{theirs:.4}", self.variant, mode.name());
    }

    /// Times the start position and `others`.
    fn against(&self, peer: &str, theirs: Start<'_>, others: &[&str], modes: &[Mode]) {
        let fens = [self.start.as_str()].into_iter().chain(others.iter().copied());
        for (index, fen) in fens.enumerate().filter(|_| self.wants(peer)) {
            let mut ours = (self.ours)(fen);
            let depth = depth_for(&mut *ours);
            let mut entrants = [(ours, depth), (theirs(fen), depth)];
            for &mode in modes {
                let result = race(&mut entrants, mode);
                // Fairy-Stockfish lists a mate by a pawn drop as a move.
                let allowed = if self.variant.contains("shogi") || self.variant == "judkins" {
                    result[0].0 / 200
                } else {
                    0
                };
                assert!(result[0].0.abs_diff(result[1].0) <= allowed, "{fen}: {result:?}");
                self.print(index, mode, peer, result);
            }
        }
    }

    fn against_crates(&self, middlegame: &str) {
        match self.variant {
            "chess" => {
                self.against("gigachess", &crates::giga, &CHESS_POSITIONS, &Mode::ALL);
                self.against("cozy-chess", &crates::cozy, &CHESS_POSITIONS, &Mode::ALL);
                self.against(
                    "shakmaty",
                    &crates::shakmaty_chess,
                    &CHESS_POSITIONS,
                    &[List, Play, Search],
                );
            }
            "shogi" => self.against("shunsai", &crates::shunsai, &[FESTIVAL], &[Count, List]),
            "atomic" => self.against("atomic-movegen", &crates::atomic, &[KIWIPETE], &[List]),
            "crazyhouse" => {
                self.against("shakmaty", &crates::shakmaty_crazyhouse, &[middlegame], &[List])
            }
            "antichess" => {
                self.against("shakmaty", &crates::shakmaty_antichess, &[middlegame], &[List])
            }
            _ => {}
        }
    }

    fn against_own_chess(&self, middlegame: &str) {
        let fens =
            [(&*self.start, &*Position::<Chess>::start().to_string()), (middlegame, KIWIPETE)];
        for (index, (own, chess)) in fens.into_iter().enumerate() {
            let mut entrants = [(self.ours)(own), position::<Chess>(chess)].map(|mut contender| {
                let depth = depth_for(&mut *contender);
                (contender, depth)
            });
            self.print(index, List, "own-chess", race(&mut entrants, List));
        }
    }
}

struct Compare {
    arguments: Vec<String>,
    wheel_variants: LazyCell<Vec<String>>,
}

impl Compare {
    fn run(&self, variant: &str, start: String, middlegame: &str, ours: Start<'_>) {
        if let [serves, name, fen] = &self.arguments[..]
            && serves == "--serve"
        {
            if name == variant {
                serve(&mut *ours(fen));
            }
            return;
        }
        let pairings = Pairings { variant, start, ours, filters: &self.arguments };
        pairings.against_crates(middlegame);
        let wheel = |fen: &str| Box::new(Wheel::start(variant, fen)) as _;
        let wheel_plays = || self.wheel_variants.iter().any(|name| name == variant);
        if pairings.wants("Fairy-Stockfish") && wheel_plays() {
            pairings.against("Fairy-Stockfish", &wheel, &[middlegame], &[List]);
        }
        if pairings.wants("own-chess") && !wheel_plays() {
            pairings.against_own_chess(middlegame);
        }
        if std::env::var_os("OTHER_BUILD").is_some() {
            let other = |fen: &str| Box::new(OtherBuild::start(variant, fen)) as _;
            pairings.against("other-build", &other, &[middlegame], &[Count, List]);
        }
        if pairings.wants("loaded") && wheel_plays() {
            let pairings = Pairings { ours: &|fen| loaded(variant, fen), ..pairings };
            pairings.against("loaded", &wheel, &[middlegame], &[List]);
        }
    }
}

impl VariantVisitor for Compare {
    fn visit<V: Variant>(&mut self) {
        let (start, middlegame) =
            (Position::<V>::start().to_string(), middlegame::<V>().to_string());
        self.run(V::DESCRIPTION.name(), start, &middlegame, &position::<V>);
    }
}

fn main() {
    let arguments = std::env::args().skip(1).collect();
    let mut compare = Compare { arguments, wheel_variants: LazyCell::new(Wheel::variants) };
    betza_variants::visit_all(&mut compare);
    #[cfg(feature = "variants")]
    betza_benches::invented::visit_all(&mut compare);
}
