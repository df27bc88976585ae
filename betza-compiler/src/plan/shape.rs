//! Groups plain routes by what they do, and picks the look-up for each group.

use std::collections::BTreeMap;

use betza_runtime::{Region, Square};

use super::chain;
use super::geometry::{Geometry, Step};
use super::route::{Link, Modes, Routes, Scope};
use super::tables::Tables;
use crate::rules::Actions;
use crate::work::Work;
use betza_runtime::__private::Grid;
use betza_runtime::__private::Mask;
use betza_runtime::__private::plan::{Ride, Rides, Shape, Table, TableId, Term, Unmoved};

/// The most gates that index one table.
const MAX_GATES: usize = 4;
/// The most such tables for one group; beyond that, shifts are faster.
const MAX_GATED_TABLES: usize = 4;

const ANY_SQUARE: Actions = Actions::EMPTY.union(Actions::OVER);

/// What a route does, however it was spelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Class {
    /// Nothing on its way matters.
    Leap,
    /// One ride. `atom` is its step without direction, and `max` is `None` if only the board limits it.
    Ride { atom: (u8, u8), wraps: bool, min: u8, max: Option<u8> },
    /// A ride to a screen, then straight on by one step or, if `rides_on`, by a ride.
    Hop { atom: (u8, u8), over: Actions, hops_any: bool, rides_on: bool },
    /// A leap that needs a few squares to be empty or occupied.
    Gated,
    /// Anything else, such as a bent ride.
    Chain,
}

/// Routes that share a class, a scope and their modes.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Group {
    pub class: Class,
    pub scope: Scope,
    pub modes: Modes,
    pub routes: Vec<Vec<Link>>,
}

/// `hops_any` tells that the piece may hop every kind.
pub fn groups(board: Grid, routes: &Routes, hops_any: bool) -> Vec<Group> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for ((scope, links), &modes) in routes {
        groups
            .entry((classify(board, links, hops_any), *scope, modes))
            .or_default()
            .push(links.clone());
    }
    groups
        .into_iter()
        .map(|((class, scope, modes), routes)| Group { class, scope, modes, routes })
        .collect()
}

fn classify(board: Grid, links: &[Link], hops_any: bool) -> Class {
    let way = &links[..links.len() - 1];
    if links.iter().all(Link::is_step) {
        let ignores = |link: &Link| link.pass == ANY_SQUARE && hops_any;
        let is_gate =
            |link: &Link| link.pass == Actions::EMPTY || link.pass == Actions::OVER && hops_any;
        return if way.iter().all(ignores) {
            Class::Leap
        } else if way.iter().all(|link| ignores(link) || is_gate(link)) {
            Class::Gated
        } else {
            Class::Chain
        };
    }
    let first = links[0];
    let (right, forward) =
        (first.step.vector.right.unsigned_abs(), first.step.vector.forward.unsigned_abs());
    let atom = (right.max(forward), right.min(forward));
    let is_free = |link: Link| link.min == 1 && link.max == board.longest_ride(link.step);
    match *links {
        [_] => {
            let max = (first.max < board.longest_ride(first.step)).then_some(first.max);
            Class::Ride { atom, wraps: first.step.wraps, min: first.min, max }
        }
        [_, second]
            if second.step == first.step
                && !first.step.wraps
                && Actions::OVER.contains(first.pass)
                && is_free(first)
                && (second.is_step() || is_free(second)) =>
        {
            Class::Hop { atom, over: first.pass, hops_any, rides_on: !second.is_step() }
        }
        _ => Class::Chain,
    }
}

/// Computes the tables that the terms of one piece need, and names them after it.
pub struct Shaper<'a> {
    pub board: Grid,
    pub tables: &'a mut Tables,
    pub name: &'a str,
}

