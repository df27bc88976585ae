//! Weaker play: a shallower search, and a choice among its best moves that is partly left to chance.

use std::hash::{BuildHasher, RandomState};

use super::Instant;
use crate::limits::Options;

/// A level below [`Options::MAX_SKILL`].
#[derive(Clone, Copy)]
pub(super) struct Handicap(i32);

impl Handicap {
    pub fn of(skill: i32) -> Option<Handicap> {
        (skill < Options::MAX_SKILL).then_some(Handicap(skill.max(Options::MIN_SKILL)))
    }

    pub fn depth(self) -> u32 {
        1 + self.0.max(0).unsigned_abs() * 2 / 3
    }

    /// How many of the best moves need a value.
    pub fn choices(self) -> usize {
        4 + 2 * self.0.min(0).unsigned_abs() as usize
    }

    /// The index of the value that looks best once each has had an error added.
    pub fn choose(self, values: impl Iterator<Item = i32>) -> usize {
        let (shortfall, random) =
            ((Options::MAX_SKILL - self.0).unsigned_abs(), RandomState::new());
        let most = u64::from(8 * shortfall + self.0.min(0).unsigned_abs().pow(2) * 4);
        // In WebAssembly the hasher's keys are the same in every run.
        let now = Instant::now();
        let misjudged =
            |&(index, value): &(usize, i32)| value + (random.hash_one((index, now)) % most) as i32;
        values.enumerate().max_by_key(misjudged).map_or(0, |(index, _)| index)
    }
}
