//! The moves that one piece's walks give, before they are judged.

use smallvec::SmallVec;

use crate::Move;
use crate::backend::Backend;
use crate::bits::Bits;

/// A move, where the last part of it began, and the hash of its result if that is needed.
pub(super) type Candidates<V> = SmallVec<[(Move<V>, u8, u64); 64]>;

/// From this length on, equal candidates are merged before the list grows.
const MANY_CANDIDATES: usize = 1024;

/// Enough for one victim in each direction, and for none.
const MAX_SETS: usize = 9;

pub(super) struct Found<V: Backend> {
    /// Moves that do no more than capture enemies on their way: those victims, and where the moves end.
    sets: [(V::Bits, V::Bits); MAX_SETS],
    set_count: usize,
    /// Moves that do more, or for which `sets` has no room.
    pub singles: Candidates<V>,
}

impl<V: Backend> Found<V> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn new() -> Found<V> {
        Found {
            sets: [(V::Bits::EMPTY, V::Bits::EMPTY); MAX_SETS],
            set_count: 0,
            singles: SmallVec::new(),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn sets(&self) -> &[(V::Bits, V::Bits)] {
        &self.sets[..self.set_count]
    }

    /// Adds the moves to `targets` that capture `victims` on their way, if there is room.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn add_set(&mut self, victims: V::Bits, targets: V::Bits) -> bool {
        for (index, set) in self.sets.iter_mut().enumerate() {
            if index == self.set_count {
                (set.0, self.set_count) = (victims, index + 1);
            }
            if set.0 == victims {
                set.1 |= targets;
                return true;
            }
        }
        false
    }

    #[inline]
    pub fn add_single(&mut self, mv: Move<V>, last_from: u8) {
        if self.singles.len() == self.singles.capacity() && self.singles.len() >= MANY_CANDIDATES {
            make_room(&mut self.singles);
        }
        self.singles.push((mv, last_from, 0));
    }
}

/// Sorts `candidates`, and leaves one of those that are equal.
pub(super) fn merge_equal<V: Backend>(candidates: &mut Candidates<V>) {
    candidates.sort_unstable_by_key(|&(mv, last_from, _)| (mv.word, last_from, mv.effects));
    candidates.dedup();
}

/// Millions of walks may be a few moves, so a long list grows only by those that differ.
#[cold]
fn make_room<V: Backend>(candidates: &mut Candidates<V>) {
    #[cfg(feature = "std")]
    super::interruption::poll();
    merge_equal(candidates);
    candidates.reserve(candidates.len());
}
