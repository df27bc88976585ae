//! One game of the engine against itself.

use std::fmt::Write;

use betza_engine::{AnyEngine, Limits};
use betza_runtime::{AnyGame, AnyVariant, Side};
use fastrand::Rng;

use crate::openings::{self, WON, centipawns};

/// With fewer nodes for each legal move, a search would not get through all of them.
const NODES_FOR_A_MOVE: u64 = 4;
const MAX_PLIES: usize = 320;
/// Most games stop after so many plies with a lead of so much, and after more with hardly any.
const DECIDED: (usize, i32) = (4, 1000);
const DEAD: (usize, i32) = (20, 12);
const EARLIEST_DRAW: usize = 70;

/// A game, and what the search made of it.
pub(super) struct Record {
    pub game: AnyGame,
    /// White's score in each position: in centipawns, or [`WON`] either way.
    pub scores: Vec<i32>,
}

pub(super) fn play(engine: &mut AnyEngine, nodes: u64, rng: &mut Rng) -> Record {
    // Games at odds show what pieces are worth, which even ones seldom do.
    let missing = if rng.u8(..4) == 0 { rng.usize(1..=4) } else { 0 };
    let start = openings::at_odds(openings::start(engine.variant(), rng), missing, rng);
    let mut game = AnyGame::new(openings::random(start, rng.usize(3..=8), rng).position().clone());
    let (mut scores, is_played_out) = (Vec::new(), rng.u8(..5) == 0);
    let of_white = |side: Side, score: i32| if side == Side::White { score } else { -score };
    engine.forget();
    loop {
        if let Some(outcome) = game.outcome() {
            scores.push(outcome.winner.map_or(0, |winner| of_white(winner, WON)));
            break;
        }
        let least = NODES_FOR_A_MOVE * game.position().count_legal_moves() as u64;
        let found = engine.search(&game, &Limits::nodes(nodes.max(least)), |_| {});
        let score = found.as_ref().map_or(0, |it| centipawns(it.score));
        scores.push(of_white(game.position().side_to_move(), score));
        let goes_on = score.abs() < WON
            && scores.len() < MAX_PLIES
            && (is_played_out || !is_settled(&scores));
        let Some(found) = found.filter(|_| goes_on) else { break };
        game.play_unchecked(found.best_move());
    }
    Record { game, scores }
}

fn is_settled(scores: &[i32]) -> bool {
    let lasts = |plies: usize, holds: &dyn Fn(i32) -> bool| {
        scores.len() >= plies && scores.iter().rev().take(plies).all(|&score| holds(score))
    };
    [1, -1].iter().any(|sign| lasts(DECIDED.0, &|score| sign * score >= DECIDED.1))
        || scores.len() >= EARLIEST_DRAW && lasts(DEAD.0, &|score| score.abs() <= DEAD.1)
}

impl Record {
    /// The first FEN, a semicolon, and then scores and moves in turn.
    pub fn to_line(&self) -> String {
        let mut line = format!("{}; {}", self.game.positions()[0], self.scores[0]);
        for ((position, mv), score) in
            self.game.positions().iter().zip(self.game.moves()).zip(&self.scores[1..])
        {
            let _ = write!(line, " {} {score}", position.move_text(mv));
        }
        line
    }

    pub fn from_line(variant: &dyn AnyVariant, line: &str) -> Result<Record, String> {
        let (fen, rest) = line.split_once(';').ok_or("it is no game")?;
        let mut game = AnyGame::new(variant.parse_fen(fen).map_err(|error| error.to_string())?);
        let (mut words, mut scores) = (rest.split_whitespace(), Vec::new());
        loop {
            let score = words.next().and_then(|word| word.parse::<i16>().ok());
            scores.push(score.ok_or("a score is missing")?.into());
            let Some(text) = words.next() else { return Ok(Record { game, scores }) };
            game.play_unchecked(
                &game.position().parse_move(text).map_err(|error| error.to_string())?,
            );
        }
    }
}
