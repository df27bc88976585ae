//! The endings that a position shows by itself. See [`Ending`].

use super::{check_count, passing};
use crate::backend::{Backend, has, may_have};
use crate::bits::Bits;
use crate::board::piece::KindSet;
use crate::description::{Ending, Payoff};
use crate::generate::Request;
use crate::moves::Buffer;
use crate::{Outcome, Position, Reason, Side};

impl<V: Backend> Position<V> {
    /// The outcome that the position shows without its history or clocks: checkmate, stalemate, or an
    /// ending of the variant's own. A [`Game`](crate::Game) also knows repetition, the move limit and
    /// dead material.
    #[must_use]
    pub fn outcome(&self) -> Option<Outcome> {
        let verdict = self.variant_outcome();
        if verdict.is_some() || self.has_legal_moves() {
            return verdict;
        }
        let (side, endings) = (self.side_to_move(), &self.description().endings);
        if self.is_check() {
            decide(self, side, endings.checkmate, Reason::Checkmate)
        } else {
            decide(self, side, endings.stalemate, Reason::Stalemate)
        }
    }

    /// The outcome if an ending of the variant's own has decided the position. Unlike
    /// [`outcome`](Position::outcome) it does not look for checkmate or stalemate, and so costs nearly nothing.
    #[must_use]
    #[inline]
    pub fn variant_outcome(&self) -> Option<Outcome> {
        super::verdict(self)
    }
}

/// The outcome if the decisive ending with this index holds.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn decided<V: Backend>(position: &Position<V>, index: usize) -> Option<Outcome> {
    match position.constants().decisive[index] {
        Ending::Extinction { kinds, payoff } if may_have!(EXTINCTION) => {
            extinction(position, kinds, payoff)
        }
        Ending::BareKing { payoff } if may_have!(BARE_KING) => bare_king(position, payoff),
        Ending::Goal { kinds, region, reply, payoff } if may_have!(GOAL) => {
            goal(position, kinds, region, reply, payoff)
        }
        Ending::Checks { payoff, .. } if may_have!(COUNTS_CHECKS) => {
            check_count::verdict(position, payoff)
        }
        Ending::Passes { payoff } if may_have!(COUNTS_PASSES) => passing::verdict(position, payoff),
        _ => None,
    }
}

/// The outcome of an ending that happens to `side`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn decide<V: Backend>(
    position: &Position<V>,
    side: Side,
    payoff: Payoff,
    reason: Reason,
) -> Option<Outcome> {
    Some(Outcome::new(payoff.winner(side, || leader(position)), reason))
}

/// The side with more points on the board.
#[cold]
pub(crate) fn leader<V: Backend>(position: &Position<V>) -> Option<Side> {
    let description = position.description();
    let points = |side| -> i64 {
        let count = |kind| i64::from((position.kind_bits(kind) & position.side_bits(side)).count());
        let values = description.kinds().zip(description.endings.half_points.iter());
        values.map(|(kind, &value)| count(kind) * i64::from(value)).sum()
    };
    let lead =
        points(Side::White) - points(Side::Black) - i64::from(description.endings.black_bonus);
    (lead != 0).then_some(if lead > 0 { Side::White } else { Side::Black })
}

/// The side that something happens to, given for which sides it holds: the side to move comes first.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn affected<V: Backend>(position: &Position<V>, holds: [bool; 2]) -> Option<Side> {
    let side = position.side_to_move();
    (holds[0] | holds[1]).then(|| if holds[side.index()] { side } else { !side })
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn is_extinct<V: Backend>(position: &Position<V>, side: Side, kinds: KindSet) -> bool {
    !kinds.is_empty()
        && (position.kinds_bits(kinds) & position.side_bits(side)).none()
        && !(has!(position, HANDS) && kinds.iter().any(|kind| position.in_hand(side, kind) > 0))
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn extinction<V: Backend>(
    position: &Position<V>,
    [white, black]: [KindSet; 2],
    payoff: Payoff,
) -> Option<Outcome> {
    let holds =
        [is_extinct(position, Side::White, white), is_extinct(position, Side::Black, black)];
    decide(position, affected(position, holds)?, payoff, Reason::Extinction)
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn bare_king<V: Backend>(position: &Position<V>, payoff: Payoff) -> Option<Outcome> {
    let held = |side| -> u32 {
        (0..position.hand().len()).map(|slot| u32::from(position.held(side, slot))).sum()
    };
    let bare = |side| position.side_bits(side).count() == 1 && held(side) == 0;
    let side = affected(position, [bare(Side::White), bare(Side::Black)])?;
    if bare(!side) {
        return decide(position, side, Payoff::Draws, Reason::BareKing);
    }
    if side == position.side_to_move() && position.side_bits(!side).count() + held(!side) == 2 {
        return None;
    }
    decide(position, side, payoff, Reason::BareKing)
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn goal<V: Backend>(
    position: &Position<V>,
    kinds: [KindSet; 2],
    region: [V::Bits; 2],
    reply: bool,
    payoff: Payoff,
) -> Option<Outcome> {
    let white = position.kinds_bits(kinds[0]) & position.side_bits(Side::White);
    let black = position.kinds_bits(kinds[1]) & position.side_bits(Side::Black);
    let arrived = [(white & region[0]).any(), (black & region[1]).any()];
    let side = affected(position, arrived)?;
    if arrived[0] && arrived[1] {
        return decide(position, side, Payoff::Draws, Reason::Goal);
    }
    let may_follow = reply && side == Side::White && position.side_to_move() == Side::Black;
    if may_follow && can_arrive(position, kinds[1], region[1]) {
        return None;
    }
    decide(position, side, payoff, Reason::Goal)
}

/// Whether some move leaves Black with one of `kinds` in `region`, be it by a drop or a promotion.
#[cold]
fn can_arrive<V: Backend>(position: &Position<V>, kinds: KindSet, region: V::Bits) -> bool {
    let runners = |it: &Position<V>| it.kinds_bits(kinds) & it.side_bits(Side::Black);
    let mut request = if position.must_capture() { Request::CAPTURES } else { Request::ALL };
    if !has!(position, BRINGS_PIECES) {
        request = request.from(runners(position)).to(region);
    }
    let mut list = V::Buffer::new();
    position.list_allowed(&request, &mut list);
    list.moves().iter().any(|&mv| position.trying(mv, |next| (runners(next) & region).any()))
}
