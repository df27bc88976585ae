//! Routes as a tree of operations on whole sets, so that common beginnings are computed once.

use betza_runtime::Region;

use super::board::{Board, Step};
use super::route::{Link, Modes};
use super::shape::{Rides, Shaper};
use crate::rules::Actions;

/// The squares of `sources` go `delta` bits up.
#[derive(Clone, Copy, Debug)]
pub struct Shift {
    pub sources: Region,
    pub delta: i32,
}

/// How a set of squares moves on.
#[derive(Clone, Debug)]
pub enum Motion {
    /// One step: a single shift, or two where it goes round the board.
    Shifts(Vec<Shift>),
    /// A ride from each square.
    Ride(Rides),
}

#[derive(Clone, Debug)]
pub struct Node {
    link: Link,
    pub motion: Motion,
    /// What the routes that end here may do.
    pub ends: Modes,
    /// Files and ranks from the origin, after single steps.
    pub offset: (i32, i32),
    /// The routes that go on, by what the square must be.
    pub then: Vec<(Actions, Vec<Node>)>,
}

pub fn build(shaper: &mut Shaper<'_>, routes: &[Vec<Link>], modes: Modes) -> Vec<Node> {
    let mut roots = Vec::new();
    routes.iter().for_each(|links| insert(shaper, &mut roots, links, modes, (0, 0)));
    roots
}

/// Adds a route to the tree whose roots are `nodes`, which start at `offset`.
pub fn insert(
    shaper: &mut Shaper<'_>,
    nodes: &mut Vec<Node>,
    links: &[Link],
    modes: Modes,
    offset: (i32, i32),
) {
    let (pass, link) = (links[0].pass, Link { pass: Actions::empty(), ..links[0] });
    let offset = (
        offset.0 + i32::from(link.step.vector.right),
        offset.1 + i32::from(link.step.vector.forward),
    );
    let node = find_or_add(
        nodes,
        |node| node.link == link,
        || {
            let motion = if link.is_step() {
                Motion::Shifts(shifts(shaper.board, link.step))
            } else {
                Motion::Ride(shaper.rides(&[link]))
            };
            Node { link, motion, ends: Modes::default(), offset, then: Vec::new() }
        },
    );
    if links.len() == 1 {
        node.ends = node.ends.or(modes);
    } else {
        let (_, next) =
            find_or_add(&mut node.then, |(actions, _)| *actions == pass, || (pass, Vec::new()));
        insert(shaper, next, &links[1..], modes, offset);
    }
}

pub fn find_or_add<T>(
    items: &mut Vec<T>,
    is_it: impl Fn(&T) -> bool,
    new: impl FnOnce() -> T,
) -> &mut T {
    let index = items.iter().position(is_it).unwrap_or(items.len());
    if index == items.len() {
        items.push(new());
    }
    &mut items[index]
}

fn shifts(board: Board, step: Step) -> Vec<Shift> {
    let mut shifts = Vec::new();
    for (from, to) in board.squares().filter_map(|from| Some((from, board.after(from, step)?))) {
        let delta = i32::from(board.bit(to)) - i32::from(board.bit(from));
        find_or_add(
            &mut shifts,
            |shift: &Shift| shift.delta == delta,
            || Shift { sources: Region::EMPTY, delta },
        )
        .sources
        .insert(from);
    }
    shifts
}
