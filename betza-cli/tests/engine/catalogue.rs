//! Whole games in every variant of the catalogue.

use betza_runtime::{AnyGame, AnyVariant, Side};
use rayon::prelude::*;

use crate::Process;

/// No game of these tests comes near this length.
const MOST_PLIES: usize = 3000;

/// Plays a game in which a side with `Some` nodes is the engine, and one with `None` moves at random.
fn play(variant: &dyn AnyVariant, nodes: [Option<u32>; 2]) -> AnyGame {
    let mut random = fastrand::Rng::with_seed(1);
    let name = variant.description().name();
    let mut engine = Process::start(&["engine", name]);
    engine.send("setoption name Hash value 1");
    let (mut game, mut texts) = (AnyGame::new(variant.start_position()), Vec::<String>::new());
    while game.outcome().is_none() && texts.len() < MOST_PLIES {
        let position = game.position();
        let mv = if let Some(nodes) = nodes[position.side_to_move().index()] {
            // The last plies are enough to show repetitions, and much quicker to read than the game.
            let first = texts.len().saturating_sub(12);
            let (fen, moves) = (&game.positions()[first], texts[first..].join(" "));
            let best = engine
                .answer(format!("position fen {fen} moves {moves}\ngo nodes {nodes}"), "bestmove ");
            position.parse_move(&best).unwrap_or_else(|error| panic!("{name}: {position}: {error}"))
        } else {
            let mut moves = position.legal_moves();
            moves.sort();
            moves.swap_remove(random.usize(..moves.len()))
        };
        texts.push(position.move_text(&mv));
        game.play(&mv).unwrap();
    }
    assert_eq!(engine.finish(), "");
    game
}

#[test]
fn the_engine_plays_itself_to_the_end() {
    // Unequal strength keeps the games short.
    betza_variants::ALL.par_iter().for_each(|&variant| {
        assert!(play(variant, [Some(192), Some(64)]).outcome().is_some(), "{variant:?}");
    });
}

#[test]
fn the_engine_beats_a_random_mover() {
    let is_not_won = |&&variant: &&&dyn AnyVariant| {
        let outcome = play(variant, [None, Some(256)]).outcome();
        outcome.and_then(|outcome| outcome.winner) != Some(Side::Black)
    };
    let not_won: Vec<_> = betza_variants::ALL.par_iter().filter(is_not_won).collect();
    assert!(not_won.is_empty(), "{not_won:?}");
}
