//! Routes as operations on whole sets.

use betza_runtime::__private::Grid;
use betza_runtime::__private::plan::{Motion, Node, SetRoute, Shift, Unmoved};
use betza_runtime::Region;

use super::geometry::{Geometry, Step};
use super::grouped;
use super::route::{Link, Modes, Scope};
use super::shape::Shaper;
use crate::rules::Actions;
use crate::work::Work;

/// The tree of `routes`, in which common beginnings stand once. If they start from only one square,
/// `above` tells how many bits above the origin that is.
pub fn tree(shaper: &mut Shaper<'_>, routes: Vec<&[Link]>, above: Option<i32>) -> Vec<Node> {
    let by_first_link = grouped(routes, |links| Link { pass: Actions::empty(), ..links[0] });
    let node = |(link, routes): (Link, Vec<&[Link]>)| {
        let (motion, above) = motion(shaper, link, above);
        let is_end = routes.iter().any(|links| links.len() == 1);
        let longer =
            grouped(routes.into_iter().filter(|links| links.len() > 1), |links| links[0].pass);
        let then = longer.into_iter().map(|(pass, routes)| {
            (pass, tree(shaper, routes.into_iter().map(|links| &links[1..]).collect(), above))
        });
        Node { motion, is_end, then: then.collect() }
    };
    by_first_link.into_iter().map(node).collect()
}

/// How `link` moves a set on, and `above` after it.
fn motion(shaper: &mut Shaper<'_>, link: Link, above: Option<i32>) -> (Motion, Option<i32>) {
    if link.is_step() {
        let shifts = shifts(shaper.board, link.step);
        let above = above.filter(|_| shifts.len() == 1).map(|above| above + shifts[0].delta);
        return (Motion::Shifts(shifts), above);
    }
    let rides = shaper.rides(&[link]);
    match above {
        Some(above) => (Motion::RidesFromOne(rides, above as u8), None),
        None => (Motion::RidesFromEach(rides), None),
    }
}

/// A route of single steps that do not go round the board, for many pieces at once, and how many bits up
/// it leads. `None` if it cannot fit the board.
pub fn set_route(
    board: Grid,
    links: &[Link],
    (scope, modes): (Scope, Modes),
    unmoved: Option<Unmoved>,
) -> Option<(i32, SetRoute)> {
    let fits = |from| links.iter().try_fold(from, |at, link| board.after(at, link.step)).is_some();
    board.squares().find(|&from| fits(from))?;
    let step = |link: &Link| Some((shifts(board, link.step).pop()?, link.pass));
    let mut way = links.iter().map(step).collect::<Option<Vec<_>>>()?;
    let delta = way.iter().map(|(shift, _)| shift.delta).sum();
    let ((last, _), [from, to]) = (way.pop()?, [scope.from, scope.to].map(|it| board.limit(it)));
    Some((delta, SetRoute { unmoved, from, way, last, to, modes }))
}

fn shifts(board: Grid, step: Step) -> Vec<Shift> {
    Work::spend(50 * board.size());
    let bit = |square| i32::from(board.bit(square));
    let steps = board.squares().filter_map(|from| Some((from, board.after(from, step)?)));
    let shift = |(delta, steps): (i32, Vec<(_, _)>)| {
        let sources: Region = steps.into_iter().map(|(from, _)| from).collect();
        let falls_off = |square| !(0..64 * board.words() as i32).contains(&(bit(square) + delta));
        let others_fall_off = (board.all() - sources).iter().all(falls_off);
        Shift { sources: board.mask(sources), others_fall_off, delta }
    };
    grouped(steps, |&(from, to)| bit(to) - bit(from)).into_iter().map(shift).collect()
}
