//! The squares that matter to a soldier's advance.

use betza_runtime::{Region, Side, Square};

use super::survey::{Survey, advance, distance};

/// For a soldier on one square. `S` is a set of squares.
#[derive(Clone, Copy, Default)]
pub(super) struct Lanes<S> {
    /// What it attacks. That hardly depends on other pieces, so a table will do.
    pub attacks: S,
    /// The squares next to it that it can go to without capturing.
    pub steps: S,
    /// Those next to it on its rank.
    pub beside: S,
    /// Where it can go without capturing.
    pub path: S,
    /// Where an enemy soldier could some day block or take it on that way.
    pub stoppers: S,
    /// Where a soldier like it could some day guard it, or be guarded by it.
    pub helpers: S,
    /// Whether its path keeps to one file.
    pub is_single_file: bool,
}

/// By square: where a soldier can go without capturing, and what it can attack from there or on the way.
fn futures(survey: &Survey) -> Vec<(Region, Region)> {
    let mut futures = vec![(Region::EMPTY, Region::EMPTY); survey.outlooks.len()];
    for from in survey.allowed.iter() {
        let path = survey.closure(from, |outlook| outlook.quiet);
        let attacks =
            path.iter().fold(survey.at(from).attacks, |all, at| all | survey.at(at).attacks);
        futures[from.index()] = (path, attacks);
    }
    futures
}

/// By square: the lanes of a soldier of `side` that faces the soldiers `enemies`.
pub(super) fn lanes(side: Side, own: &Survey, enemies: &[&Survey]) -> Vec<Lanes<Region>> {
    let own_futures = futures(own);
    let mut lanes = vec![Lanes::<Region>::default(); own.outlooks.len()];
    for from in own.allowed.iter() {
        let (path, attacks) = own_futures[from.index()];
        let guards = |&other: &Square| {
            other != from
                && (attacks.contains(other) || own_futures[other.index()].1.contains(from))
        };
        let beside = |other: &Square| {
            other.rank() == from.rank() && !(own_futures[other.index()].1 & path).is_empty()
        };
        let helpers = own.allowed.iter().filter(|at| guards(at) || *at != from && beside(at));
        let is_single_file = path.iter().all(|to| to.file() == from.file());
        lanes[from.index()] = Lanes {
            attacks: own.at(from).attacks,
            steps: own.at(from).quiet.iter().filter(|&to| distance(from, to) == 1).collect(),
            beside: own
                .allowed
                .iter()
                .filter(|&at| at.rank() == from.rank() && distance(from, at) == 1)
                .collect(),
            path,
            stoppers: path,
            helpers: helpers.collect(),
            is_single_file,
        };
    }
    for enemy in enemies {
        let enemy_futures = futures(enemy);
        for from in own.allowed.iter() {
            let lane = &mut lanes[from.index()];
            let mut way = lane.path;
            way.insert(from);
            let stops = |&at: &Square| {
                let (path, attacks) = enemy_futures[at.index()];
                advance(side, from, at) > 0 && !((path | attacks) & way).is_empty()
            };
            lane.stoppers = lane.stoppers | enemy.allowed.iter().filter(stops).collect();
        }
    }
    lanes
}
