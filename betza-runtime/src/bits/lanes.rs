//! Counts the rides of any number of pieces at once, with a direction in each lane of a vector.
//!
//! Riders in one direction block each other, so no two of them reach the same square.

use super::Bits;

/// Whether this build has the vector path. Without it, a look-up for each piece is faster.
pub const HAS_LANES: bool = cfg!(all(
    target_arch = "x86_64",
    target_feature = "avx512vbmi2",
    target_feature = "avx512vpopcntdq"
));

/// Up to eight directions.
pub struct Lanes<B> {
    /// How many bits up a step in each direction goes.
    pub deltas: [i32; 8],
    /// The squares on which such a step can end.
    pub ends: [B; 8],
    /// The most steps of any ride, which is below 16.
    pub longest: u8,
}

/// Some lanes, a bit for each, and the pieces that ride in them. No lane is in two groups.
pub type Riders<B> = (u8, B);

impl<B: Bits> Lanes<B> {
    /// The number of rides over `empty` squares that end on `targets`, where no rider stands.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn count(&self, riders: &[Riders<B>], empty: B, targets: B) -> usize {
        #[cfg(all(
            target_arch = "x86_64",
            target_feature = "avx512vbmi2",
            target_feature = "avx512vpopcntdq"
        ))]
        if HAS_LANES {
            return vector::count(self, riders, empty, targets);
        }
        self.portable_count(riders, empty, targets)
    }

    fn portable_count(&self, riders: &[Riders<B>], empty: B, targets: B) -> usize {
        let mut count = 0;
        for &(lanes, pieces) in riders {
            for lane in (0..8).filter(|lane| lanes >> lane & 1 != 0) {
                let mut moving = pieces;
                while moving.any() {
                    let reached = moving.shifted(self.deltas[lane]) & self.ends[lane];
                    count += (reached & targets).count() as usize;
                    moving = reached & empty;
                }
            }
        }
        count
    }
}

/// A Kogge-Stone fill: each round doubles the distance that the riders have covered. It makes counting a
/// chess middlegame about a quarter faster.
#[cfg(all(
    target_arch = "x86_64",
    target_feature = "avx512vbmi2",
    target_feature = "avx512vpopcntdq"
))]
#[allow(unsafe_code)]
mod vector {
    use core::arch::x86_64::{
        __m512i, _mm512_add_epi64, _mm512_and_si512, _mm512_mask_blend_epi64,
        _mm512_mask_set1_epi64, _mm512_mul_epi32, _mm512_or_si512, _mm512_popcnt_epi64,
        _mm512_reduce_add_epi64, _mm512_set1_epi64, _mm512_setr_epi64, _mm512_setzero_si512,
        _mm512_shldv_epi64, _mm512_test_epi64_mask,
    };

    use super::{Bits, Lanes, Riders};

    /// A bitboard in each lane, as a vector for each of its words. Those beyond its width are unused.
    type Boards = [__m512i; 4];

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn count<B: Bits>(lanes: &Lanes<B>, riders: &[Riders<B>], empty: B, targets: B) -> usize {
        // SAFETY: VBMI2, which implies AVX-512F, and VPOPCNTDQ are enabled for the whole target.
        unsafe {
            let zero = _mm512_setzero_si512();
            let [mut ends, mut open, mut reached] = [[zero; 4]; 3];
            for word in 0..B::WORDS {
                ends[word] = by_lane(|lane| lanes.ends[lane].word(word) as i64);
                open[word] = within(ends[word], empty.word(word));
                for &(mask, pieces) in riders {
                    reached[word] =
                        _mm512_mask_set1_epi64(reached[word], mask, pieces.word(word) as i64);
                }
            }
            for round in 0..4 {
                if 1 << round < lanes.longest {
                    let further = stepped(lanes, reached, 1 << round);
                    let open_further = stepped(lanes, open, 1 << round);
                    for word in 0..B::WORDS {
                        let arrived = _mm512_and_si512(further[word], open[word]);
                        reached[word] = _mm512_or_si512(reached[word], arrived);
                        open[word] = _mm512_and_si512(open[word], open_further[word]);
                    }
                }
            }
            let (last, mut counts) = (stepped(lanes, reached, 1), zero);
            for word in 0..B::WORDS {
                let moves = _mm512_and_si512(last[word], within(ends[word], targets.word(word)));
                counts = _mm512_add_epi64(counts, _mm512_popcnt_epi64(moves));
            }
            _mm512_reduce_add_epi64(counts) as usize
        }
    }

