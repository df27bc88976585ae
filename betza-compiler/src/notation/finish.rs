//! Turns walks into paths, so that spellings of the same move mostly come out equal.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::expansion::{Expansion, Walk};
use super::fault::Fault;
use super::feasible;
use crate::rules::{Actions, Leg, Length, Path};

/// Keeps those walks of the move written at `range` that can be made.
pub(super) fn collect(walks: Vec<Walk>, range: &Range<usize>, expansion: &mut Expansion) {
    let written = &expansion.text[range.clone()];
    let (mut obstacle, mut possible, mut kept, mut new) = (None, false, false, false);
    for Walk { mut path, .. } in walks {
        if expansion.is_exhausted() {
            break;
        }
        if let Some(reason) = feasible::obstacle(&path.legs) {
            obstacle = Some(reason);
            continue;
        }
        possible = true;
        if feasible::fits(&path.legs, expansion.board) {
            straighten(&mut path);
            kept = true;
            new |= expansion.keep(path);
        }
    }
    expansion.end_move(range);
    if let (Some(reason), false) = (obstacle, possible) {
        let message = format!("`{written}` can never be completed: {reason}");
        let help =
            "check each leg's actions, and its direction, which is relative to the step before";
        expansion.report.error(Fault::new(range.clone(), message, help));
    } else if kept && !new {
        let message = format!("`{written}` adds nothing to the moves before it");
        expansion.report.warn(Fault::new(range.clone(), message, "remove it"));
    }
}

/// Joins legs that go on in one line over an empty square: `F-F` is `F02`.
pub(super) fn straighten(path: &mut Path) {
    let mut all = path.legs.iter().chain(path.burst.iter().flatten());
    if all.any(|leg| matches!(leg.length, Length::SameAs(_))) {
        return;
    }
    path.legs.dedup_by(|next, leg| joined(leg, next).map(|both| *leg = both).is_some());
}

fn joined(leg: &Leg, next: &Leg) -> Option<Leg> {
    let (Length::Steps { min, max }, Length::Steps { min: more_min, max: more_max }) =
        (leg.length, next.length)
    else {
        return None;
    };
    let is_line = leg.step == next.step && !leg.wraps && !next.wraps;
    let is_open = [leg.between, leg.end, next.between] == [Actions::EMPTY; 3];
    let length =
        Length::Steps { min: min.checked_add(more_min)?, max: max.saturating_add(more_max) };
    (is_line && is_open && !next.end.contains(Actions::SWAP)).then_some(Leg { length, ..*next })
}

/// Makes one path of those that differ only in what they may end on: `mRcR` is `R`.
pub(super) fn unite(paths: BTreeSet<Path>) -> Vec<Path> {
    let mut endings: BTreeMap<Path, Actions> = BTreeMap::new();
    for mut path in paths {
        let last = path.legs.len() - 1;
        let ending = path.legs[last].end & (Actions::EMPTY | Actions::TAKE);
        path.legs[last].end -= ending;
        *endings.entry(path).or_insert(ending) |= ending;
    }
    let restored = endings.into_iter().map(|(mut path, ending)| {
        let last = path.legs.len() - 1;
        path.legs[last].end |= ending;
        path
    });
    let mut paths: Vec<Path> = restored.collect();
    paths.sort_unstable();
    paths
}
