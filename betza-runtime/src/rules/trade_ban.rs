//! The ban on trading some kinds. See [`TradeBan`](crate::description::TradeBan).

use crate::backend::{Backend, has};
use crate::bits::{Bits, Cpu};
use crate::generate::Turn;
use crate::{Move, Position};

/// Both sides' pieces of the kinds that cannot be traded.
#[cfg_attr(not(debug_assertions), inline(always))]
fn untradable<V: Backend>(position: &Position<V>) -> V::Bits {
    position.kinds_bits(position.constants().trade_ban.kinds)
}

/// Has the captures of untradable pieces tested that might be banned, and gives the pieces that can make one.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn narrow<V: Backend>(turn: &mut Turn<'_, V, impl Cpu>, royals: V::Bits) -> V::Bits {
    let (view, pieces) = (turn.view, untradable(turn.view.position));
    let targets = pieces & view.enemies;
    let mut careful = (pieces & view.friends).when(targets.any());
    if last(view.position).is_some() {
        for square in targets.squares() {
            careful |= view.attackers(turn.side, square);
        }
    }
    turn.guard.test_to |= targets;
    turn.guard.exposed |= targets;
    turn.guard.test_royal |= (careful & royals).any();
    if has!(turn.view.position, CAPTURES_SPREAD) {
        turn.guard.exposed = V::Bits::FULL;
    }
    careful
}

/// Whether the ban has a say in a capture of `victims`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn concerns<V: Backend>(position: &Position<V>, victims: V::Bits) -> bool {
    (victims & untradable(position)).any()
}

/// The enemy pieces of the untradable kinds that `mv` captures.
#[cfg_attr(not(debug_assertions), inline(always))]
fn victims<V: Backend>(position: &Position<V>, mv: Move<V>) -> V::Bits {
    position.victims(mv) & position.side_bits(!position.side_to_move()) & untradable(position)
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn is_begun_by<V: Backend>(position: &Position<V>, mv: Move<V>) -> bool {
    victims(position, mv).any() && !untradable(position).has(mv.raw_from())
}

/// Where the last move ended, if it began a trade.
pub(crate) fn last<V: Backend>(position: &Position<V>) -> Option<u8> {
    let flag = position.layout().trade;
    (has!(position, TRADE_BAN) && position.byte(flag) != 0).then(|| position.byte(flag + 1))
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn set_last<V: Backend>(position: &mut Position<V>, square: Option<u8>) {
    let flag = position.layout().trade;
    *position.byte_mut(flag) = square.is_some().into();
    *position.byte_mut(flag + 1) = square.unwrap_or(0);
}

pub(super) fn forbids<V: Backend>(position: &Position<V>, mv: Move<V>, next: &Position<V>) -> bool {
    let (taken, grid) = (victims(position, mv), position.grid());
    if taken.none() {
        return false;
    }
    if is_begun_by(position, mv) {
        return last(position).is_some_and(|square| (taken & !V::Bits::bit(square)).any());
    }
    let origin = grid.square(mv.raw_from());
    let trifles = position.kinds_bits(position.constants().trade_ban.trifles);
    let enemies = position.victims(mv) & position.side_bits(next.side_to_move());
    taken.squares().any(|victim| {
        let square = grid.square(victim);
        let distance =
            square.file().abs_diff(origin.file()).max(square.rank().abs_diff(origin.rank()));
        distance > 1
            && (enemies & !V::Bits::bit(victim) & !trifles).none()
            && next.all_bits().has(mv.raw_to())
            && next.attacker_bits(mv.raw_to(), next.side_to_move()).any()
    })
}
