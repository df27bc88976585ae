//! Where a path could lead if the other pieces stood as it needs them to.

use std::collections::BTreeSet;

use betza_runtime::{Piece, Region, Side, Square};

use super::context::Context;
use super::regions::stated_region;
use super::walls::holes;
use crate::rules::{Actions, Leg, Length, Movement, Path, Rules};
use crate::syntax::declaration::Topic;
use crate::work::Work;

/// What one step along a leg counts as [`Work`].
const STEP_COST: usize = 100;

/// A place reached after some legs, with the lengths of those that later legs repeat.
type Stop = (i32, i32, Vec<u8>);

/// The squares on which `path` can end. `touch` hears of every square on the way, with what may happen there.
pub(super) fn walk(
    cx: &Context<'_>,
    path: &Path,
    from: Square,
    touch: &mut dyn FnMut(Square, Actions),
) -> Region {
    follow(cx, path, from, touch, None).into_iter().flatten().map(|(to, _)| to).collect()
}

/// The squares of a way that must be empty, and those that may have a piece to hop.
pub(super) type Trace = [Region; 2];

/// Each end of `path` with its trace, once for each way. `None` past `most` ways.
pub(super) fn ways(
    cx: &Context<'_>,
    path: &Path,
    from: Square,
    most: usize,
    notes_hops: bool,
) -> Option<Vec<(Square, Trace)>> {
    follow(cx, path, from, &mut |_, _| {}, Some((most, notes_hops)))
}

/// Without `most_ways`, and whether hops tell them apart, traces are left out, so that all ways to a square merge.
fn follow(
    cx: &Context<'_>,
    path: &Path,
    from: Square,
    touch: &mut dyn FnMut(Square, Actions),
    most_ways: Option<(usize, bool)>,
) -> Option<Vec<(Square, Trace)>> {
    let origin = (from.file().into(), from.rank().into(), Vec::new());
    let mut stops = BTreeSet::from([(origin, [Region::EMPTY; 2])]);
    for (index, leg) in path.legs.iter().enumerate() {
        // Lengths that no later leg asks for are forgotten, so that stops merge.
        let later = &path.legs[index + 1..];
        let is_needed = |leg: usize| later.iter().any(|it| it.length == Length::SameAs(leg));
        let needed: Vec<bool> = (0..=index).map(is_needed).collect();
        let mut next = BTreeSet::new();
        for (stop, crossed) in stops {
            ride(cx, leg, &stop, crossed, touch, &mut |(file, rank), length, crossed| {
                let lengths = stop.2.iter().copied().chain([length]).zip(&needed);
                let lengths =
                    lengths.map(|(it, &is_needed)| if is_needed { it } else { 0 }).collect();
                let kept = match most_ways {
                    Some((_, true)) => crossed,
                    Some(_) => [crossed[0], Region::EMPTY],
                    None => [Region::EMPTY; 2],
                };
                next.insert(((file, rank, lengths), kept));
            });
        }
        if most_ways.is_some_and(|(most, _)| next.len() > most) {
            return None;
        }
        stops = next;
    }
    let on_board = |((file, rank, _), crossed)| Some((square(cx, file, rank)?, crossed));
    Some(stops.into_iter().filter_map(on_board).collect())
}

fn ride(
    cx: &Context<'_>,
    leg: &Leg,
    start: &Stop,
    mut crossed: Trace,
    touch: &mut dyn FnMut(Square, Actions),
    arrive: &mut dyn FnMut((i32, i32), u8, Trace),
) {
    let (min, max) = match leg.length {
        Length::Steps { min, max } => (min, max),
        Length::SameAs(index) => (start.2[index], start.2[index]),
    };
    let (mut file, mut rank) = (start.0, start.1);
    for length in (1..=max).take_while(|_| Work::spend(STEP_COST)) {
        file += i32::from(leg.step.right);
        rank += i32::from(leg.step.forward);
        if leg.wraps {
            file = file.rem_euclid(cx.files.into());
        }
        let Some(square) = square(cx, file, rank) else {
            if length >= min && leg.end.contains(Actions::OFF_BOARD) {
                arrive((file, rank), length, crossed);
            }
            return;
        };
        if (file, rank) == (start.0, start.1) {
            return;
        }
        let with = |actions| {
            let mut trace = crossed;
            trace[usize::from(actions != Actions::EMPTY)].insert(square);
            trace
        };
        if length >= min && leg.end != Actions::OFF_BOARD {
            touch(square, leg.end);
            arrive((file, rank), length, with(leg.end));
        }
        if length < max {
            touch(square, leg.between);
            crossed = with(leg.between);
        }
    }
}