impl Shaper<'_> {
    pub fn table(&mut self, role: &str, sets: Vec<Region>) -> TableId {
        self.tables.sets(format!("{}_{role}", self.name), sets)
    }

    /// `unmoved` is where the piece counts as that, for a group that asks.
    pub fn term(&mut self, group: &Group, unmoved: Option<Unmoved>) -> Term {
        let firsts = || group.routes.iter().map(|links| links[0]).collect::<Vec<_>>();
        let shape = match group.class {
            Class::Leap => {
                let role = if group.modes == Modes::CAPTURES { "captures" } else { "leaps" };
                Shape::Leaps(self.table(role, exact_reach(self.board, group)))
            }
            Class::Ride { .. } => Shape::Rides(self.rides(&firsts())),
            Class::Hop { over, hops_any, rides_on, .. } => {
                self.hops(&firsts(), (over, hops_any), rides_on)
            }
            Class::Gated | Class::Chain => self.gated(group).map_or_else(
                || {
                    Shape::Chain(chain::tree(
                        self,
                        group.routes.iter().map(Vec::as_slice).collect(),
                        Some(0),
                    ))
                },
                Shape::Gated,
            ),
        };
        // A table of leaps has the regions built in.
        let limit =
            |region| if group.class == Class::Leap { Mask::FULL } else { self.board.limit(region) };
        let Scope { initial, from, to } = group.scope;
        Term {
            unmoved: unmoved.filter(|_| initial),
            from: limit(from),
            to: limit(to),
            modes: group.modes,
            shape,
        }
    }

    fn hops(&mut self, links: &[Link], (over, hops_any): (Actions, bool), rides_on: bool) -> Shape {
        let rides = self.rides(links);
        let line = |part: &Ride| if let Ride::Lines(id) = *part { Some(id) } else { None };
        match rides.parts.iter().map(line).collect() {
            Some(lines) if over == Actions::OVER && hops_any => Shape::FreeHops { lines, rides_on },
            _ => Shape::Hops { rides, over, rides_on },
        }
    }

    /// The look-ups for rides that share their fewest steps, and their atom if that is above one.
    pub fn rides(&mut self, links: &[Link]) -> Rides {
        let board = self.board;
        let ray = |link: &Link, skipped: u8| {
            board.table(|from| {
                board.ray(from, link.step).take(link.max.into()).skip(skipped.into()).collect()
            })
        };
        let reach = || {
            let rays: Vec<_> = links.iter().map(|link| ray(link, link.min - 1)).collect();
            (0..board.size())
                .map(|from| rays.iter().fold(Region::EMPTY, |all, ray| all | ray[from]))
                .collect()
        };
        let starts_late = links.iter().any(|link| link.min > 1);
        if let Some(diagonal) = shared_look_up(board, links) {
            let is_whole =
                links.len() == 4 && !starts_late && links.iter().all(|link| link.max == 7);
            return Rides {
                parts: vec![if diagonal { Ride::Diagonal8x8 } else { Ride::Orthogonal8x8 }],
                mask: (!is_whole).then(|| self.table("range", reach())),
            };
        }
        let (round, links): (Vec<&Link>, Vec<&Link>) =
            links.iter().partition(|link| link.step.wraps && link.step.vector.forward == 0);
        let mut parts = Vec::new();
        for link in round {
            parts.push(Ride::Round(self.table("round", ray(link, 0)), leads_up(link.step)));
        }
        // In this order each ray up is paired with its opposite, if it has one.
        let (mut up, mut down): (Vec<&Link>, Vec<&Link>) =
            links.iter().partition(|link| leads_up(link.step));
        up.sort_by_key(|link| link.step.vector);
        down.sort_by_key(|link| link.step.vector.reversed());
        for index in 0..up.len().max(down.len()) {
            let [down, up] = [&down, &up].map(|links| links.get(index).map(|link| ray(link, 0)));
            parts.extend(match (down, up) {
                (None, up) => up.map(|up| Ride::Up(self.table("ray", up))),
                (Some(down), up) => {
                    let up = up.unwrap_or(vec![Region::EMPTY; board.size()]);
                    let both: Vec<_> = down.iter().zip(up).map(|(&down, up)| down | up).collect();
                    let lines = Table::Lines(self.tables.masks(&both));
                    Some(Ride::Lines(self.tables.add(format!("{}_lines", self.name), lines)))
                }
            });
        }
        Rides { parts, mask: starts_late.then(|| self.table("range", reach())) }
    }

    /// Tables indexed by the gates' occupancy, if a few small ones cover the group.
    fn gated(&mut self, group: &Group) -> Option<Vec<TableId>> {
        let mut packs: Vec<(Vec<&[Link]>, Vec<_>)> = Vec::new();
        for links in group.routes.iter().filter(|_| group.class == Class::Gated) {
            let gates: Vec<&[Link]> = (1..links.len())
                .map(|len| &links[..len])
                .filter(|way| way[way.len() - 1].pass != ANY_SQUARE)
                .collect();
            let new = |known: &[&[Link]]| {
                gates.iter().filter(|gate| !known.contains(gate)).copied().collect::<Vec<_>>()
            };
            if packs.last().is_none_or(|(known, _)| known.len() + new(known).len() > MAX_GATES) {
                packs.push(Default::default());
            }
            let (known, routes) = packs.last_mut()?;
            known.extend(new(known));
            routes.push(&links[..]);
        }
        let fits = packs.len() <= MAX_GATED_TABLES
            && packs.iter().all(|(gates, _)| gates.len() <= MAX_GATES);
        // One gate is tested as fast by shifts.
        (fits && packs.iter().any(|(gates, _)| gates.len() > 1)).then(|| {
            let tables = packs
                .iter()
                .map(|(gates, routes)| gated_table(self.board, routes, 1 << gates.len()));
            tables.map(|table| self.tables.add(format!("{}_gates", self.name), table)).collect()
        })
    }
}

