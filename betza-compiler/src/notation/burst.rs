//! Explosions: the leg or group after an `x`.

use super::chained::{Place, lower_slide};
use super::expansion::{Expansion, Walk};
use super::fault::Fault;
use super::feasible;
use super::syntax::Slide;
use crate::rules::{Actions, Leg};

/// The fault of an explosion that has no effect.
fn takes_nothing(slide: &Slide) -> Fault {
    let help = "say what it takes with `c` or `d`, as in `xacdK`";
    Fault::new(slide.range.clone(), "this explosion takes nothing", help)
}

fn takes(way: &[Leg]) -> bool {
    way.iter().any(|leg| (leg.between | leg.end).intersects(Actions::TAKE))
}

/// Gives each of `walks` the explosion that `slide` spells.
pub(super) fn attach(
    slide: &Slide,
    mut walks: Vec<Walk>,
    place: &Place,
    expansion: &mut Expansion,
) -> Vec<Walk> {
    let place = place.exploding();
    lower_slide(slide, &[], &place, expansion);
    let (mut any_way, mut any_capture) = (false, false);
    for walk in &mut walks {
        if expansion.is_exhausted() {
            break;
        }
        for longer in lower_slide(slide, std::slice::from_ref(walk), &place, expansion) {
            let (legs, way) = longer.path.legs.split_at(walk.path.legs.len());
            (any_way, any_capture) = (true, any_capture || takes(way));
            if legs != walk.path.legs {
                let message = "in an explosion, `e` needs a straight leg";
                let help = "leave out the `e`, or the directions before the number";
                expansion.report.error(Fault::new(slide.range.clone(), message, help));
            } else if takes(way) && feasible::fits(&longer.path.legs, expansion.board) {
                walk.path.burst.push(way.to_vec());
            }
        }
        walk.path.burst.sort_unstable();
        walk.path.burst.dedup();
    }
    if any_way && !any_capture {
        expansion.report.warn(takes_nothing(slide));
    }
    walks
}

/// Keeps each way of an explosion that follows no leg as a path of its own.
pub(super) fn keep_alone(slide: &Slide, expansion: &mut Expansion) {
    let walks = lower_slide(slide, &[Walk::start()], &Place::default().exploding(), expansion);
    let any_capture = walks.iter().any(|walk| takes(&walk.path.legs));
    for Walk { path, .. } in walks {
        if takes(&path.legs) && feasible::fits(&path.legs, expansion.board) {
            expansion.keep(path);
        }
    }
    expansion.end_move(&slide.range);
    if let Some(letter) = slide.letters.find('i') {
        let message = "`i` has no meaning on an explosion";
        expansion.report.error(Fault::new(letter.range(), message, "remove it"));
    }
    if !any_capture && expansion.report.error_count() == 0 {
        expansion.report.error(takes_nothing(slide));
    }
}
