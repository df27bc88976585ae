//! Limits hold however slow a node is. Nothing here is timed: a slow node is one that the test holds up.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, Condvar, Mutex};
use std::time::Duration;

use betza::{Game, Position};
use betza_engine::{Clock, Engine, Evaluator, Limits};
use betza_variants::Chess;

betza::variant! {
    /// The queen can take the 48 pawns in more orders than could ever be listed.
    pub Chain {
        board 8x8;
        start "pppppppp/pppppppp/pppppppp/pppppppp/pppppppp/pppppppp/8/K2Q4 w - - 0 1";
        piece K King   K;
        piece Q Queen  Q;
        piece P Pawn   fmWfcF;
        Q continues capturing;
    }
}

const MELEE: &str = "qqqqkqqq/qqqqqqqq/8/8/8/8/QQQQQQQQ/QQQQKQQQ w - - 0 1";

/// Holds up every evaluation after the first few, until it is opened.
#[derive(Default)]
struct Gate {
    evaluations: AtomicUsize,
    /// Set by the first evaluation that is held up.
    is_reached: Arc<AtomicBool>,
    is_open: Mutex<bool>,
    opening: Condvar,
}

impl Gate {
    fn evaluator(self: &Arc<Gate>, free: usize) -> impl Evaluator<Chess> {
        let gate = self.clone();
        move |_: &Position<Chess>| {
            if gate.evaluations.fetch_add(1, Relaxed) >= free {
                gate.is_reached.store(true, Relaxed);
                // If a search waits for its node, this lets the test fail and not hang.
                let (patience, is_open) = (Duration::from_secs(60), gate.is_open.lock().unwrap());
                *gate.opening.wait_timeout_while(is_open, patience, |it| !*it).unwrap().0 = true;
            }
            0
        }
    }

    /// Returns whether it was still shut.
    fn open(&self) -> bool {
        let was_open = std::mem::replace(&mut *self.is_open.lock().unwrap(), true);
        self.opening.notify_all();
        !was_open
    }
}

fn stopped_by(flag: &Arc<AtomicBool>) -> Limits {
    let mut limits = Limits::default();
    limits.stop = Some(flag.clone());
    limits
}

#[test]
fn a_node_that_never_ends_holds_up_neither_time_nor_stop() {
    let (game, time) = (Game::<Chess>::start(), Duration::from_millis(30));
    // The root itself, its first move, and a later iteration with every helper.
    for (free, threads) in [(0, 1), (1, 1), (300, 4)] {
        for limit in 0..3 {
            let gate = Arc::new(Gate::default());
            let clock = Limits::clock(Clock::new(time, Duration::ZERO));
            let limits = &[Limits::time(time), clock, stopped_by(&gate.is_reached)][limit];
            let mut engine = Engine::with_evaluator(gate.evaluator(free));
            engine.options_mut().threads = threads;
            // The second search finds the engine still busy with the first.
            for _ in 0..2 {
                let analysis = engine.search(&game, limits, |_| {}).unwrap();
                assert!(game.position().is_legal(*analysis.best_move()));
            }
            assert!(gate.open(), "{limits:?} waited for evaluation {free}");
            assert_eq!(engine.search(&game, &Limits::depth(2), |_| {}).unwrap().depth, 2);
        }
    }
}

#[test]
fn a_late_search_gives_what_it_had_found() {
    let game = Game::<Chess>::new("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1".parse().unwrap());
    let (gate, has_line) = (Arc::new(Gate::default()), Arc::new(AtomicBool::new(false)));
    let (held, is_held) = (gate.evaluator(0), has_line.clone());
    let mut engine =
        Engine::with_evaluator(
            move |position: &Position<Chess>| {
                if is_held.load(Relaxed) { held.evaluate(position) } else { 0 }
            },
        );
    engine.options_mut().lines = 2;
    let limits = stopped_by(&gate.is_reached);
    let analysis = engine.search(&game, &limits, |_| has_line.store(true, Relaxed)).unwrap();
    assert!(gate.open());
    assert_eq!(game.position().san(*analysis.best_move()), "Ra8#");
}

#[test]
fn a_search_that_has_found_nothing_keeps_to_the_wanted_moves() {
    let (game, gate) = (Game::<Chess>::start(), Arc::new(Gate::default()));
    let wanted = game.position().parse_san("Nh3").unwrap();
    let mut limits = stopped_by(&gate.is_reached);
    limits.moves = vec![wanted.into()];
    let analysis = Engine::with_evaluator(gate.evaluator(0)).search(&game, &limits, |_| {});
    assert!(gate.open());
    assert_eq!(analysis.unwrap().line, [wanted]);
}

#[test]
fn no_position_is_evaluated_after_the_stop() {
    let game = Game::<Chess>::new(MELEE.parse().unwrap());
    for free in [1, 10, 100] {
        let gate = Arc::new(Gate::default());
        gate.open();
        let mut engine = Engine::with_evaluator(gate.evaluator(free));
        engine.search(&game, &stopped_by(&gate.is_reached), |_| {}).unwrap();
        assert_eq!(gate.evaluations.load(Relaxed), free + 1);
    }
}

#[test]
fn a_node_limit_holds_within_the_first_move_and_for_all_threads() {
    let game = Game::<Chess>::new(MELEE.parse().unwrap());
    for (threads, nodes) in [(1, 1000), (32, 1000), (32, 20_000)] {
        let mut engine = Engine::new();
        engine.options_mut().threads = threads;
        let analysis = engine.search(&game, &Limits::nodes(nodes), |_| {}).unwrap();
        assert!((nodes..nodes * 11 / 10).contains(&analysis.nodes), "{}", analysis.nodes);
        assert!(game.position().is_legal(*analysis.best_move()));
    }
}

#[test]
fn a_move_is_given_without_listing_the_continued_captures() {
    let is_reached = Arc::new(AtomicBool::new(false));
    let limits = stopped_by(&is_reached);
    let mut engine = Engine::with_evaluator(move |_: &Position<Chain>| {
        loop {
            is_reached.store(true, Relaxed);
            std::thread::park();
        }
    });
    let analysis = engine.search(&Game::start(), &limits, |_| {}).unwrap();
    assert!(["a1b1", "a1a2", "a1b2"].contains(&&*analysis.best_move().to_string()));
}

#[test]
#[should_panic = "no score"]
fn an_evaluators_panic_reaches_the_caller() {
    let mut engine = Engine::with_evaluator(|_: &Position<Chess>| panic!("no score"));
    engine.search(&Game::start(), &Limits::time(Duration::from_secs(600)), |_| {});
}

#[test]
fn a_listing_ends_with_its_search() {
    let mut engine = Engine::<Chain>::new();
    let easy = Game::new("p7/8/8/8/8/8/8/K2Q4 w - - 0 1".parse().unwrap());
    engine.search(&easy, &Limits::depth(1), |_| {}).unwrap();
    engine.search(&Game::start(), &Limits::time(Duration::from_millis(100)), |_| {}).unwrap();
    // A search without a time limit waits for the thread of the one before.
    assert_eq!(engine.search(&easy, &Limits::depth(1), |_| {}).unwrap().depth, 1);
}
