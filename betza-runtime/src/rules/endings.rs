//! The endings that a position shows by itself. See [`Ending`].

use super::{castling, check_count, extinction, formation, goal, mating, passing};
use crate::backend::{Backend, may_have};
use crate::bits::Bits;
use crate::description::{Ending, Figure, Payoff};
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
        self.outcome_without_moves()
    }

    /// The outcome if the side to move had no move: checkmate or stalemate. A search that has listed the
    /// moves needs no more.
    #[must_use]
    pub fn outcome_without_moves(&self) -> Option<Outcome> {
        if self.is_check() {
            return mating::outcome(self);
        }
        decide(self, self.side_to_move(), self.description().endings.stalemate, Reason::Stalemate)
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
    let mover = position.last_mover();
    match position.constants().decisive[index] {
        Ending::Extinction(ref rule) if may_have!(EXTINCTION) => {
            extinction::verdict(position, rule)
        }
        Ending::BareKing { payoff, trifles, stranded } if may_have!(BARE_KING) => {
            extinction::bare_king(position, payoff, trifles, stranded)
        }
        Ending::Goal(ref rule) if may_have!(GOAL) => goal::verdict(position, rule),
        Ending::Formation { kinds, figure, lines, payoff } if may_have!(FORMATION) => {
            let pieces = position.kinds_bits(kinds[mover.index()]) & position.side_bits(mover);
            formation::is_made(position, pieces, figure, lines).then_some(())?;
            let is_chain = matches!(figure, Figure::Chain(_));
            decide(position, mover, payoff, if is_chain { Reason::Connection } else { Reason::Row })
        }
        Ending::FullBoard { payoff } if may_have!(FULL_BOARD) && position.empty_bits().none() => {
            decide(position, mover, payoff, Reason::FullBoard)
        }
        Ending::Castled { ways, payoff } if may_have!(CASTLING_ENDS) => {
            castling::verdict(position, ways, payoff)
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
    Some(Outcome::new(payoff.winner(side, || leader(position, payoff)), reason))
}

/// The side that leads by what `payoff` counts on the board.
#[cold]
pub(crate) fn leader<V: Backend>(position: &Position<V>, payoff: Payoff) -> Option<Side> {
    let description = position.description();
    let pieces = |side| i64::from(position.side_bits(side).count());
    let points = |side| -> i64 {
        let count = |kind| i64::from((position.kind_bits(kind) & position.side_bits(side)).count());
        let values = description.kinds().zip(description.endings.half_points.iter());
        values.map(|(kind, &value)| count(kind) * i64::from(value)).sum()
    };
    let lead = match payoff {
        Payoff::MorePieces => pieces(Side::White) - pieces(Side::Black),
        Payoff::FewerPieces => pieces(Side::Black) - pieces(Side::White),
        _ => points(Side::White) - points(Side::Black) - i64::from(description.endings.black_bonus),
    };
    (lead != 0).then_some(if lead > 0 { Side::White } else { Side::Black })
}

/// The side that something happens to, given for which sides it holds: the side to move comes first.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn affected<V: Backend>(position: &Position<V>, holds: [bool; 2]) -> Option<Side> {
    let side = position.side_to_move();
    (holds[0] | holds[1]).then(|| if holds[side.index()] { side } else { !side })
}
