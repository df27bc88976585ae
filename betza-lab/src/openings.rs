//! Varied positions to begin games from.

use betza_engine::{AnyEngine, Limits, Score};
use betza_runtime::{AnyGame, AnyPosition, AnyVariant, Shuffle};
use fastrand::Rng;

/// The attempts at an even opening.
const TRIES: usize = 40;
/// The centipawns by which an even opening may differ from its start.
const EVEN: i32 = 120;
const GLANCE_NODES: u64 = 2000;

/// The generator of the game with this number.
pub(crate) fn chance(seed: u64, number: u64) -> Rng {
    Rng::with_seed(Rng::with_seed(seed).u64(..) ^ number.wrapping_mul(0x9e37_79b9_7f4a_7c15))
}

/// The start position, shuffled if the variant is.
pub(crate) fn start(variant: &dyn AnyVariant, rng: &mut Rng) -> AnyPosition {
    let shuffle =
        variant.description().is_shuffled().then(|| Shuffle::declared(variant.description()));
    let fen =
        shuffle.and_then(|it| it.seeded_where(rng.u64(..), |fen| variant.parse_fen(fen).is_ok()));
    fen.and_then(|fen| variant.parse_fen(&fen).ok()).unwrap_or_else(|| variant.start_position())
}

/// Up to `plies` random moves, none of which ends the game.
pub(crate) fn random(start: AnyPosition, plies: usize, rng: &mut Rng) -> AnyGame {
    let mut game = AnyGame::new(start);
    for _ in 0..plies {
        let Some(mv) = rng.choice(game.legal_moves()) else { break };
        game.play_unchecked(&mv);
        if game.outcome().is_some() {
            game.undo();
        }
    }
    game
}

/// The same, but as near as can be found to the start's balance, so that the players decide the game.
pub(crate) fn even(judge: &mut AnyEngine, plies: usize, rng: &mut Rng) -> AnyGame {
    let start = start(judge.variant(), rng);
    let mut glance = |game: &AnyGame| {
        judge.forget();
        let score =
            judge.search(game, &Limits::nodes(GLANCE_NODES), |_| {}).map(|it| centipawns(it.score));
        score.unwrap_or(0)
            * if game.position().side_to_move() == start.side_to_move() { 1 } else { -1 }
    };
    let mut best = (i32::MAX, AnyGame::new(start.clone()));
    let usual = glance(&best.1);
    for _ in 0..TRIES {
        let game = random(start.clone(), plies, rng);
        let tilt = (glance(&game) - usual).abs();
        if tilt < best.0 {
            best = (tilt, game);
        }
        if tilt <= EVEN {
            break;
        }
    }
    best.1
}

/// `start` without up to `count` random pieces. Each kind that a side has is as likely to go as any other.
pub(crate) fn at_odds(mut start: AnyPosition, count: usize, rng: &mut Rng) -> AnyPosition {
    for _ in 0..count {
        let description = start.description();
        let squares =
            |piece: betza_runtime::Piece| start.by_kind(piece.kind) & start.by_side(piece.side);
        let present = description.all_pieces().filter(|&it| !description.is_royal(it)).map(squares);
        let kind = rng.choice(Vec::from_iter(present.filter(|squares| !squares.is_empty())));
        let Some(square) = kind.and_then(|squares| rng.choice(Vec::from_iter(squares))) else {
            break;
        };
        let edited = start.edit().remove(square).finish().ok();
        start = edited.filter(|it| AnyGame::new(it.clone()).outcome().is_none()).unwrap_or(start);
    }
    start
}

/// What stands for a forced win.
pub(crate) const WON: i32 = 30_000;

pub(crate) fn centipawns(score: Score) -> i32 {
    match score {
        Score::Centipawns(score) => score,
        Score::Mate(moves) if moves > 0 => WON,
        Score::Mate(_) => -WON,
    }
}
