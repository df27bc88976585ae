//! Sorts a piece's paths into plain routes, whose targets are a set, and walks, which must be followed.

use std::collections::BTreeMap;

pub use betza_runtime::__private::plan::Modes;
use betza_runtime::Region;

use super::geometry::{Geometry, Step};
use crate::rules::{Actions, Leg, Length, Movement, Path, Vector};
use crate::work::Work;
use betza_runtime::__private::Grid;

/// The most routes that one path is unrolled into; a path that would need more is walked.
const MAX_UNROLLED: usize = 16;

/// The most rides that one piece's routes may make after their first link. Each is a loop in several
/// generated functions, so a piece with more walks those paths, where directions share their code.
const MAX_LATER_RIDES: usize = 96;

/// Where and when a path applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Scope {
    pub initial: bool,
    pub from: Region,
    pub to: Region,
}

impl Scope {
    pub fn everywhere(board: Grid) -> Scope {
        Scope { initial: false, from: board.all(), to: board.all() }
    }
}

/// A step, or a ride over empty squares. A ride of the most steps that the board allows has no other limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Link {
    pub step: Step,
    pub min: u8,
    pub max: u8,
    /// What its last square must be for the route to go on; nothing on the last link.
    pub pass: Actions,
}

impl Link {
    pub fn is_step(&self) -> bool {
        self.max == 1
    }
}

/// Routes that change nothing on their way and never meet a square twice, and what each may do.
pub type Routes = BTreeMap<(Scope, Vec<Link>), Modes>;

/// One piece's paths, by how they are compiled.
#[derive(Default)]
pub struct Sorted {
    /// The moves that are generated as sets.
    pub plain: Routes,
    /// The moves that are not.
    pub walks: Vec<(Scope, Path)>,
    /// Where it can capture en passant.
    pub en_passant: Routes,
    /// The attacks that are sets; a rifle's are, though its moves are not.
    pub plain_attacks: Routes,
    /// The attacks that are not.
    pub walked_attacks: Vec<(Scope, Path)>,
}

pub fn sort(board: Grid, movements: &[Movement], continues: bool) -> Sorted {
    let mut paths = Vec::new();
    for movement in movements {
        for path in movement.paths.iter().filter_map(|path| fitted(board, path)) {
            let scope = Scope { initial: path.initial, from: movement.from, to: movement.to };
            let routes = plain_routes(board, &path);
            if !Work::spend(500 * (path.legs.len() + routes.iter().flatten().flatten().count())) {
                return Sorted::default();
            }
            paths.push((scope, routes, path));
        }
    }
    let later_rides = |routes: &Vec<Vec<Link>>| {
        routes.iter().flat_map(|links| &links[1..]).filter(|link| !link.is_step()).count()
    };
    let is_wild =
        paths.iter().flat_map(|it| &it.1).map(later_rides).sum::<usize>() > MAX_LATER_RIDES;
    let mut sorted = Sorted::default();
    for (scope, routes, path) in paths {
        match routes.filter(|routes| !is_wild || later_rides(routes) == 0) {
            Some(routes) => sorted.add(board, scope, (path, routes), continues),
            None => sorted.add_walk(board, scope, path),
        }
    }
    sorted
}

impl Sorted {
    fn add(
        &mut self,
        board: Grid,
        scope: Scope,
        (mut path, routes): (Path, Vec<Vec<Link>>),
        continues: bool,
    ) {
        let last = path.legs.len() - 1;
        let end = path.legs[last].end;
        let takes =
            end.contains(Actions::TAKE_ENEMY) && !end.contains(Actions::SWAP) && !path.spares_royal;
        let modes = Modes { quiet: end.contains(Actions::EMPTY), captures: takes && !continues };
        for links in routes {
            insert(&mut self.plain, scope, &links, modes);
            insert(&mut self.plain_attacks, scope, &links, Modes { quiet: false, captures: takes });
            insert(
                &mut self.en_passant,
                scope,
                &links,
                Modes { quiet: false, captures: path.en_passant },
            );
        }
        path.legs[last].end.remove(Actions::EMPTY);
        path.legs[last]
            .end
            .set(Actions::TAKE_ENEMY, end.contains(Actions::TAKE_ENEMY) && !modes.captures);
        if path.legs[last].end.intersects(Actions::TAKE) {
            if takes { self.walks.push((scope, path)) } else { self.add_walk(board, scope, path) }
        }
    }

