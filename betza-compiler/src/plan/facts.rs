//! What the rules that are not paths need to know of the paths.

use betza_runtime::__private::{KindSet, PathFacts, Switches};
use betza_runtime::{Kind, Region, Side};

use super::Survey;
use super::footprint::Footprint;
use super::geometry::Geometry;
use super::legality::Threats;
use super::piece::PieceSurvey;
use crate::rules::{Actions, Facing, Length, Path};

impl Survey<'_> {
    pub fn path_facts(&self, threats: &Threats) -> PathFacts {
        let description = &self.rules.description;
        let decisive_promoters = Side::BOTH.map(|side| self.decisive_promoters(threats, side));
        let mut switches = self.legality(threats);
        let walkers: [KindSet; 2] = Side::BOTH.map(|side| {
            self.pieces_of(side)
                .filter(|it| !it.paths.walks.is_empty())
                .map(|it| it.piece.kind)
                .collect()
        });
        switches.set(
            Switches::WALKS,
            walkers != [KindSet::EMPTY; 2] || self.has(Switches::INDIRECT_CAPTURES),
        );
        switches
            .set(Switches::DECISIVE_PROMOTIONS, decisive_promoters.iter().any(|it| !it.is_empty()));
        let capturers = self.pieces.iter().filter(|it| !it.paths.en_passant.is_empty());
        let has_en_passant = !description.en_passant_routes.is_empty();
        PathFacts {
            switches,
            en_passant_capturers: capturers.map(|it| it.piece.kind).collect(),
            en_passant_watch: has_en_passant
                .then(|| Side::BOTH.map(|by| self.en_passant_watch(by))),
            check_sources: self.check_sources(),
            decisive_promoters,
            walkers,
            memoryless_chains: Side::BOTH.map(|side| {
                let memoryless = self.pieces_of(side).filter(|it| self.is_memoryless(it));
                memoryless.map(|it| it.piece.kind).collect()
            }),
        }
    }

    fn en_passant_watch(&self, by: Side) -> Vec<Region> {
        let board = self.board;
        let routes = self.pieces_of(by).flat_map(|it| it.paths.en_passant.keys());
        let reach = Footprint::of_routes(board, routes.map(|(_, links)| links)).ends.table(board);
        let (capturers, mut watch) = (board.inverse(&reach), vec![Region::EMPTY; board.size()]);
        let routes = self.rules.description.en_passant_routes.iter();
        for route in routes.filter(|route| route.piece.side != by) {
            let entry = &mut watch[usize::from(board.bit(route.to))];
            *entry = *entry | board.union(&capturers, route.crossed);
        }
        watch
    }

    fn check_sources(&self) -> Vec<Option<[Vec<Region>; 2]>> {
        let description = &self.rules.description;
        let may_not_mate = |side, kind| {
            self.rules.piece(side, kind).drop.is_some_and(|it| !it.may_mate || !it.may_check)
        };
        let is_asked = |kind| Side::BOTH.iter().any(|&it| may_not_mate(it, kind));
        let asked = description.kinds().filter(|&kind| is_asked(kind)).last();
        let kinds = description.kinds().take(asked.map_or(0, |last| last.index() + 1));
        kinds
            .map(|kind| is_asked(kind).then(|| Side::BOTH.map(|it| self.checks_by(it, kind))))
            .collect()
    }

    fn checks_by(&self, side: Side, kind: Kind) -> Vec<Region> {
        let board = self.board;
        let is_indirect = |survey: &PieceSurvey<'_>| {
            let mut links = survey.paths.plain_attacks.keys().flat_map(|(_, links)| links);
            !survey.paths.walked_attacks.is_empty()
                || survey.rules.continues_capturing
                || survey.rules.conversion.is_some()
                || links.any(|link| link.pass.intersects(Actions::OVER))
        };
        // A piece can also give check as another's screen, or leave a check that was there.
        if self.pieces_of(side).any(is_indirect)
            || self.has(Switches::ODD_ATTACKS)
            || self.rules.description.facing == Facing::MustBeAnswered
        {
            return vec![board.all(); board.size()];
        }
        let arriving = self.pieces_of(side).filter(|it| it.piece.kind == kind);
        let routes = arriving.flat_map(|it| it.paths.plain_attacks.keys()).map(|(_, links)| links);
        board.inverse(&Footprint::of_routes(board, routes).ends.table(board))
    }

    /// Whether the piece goes on capturing, and takes nothing by a longer way that it could not take by
    /// leaving out a part. That holds if it captures where it lands, by a leap or a ride over empty
    /// squares: a ride that crosses the square of an earlier victim could have started there.
    fn is_memoryless(&self, survey: &PieceSurvey<'_>) -> bool {
        let (all, own) = (self.board.all(), survey.rules);
        let mut triggers = own.promotion.iter().flat_map(|it| it.triggers.iter());
        let promotes_from_anywhere = triggers.all(|trigger| trigger.from == all);
        let allowed = self.rules.description.allowed_squares(survey.piece);
        let is_simple = |from: Region, path: &Path| match path.legs[..] {
            [leg] if leg.length == Length::ONE => true,
            [leg] if matches!(leg.length, Length::Steps { min: 1, .. }) => {
                leg.between == Actions::EMPTY
                    && promotes_from_anywhere
                    && (allowed - from).is_empty()
            }
            _ => false,
        };
        own.continues_capturing
            && !self.rules.description.victims_stay
            && survey.paths.walks.iter().all(|(scope, path)| is_simple(scope.from, path))
    }
}