pub fn leads_up(step: Step) -> bool {
    (step.vector.forward, step.vector.right) > (0, 0)
}

/// Whether the runtime's table serves these rides, and if so whether it is the diagonal one.
fn shared_look_up(board: Grid, links: &[Link]) -> Option<bool> {
    let size = |link: &Link| (link.step.vector.right.abs(), link.step.vector.forward.abs());
    let all = |shapes: &[(i8, i8)]| {
        links.iter().all(|link| !link.step.wraps && shapes.contains(&size(link)))
    };
    let diagonal = all(&[(1, 1)]);
    ((board.files, board.ranks) == (8, 8)
        && links.len() > 1
        && (diagonal || all(&[(0, 1), (1, 0)])))
    .then_some(diagonal)
}

/// The squares of a route of single steps from `from`, if it stays on the board.
fn trail(board: Grid, from: Square, links: &[Link]) -> Option<Vec<Square>> {
    let mut square = from;
    links.iter().map(|link| board.after(square, link.step).inspect(|&next| square = next)).collect()
}

fn gated_table(board: Grid, routes: &[&[Link]], ways: usize) -> Table {
    let entry = |from| {
        Work::spend(200 * routes.len() + 50 * ways);
        let trails: Vec<_> =
            routes.iter().filter_map(|&links| Some((links, trail(board, from, links)?))).collect();
        let conditions = |links: &[Link], trail: &[Square], pass: Actions| -> Region {
            links
                .iter()
                .zip(trail)
                .filter(|(link, _)| link.pass == pass)
                .map(|(_, &square)| square)
                .collect()
        };
        let leaps: Vec<_> = (trails.iter())
            .map(|(links, trail)| {
                (
                    conditions(links, trail, Actions::EMPTY),
                    conditions(links, trail, Actions::OVER),
                    trail[trail.len() - 1],
                )
            })
            .collect();
        let gates =
            leaps.iter().fold(Region::EMPTY, |gates, &(empty, filled, _)| gates | empty | filled);
        let targets = |way: usize| {
            let occupied: Region = gates
                .iter()
                .enumerate()
                .filter(|(place, _)| way >> place & 1 != 0)
                .map(|(_, gate)| gate)
                .collect();
            let open = leaps.iter().filter(|&&(empty, filled, _)| {
                (empty & occupied).is_empty() && (filled - occupied).is_empty()
            });
            board.mask(open.map(|leap| leap.2).collect())
        };
        (board.mask(gates), (0..ways).map(targets).collect::<Vec<Mask>>())
    };
    let (gates, targets) = board.squares().map(entry).unzip();
    Table::Gated(gates, targets)
}

/// For each square, where the group's routes can end on some board.
pub fn exact_reach(board: Grid, group: &Group) -> Vec<Region> {
    let after = |squares: Region, link: &Link| -> Region {
        let ends = |square| {
            board.ray(square, link.step).take(link.max.into()).skip(usize::from(link.min) - 1)
        };
        squares.iter().flat_map(ends).collect()
    };
    board.table(|from| {
        let origin = Region::from_iter([from]) & group.scope.from;
        let ends = group.routes.iter().map(|links| links.iter().fold(origin, after));
        ends.fold(Region::EMPTY, |all, ends| all | ends) & group.scope.to
    })
}
