//! Scores as the search has them: one scale for estimates and for forced results.

use betza_runtime::{Outcome, Side};

use crate::analysis::Score;
use crate::board::MAX_PLY;

pub(super) const INFINITE: i32 = 32_000;
/// A win at the root. One that is further off is less by the turns until then.
pub(super) const WIN: i32 = 31_000;
/// The least score of a forced win.
pub(super) const DECIDED: i32 = WIN - 4 * MAX_PLY as i32;
pub(super) const MAX_ESTIMATE: i32 = 20_000;
/// A repetition that wins if it goes on. The loser may still turn aside, so it is no forced win.
pub(super) const WINNING_REPETITION: i32 = 5_000;

/// The score of `outcome` for `side`, `turns` turns from the root.
pub(super) fn of_outcome(outcome: Outcome, side: Side, turns: i32) -> i32 {
    sign(outcome, side) * (WIN - turns)
}

pub(super) fn sign(outcome: Outcome, side: Side) -> i32 {
    outcome.winner.map_or(0, |winner| if winner == side { 1 } else { -1 })
}

pub(super) fn is_decided(value: i32) -> bool {
    value.abs() >= DECIDED
}

/// `value` as seen from a position that is `turns` further along its line.
pub(super) fn shifted(value: i32, turns: i32) -> i32 {
    if is_decided(value) {
        value.signum() * (value.abs() + turns).clamp(DECIDED, WIN)
    } else {
        value
    }
}

pub(super) fn to_score(value: i32) -> Score {
    if is_decided(value) {
        Score::Mate(value.signum() * ((WIN - value.abs() + 1) / 2))
    } else {
        Score::Centipawns(value)
    }
}
