//! Running out of pieces. See [`Extinction`] and [`Ending::BareKing`].

use super::endings::{affected, decide};
use crate::backend::{Backend, has};
use crate::bits::Bits;
use crate::board::piece::KindSet;
use crate::description::{Ending, Extinction, Payoff};
use crate::{Outcome, Position, Reason, Side};

/// The pieces of `kinds` in the hand of `side`.
#[cfg_attr(not(debug_assertions), inline(always))]
fn held<V: Backend>(position: &Position<V>, side: Side, kinds: KindSet) -> u32 {
    let slots = position.hand().iter().enumerate().filter(|(_, kind)| kinds.contains(**kind));
    slots.map(|(slot, _)| u32::from(position.held(side, slot))).sum()
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn is_extinct<V: Backend>(position: &Position<V>, side: Side, rule: &Extinction) -> bool {
    let on_board = |side, kinds| position.kinds_bits(kinds) & position.side_bits(side);
    let count = |side, kinds| on_board(side, kinds).count() + held(position, side, kinds);
    let (kinds, (least, rivals)) = (rule.kinds[side.index()], rule.against);
    let has_run_out = match rule.most {
        0 => {
            on_board(side, kinds).none()
                && !(has!(position, HANDS) && held(position, side, kinds) > 0)
        }
        most => count(side, kinds) <= most.into(),
    };
    let least = u32::from(least) + u32::from(rule.reply && side == position.side_to_move());
    !kinds.is_empty() && has_run_out && (least == 0 || count(!side, rivals) >= least)
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn verdict<V: Backend>(position: &Position<V>, rule: &Extinction) -> Option<Outcome> {
    let holds = [is_extinct(position, Side::White, rule), is_extinct(position, Side::Black, rule)];
    let side = affected(position, holds)?;
    match position.description().endings.mutual_extinction {
        Some(payoff) if is_extinct_by_any_rule(position, !side) => {
            decide(position, position.last_mover(), payoff, Reason::Extinction)
        }
        _ => decide(position, side, rule.payoff, Reason::Extinction),
    }
}

#[cold]
fn is_extinct_by_any_rule<V: Backend>(position: &Position<V>, side: Side) -> bool {
    let mut endings = position.constants().decisive.iter();
    endings.any(|it| matches!(it, Ending::Extinction(rule) if is_extinct(position, side, rule)))
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn bare_king<V: Backend>(
    position: &Position<V>,
    payoff: Payoff,
    trifles: KindSet,
    (stranded, squares): (KindSet, [V::Bits; 2]),
) -> Option<Outcome> {
    let pieces = |side: Side| {
        position.side_bits(side) & !(position.kinds_bits(stranded) & squares[side.index()])
    };
    let is_bare = |side| {
        let pieces = pieces(side);
        !pieces.many() && pieces.any() && held(position, side, KindSet(u128::MAX)) == 0
    };
    let side = affected(position, [is_bare(Side::White), is_bare(Side::Black)])?;
    if !trifles.is_empty() && position.is_lenient() {
        return None;
    }
    if is_bare(!side) {
        return decide(position, side, Payoff::Draws, Reason::BareKing);
    }
    let others = (pieces(!side) & !position.kinds_bits(trifles)).count()
        + held(position, !side, KindSet(!trifles.0));
    if side == position.side_to_move() && others == 2 || !trifles.is_empty() && others < 2 {
        return None;
    }
    decide(position, side, payoff, Reason::BareKing)
}
