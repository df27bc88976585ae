//! The rides that a count can take for all of one side's pieces at once.

use std::collections::BTreeMap;

use betza_runtime::{Region, Side};

use super::footprint::Footprint;
use super::geometry::{Geometry, Step};
use super::piece::PieceSurvey;
use super::route::{Modes, Scope};
use super::shape::{Class, Group, leads_up};
use super::{Survey, grouped};
use betza_runtime::__private::Grid;
use betza_runtime::__private::plan::LaneCount;
use betza_runtime::__private::{KindSet, Lanes, Mask, Switches};

/// The lanes of a vector.
const LANES: usize = 8;

/// Filling a vector costs about as much as looking up this many rays piece by piece.
const RAYS_PER_VECTOR: usize = 12;

/// Each direction, with the kinds that ride in it.
pub type Directions = Vec<(Step, KindSet)>;

impl Survey<'_> {
    /// The directions that `side` counts in lanes. Empty if it has too few riders to gain by that.
    pub fn lane_directions(&self, side: Side) -> Directions {
        let (mut directions, mut rays) = (BTreeMap::<_, KindSet>::new(), 0);
        for plan in self.pieces_of(side) {
            let count = self.rules.start.pieces().filter(|&(_, it)| it == plan.piece).count();
            let groups = plan.groups.iter().filter(|group| self.fits_lanes(plan, group));
            for links in groups.flat_map(|group| &group.routes) {
                directions.entry(links[0].step).or_default().insert(plan.piece.kind);
                rays += count;
            }
        }
        let gains = rays >= RAYS_PER_VECTOR * directions.len().div_ceil(LANES);
        let mut directions: Directions = directions.into_iter().filter(|_| gains).collect();
        // Half a vector is shifted fastest if its lanes all go one way.
        directions.sort_by_key(|&(step, _)| leads_up(step));
        directions
    }

    /// Whether each square that `group` reaches is exactly one move, which no other group gives.
    pub fn fits_lanes(&self, plan: &PieceSurvey<'_>, group: &Group) -> bool {
        let (board, own) = (self.board, plan.rules);
        let others = plan.groups.iter().filter(|&other| other != group);
        matches!(group.class, Class::Ride { wraps: false, min: 1, max: None, .. })
            && group.scope == Scope::everywhere(board)
            && group.modes == (Modes { quiet: true, captures: true })
            && own.promotion.is_none()
            && own.cannot_capture.is_empty()
            && !Switches::of(&self.rules.description)
                .intersects(Switches::CAPTURES_SPREAD | Switches::CHECK_BAN)
            && !self.rules.description.is_royal(plan.piece)
            && ends(board, [group])
                .into_iter()
                .zip(ends(board, others))
                .all(|(own, others)| (own & others).is_empty())
    }
}

/// A count for each vector that the `directions` fill.
pub fn counts(board: Grid, directions: &Directions) -> Vec<LaneCount> {
    let count = |directions: &[(Step, KindSet)]| {
        let mut lanes = Lanes { deltas: [0; LANES], ends: [Mask::EMPTY; LANES], longest: 0 };
        for (lane, &(step, _)) in directions.iter().enumerate() {
            let (right, forward) = (i32::from(step.vector.right), i32::from(step.vector.forward));
            lanes.deltas[lane] = forward * i32::from(board.files) + right;
            lanes.ends[lane] =
                board.mask(board.squares().filter_map(|it| board.after(it, step)).collect());
            lanes.longest = lanes.longest.max(board.longest_ride(step));
        }
        let riders = grouped(0..directions.len(), |&lane| directions[lane].1).into_iter();
        let riders = riders.map(|(kinds, own)| (own.iter().map(|lane| 1 << lane).sum(), kinds));
        LaneCount { lanes, riders: riders.collect() }
    };
    directions.chunks(LANES).map(count).collect()
}

fn ends<'a>(board: Grid, groups: impl IntoIterator<Item = &'a Group>) -> Vec<Region> {
    Footprint::of_routes(board, groups.into_iter().flat_map(|group| &group.routes))
        .ends
        .table(board)
}
