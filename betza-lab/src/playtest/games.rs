//! The games of one round.

use betza_engine::{AnyEngine, Limits, Score};
use betza_runtime::{AnyGame, AnyMove, Side};
use fastrand::Rng;

use super::values::{Balance, balances};
use crate::openings::{self, centipawns};
use crate::{interruption, points};

/// A game that gets this long counts as a draw.
pub const MAX_PLIES: usize = 400;
/// How many times as many nodes the deeper search has.
pub const DEEPER: u64 = 4;

/// In the first plies a move is drawn from so many of the best, if they are within so many centipawns of it.
/// Random moves would be blunders, and hide what the start is worth.
const OPENING_PLIES: usize = 10;
const CHOICES: (usize, i32) = (5, 40);
/// A position with more legal moves gets more nodes in proportion, so that a search sees them all.
const USUAL_MOVES: u64 = 100;
const ODDS_GAMES: usize = 4;
/// The rounds for each pair of unequal games.
const UNEQUAL_EVERY: u64 = 4;

pub(super) struct Round {
    pub game: AnyGame,
    /// From all its games.
    pub balances: Vec<Balance>,
    /// The deeper search's mean points in a pair of games.
    pub deeper: Option<f64>,
}

pub(super) fn round(engines: &mut [AnyEngine; 2], nodes: u64, seed: u64, number: u64) -> Round {
    let rng = &mut openings::chance(seed, number);
    let opening = sound_opening(&mut engines[0], nodes, rng);
    let game = played(opening.clone(), engines, [nodes; 2]);
    let (mut found, quick) = (balances(&game), nodes.div_ceil(DEEPER));
    for _ in 0..ODDS_GAMES {
        let start =
            openings::at_odds(openings::start(engines[0].variant(), rng), rng.usize(1..=6), rng);
        found.extend(balances(&played(openings::random(start, 2, rng), engines, [quick; 2])));
    }
    let deeper = number.is_multiple_of(UNEQUAL_EVERY).then(|| {
        let gained = Side::BOTH.map(|deep| {
            let game = played(
                opening.clone(),
                engines,
                Side::BOTH.map(|it| if it == deep { nodes } else { quick }),
            );
            points(game.outcome().and_then(|outcome| outcome.winner), deep)
        });
        (gained[0] + gained[1]) / 2.0
    });
    Round { game, balances: found, deeper }
}

fn sound_opening(engine: &mut AnyEngine, nodes: u64, rng: &mut Rng) -> AnyGame {
    let mut game = AnyGame::new(openings::start(engine.variant(), rng));
    engine.forget();
    engine.options_mut().lines = CHOICES.0;
    while game.moves().len() < OPENING_PLIES && game.outcome().is_none() {
        let mut lines: Vec<Option<(AnyMove, i32)>> = vec![None; CHOICES.0];
        let best = engine.search(&game, &limits(&game, nodes.saturating_mul(2)), |line| {
            lines[line.rank - 1] = Some((line.best_move().clone(), centipawns(line.score)));
        });
        let Some(best) = best else { break };
        // Among forced wins, or forced losses, only the best line is sound: `centipawns` cannot tell them apart.
        let is_open = matches!(best.score, Score::Centipawns(_));
        let near = lines
            .into_iter()
            .flatten()
            .filter(|it| is_open && it.1 >= centipawns(best.score) - CHOICES.1);
        game.play_unchecked(
            &rng.choice(Vec::from_iter(near)).map_or_else(|| best.best_move().clone(), |it| it.0),
        );
    }
    engine.options_mut().lines = 1;
    game
}

fn limits(game: &AnyGame, nodes: u64) -> Limits {
    let moves = (game.position().count_legal_moves() as u64).max(USUAL_MOVES);
    interruption::heeded_by(Limits::nodes(nodes.saturating_mul(moves) / USUAL_MOVES))
}

/// `game` to its end, with White's and Black's searches of so many nodes.
fn played(mut game: AnyGame, engines: &mut [AnyEngine; 2], nodes: [u64; 2]) -> AnyGame {
    engines.iter_mut().for_each(AnyEngine::forget);
    while game.moves().len() < MAX_PLIES && game.outcome().is_none() && !interruption::has_come() {
        let side = game.position().side_to_move().index();
        let Some(found) = engines[side].search(&game, &limits(&game, nodes[side]), |_| {}) else {
            break;
        };
        game.play_unchecked(found.best_move());
    }
    game
}
