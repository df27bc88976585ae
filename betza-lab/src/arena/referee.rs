//! One game of a match, by our rules.

use std::time::{Duration, Instant};

use betza_runtime::{AnyGame, Side};

use super::player::{Answer, Seat, Turn};
use crate::interruption;

/// What a clock may be overdrawn by, for the time that lines spend in pipes.
const GRACE: Duration = Duration::from_millis(20);

/// A game that has ended.
#[derive(Clone, Debug)]
pub struct Played {
    /// Its moves, the opening included.
    pub game: AnyGame,
    /// Those of White and Black.
    pub names: [String; 2],
    /// `None` for a draw.
    pub winner: Option<Side>,
    /// Why it ended.
    pub reason: String,
    /// Whether that was a fault of the loser, or its clock.
    pub is_forfeit: bool,
    /// By side: its time, and its moves.
    pub(super) effort: [(Duration, u32); 2],
}

/// Plays on from `game` with White in the first seat. Results that can be claimed are.
pub(super) fn play(mut game: AnyGame, seats: &mut [Seat; 2], max_plies: usize) -> Played {
    let given = seats.each_ref().map(|seat| seat.allowance.clock);
    let mut clocks = given.map(|own| own.or(given[0]).or(given[1]).unwrap_or_default());
    let mut effort = [(Duration::ZERO, 0); 2];
    let (winner, reason, is_forfeit) = loop {
        if let Some(outcome) = game.outcome() {
            break (outcome.winner, outcome.to_string(), false);
        } else if game.moves().len() >= max_plies || interruption::has_come() {
            break (None, format!("Draw after {max_plies} plies"), false);
        }
        let side = game.position().side_to_move();
        let (seat, started) = (&mut seats[side.index()], Instant::now());
        let answer = seat.player.answer(&Turn { game: &game, allowance: seat.allowance, clocks });
        let (taken, (left, increment)) = (started.elapsed(), clocks[side.index()]);
        effort[side.index()] = (effort[side.index()].0 + taken, effort[side.index()].1 + 1);
        if seat.allowance.clock.is_some() {
            if taken > left + GRACE {
                let winner = Some(!side).filter(|&it| game.position().can_win(it));
                break (winner, format!("{side} runs out of time"), true);
            }
            clocks[side.index()].0 = left.saturating_sub(taken) + increment;
        }
        let fault = match answer {
            Ok(Answer::Move(mv)) if game.play(&mv).is_ok() => continue,
            Ok(Answer::Move(_)) => "its move repeats a position too often".into(),
            Ok(Answer::Resignation) => break (Some(!side), format!("{side} resigns"), false),
            Err(cause) => cause,
        };
        break (Some(!side), format!("{side} forfeits: {fault}"), true);
    };
    let names = seats.each_ref().map(|seat| seat.name.clone());
    Played { game, names, winner, reason, is_forfeit, effort }
}
