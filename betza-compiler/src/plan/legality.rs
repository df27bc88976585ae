//! Where masks settle legality, and where moves must be played to test them.

use betza_runtime::__private::{Castling, HandUse, KindSet};
use betza_runtime::{Kind, Region, Side};

use super::Plan;
use super::piece::PiecePlan;

use super::threat::{Form, Threat};
use crate::rules::Facing;

impl Plan<'_> {
    /// The threats of `by` that apply to a royal piece.
    pub fn royal_threats(&self, by: Side) -> impl Iterator<Item = &Threat> {
        self.threats.by_side[by.index()].iter().filter(|threat| threat.near.is_some())
    }

    /// Whether masks leave some moves in doubt.
    pub fn tests_moves(&self) -> bool {
        let is_exact =
            |threat: &Threat| matches!(threat.form, Form::Leap { .. } | Form::Ride { .. });
        self.rules.description.trade_ban.is_some()
            || !Side::BOTH.into_iter().all(|by| self.royal_threats(by).all(is_exact))
    }

    /// Whether masks are of no use in any position.
    pub fn is_always_unusual(&self) -> bool {
        let royal = self.rules.description.royal;
        let spares_some_royals = |by: Side| {
            self.royal_threats(by).any(|threat| threat.limits.0.0 & royal[(!by).index()].0 != 0)
        };
        // A royal piece that survives its own blast attacks where the rest of its side cannot.
        let royal_survives =
            self.rules.description.blast.as_ref().is_some_and(|blast| !blast.capturer_dies)
                && royal != [KindSet::EMPTY; 2];
        // Gating is legal only if the move without it is, which the check given by the whole does not tell.
        let gates = self.rules.description.hand_use == HandUse::Gate;
        self.rules.description.checks_forbidden && gates
            || royal_survives
            || Side::BOTH.into_iter().any(spares_some_royals)
    }

    /// The kinds of `side` for which the choice of promotion can decide whether a move is legal, each with
    /// the squares from which it might promote.
    pub fn decisive_promoters(&self, side: Side) -> Vec<(Kind, Region)> {
        let rules = self.rules;
        let enemies = || rules.description.kinds().map(|kind| rules.piece(!side, kind));
        let walks = rules.description.trade_ban.is_some()
            || self.royal_threats(!side).any(|threat| threat.term.is_none());
        let mut marks = vec![rules.description.royal[side.index()]];
        marks.extend(enemies().map(|enemy| enemy.cannot_hop));
        marks.extend(enemies().filter(|_| walks).map(|enemy| enemy.cannot_capture));
        let promoter = |plan: &PiecePlan| {
            let (kind, promotion) =
                (plan.piece.kind, rules.piece(side, plan.piece.kind).promotion.as_ref()?);
            let differs = |mark: &KindSet| {
                promotion.choices.iter().any(|&choice| mark.contains(choice) != mark.contains(kind))
            };
            (marks.iter().any(differs) || rules.description.is_royal(plan.piece))
                .then_some((kind, plan.promoting_origins))
        };
        self.pieces_of(side).filter_map(promoter).collect()
    }

    /// Whether the squares that the enemy attacks tell where a castling king may go.
    pub fn castles_by_danger(&self) -> bool {
        let description = &self.rules.description;
        let only_king_is_royal = |side: Side| {
            let rules = description.castling[side.index()].iter();
            rules
                .into_iter()
                .all(|rule| description.royal[side.index()] == KindSet::from_iter([rule.king]))
        };
        description.castling.iter().any(|rules| !rules.is_empty())
            && Side::BOTH.into_iter().all(only_king_is_royal)
            && !self.tests_moves()
            && self.rules.description.facing != Facing::MustBeAnswered
            && description.gates == [Region::EMPTY; 2]
    }

    /// Whether an enemy could stand behind the partner on its rank.
    pub fn partner_uncovers(&self, rule: &Castling) -> bool {
        !self.rules.description.shuffle.is_empty()
            || (1..self.board.files - 1).contains(&rule.partner_from.file())
    }
}
