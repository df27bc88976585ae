//! Sets of the squares that a shuffle fills, and the numbering of their subsets.

use alloc::vec::Vec;

use crate::{Kind, Square};

/// The most pieces of one side that overlapping steps, or one step, may involve.
pub(super) const MAX_SLOTS: usize = Slots::BITS as usize;

/// One bit for each square of a [`Layout`].
pub(super) type Slots = u128;

/// The members of `set`, lowest first.
pub(super) fn members(mut set: Slots) -> impl Iterator<Item = usize> + Clone {
    core::iter::from_fn(move || {
        (set != 0).then(|| {
            let slot = set.trailing_zeros() as usize;
            set &= set - 1;
            slot
        })
    })
}

/// The slots of `arrangement` whose kind passes `test`.
pub(super) fn holding(arrangement: &[Kind], test: impl Fn(Kind) -> bool) -> Slots {
    let slots = arrangement.iter().enumerate().filter(|&(_, &kind)| test(kind));
    slots.fold(0, |set, (slot, _)| set | 1 << slot)
}

/// The number of ways to choose `k` of `n`. It fits for every `n` up to [`MAX_SLOTS`].
pub(super) fn binomial(n: u32, k: u32) -> u128 {
    let Some(rest) = n.checked_sub(k) else { return 0 };
    (1..=u128::from(k.min(rest))).fold(1, |ways, taken| {
        let factor = u128::from(n) + 1 - taken;
        // Split so that no product is larger than the result.
        ways / taken * factor + ways % taken * factor / taken
    })
}

/// Subset `number` of those with `size` members, in dictionary order.
pub(super) fn nth_subset(set: Slots, size: u32, mut number: u128) -> Slots {
    let mut subset: Slots = 0;
    for (slot, later) in members(set).zip((0..set.count_ones()).rev()) {
        let Some(others) = (size - subset.count_ones()).checked_sub(1) else { break };
        match number.checked_sub(binomial(later, others)) {
            Some(rest) => number = rest,
            None => subset |= 1 << slot,
        }
    }
    subset
}

/// The inverse of [`nth_subset`].
pub(super) fn subset_number(set: Slots, subset: Slots) -> u128 {
    let skipped = members(set & !subset).filter(|slot| subset >> slot != 0);
    let later = |set: Slots, slot: usize| (set >> slot >> 1).count_ones();
    skipped.map(|slot| binomial(later(set, slot), later(subset, slot) - 1)).sum()
}

/// The squares that some steps involve, rank by rank. Black's have their ranks reflected, so that a
/// number means the same back rank for both sides.
#[derive(Clone, Debug)]
pub(super) struct Layout {
    pub squares: Vec<Square>,
    pub files: u8,
    pub light: Slots,
}

impl Layout {
    pub fn new(squares: Vec<Square>, files: u8) -> Layout {
        let light = squares.iter().enumerate().filter(|(_, at)| (at.file() + at.rank()) % 2 == 1);
        Layout { light: light.fold(0, |set, (slot, _)| set | 1 << slot), squares, files }
    }

    /// The slot across the middle of the board from `slot`.
    pub fn mirror(&self, slot: usize) -> Option<usize> {
        let square = self.squares[slot];
        let mirror = Square::new(self.files - 1 - square.file(), square.rank());
        self.squares.binary_search(&mirror).ok()
    }

    /// The left member of each mirror pair within `set`.
    pub fn pairs(&self, set: Slots) -> Slots {
        let is_paired =
            |&slot: &usize| self.mirror(slot).is_some_and(|m| m > slot && set >> m & 1 != 0);
        members(set).filter(is_paired).fold(0, |pairs, slot| pairs | 1 << slot)
    }

    /// `set` with the mirror of each member.
    pub fn with_mirrors(&self, set: Slots) -> Slots {
        members(set).filter_map(|slot| self.mirror(slot)).fold(set, |set, slot| set | 1 << slot)
    }

    pub fn is_one_rank(&self, set: Slots) -> bool {
        let mut ranks = members(set).map(|slot| self.squares[slot].rank());
        ranks.next().is_none_or(|first| ranks.all(|rank| rank == first))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_largest_binomial_fits() {
        assert_eq!(binomial(128, 64), 23_951_146_041_928_082_866_135_587_776_380_551_750);
    }

    #[test]
    fn subsets_are_numbered_in_dictionary_order() {
        let set = 0b1_0110_0001;
        let subsets = [0b0010_0001, 0b0100_0001, 0b1_0000_0001, 0b0110_0000, 0x120, 0x140];
        for (number, subset) in (0..).zip(subsets) {
            assert_eq!(nth_subset(set, 2, number), subset);
            assert_eq!(subset_number(set, subset), number);
        }
    }
}
