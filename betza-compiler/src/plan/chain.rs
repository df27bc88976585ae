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

/// Whether many pieces can take the route at once. A step round the board takes two shifts, and several
/// such steps would multiply.
pub fn is_for_sets(links: &[Link]) -> bool {
    links.iter().all(|link| link.is_step() && (!link.step.wraps || links.len() == 1))
}

/// A route that [`is_for_sets`], with how many bits up it leads. If it may
/// go round the board there are two, and none if it cannot fit.
pub fn set_routes(
    board: Grid,
    links: &[Link],
    (scope, modes): (Scope, Modes),
    unmoved: Option<Unmoved>,
) -> Vec<(i32, SetRoute)> {
    debug_assert!(is_for_sets(links));
    let fits = |from| links.iter().try_fold(from, |at, link| board.after(at, link.step)).is_some();
    let Some((last, way)) = links.split_last().filter(|_| board.squares().any(fits)) else {
        return Vec::new();
    };
    let way: Vec<_> = way.iter().map(|link| (shifts(board, link.step)[0], link.pass)).collect();
    let before: i32 = way.iter().map(|(shift, _)| shift.delta).sum();
    let [from, to] = [scope.from, scope.to].map(|it| board.limit(it));
    let route = |last: Shift| {
        (before + last.delta, SetRoute { unmoved, from, way: way.clone(), last, to, modes })
    };
    shifts(board, last.step).into_iter().map(route).collect()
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