    fn add_walk(&mut self, board: Grid, scope: Scope, path: Path) {
        if let Some(shots) = rifle_shots(board, scope, &path) {
            let scope = Scope { to: board.all(), ..scope };
            shots
                .iter()
                .for_each(|links| insert(&mut self.plain_attacks, scope, links, Modes::CAPTURES));
        } else if all_legs(&path).any(|leg| (leg.between | leg.end).contains(Actions::TAKE_ENEMY)) {
            self.walked_attacks.push((scope, path.clone()));
        }
        self.walks.push((scope, path));
    }
}

fn insert(routes: &mut Routes, scope: Scope, links: &[Link], modes: Modes) {
    if modes != Modes::default() {
        let entry = routes.entry((scope, links.to_vec())).or_default();
        *entry = entry.or(modes);
    }
}

pub fn all_legs(path: &Path) -> impl Iterator<Item = &Leg> {
    path.legs.iter().chain(path.burst.iter().flatten())
}

pub fn step_of(leg: &Leg) -> Step {
    Step { vector: leg.step, wraps: leg.wraps }
}

/// The path with each length limited to what the board allows, and each `SameAs` naming a leg with a
/// true range. `None` if it cannot fit.
fn fitted(board: Grid, path: &Path) -> Option<Path> {
    // A leg may start or end one step outside.
    let margin = if all_legs(path).any(|leg| leg.end.contains(Actions::OFF_BOARD)) { 2 } else { 0 };
    let fit = |before: &[Leg], legs: &[Leg]| -> Option<Vec<Leg>> {
        let mut fitted = before.to_vec();
        for mut leg in legs.iter().copied() {
            leg.wraps &= leg.step.right != 0 || margin > 0;
            if let Length::SameAs(earlier) = leg.length {
                let is_range =
                    matches!(fitted[earlier].length, Length::Steps { min, max } if min < max);
                leg.length = if is_range { leg.length } else { fitted[earlier].length };
            }
            if let Length::Steps { min, max } = leg.length {
                let max = max.min(board.longest_ride(step_of(&leg)).saturating_add(margin));
                leg.length = Some(Length::Steps { min, max }).filter(|_| min <= max)?;
                leg.between = if max == 1 { Actions::EMPTY } else { leg.between };
            }
            fitted.push(leg);
        }
        Some(fitted.split_off(before.len()))
    };
    let legs = fit(&[], &path.legs)?;
    let burst = path.burst.iter().filter_map(|way| fit(&legs, way)).collect();
    Some(Path { legs, burst, ..*path })
}

/// Whether the leg with this index retraces the one before it over squares that are known to be empty.
pub fn retraces(legs: &[Leg], index: usize) -> bool {
    let Some(before) = index.checked_sub(1).map(|before| &legs[before]) else { return false };
    let leg = &legs[index];
    let is_range = matches!(before.length, Length::Steps { min, max } if min < max);
    let same_length =
        leg.length == if is_range { Length::SameAs(index - 1) } else { before.length };
    let is_clear = |leg: &Leg| leg.between == Actions::EMPTY && !leg.wraps;
    let began_on_board = index < 2 || !legs[index - 2].end.contains(Actions::OFF_BOARD);
    same_length
        && leg.step == before.step.reversed()
        && is_clear(leg)
        && is_clear(before)
        && began_on_board
}

