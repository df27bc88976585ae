//! The endings that a position shows by itself. Generated code calls those that its variant has.

use super::Position;
use crate::bits::Bits;
use crate::description::Payoff;
use crate::generate::Request;
use crate::{Kind, Outcome, Reason, Side, Variant};

impl<V: Variant> Position<V> {
    /// The outcome that the position shows without its history or clocks: checkmate, stalemate, or an
    /// ending of the variant's own. A [`Game`](crate::Game) also knows repetition, the move limit and
    /// dead material.
    #[must_use]
    pub fn outcome(&self) -> Option<Outcome> {
        let verdict = self.variant_outcome();
        if verdict.is_some() || self.has_legal_moves() {
            return verdict;
        }
        let endings = &V::DESCRIPTION.endings;
        if self.is_check() {
            decide(self, self.side, endings.checkmate, Reason::Checkmate)
        } else {
            decide(self, self.side, endings.stalemate, Reason::Stalemate)
        }
    }

    /// The outcome if an ending of the variant's own has decided the position. Unlike
    /// [`outcome`](Position::outcome) it does not look for checkmate or stalemate, and so costs nearly nothing.
    #[must_use]
    #[inline]
    pub fn variant_outcome(&self) -> Option<Outcome> {
        V::verdict(self)
    }
}

/// The outcome of an ending that happens to `side`.
#[cfg_attr(not(debug_assertions), inline(always))]
fn decide<V: Variant>(
    position: &Position<V>,
    side: Side,
    payoff: Payoff,
    reason: Reason,
) -> Option<Outcome> {
    Some(Outcome::new(payoff.winner(side, || leader(position)), reason))
}

/// The side with more points on the board.
#[cold]
pub(super) fn leader<V: Variant>(position: &Position<V>) -> Option<Side> {
    let endings = &V::DESCRIPTION.endings;
    let points = |side| -> i64 {
        let count = |kind| i64::from((position.kind_bits(kind) & position.side_bits(side)).count());
        V::DESCRIPTION
            .kinds()
            .zip(endings.half_points.iter())
            .map(|(kind, &value)| count(kind) * i64::from(value))
            .sum()
    };
    let lead = points(Side::White) - points(Side::Black) - i64::from(endings.black_bonus);
    (lead != 0).then_some(if lead > 0 { Side::White } else { Side::Black })
}

/// The side that something happens to, given for which sides it holds: the side to move comes first.
#[cfg_attr(not(debug_assertions), inline(always))]
fn affected<V: Variant>(position: &Position<V>, holds: [bool; 2]) -> Option<Side> {
    let side = position.side;
    (holds[0] | holds[1]).then(|| if holds[side.index()] { side } else { !side })
}

/// A side with royal kinds has no royal piece.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn royal_lost<V: Variant>(position: &Position<V>) -> Option<Outcome> {
    let lost = |side: Side| !V::ROYAL[side.index()].is_empty() && position.royal_bits(side).none();
    let side = affected(position, [lost(Side::White), lost(Side::Black)])?;
    decide(position, side, Payoff::Loses, Reason::RoyalLost)
}

/// See [`Ending::Extinction`](crate::description::Ending::Extinction).
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn extinction<V: Variant>(
    position: &Position<V>,
    kinds: [&[Kind]; 2],
    payoff: Payoff,
) -> Option<Outcome> {
    let extinct = |side: Side| {
        let kinds = kinds[side.index()];
        !kinds.is_empty()
            && (position.kinds_bits(kinds) & position.side_bits(side)).none()
            && kinds.iter().all(|&kind| position.in_hand(side, kind) == 0)
    };
    let side = affected(position, [extinct(Side::White), extinct(Side::Black)])?;
    decide(position, side, payoff, Reason::Extinction)
}

/// See [`Ending::BareKing`](crate::description::Ending::BareKing).
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn bare_king<V: Variant>(position: &Position<V>, payoff: Payoff) -> Option<Outcome> {
    let held =
        |side| (0..V::HAND.len()).map(|slot| u32::from(position.held(side, slot))).sum::<u32>();
    let bare = |side| position.side_bits(side).count() == 1 && held(side) == 0;
    let side = affected(position, [bare(Side::White), bare(Side::Black)])?;
    if bare(!side) {
        return decide(position, side, Payoff::Draws, Reason::BareKing);
    }
    if side == position.side && position.side_bits(!side).count() + held(!side) == 2 {
        return None;
    }
    decide(position, side, payoff, Reason::BareKing)
}

/// See [`Ending::Goal`](crate::description::Ending::Goal).
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn goal<V: Variant>(
    position: &Position<V>,
    kinds: [&[Kind]; 2],
    region: [V::Bits; 2],
    reply: bool,
    payoff: Payoff,
) -> Option<Outcome> {
    let runners = |side: Side| position.kinds_bits(kinds[side.index()]) & position.side_bits(side);
    let arrived = |side: Side| (runners(side) & region[side.index()]).any();
    let side = affected(position, [arrived(Side::White), arrived(Side::Black)])?;
    if arrived(!side) {
        return decide(position, side, Payoff::Draws, Reason::Goal);
    }
    if reply
        && side == Side::White
        && position.side == Side::Black
        && can_arrive(position, runners(Side::Black), region[1])
    {
        return None;
    }
    decide(position, side, payoff, Reason::Goal)
}

#[cold]
fn can_arrive<V: Variant>(position: &Position<V>, runners: V::Bits, region: V::Bits) -> bool {
    let request = if position.must_capture() { Request::CAPTURES } else { Request::ALL };
    position.count_part(&request.from(runners).to(region)) > 0
}

/// See [`Ending::Checks`](crate::description::Ending::Checks).
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn checks<V: Variant>(position: &Position<V>, payoff: Payoff) -> Option<Outcome> {
    let done = |side| position.checks_left(side) == Some(0);
    let side = affected(position, [done(Side::White), done(Side::Black)])?;
    decide(position, side, payoff, Reason::CheckCount)
}

/// See [`Ending::Passes`](crate::description::Ending::Passes).
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn passes<V: Variant>(position: &Position<V>, payoff: Payoff) -> Option<Outcome> {
    if position.passes() < 2 {
        None
    } else {
        decide(position, !position.side, payoff, Reason::Passes)
    }
}
