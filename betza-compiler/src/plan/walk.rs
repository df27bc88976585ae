//! Paths with side effects as a tree of legs. Legs that differ only in direction share their code.

use betza_runtime::__private::Stride;
use betza_runtime::__private::plan::{LookUp, WalkEnd, WalkMotion, WalkNode, Walks};
use betza_runtime::Region;

use super::geometry::{Geometry, Step};
use super::grouped;
use super::route::{Link, Scope, all_legs, retraces, step_of};
use super::shape::Shaper;
use crate::rules::{Actions, Leg, Length, Path};
use crate::work::Work;

/// The most legs in one generated function. rustc takes far longer for one large function than for its parts.
const MAX_NESTED_LEGS: usize = 48;

/// A [`WalkMotion`] that has no tables yet.
#[derive(Clone, Debug, PartialEq)]
enum Motion {
    LookUp(Vec<Link>),
    Back,
    /// If its length is `SameAs` another leg, that one is given too.
    Stride(Leg, Option<Leg>),
}

/// A [`WalkNode`] that has no tables yet.
#[derive(Clone, Debug, PartialEq)]
struct Draft {
    motion: Motion,
    actions: Actions,
    ends: Vec<(Region, Vec<Draft>)>,
    then: Vec<Draft>,
}

pub fn plan(shaper: &mut Shaper<'_>, paths: &[(Scope, Path)]) -> Vec<Walks> {
    let walks = |((initial, from), paths): ((bool, Region), Vec<&(Scope, Path)>)| {
        let mut legs = Vec::new();
        for (scope, path) in paths.into_iter().take_while(|_| !Work::is_spent()) {
            let mut burst = Vec::new();
            for way in &path.burst {
                let legs = [&path.legs[..], way].concat();
                insert(&mut burst, path, &legs, path.legs.len(), (Region::EMPTY, Vec::new()));
            }
            insert(&mut legs, path, &path.legs, 0, (scope.to, merged(burst)));
        }
        let legs = with_tables(shaper, merged(legs));
        Walks {
            initial,
            from: shaper.board.limit(from),
            is_split: size(&legs) > MAX_NESTED_LEGS,
            legs,
        }
    };
    grouped(paths, |(scope, _)| (scope.initial, scope.from)).into_iter().map(walks).collect()
}

fn size(nodes: &[WalkNode]) -> usize {
    let bursts = |node: &WalkNode| node.ends.iter().map(|end| size(&end.burst)).sum::<usize>();
    nodes.iter().map(|node| 1 + bursts(node) + size(&node.then)).sum()
}

fn insert(
    nodes: &mut Vec<Draft>,
    path: &Path,
    legs: &[Leg],
    index: usize,
    end: (Region, Vec<Draft>),
) {
    let motion = motion(legs, index);
    let spares =
        path.spares_royal && (legs[index].end | legs[index].between).intersects(Actions::TAKE);
    let actions = legs[index].end | if spares { Actions::SPARE_ROYAL } else { Actions::empty() };
    Work::spend(300 + 20 * nodes.len());
    let known = nodes.iter().position(|node| node.motion == motion && node.actions == actions);
    let at = known.unwrap_or_else(|| {
        nodes.push(Draft { motion, actions, ends: Vec::new(), then: Vec::new() });
        nodes.len() - 1
    });
    let node = &mut nodes[at];
    if index + 1 < legs.len() {
        insert(&mut node.then, path, legs, index + 1, end);
    } else if !node.ends.contains(&end) {
        node.ends.push(end);
    }
}

fn motion(legs: &[Leg], index: usize) -> Motion {
    let leg = legs[index];
    let leaves_board = legs[index.saturating_sub(1)..=index]
        .iter()
        .any(|leg| leg.end.contains(Actions::OFF_BOARD));
    match leg.length {
        _ if retraces(legs, index) => Motion::Back,
        Length::SameAs(earlier) => Motion::Stride(leg, Some(legs[earlier])),
        Length::Steps { min, max }
            if !leaves_board && leg.between == Actions::EMPTY && (max == 1 || !leg.wraps) =>
        {
            Motion::LookUp(vec![Link { step: step_of(&leg), min, max, pass: Actions::empty() }])
        }
        Length::Steps { .. } => Motion::Stride(leg, None),
    }
}

