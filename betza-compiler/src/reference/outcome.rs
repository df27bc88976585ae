//! The endings that a position shows without its history or clocks.

use std::cmp::Ordering;

use betza_runtime::__private::{Ending, KindSet, Payoff, Setup};
use betza_runtime::{Outcome, Piece, Reason, Region, Side};

use super::{Interpreter, squares_of, squares_where};

impl Interpreter<'_> {
    /// The outcome by a lost royal piece, a decisive ending, checkmate or stalemate.
    #[must_use]
    pub fn outcome(&self, setup: &Setup) -> Option<Outcome> {
        self.decision(setup).or_else(|| {
            let (side, endings) = (setup.side_to_move, &self.description.endings);
            self.moves_despite_endings(setup).is_empty().then(|| {
                if self.is_in_check(setup, side) {
                    self.pay(setup, side, endings.checkmate, Reason::Checkmate)
                } else {
                    self.pay(setup, side, endings.stalemate, Reason::Stalemate)
                }
            })
        })
    }

    /// The outcome by a lost royal piece or a decisive ending.
    pub(super) fn decision(&self, setup: &Setup) -> Option<Outcome> {
        let has_lost = |&side: &Side| {
            !self.description.royal[side.index()].is_empty() && self.royals(setup, side).is_empty()
        };
        if let Some(loser) = in_turn(setup).find(has_lost) {
            return Some(Outcome::new(Some(!loser), Reason::RoyalLost));
        }
        self.description.endings.decisive.iter().find_map(|&ending| self.judge(setup, ending))
    }

    fn judge(&self, setup: &Setup, ending: Ending) -> Option<Outcome> {
        let (side, payoff, reason) = match ending {
            Ending::Extinction { kinds, payoff } => {
                let side =
                    in_turn(setup).find(|&side| is_extinct(setup, side, kinds[side.index()]));
                (side?, payoff, Reason::Extinction)
            }
            Ending::BareKing { payoff } => return self.bare_king(setup, payoff),
            Ending::Goal { kinds, region, reply, payoff } => {
                return self.goal(setup, kinds, region, reply, payoff);
            }
            Ending::Checks { payoff, .. } => {
                let side = in_turn(setup).find(|side| setup.checks_left[side.index()] == 0);
                (side?, payoff, Reason::CheckCount)
            }
            Ending::Passes { payoff } => {
                ((setup.passes >= 2).then_some(!setup.side_to_move)?, payoff, Reason::Passes)
            }
        };
        Some(self.pay(setup, side, payoff, reason))
    }

    fn bare_king(&self, setup: &Setup, payoff: Payoff) -> Option<Outcome> {
        let on_board = |side| squares_of(setup, side).count();
        let in_hand =
            |side: Side| setup.hands[side.index()].iter().map(|&n| usize::from(n)).sum::<usize>();
        let is_bare = |side| on_board(side) == 1 && in_hand(side) == 0;
        let side = in_turn(setup).find(|&side| is_bare(side))?;
        if is_bare(!side) {
            return Some(Outcome::new(None, Reason::BareKing));
        }
        let may_answer = side == setup.side_to_move && on_board(!side) + in_hand(!side) == 2;
        (!may_answer).then(|| self.pay(setup, side, payoff, Reason::BareKing))
    }

    fn goal(
        &self,
        setup: &Setup,
        kinds: [KindSet; 2],
        region: [Region; 2],
        reply: bool,
        payoff: Payoff,
    ) -> Option<Outcome> {
        let runners = |side: Side| owned(setup, side, kinds[side.index()]);
        let has_arrived = |side: Side| !(runners(side) & region[side.index()]).is_empty();
        let side = in_turn(setup).find(|&side| has_arrived(side))?;
        if has_arrived(!side) {
            return Some(Outcome::new(None, Reason::Goal));
        }
        let may_answer = reply
            && (side, setup.side_to_move) == (Side::White, Side::Black)
            && self.moves_despite_endings(setup).iter().any(|mv| {
                let black = Side::Black.index();
                !(owned(&mv.result, Side::Black, kinds[black]) & region[black]).is_empty()
            });
        (!may_answer).then(|| self.pay(setup, side, payoff, Reason::Goal))
    }

    /// The outcome when something with this `payoff` happens to `side`.
    fn pay(&self, setup: &Setup, side: Side, payoff: Payoff, reason: Reason) -> Outcome {
        let winner = match payoff {
            Payoff::Wins => Some(side),
            Payoff::Loses => Some(!side),
            Payoff::Draws => None,
            Payoff::WinFor(winner) => Some(winner),
            Payoff::Points => self.leader(setup),
        };
        Outcome::new(winner, reason)
    }

    fn leader(&self, setup: &Setup) -> Option<Side> {
        let endings = &self.description.endings;
        let mut points = [0, i64::from(endings.black_bonus)];
        for (_, Piece { side, kind }) in setup.pieces() {
            points[side.index()] += i64::from(endings.half_points[kind.index()]);
        }
        match points[0].cmp(&points[1]) {
            Ordering::Greater => Some(Side::White),
            Ordering::Less => Some(Side::Black),
            Ordering::Equal => None,
        }
    }
}

/// The side to move, then the other.
fn in_turn(setup: &Setup) -> impl Iterator<Item = Side> + use<> {
    [setup.side_to_move, !setup.side_to_move].into_iter()
}

fn owned(setup: &Setup, side: Side, kinds: KindSet) -> Region {
    squares_where(setup, |piece| piece.side == side && kinds.contains(piece.kind))
}

fn is_extinct(setup: &Setup, side: Side, kinds: KindSet) -> bool {
    !kinds.is_empty()
        && owned(setup, side, kinds).is_empty()
        && kinds.iter().all(|kind| setup.hands[side.index()][kind.index()] == 0)
}
