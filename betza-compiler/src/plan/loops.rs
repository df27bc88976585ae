//! Which kinds share a loop of the generator.

use betza_runtime::__private::Mask;
use betza_runtime::__private::plan::{
    KindLoop, LookUp, PiecePlan, SetRoute, WalkLoop, WalkMotion, WalkNode,
};
use betza_runtime::Side;

use super::lanes::Directions;
use super::piece::PieceSurvey;
use super::shape::Shaper;
use super::tables::Tables;
use super::{Survey, chain, grouped};
use crate::rules::Actions;

impl Survey<'_> {
    /// The loops for the plain moves of the kinds of `side` that are not royal.
    pub(super) fn kind_loops(
        &self,
        tables: &mut Tables,
        side: Side,
        plans: &[Option<PiecePlan>],
        directions: &Directions,
    ) -> Vec<KindLoop> {
        let moves = |it: &&PieceSurvey<'_>| {
            !it.groups.is_empty() && !self.rules.description.is_royal(it.piece)
        };
        let alike = grouped(self.pieces_of(side).filter(moves), |survey| {
            let (kind, mut shaper) =
                (survey.piece.kind, Shaper { board: self.board, tables, name: &survey.label });
            let in_lanes = directions.iter().any(|(_, kinds)| kinds.contains(kind));
            let rest = survey.groups.iter().filter(|group| !self.fits_lanes(survey, group));
            let beside_lanes = in_lanes.then(|| survey.gait(&mut shaper, rest));
            let gait = plans[kind.index()].as_ref().map(|plan| &plan.moves);
            (beside_lanes, gait, &survey.rules.promotion, survey.moves_together.then_some(kind))
        });
        let kind_loop = |((beside_lanes, ..), kinds): ((_, _, _, _), Vec<&PieceSurvey<'_>>)| {
            let first = kinds[0];
            let set_moves = self.set_moves(first);
            let together = self.board.limit(self.board.all() - first.promoting_origins);
            KindLoop {
                kinds: kinds.iter().map(|it| it.piece.kind).collect(),
                first: first.piece.kind,
                beside_lanes,
                together: if set_moves.is_empty() { Mask::EMPTY } else { together },
                set_moves,
            }
        };
        alike.into_iter().map(kind_loop).collect()
    }

    /// The moves of all such pieces at once. Routes that lead equally far are joined, since they may meet.
    fn set_moves(&self, survey: &PieceSurvey<'_>) -> Vec<(i32, Vec<SetRoute>)> {
        let plain = survey.paths.plain.iter().filter(|_| survey.moves_together);
        let mut routes: Vec<_> = plain
            .filter_map(|((scope, links), &modes)| {
                let unmoved = scope.initial.then_some(survey.unmoved);
                chain::set_route(self.board, links, (*scope, modes), unmoved)
            })
            .collect();
        routes.sort_by_key(|&(delta, _)| (delta.abs(), delta));
        let joined = grouped(routes, |&(delta, _)| delta).into_iter();
        joined.map(|(delta, routes)| (delta, routes.into_iter().map(|it| it.1).collect())).collect()
    }
}

pub fn walk_loops(plans: &[Option<PiecePlan>]) -> Vec<WalkLoop> {
    let walkers = plans.iter().flatten().filter(|plan| !plan.walks.is_empty());
    let first_legs =
        |plan: &&PiecePlan| plan.walks.iter().flat_map(|it| &it.legs).map(met_piece).collect();
    let walk_loop = |(first_legs, plans): (_, Vec<&PiecePlan>)| WalkLoop {
        kinds: plans.iter().map(|plan| plan.piece.kind).collect(),
        first_legs,
    };
    grouped(walkers, first_legs).into_iter().map(walk_loop).collect()
}

/// If the leg is looked up and must end on a piece: that look-up, and whether a friend will do.
fn met_piece(leg: &WalkNode) -> Option<(LookUp, bool)> {
    let WalkMotion::LookUp(look_up) = &leg.motion else { return None };
    let meets_friends = leg.actions.intersects(Actions::TAKE_FRIEND | Actions::OVER_FRIEND);
    (!leg.actions.contains(Actions::EMPTY)).then(|| (look_up.clone(), meets_friends))
}
