//! Whether a move is allowed, and whether the game is over.

use crate::backend::switches::Switches;
use crate::backend::{Backend, Generator, has};
use crate::rules::{
    boards, facing, gating, promotion, royal_bans, royalty, trade_ban, waiting, walls,
};
use crate::{Move, Outcome, Position};

/// Whether any rule forbids a move that a piece is able to make.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn may_forbid<V: Backend>(position: &Position<V>) -> bool {
    (has!(position, ROYALS) || has!(position, TRADE_BAN) || has!(position, PLACES_WALLS))
        && !boards::is_one_of_two(position)
}

/// Whether a move that takes `victims` is allowed just if no path then reaches the mover's royal piece,
/// whatever the kind of the piece that has moved.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn only_threats_decide<V: Backend>(position: &Position<V>, victims: V::Bits) -> bool {
    let others = position.switches().difference(Switches::BLIND_TO_THREATS | Switches::TRADE_BAN);
    // A capture can reopen a promotion, at which the enemy's chain of captures then stops.
    let counts_pieces = has!(position, CONTINUED_CAPTURE) && has!(position, PROMOTION_LIMITS);
    others.is_empty()
        && !counts_pieces
        && !(has!(position, TRADE_BAN) && trade_ban::concerns(position, victims))
}

/// Whether the rules allow `mv`, which leads from `position` to `next`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn allow<V: Backend>(position: &Position<V>, mv: Move<V>, next: &Position<V>) -> bool {
    if has!(position, GATING) && !gating::allows(position, mv) {
        return false;
    }
    if has!(position, ANSWERS_FACING)
        && let Some(is_allowed) = facing::settles(position, mv, next)
    {
        return is_allowed;
    }
    royalty::allows(position, mv, next)
        && !(has!(position, CHECK_BAN) && next.is_check())
        && !(has!(position, TRADE_BAN) && trade_ban::forbids(position, mv, next))
        && !(has!(position, ROYAL_BANS) && royal_bans::forbid(position, mv))
        && !(has!(position, PLACES_WALLS) && walls::parries(position, mv))
        && !(has!(position, WAITING) && waiting::parries(position, mv, next))
        && !(has!(position, TWO_BOARDS) && boards::is_unsafe_at_home(position, mv, next))
        && !(has!(position, PROMOTION_CANNOT_PARRY) && promotion::parries(position, mv))
}

/// The outcome if a rule has decided the position, which then has no moves.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn verdict<V: Backend>(position: &Position<V>) -> Option<Outcome> {
    if has!(position, LOSES_ROYALS)
        && let Some(outcome) = royalty::verdict(position)
    {
        return Some(outcome);
    }
    if has!(position, DECISIVE_ENDINGS) { V::Generator::ending(position) } else { None }
}
