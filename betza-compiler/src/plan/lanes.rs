//! The rides that a count can take for all of one side's pieces at once.

use std::collections::BTreeMap;

use betza_runtime::{Kind, Region, Side};

use super::Plan;
use super::board::{Board, Step};
use super::footprint::Footprint;
use super::piece::PiecePlan;
use super::route::{Modes, Scope};
use super::shape::{Class, Group, Term};

/// The lanes of a vector.
pub const LANES: usize = 8;

/// Filling a vector costs about as much as looking up this many rays piece by piece.
const RAYS_PER_VECTOR: usize = 12;

/// Each direction, with the kinds that ride in it.
pub type Directions = Vec<(Step, Vec<Kind>)>;

impl Plan<'_> {
    /// The directions that `side` counts in lanes. Empty if it has too few riders to gain by that.
    pub fn lane_directions(&self, side: Side) -> Directions {
        let (mut directions, mut rays) = (BTreeMap::<_, Vec<_>>::new(), 0);
        for plan in self.pieces_of(side) {
            let count = self.rules.start.pieces().filter(|&(_, it)| it == plan.piece).count();
            let groups = plan.groups.iter().filter(|group| self.fits_lanes(plan, group));
            for links in groups.flat_map(|group| &group.routes) {
                directions.entry(links[0].step).or_default().push(plan.piece.kind);
                rays += count;
            }
        }
        let gains = rays >= RAYS_PER_VECTOR * directions.len().div_ceil(LANES);
        directions.into_iter().filter(|_| gains).collect()
    }

    /// The terms of a piece that are left when its rides are counted in lanes.
    pub fn terms_beside_lanes(&self, plan: &PiecePlan) -> Vec<Term> {
        let terms = plan.groups.iter().zip(&plan.terms);
        terms.filter(|(group, _)| !self.fits_lanes(plan, group)).map(|it| it.1.clone()).collect()
    }

    /// Whether each square that `group` reaches is exactly one move, which no other group gives.
    fn fits_lanes(&self, plan: &PiecePlan, group: &Group) -> bool {
        let (board, own) = (self.board, self.rules.piece(plan.piece.side, plan.piece.kind));
        let others = plan.groups.iter().filter(|&other| other != group);
        matches!(group.class, Class::Ride { wraps: false, min: 1, max: None, .. })
            && group.scope == Scope::everywhere(board)
            && group.modes == (Modes { quiet: true, captures: true })
            && own.promotion.is_none()
            && own.cannot_capture.is_empty()
            && self.rules.description.blast.is_none()
            && !self.rules.description.is_royal(plan.piece)
            && ends(board, [group])
                .into_iter()
                .zip(ends(board, others))
                .all(|(own, others)| (own & others).is_empty())
    }
}

fn ends<'a>(board: Board, groups: impl IntoIterator<Item = &'a Group>) -> Vec<Region> {
    Footprint::of_routes(board, groups.into_iter().flat_map(|group| &group.routes))
        .ends
        .table(board)
}