/// Joins siblings that go on in the same way and can share a look-up.
fn merged(nodes: Vec<Draft>) -> Vec<Draft> {
    let mut merged: Vec<Draft> = Vec::new();
    for mut node in nodes {
        if !Work::spend(100 * merged.len()) {
            break;
        }
        node.then = merged_below(node.then);
        let twin = merged.iter_mut().find(|twin| {
            (twin.actions, &twin.ends, &twin.then) == (node.actions, &node.ends, &node.then)
                && share_look_up(&twin.motion, &node.motion)
        });
        match (twin, &node.motion) {
            (Some(Draft { motion: Motion::LookUp(known), .. }), Motion::LookUp(links)) => {
                known.extend(links);
                known.sort();
            }
            _ => merged.push(node),
        }
    }
    merged
}

/// The same, in an order that does not depend on the direction that led here.
fn merged_below(nodes: Vec<Draft>) -> Vec<Draft> {
    let mut nodes = merged(nodes);
    nodes.sort_by_key(|node| (node.actions, node.motion == Motion::Back));
    nodes
}

fn share_look_up(a: &Motion, b: &Motion) -> bool {
    let (Motion::LookUp(a), Motion::LookUp(b)) = (a, b) else { return false };
    let atom =
        |step: Step| i16::from(step.vector.right).pow(2) + i16::from(step.vector.forward).pow(2);
    let key = |link: Link| (!link.is_step()).then(|| (link.min, atom(link.step)));
    // One direction twice in a look-up would be paired with itself.
    key(a[0]) == key(b[0]) && (a[0].is_step() || a.iter().all(|known| known.step != b[0].step))
}

fn with_tables(shaper: &mut Shaper<'_>, nodes: Vec<Draft>) -> Vec<WalkNode> {
    let board = shaper.board;
    let finish = |node: Draft| {
        let motion = match node.motion {
            Motion::LookUp(links) if links[0].is_step() => {
                let leaps = board.table(|from| {
                    links.iter().filter_map(|link| board.after(from, link.step)).collect()
                });
                WalkMotion::LookUp(LookUp::Leaps(shaper.table("steps", leaps)))
            }
            Motion::LookUp(links) => WalkMotion::LookUp(LookUp::Rides(shaper.rides(&links))),
            Motion::Back => WalkMotion::Back,
            Motion::Stride(leg, counted) => strides(leg, counted, node.actions),
        };
        let is_last = node.then.is_empty()
            && node.ends.iter().all(|(_, burst)| burst.is_empty())
            && (Actions::EMPTY | Actions::TAKE_ENEMY | Actions::SPARE_ROYAL).contains(node.actions)
            && !matches!(motion, WalkMotion::Stride { changes_squares: true, .. });
        let to = node.ends.iter().fold(Region::EMPTY, |all, (to, _)| all | *to);
        let only_ends = is_last.then(|| board.limit(to));
        let ends = node
            .ends
            .into_iter()
            .map(|(to, burst)| WalkEnd { to: board.limit(to), burst: with_tables(shaper, burst) })
            .collect();
        WalkNode {
            motion,
            actions: node.actions,
            ends,
            then: with_tables(shaper, node.then),
            only_ends,
        }
    };
    nodes.into_iter().map(finish).collect()
}

/// A leg that is made step by step, as long as the `counted` one if there is one.
fn strides(leg: Leg, counted: Option<Leg>, end: Actions) -> WalkMotion {
    let stride = |leg: Leg| Stride {
        step: (leg.step.right.into(), leg.step.forward.into()),
        steps: if let Length::Steps { min, max } = leg.length { (min, max) } else { (1, u8::MAX) },
        between: leg.between | end & Actions::SPARE_ROYAL,
        wraps: leg.wraps,
    };
    let index = if let Length::SameAs(index) = leg.length { Some(index) } else { None };
    WalkMotion::Stride {
        stride: stride(leg),
        same_as: index.zip(counted.map(stride)),
        changes_squares: leg.between.intersects(Actions::TAKE | Actions::UNLOAD),
    }
}

/// Whether the path can do more than move its piece and capture on its last square.
pub fn has_side_effects(path: &Path) -> bool {
    let before_last = path.legs[..path.legs.len() - 1].iter().map(|leg| leg.end);
    let mut on_the_way = path.legs.iter().map(|leg| leg.between).chain(before_last);
    !path.burst.is_empty()
        || on_the_way.any(|actions| actions.intersects(Actions::TAKE))
        || most_carried(path) > 0
}

/// The most pieces that the path can put down.
pub fn most_carried(path: &Path) -> usize {
    let per_leg = |leg: &Leg| {
        let on_the_way = if let Length::Steps { max, .. } = leg.length { max - 1 } else { 16 };
        usize::from(leg.end.intersects(Actions::UNLOAD | Actions::SWAP))
            + if leg.between.contains(Actions::UNLOAD) { usize::from(on_the_way) } else { 0 }
    };
    all_legs(path).map(per_leg).sum()
}