    /// Each lane's board after `steps` of its steps. Bits that leave one end come in at the other.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn stepped<B: Bits>(lanes: &Lanes<B>, mut boards: Boards, steps: i64) -> Boards {
        let below = |word: usize, by: usize| (word + B::WORDS - by) % B::WORDS;
        // SAFETY: as in `count`.
        unsafe {
            let deltas = by_lane(|lane| lanes.deltas[lane].into());
            let distances = _mm512_mul_epi32(deltas, _mm512_set1_epi64(steps));
            for words in [1, 2] {
                let is_far =
                    _mm512_test_epi64_mask(distances, _mm512_set1_epi64(64 * words as i64));
                let near = boards;
                for word in 0..if words < B::WORDS { B::WORDS } else { 0 } {
                    boards[word] =
                        _mm512_mask_blend_epi64(is_far, near[word], near[below(word, words)]);
                }
            }
            let whole = boards;
            for word in 0..B::WORDS {
                boards[word] = _mm512_shldv_epi64(whole[word], whole[below(word, 1)], distances);
            }
        }
        boards
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn by_lane(at: impl Fn(usize) -> i64) -> __m512i {
        // SAFETY: as in `count`.
        unsafe { _mm512_setr_epi64(at(0), at(1), at(2), at(3), at(4), at(5), at(6), at(7)) }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn within(words: __m512i, mask: u64) -> __m512i {
        // SAFETY: as in `count`.
        unsafe { _mm512_and_si512(words, _mm512_set1_epi64(mask as i64)) }
    }
}

#[cfg(test)]
mod tests {
    use core::array::from_fn;

    use super::*;
    use crate::bits::Wide;
    use crate::bits::tests::samples;

    const STEPS: [(i32, i32); 8] =
        [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (-1, 2), (2, -3)];

    fn both_equal_walking<B: Bits>(files: i32, ranks: i32) {
        let after = move |square: u8, (right, up): (i32, i32)| {
            let (file, rank) = (i32::from(square) % files + right, i32::from(square) / files + up);
            let is_inside = (0..files).contains(&file) && (0..ranks).contains(&rank);
            is_inside.then_some((rank * files + file) as u8)
        };
        let board = B::span(0, (files * ranks - 1) as u8);
        let ends = |step| board.squares().filter_map(move |from| after(from, step)).map(B::bit);
        let lanes = Lanes {
            deltas: STEPS.map(|(right, up)| up * files + right),
            ends: from_fn(|lane| ends(STEPS[lane]).fold(B::EMPTY, |all, end| all | end)),
            longest: files.max(ranks) as u8 - 1,
        };
        for (occupied, other) in samples::<B>().zip(samples::<B>().skip(2)).take(300) {
            let (occupied, targets) = (occupied & board, !(occupied & other));
            let pieces = occupied & other;
            let riders = [(0b0011_0101, pieces), (0b1100_1010, pieces & pieces.decremented())];
            let mut walked = 0;
            for (lane, step) in STEPS.into_iter().enumerate() {
                for from in riders[usize::from(riders[1].0 >> lane & 1)].1.squares() {
                    let next = |&last: &u8| after(last, step).filter(|_| !occupied.has(last));
                    let ride = core::iter::successors(after(from, step), next);
                    walked += ride.filter(|&to| targets.has(to)).count();
                }
            }
            assert_eq!(lanes.count(&riders, !occupied, targets), walked);
            assert_eq!(lanes.portable_count(&riders, !occupied, targets), walked);
        }
    }

    #[test]
    fn both_counts_equal_walking() {
        both_equal_walking::<u64>(8, 8);
        both_equal_walking::<u64>(4, 16);
        both_equal_walking::<u128>(10, 9);
        both_equal_walking::<u128>(16, 8);
        both_equal_walking::<Wide>(12, 12);
        both_equal_walking::<Wide>(16, 16);
    }
}
