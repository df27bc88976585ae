//! Turns a set of target squares into move words.

use core::mem::MaybeUninit;

use crate::bits::Bits;

/// At most 64 squares, no two at the same place in their words, so that one word can stand for them all.
#[derive(Clone, Copy)]
pub(crate) struct Folded<B>(B);

impl<B: Bits> Folded<B> {
    /// All of `targets`, if they fold and that saves work. A piece's targets nearly always fold.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn new(targets: B) -> Option<Folded<B>> {
        let (mut seen, mut clashes) = (0, 0);
        for index in 0..B::WORDS {
            clashes |= seen & targets.word(index);
            seen |= targets.word(index);
        }
        (cfg!(target_feature = "avx512vbmi2") && clashes == 0).then_some(Folded(targets))
    }

    #[inline(always)]
    pub fn bits(self) -> B {
        self.0
    }

    /// Those of `targets` that are in one word.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn word(targets: B, index: usize) -> Folded<B> {
        let mut words = [0; 4];
        words[index] = targets.word(index);
        Folded(B::from_words(words))
    }
}

/// Room for a move to each square of a word, and for the spare half of a pair.
pub(crate) type Room = [MaybeUninit<u32>; 65];

#[cfg(all(target_arch = "x86_64", target_feature = "avx512vbmi2"))]
pub(super) use crate::bits::x86_64::write::words;
#[cfg(all(
    target_arch = "x86_64",
    target_feature = "bmi1",
    target_feature = "popcnt",
    not(target_feature = "avx512vbmi2")
))]
pub(super) use in_pairs as words;
#[cfg(not(all(
    target_arch = "x86_64",
    any(all(target_feature = "bmi1", target_feature = "popcnt"), target_feature = "avx512vbmi2")
)))]
pub(super) use portable as words;

/// Writes `to * factor + base` for each square `to` of `targets`, from the start of `room`, and returns
/// how many it wrote. `factor` is at most 257.
#[cfg_attr(not(debug_assertions), inline(always))]
#[allow(unsafe_code, dead_code)]
pub(super) fn portable<B: Bits>(
    room: &mut Room,
    targets: Folded<B>,
    factor: u32,
    base: u32,
) -> usize {
    let (targets, mut count) = (targets.bits(), 0);
    for index in 0..B::WORDS {
        for bit in targets.word(index).squares() {
            let to = 64 * index as u32 + u32::from(bit);
            // SAFETY: folded targets have at most 64 squares. A check would cost 3% of listing in chess.
            unsafe { room.get_unchecked_mut(count) }.write((to * factor).wrapping_add(base));
            count += 1;
        }
    }
    count
}

/// The same with half the branches. That lists a middlegame 8% faster if one instruction counts the
/// squares of a word, and is slower otherwise.
#[cfg_attr(not(debug_assertions), inline(always))]
#[allow(unsafe_code, dead_code)]
pub(super) fn in_pairs<B: Bits>(
    room: &mut Room,
    targets: Folded<B>,
    factor: u32,
    base: u32,
) -> usize {
    let (targets, mut count) = (targets.bits(), 0);
    for index in 0..B::WORDS {
        let (mut left, mut done) = (targets.word(index), count);
        count += left.count_ones() as usize;
        while left != 0 {
            for _ in 0..2 {
                let word =
                    ((64 * index as u32 + left.trailing_zeros()) * factor).wrapping_add(base);
                // SAFETY: `done` is at most `count`, and folded targets have at most 64 squares.
                unsafe { room.get_unchecked_mut(done) }.write(word);
                (left, done) = (left & left.wrapping_sub(1), done + 1);
            }
        }
    }
    count
}

#[cfg(test)]
#[allow(unsafe_code)]
mod tests {
    use alloc::collections::BTreeSet;

    use super::*;
    use crate::bits::Wide;
    use crate::bits::tests::samples;

    fn all_write_each_square<B: Bits>() {
        let base = 0_u32.wrapping_sub(0x800);
        for (set, factor) in samples::<B>().zip([1, 0x101].into_iter().cycle()) {
            let targets =
                Folded::new(set).unwrap_or(Folded::word(set, set.count() as usize % B::WORDS));
            let expected =
                targets.0.squares().map(|to| (u32::from(to) * factor).wrapping_add(base));
            let expected: BTreeSet<u32> = expected.collect();
            for write in [words, in_pairs, portable] {
                let mut room = [MaybeUninit::new(0); 65];
                assert_eq!(write(&mut room, targets, factor, base), expected.len());
                // SAFETY: the room was initialised in full.
                let written =
                    room[..expected.len()].iter().map(|word| unsafe { word.assume_init() });
                assert_eq!(written.collect::<BTreeSet<_>>(), expected);
            }
        }
    }

    #[test]
    fn each_writer_gives_a_word_for_each_square() {
        all_write_each_square::<u64>();
        all_write_each_square::<u128>();
        all_write_each_square::<Wide>();
    }
}
