//! Folds paths that differ only in their directions, the reverse of what direction letters do.

use std::collections::BTreeMap;

use super::direction::Turns;
use crate::rules::Vector;

/// Paths of one shape: every choice of a first step and of one turn before each later leg.
#[derive(Clone, Debug)]
pub(crate) struct Family<Shape> {
    /// Whatever is not a direction.
    pub(crate) shape: Shape,
    pub(crate) starts: Vec<Vector>,
    pub(crate) turns: Vec<Turns>,
    /// The indices of its paths among those that were folded.
    pub(crate) members: Vec<usize>,
}

/// Folds paths, each given as its shape, its first step and its turns.
pub(crate) fn fold<Shape: Ord>(paths: Vec<(Shape, Vector, Vec<Turns>)>) -> Vec<Family<Shape>> {
    let longest = paths.iter().map(|(_, _, turns)| turns.len()).max().unwrap_or(0);
    let mut rows: Vec<_> = (0..).zip(paths).map(|(index, path)| (path, vec![index])).collect();
    for leg in (0..longest).rev() {
        let mut merged: BTreeMap<_, (u8, Vec<usize>)> = BTreeMap::new();
        for ((shape, start, mut turns), members) in rows {
            let turn = turns.get_mut(leg).map_or(0, |turn| std::mem::take(&mut turn.0));
            let entry = merged.entry((shape, start, turns)).or_default();
            entry.0 |= turn;
            entry.1.extend(members);
        }
        let restored = merged.into_iter().map(|(mut path, (all, members))| {
            if let Some(turn) = path.2.get_mut(leg) {
                *turn = Turns(all);
            }
            (path, members)
        });
        rows = restored.collect();
    }
    let mut families: BTreeMap<_, (Vec<Vector>, Vec<usize>)> = BTreeMap::new();
    for ((shape, start, turns), members) in rows {
        let entry = families.entry((shape, turns)).or_default();
        if !entry.0.contains(&start) {
            entry.0.push(start);
        }
        entry.1.extend(members);
    }
    let family = |((shape, turns), (starts, members))| Family { shape, starts, turns, members };
    families.into_iter().map(family).collect()
}