fn square(cx: &Context<'_>, file: i32, rank: i32) -> Option<Square> {
    let is_on_board = (0..cx.files.into()).contains(&file) && (0..cx.ranks.into()).contains(&rank);
    is_on_board.then(|| Square::new(file as u8, rank as u8))
}

/// Each path of `piece`, with the movement that has it.
pub(super) fn paths(rules: &Rules, piece: Piece) -> impl Iterator<Item = (&Movement, &Path)> {
    let movements = rules.movements_of(piece).iter();
    movements.flat_map(|movement| movement.paths.iter().map(move |path| (movement, path)))
}

/// Whether any of `actions` may happen anywhere on `path`.
pub(super) fn may(path: &Path, actions: Actions) -> bool {
    path.legs.iter().any(|leg| (leg.between | leg.end).intersects(actions))
}

/// Whether some path of `piece` may carry a piece or take a friend.
pub(super) fn moves_others(rules: &Rules, piece: Piece) -> bool {
    let takes_friend = |leg: &Leg| (leg.between | leg.end).contains(Actions::TAKE_FRIEND);
    paths(rules, piece).any(|(_, path)| {
        may(path, Actions::UNLOAD | Actions::SWAP | Actions::TAKE_FRIEND)
            || path.burst.iter().flatten().any(takes_friend)
    })
}

/// Whether some leg of `path` takes `side` forward, and none back.
pub(super) fn steps_forward(path: &Path, side: Side) -> bool {
    let direction = if side == Side::White { 1 } else { -1 };
    let mut advances = path.legs.iter().map(|leg| leg.step.forward * direction);
    advances.clone().all(|ranks| ranks >= 0) && advances.any(|ranks| ranks > 0)
}

/// Whether `path` may pick up or capture any piece.
pub(super) fn captures(path: &Path) -> bool {
    may(path, Actions::TAKE) || path.en_passant || !path.burst.is_empty()
}

/// Whether `path` may capture elsewhere than where it ends.
pub(super) fn captures_on_the_way(path: &Path) -> bool {
    let earlier_ends = path.legs.iter().rev().skip(1).map(|leg| leg.end);
    let mut earlier = path.legs.iter().map(|leg| leg.between).chain(earlier_ends);
    !path.burst.is_empty() || earlier.any(|actions| actions.intersects(Actions::TAKE))
}

/// The squares on which a move by `path` can end, unless it is a pass.
pub(super) fn destinations(
    cx: &Context<'_>,
    (movement, path): (&Movement, &Path),
    from: Square,
) -> Region {
    if !movement.from.contains(from) {
        return Region::EMPTY;
    }
    let ends = walk(cx, path, from, &mut |_, _| {}).into_iter();
    ends.filter(|&to| movement.to.contains(to) && (to != from || captures_on_the_way(path)))
        .collect()
}

/// Those of `squares` from which `piece`, having moved, could never move again.
pub(super) fn dead_squares(
    cx: &Context<'_>,
    rules: &Rules,
    piece: Piece,
    squares: Region,
) -> Region {
    let unmoved = stated_region(cx, Topic::UnmovedSquares, piece).unwrap_or_default();
    let holes = holes(cx);
    let is_dead = |&from: &Square| {
        let mut lasting =
            paths(rules, piece).filter(|(_, path)| !path.initial || unmoved.contains(from));
        lasting.all(|path| {
            (destinations(cx, path, from) - holes).is_empty()
                || starts_into(cx, path.1, from, holes)
        })
    };
    squares.iter().filter(is_dead).collect()
}

/// Whether the first step of `path` meets one of `walls`, and cannot go on over it.
fn starts_into(cx: &Context<'_>, path: &Path, from: Square, walls: Region) -> bool {
    let Some(leg) = path.legs.first() else { return false };
    let (file, rank) = (i32::from(from.file()), i32::from(from.rank()));
    let first = square(cx, file + i32::from(leg.step.right), rank + i32::from(leg.step.forward));
    first.is_some_and(|it| walls.contains(it))
        && !(leg.between | leg.end).intersects(Actions::OVER_ENEMY)
}
