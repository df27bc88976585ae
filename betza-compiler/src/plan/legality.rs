//! Where masks settle legality, and where moves must be played to test them.

use betza_runtime::__private::plan::{Form, Threat};
use betza_runtime::__private::{KindSet, Switches};
use betza_runtime::{Kind, Region, Side};

use super::Survey;
use super::piece::PieceSurvey;
use crate::rules::Facing;

/// The threats of each side.
pub type Threats = [Vec<Threat>; 2];

/// The threats of `by` that apply to a royal piece.
fn royal_threats(threats: &Threats, by: Side) -> impl Iterator<Item = &Threat> {
    threats[by.index()].iter().filter(|threat| threat.near.is_some())
}

impl Survey<'_> {
    /// The switches that say how far masks can be trusted.
    pub fn legality(&self, threats: &Threats) -> Switches {
        let is_exact =
            |threat: &Threat| matches!(threat.form, Form::Leap { .. } | Form::Ride { .. });
        let tests_moves = self.rules.description.trade_ban.is_some()
            || self.rules.description.checks_forbidden
            || !Side::BOTH.into_iter().all(|by| royal_threats(threats, by).all(is_exact));
        let mut switches = Switches::empty();
        switches.set(Switches::TESTS_MOVES, tests_moves || self.has(Switches::GUARDS_SEVERAL));
        switches.set(Switches::TESTS_ALL_MOVES, self.defeats_masks(threats));
        switches.set(Switches::CASTLES_BY_DANGER, !tests_moves && self.castles_by_danger());
        switches
    }

    /// Whether masks are of no use in any position.
    fn defeats_masks(&self, threats: &Threats) -> bool {
        let royal = self.rules.description.royal;
        let spares_some_royals = |by: Side| {
            royal_threats(threats, by).any(|threat| threat.spared.0 & royal[(!by).index()].0 != 0)
        };
        let switches = Switches::of(&self.rules.description);
        // A royal piece that survives its own blast attacks where the rest of its side cannot.
        let is_odd_blast = switches.contains(Switches::BLAST)
            && (!switches.contains(Switches::CAPTURER_DIES)
                || switches.contains(Switches::HOLDS_ROYALS));
        let moves_walls = Side::BOTH
            .iter()
            .any(|&it| self.rules.description.wall_placing(it).is_some_and(|it| !it.is_turn));
        let changes_threats =
            is_odd_blast || moves_walls || switches.contains(Switches::CONVERSION);
        // Gating is legal only if the move without it is, which the check given by the whole does not tell.
        let gates = self.rules.description.has_gating();
        let spreads = switches.intersects(Switches::BLAST | Switches::REVIEWS)
            || self.pieces.iter().any(|it| !it.paths.walks.is_empty());
        self.rules.description.checks_forbidden && (gates || spreads)
            || changes_threats && royal != [KindSet::EMPTY; 2]
            || Side::BOTH.into_iter().any(spares_some_royals)
    }

    /// The kinds of `side` for which the choice of promotion can decide whether a move is legal, each with
    /// the squares from which it might promote.
    pub fn decisive_promoters(&self, threats: &Threats, side: Side) -> Vec<(Kind, Region)> {
        let rules = self.rules;
        let enemies = || rules.description.kinds().map(|kind| rules.piece(!side, kind));
        let walks = rules.description.trade_ban.is_some()
            || royal_threats(threats, !side).any(|threat| threat.term.is_none());
        let mut marks = vec![rules.description.royal[side.index()]];
        marks.extend(enemies().map(|enemy| enemy.cannot_hop));
        marks.extend(enemies().filter(|_| walks).map(|enemy| enemy.cannot_capture));
        let acts_as_new_kind = self.has(Switches::DEFECTION | Switches::PARALYSIS);
        // A move is tested without its promotion, which may give a check that the other form does not.
        let promoter = |plan: &PieceSurvey<'_>| {
            let (kind, promotion) = (plan.piece.kind, plan.rules.promotion.as_ref()?);
            let differs = |mark: &KindSet| {
                promotion.choices.iter().any(|&choice| mark.contains(choice) != mark.contains(kind))
            };
            (rules.description.checks_forbidden
                || acts_as_new_kind
                || marks.iter().any(differs)
                || rules.description.is_royal(plan.piece))
            .then_some((kind, plan.promoting_origins))
        };
        self.pieces_of(side).filter_map(promoter).collect()
    }

    /// Whether the squares that the enemy attacks, if masks give them all, tell where a castling king may go.
    fn castles_by_danger(&self) -> bool {
        let description = &self.rules.description;
        let only_king_is_royal = |side: Side| {
            let rules = description.castling[side.index()].iter();
            rules
                .into_iter()
                .all(|rule| description.royal[side.index()] == KindSet::from_iter([rule.king]))
        };
        description.castling.iter().any(|rules| !rules.is_empty())
            && Side::BOTH.into_iter().all(only_king_is_royal)
            && self.rules.description.facing != Facing::MustBeAnswered
            && description.gates == [Region::EMPTY; 2]
    }
}
