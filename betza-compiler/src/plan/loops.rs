//! Which kinds share a loop of the generator.

use std::collections::BTreeSet;

use betza_runtime::__private::plan::{
    KindLoop, LookUp, PiecePlan, SetRoute, TableId, WalkFilter, WalkLoop, WalkMotion, WalkNode,
};
use betza_runtime::Side;

use super::geometry::{Geometry, Step};
use super::lanes::Directions;
use super::piece::PieceSurvey;
use super::route::{Link, Modes, Scope, step_of};
use super::shape::Shaper;
use super::tables::Tables;
use super::{Survey, chain, grouped};
use crate::rules::{Actions, Leg, Length, Path, Vector};

/// The most beginnings of walks, and legs of each, for which shifting sets beats a look-up for each piece.
const MAX_BEGINNINGS: usize = 4;
const MAX_BEGINNING_LEGS: usize = 3;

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
            let far_from_zone = self.board.limit(self.board.all() - first.plain_promoting_origins);
            KindLoop {
                kinds: kinds.iter().map(|it| it.piece.kind).collect(),
                first: first.piece.kind,
                beside_lanes,
                exits: self.exits(tables, first),
                far_from_zone,
                set_moves,
            }
        };
        alike.into_iter().map(kind_loop).collect()
    }

    /// The neighbouring squares on which all moves of a rider begin, if a friend there ends them. On a
    /// board of one word, the rides take no longer than that test.
    fn exits(&self, tables: &mut Tables, survey: &PieceSurvey<'_>) -> Option<TableId> {
        let (board, routes) = (self.board, || survey.paths.plain.keys().map(|(_, links)| links));
        let is_stopped = |link: Link| {
            let Vector { right, forward } = link.step.vector;
            right.abs().max(forward.abs()) == 1 && !link.pass.contains(Actions::OVER_FRIEND)
        };
        let rides = routes().flatten().any(|link| !link.is_step());
        (board.words() > 1 && rides && routes().all(|links| is_stopped(links[0]))).then(|| {
            let steps: BTreeSet<_> = routes().map(|links| links[0].step).collect();
            let exits =
                board.table(|from| steps.iter().filter_map(|&it| board.after(from, it)).collect());
            tables.sets(format!("{}_exits", survey.label), exits)
        })
    }

    /// The moves of all such pieces at once. Routes that lead equally far are joined, since they may meet.
    fn set_moves(&self, survey: &PieceSurvey<'_>) -> Vec<(i32, Vec<SetRoute>)> {
        let plain = survey.paths.plain.iter().filter(|_| survey.moves_together);
        let mut routes: Vec<_> = plain
            .flat_map(|((scope, links), &modes)| {
                let unmoved = scope.initial.then_some(survey.unmoved);
                chain::set_routes(self.board, links, (*scope, modes), unmoved)
            })
            .collect();
        routes.sort_by_key(|&(delta, _)| (delta.abs(), delta));
        let joined = grouped(routes, |&(delta, _)| delta).into_iter();
        joined.map(|(delta, routes)| (delta, routes.into_iter().map(|it| it.1).collect())).collect()
    }
}

impl Survey<'_> {
    pub(super) fn walk_loops(&self, side: Side, plans: &[Option<PiecePlan>]) -> Vec<WalkLoop> {
        let filter = |survey: &&PieceSurvey<'_>| {
            let walks = plans[survey.piece.kind.index()].iter().flat_map(|plan| &plan.walks);
            let first_legs = || walks.flat_map(|it| &it.legs).map(met_piece).collect::<Option<_>>();
            (self.walk_origins(survey).map(WalkFilter::Origins))
                .or_else(|| first_legs().map(WalkFilter::FirstLegs))
                .unwrap_or(WalkFilter::None)
        };
        let walk_loop = |(filter, pieces): (_, Vec<&PieceSurvey<'_>>)| WalkLoop {
            kinds: pieces.iter().map(|it| it.piece.kind).collect(),
            filter,
        };
        let walkers = self.pieces_of(side).filter(|it| !it.paths.walks.is_empty());
        grouped(walkers, filter).into_iter().map(walk_loop).collect()
    }

    /// The beginnings of the piece's walks, backward, if they are few and each needs some piece.
    fn walk_origins(&self, survey: &PieceSurvey<'_>) -> Option<Vec<(Actions, SetRoute)>> {
        let beginnings: BTreeSet<_> =
            survey.paths.walks.iter().map(|it| beginning(&it.1)).collect();
        let needs_piece =
            |links: &Vec<Link>| links.iter().any(|it| !it.pass.contains(Actions::EMPTY));
        let backward = |links: &Vec<Link>| {
            let passes = links.iter().rev().skip(1).map(|it| it.pass).chain([Actions::empty()]);
            let back = |(link, pass): (&Link, _)| Link {
                step: Step { vector: link.step.vector.reversed(), ..link.step },
                pass,
                ..*link
            };
            let back: Vec<Link> = links.iter().rev().zip(passes).map(back).collect();
            let anyhow = (Scope::everywhere(self.board), Modes::default());
            Some((links.last()?.pass, chain::set_routes(self.board, &back, anyhow, None).pop()?.1))
        };
        let is_cheap = beginnings.len() <= MAX_BEGINNINGS && beginnings.iter().all(needs_piece);
        is_cheap.then(|| beginnings.iter().filter_map(backward).collect())
    }
}

/// The first legs of `path`, as long as they are single steps to squares of the board that it has not
/// met. Each has what its square must hold for that, as if nothing were picked up.
fn beginning(path: &Path) -> Vec<Link> {
    let mut met = vec![(0, 0)];
    let link = |leg: &Leg| {
        let (file, rank) = met[met.len() - 1];
        let next = (file + i32::from(leg.step.right), rank + i32::from(leg.step.forward));
        let is_plain =
            leg.length == Length::ONE && !leg.wraps && !leg.end.contains(Actions::OFF_BOARD);
        let mut pass = leg.end & (Actions::EMPTY | Actions::OVER);
        pass.set(
            Actions::OVER_ENEMY,
            leg.end.intersects(Actions::OVER_ENEMY | Actions::TAKE_ENEMY),
        );
        pass.set(
            Actions::OVER_FRIEND,
            leg.end.intersects(Actions::OVER_FRIEND | Actions::TAKE_FRIEND),
        );
        (is_plain && !met.contains(&next)).then(|| {
            met.push(next);
            Link { step: step_of(leg), min: 1, max: 1, pass }
        })
    };
    path.legs.iter().take(MAX_BEGINNING_LEGS).map_while(link).collect()
}

/// If the leg is looked up and must end on a piece: that look-up, and whether a friend will do.
fn met_piece(leg: &WalkNode) -> Option<(LookUp, bool)> {
    let WalkMotion::LookUp(look_up) = &leg.motion else { return None };
    let meets_friends = leg.actions.intersects(Actions::TAKE_FRIEND | Actions::OVER_FRIEND);
    (!leg.actions.contains(Actions::EMPTY)).then(|| (look_up.clone(), meets_friends))
}