/// The routes of the first leg, if the path captures with it and can always go back to its origin.
fn rifle_shots(board: Grid, scope: Scope, path: &Path) -> Option<Vec<Vec<Link>>> {
    let [shot, back] = path.legs[..] else { return None };
    let is_rifle = retraces(&path.legs, 1)
        && shot.end.contains(Actions::TAKE_ENEMY)
        && !shot.end.contains(Actions::SWAP)
        && back.end.contains(Actions::EMPTY)
        && (scope.from - scope.to).is_empty()
        && !path.spares_royal;
    let Length::Steps { min, max } = shot.length else { return None };
    let length = Length::Steps { min, max: max.min(board.longest_ride(step_of(&shot))) };
    let legs = vec![Leg { end: Actions::TAKE_ENEMY, length, ..shot }];
    plain_routes(board, &Path { legs, ..path.clone() }).filter(|_| is_rifle)
}

/// The path as routes of steps and rides, unless something before its last square needs a walk.
fn plain_routes(board: Grid, path: &Path) -> Option<Vec<Vec<Link>>> {
    let passive = Actions::EMPTY | Actions::OVER;
    let mut routes = vec![Vec::new()];
    for (index, leg) in path.legs.iter().enumerate() {
        let pass = if index + 1 == path.legs.len() { Actions::empty() } else { leg.end };
        if !passive.contains(leg.between | pass) || !path.burst.is_empty() {
            return None;
        }
        let ways = ways_to_ride(leg, pass, path.legs.len() == 1)?;
        if routes.len() * ways.len() > MAX_UNROLLED {
            return None;
        }
        routes = routes
            .iter()
            .flat_map(|route| ways.iter().map(move |way| [&route[..], way].concat()))
            .collect();
    }
    routes.iter().all(|links| never_returns(board, links)).then_some(routes)
}

/// The leg as one ride if tables can give that, and otherwise as single steps for each length.
fn ways_to_ride(leg: &Leg, pass: Actions, is_whole_path: bool) -> Option<Vec<Vec<Link>>> {
    let Length::Steps { min, max } = leg.length else { return None };
    let step = step_of(leg);
    // Round a rank the two ways overlap, and longer steps take several laps. Only the plainest ride has a look-up.
    let is_round = leg.wraps && leg.step.forward == 0;
    let has_look_up = !is_round || is_whole_path && min == 1 && leg.step.right.abs() == 1;
    if min < max && leg.between == Actions::EMPTY && has_look_up {
        return Some(vec![vec![Link { step, min, max, pass }]]);
    }
    let link =
        |is_last| Link { step, min: 1, max: 1, pass: if is_last { pass } else { leg.between } };
    Some((min..=max).map(|count| (1..=count).map(|made| link(made == count)).collect()).collect())
}

/// Whether the route surely meets no square twice, its origin included.
fn never_returns(board: Grid, links: &[Link]) -> bool {
    let wraps = links.iter().any(|link| link.step.wraps);
    if links.iter().all(Link::is_step) {
        let mut seen = vec![(0, 0)];
        for link in links {
            let (file, rank) = seen[seen.len() - 1];
            let file = file + i32::from(link.step.vector.right);
            let next = (
                if wraps { file.rem_euclid(board.files.into()) } else { file },
                rank + i32::from(link.step.vector.forward),
            );
            if seen.contains(&next) {
                return false;
            }
            seen.push(next);
        }
        return true;
    }
    let vectors = || links.iter().map(|link| link.step.vector);
    if wraps {
        return links.len() == 1
            || vectors().all(|vector| vector.forward > 0)
            || vectors().all(|vector| vector.forward < 0);
    }
    // All steps lie in an open half-plane if one of them has the rest to its left or straight ahead.
    let leads = |a: Vector, b: Vector| {
        let [ax, ay, bx, by] = [a.right, a.forward, b.right, b.forward].map(i32::from);
        (ax * by - ay * bx, ax * bx + ay * by) > (0, 0)
    };
    vectors().any(|first| vectors().all(|other| leads(first, other)))
}
