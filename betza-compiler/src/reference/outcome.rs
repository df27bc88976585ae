//! The endings that a position shows without its history or clocks.

use std::cmp::Ordering;

use betza_runtime::__private::{
    Castling, Ending, Extinction, Figure, Goal, KindSet, Payoff, Proviso, Setup,
};
use betza_runtime::{Outcome, Piece, Reason, Region, Side, Square};

use super::{Interpreter, squares_of, squares_where};

impl Interpreter<'_> {
    /// The outcome by a lost royal piece, a decisive ending, checkmate or stalemate.
    #[must_use]
    pub fn outcome(&self, setup: &Setup) -> Option<Outcome> {
        self.decision(setup).or_else(|| {
            let (side, endings) = (setup.side_to_move, &self.description.endings);
            self.moves_despite_endings(setup).is_empty().then(|| {
                if self.is_in_check(setup, side) {
                    self.mate(setup)
                } else {
                    self.pay(setup, side, endings.stalemate, Reason::Stalemate)
                }
            })
        })
    }

    fn mate(&self, setup: &Setup) -> Outcome {
        let (mated, endings) = (setup.side_to_move, &self.description.endings);
        match (endings.lone_mate, endings.unprepared_mate) {
            (Some((kinds, payoff)), _)
                if (self.checkers(setup) - owned(setup, !mated, kinds)).is_empty() =>
            {
                self.pay(setup, !mated, payoff, Reason::ImproperMate)
            }
            (_, Some((_, payoff))) if !setup.has_prepared_mate[(!mated).index()] => {
                self.pay(setup, !mated, payoff, Reason::ImproperMate)
            }
            _ => self.pay(setup, mated, endings.checkmate, Reason::Checkmate),
        }
    }

    /// The side that has lost its last royal piece.
    pub(super) fn royal_loser(&self, setup: &Setup) -> Option<Side> {
        let is_problem = self.description.captures_to_hand && !self.description.royal_can_be_lost;
        in_turn(setup).find(|&side| self.has_lost(setup, side) && !is_problem)
    }

    /// The outcome by a lost royal piece or a decisive ending.
    pub(crate) fn decision(&self, setup: &Setup) -> Option<Outcome> {
        if let Some(loser) = self.royal_loser(setup) {
            return Some(Outcome::new(Some(!loser), Reason::RoyalLost));
        }
        self.description.endings.decisive.iter().find_map(|&ending| self.judge(setup, ending))
    }

    fn judge(&self, setup: &Setup, ending: Ending) -> Option<Outcome> {
        let mover = setup.last_mover();
        let (side, payoff, reason) = match ending {
            Ending::Extinction(rule) => {
                let side = in_turn(setup).find(|&side| is_extinct(setup, side, rule))?;
                let endings = &self.description.endings;
                let ends_other = |it: &Ending| matches!(*it, Ending::Extinction(rule) if is_extinct(setup, !side, rule));
                match endings.mutual_extinction.filter(|_| endings.decisive.iter().any(ends_other))
                {
                    Some(payoff) => (mover, payoff, Reason::Extinction),
                    None => (side, rule.payoff, Reason::Extinction),
                }
            }
            Ending::BareKing { payoff, trifles, stranded } => {
                return self.bare_king(setup, payoff, trifles, stranded);
            }
            Ending::Goal(goal) => return self.goal(setup, goal),
            Ending::Formation { kinds, figure, lines, payoff } => {
                let is_made =
                    self.makes(owned(setup, mover, kinds[mover.index()]), mover, figure, lines);
                let reason = if matches!(figure, Figure::Chain(_)) {
                    Reason::Connection
                } else {
                    Reason::Row
                };
                (is_made.then_some(mover)?, payoff, reason)
            }
            Ending::FullBoard { payoff } => {
                (self.empty_squares(setup).is_empty().then_some(mover)?, payoff, Reason::FullBoard)
            }
            Ending::Castled { ways, payoff } => {
                let (side, has_castled) = [mover, !mover]
                    .into_iter()
                    .find_map(|it| Some((it, self.has_castled(setup, it, ways[it.index()])?)))?;
                (if has_castled { side } else { !side }, payoff[side.index()], Reason::Castling)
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

    /// If `side` has none of its `ways` to castle left: whether its pieces stand as one of them leaves them.
    fn has_castled(&self, setup: &Setup, side: Side, ways: u8) -> Option<bool> {
        let all = self.description.castling[side.index()].iter().enumerate();
        let ways: Vec<&Castling> =
            all.filter(|(index, _)| ways >> index & 1 == 1).map(|it| it.1).collect();
        let holds = |square: Square, kind| setup.piece_at(square) == Some(Piece { side, kind });
        let is_open = |way: &&Castling| {
            setup.castling.contains(way.partner_from) && holds(way.partner_from, way.partner)
        };
        let is_done = |way: &&Castling| {
            let is_left = |at| {
                [way.king_to, way.partner_to].contains(&at)
                    || !holds(at, way.king) && !holds(at, way.partner)
            };
            holds(way.king_to, way.king)
                && holds(way.partner_to, way.partner)
                && is_left(way.king_from)
                && is_left(way.partner_from)
        };
        (!ways.is_empty() && !ways.iter().any(is_open)).then(|| ways.iter().any(is_done))
    }

    fn bare_king(
        &self,
        setup: &Setup,
        payoff: Payoff,
        trifles: KindSet,
        stranded: (KindSet, [Region; 2]),
    ) -> Option<Outcome> {
        let all: KindSet = self.description.kinds().collect();
        let on_board = |side: Side, kinds| {
            (owned(setup, side, kinds)
                - (owned(setup, side, stranded.0) & stranded.1[side.index()]))
            .len()
        };
        let is_bare = |side| on_board(side, all) == 1 && in_hand(setup, side, all) == 0;
        let side = in_turn(setup).find(|&side| is_bare(side))?;
        if is_bare(!side) {
            return Some(Outcome::new(None, Reason::BareKing));
        }
        let weighty = KindSet(all.0 & !trifles.0);
        let others = on_board(!side, weighty) + in_hand(setup, !side, weighty);
        let goes_on =
            side == setup.side_to_move && others == 2 || !trifles.is_empty() && others < 2;
        (!goes_on).then(|| self.pay(setup, side, payoff, Reason::BareKing))
    }

    fn has_arrived(&self, setup: &Setup, side: Side, goal: Goal) -> bool {
        let region = goal.region[side.index()];
        let arrived = owned(setup, side, goal.kinds[side.index()]) & region;
        let must_last = matches!(goal.proviso, Proviso::Lasts | Proviso::SafeOrLasts);
        let fills = goal.may_fill
            && (must_last || side != setup.side_to_move)
            && !arrived.is_empty()
            && region.iter().all(|it| !setup.is_empty(it));
        let is_safe = || {
            arrived.len() != goal.count.into()
                || arrived.iter().all(|it| self.attackers(setup, it, !side).is_empty())
        };
        (arrived.len() >= goal.count.into() || fills)
            && match goal.proviso {
                Proviso::Lasts | Proviso::SafeOrLasts if side == setup.side_to_move => true,
                Proviso::Lasts => false,
                Proviso::Safe | Proviso::SafeOrLasts => is_safe(),
                Proviso::None | Proviso::BlackMayFollow => true,
            }
    }

    fn goal(&self, setup: &Setup, goal: Goal) -> Option<Outcome> {
        let side = in_turn(setup).find(|&side| self.has_arrived(setup, side, goal))?;
        if goal.proviso != Proviso::SafeOrLasts && self.has_arrived(setup, !side, goal) {
            return Some(Outcome::new(None, Reason::Goal));
        }
        let may_answer = goal.proviso == Proviso::BlackMayFollow
            && (side, setup.side_to_move) == (Side::White, Side::Black)
            && self
                .moves_despite_endings(setup)
                .iter()
                .any(|mv| self.has_arrived(&mv.result, Side::Black, goal));
        (!may_answer).then(|| self.pay(setup, side, goal.payoff, Reason::Goal))
    }

    /// The outcome when something with this `payoff` happens to `side`.
    fn pay(&self, setup: &Setup, side: Side, payoff: Payoff, reason: Reason) -> Outcome {
        let winner = match payoff {
            Payoff::Wins => Some(side),
            Payoff::Loses => Some(!side),
            Payoff::Draws => None,
            Payoff::WinFor(winner) => Some(winner),
            Payoff::Points => self.leader(setup),
            Payoff::MorePieces => more_numerous(setup),
            Payoff::FewerPieces => more_numerous(setup).map(|side| !side),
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

fn in_hand(setup: &Setup, side: Side, kinds: KindSet) -> usize {
    kinds.iter().map(|kind| usize::from(setup.hands[side.index()][kind.index()])).sum()
}

fn more_numerous(setup: &Setup) -> Option<Side> {
    Side::BOTH
        .into_iter()
        .find(|&side| squares_of(setup, side).count() > squares_of(setup, !side).count())
}

fn is_extinct(setup: &Setup, side: Side, rule: Extinction) -> bool {
    let count = |side, kinds| owned(setup, side, kinds).len() + in_hand(setup, side, kinds);
    let (kinds, (least, rivals)) = (rule.kinds[side.index()], rule.against);
    let least = usize::from(least) + usize::from(rule.reply && side == setup.side_to_move);
    !kinds.is_empty() && count(side, kinds) <= rule.most.into() && count(!side, rivals) >= least
}
