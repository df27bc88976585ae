//! The moves that the course of the game speaks against, which the search cannot see from positions alone.

use betza_runtime::{AnyGame, AnyMove, Reason};

use crate::limits::Limits;

/// `limits`, with only the moves that are allowed after the game so far. Those that lose at once by chasing
/// or by going to and fro are left out, unless all do. `None` if such a rule leaves no move.
pub(super) fn with_sound_moves(game: &AnyGame, limits: &Limits) -> Option<Limits> {
    let (side, endings) = (game.position().side_to_move(), &game.position().description().endings);
    let loses_by_habit = endings.chase.is_some() || endings.to_and_fro.is_some();
    if !loses_by_habit && !endings.repetition.is_some_and(|rule| rule.is_forbidden) {
        return Some(limits.clone());
    }
    let mut moves = wanted_moves(game, limits);
    if loses_by_habit {
        let mut game = game.clone();
        narrow(&mut moves, |mv| {
            let outcome = game.play(mv).ok().and_then(|()| game.outcome());
            game.undo();
            outcome.is_none_or(|it| {
                it.winner != Some(!side)
                    || !matches!(it.reason, Reason::PerpetualChase | Reason::Repetition)
            })
        });
    }
    (!moves.is_empty()).then(|| Limits { moves, ..limits.clone() })
}

/// The legal moves that `limits` leave.
pub(super) fn wanted_moves(game: &AnyGame, limits: &Limits) -> Vec<AnyMove> {
    let mut moves = game.legal_moves();
    narrow(&mut moves, |mv| limits.moves.contains(mv));
    moves
}

/// Keeps the moves that are `good`, if any is.
fn narrow(moves: &mut Vec<AnyMove>, mut good: impl FnMut(&AnyMove) -> bool) {
    let kept: Vec<AnyMove> = moves.iter().filter(|mv| good(mv)).cloned().collect();
    if !kept.is_empty() {
        *moves = kept;
    }
}
