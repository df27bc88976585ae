//! The fill of [`lanes`](super::lanes) with AVX2, which has room for four directions at a time.
//!
//! Every `unsafe` block here calls AVX2 intrinsics, and only [`count`], which has the proof, leads there.

use core::arch::x86_64::{
    __m256i, _mm256_add_epi8, _mm256_and_si256, _mm256_or_si256, _mm256_sad_epu8, _mm256_set1_epi8,
    _mm256_set1_epi64x, _mm256_setr_epi64x, _mm256_setzero_si256, _mm256_shuffle_epi8,
    _mm256_sllv_epi64, _mm256_srli_epi64, _mm256_srlv_epi64,
};

use super::Avx2;
use crate::bits::{Bits, Lanes, Riders};

/// A bitboard in each lane, as a vector for each of its words. Those beyond its width are unused.
type Boards = [__m256i; 4];

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn count<B: Bits>(
    _: Avx2,
    lanes: &Lanes<B>,
    riders: &[Riders<B>],
    empty: B,
    targets: B,
) -> usize {
    let (first, second) =
        (fill(lanes, 0, riders, empty, targets), fill(lanes, 4, riders, empty, targets));
    // SAFETY: see the module. Any vector is four valid words.
    let sums: [u64; 4] = unsafe {
        core::mem::transmute(_mm256_sad_epu8(
            _mm256_add_epi8(first, second),
            _mm256_setzero_si256(),
        ))
    };
    sums.iter().sum::<u64>() as usize
}

/// For each byte, the number of rides that end there in the four lanes from `first` on.
#[cfg_attr(not(debug_assertions), inline(always))]
fn fill<B: Bits>(
    lanes: &Lanes<B>,
    first: usize,
    riders: &[Riders<B>],
    empty: B,
    targets: B,
) -> __m256i {
    let deltas = [0, 1, 2, 3].map(|lane| i64::from(lanes.deltas[first + lane]));
    // SAFETY: see the module.
    unsafe {
        let mut counts = _mm256_setzero_si256();
        let [mut ends, mut open, mut reached] = [[counts; 4]; 3];
        for word in 0..B::WORDS {
            ends[word] = by_lane(|lane| lanes.ends[first + lane].word(word) as i64);
            open[word] = within(ends[word], empty.word(word));
            for &(mask, pieces) in riders {
                let own = by_lane(|lane| -i64::from(mask >> (first + lane) & 1));
                reached[word] = _mm256_or_si256(reached[word], within(own, pieces.word(word)));
            }
        }
        for round in 0..4 {
            if 1 << round < lanes.longest {
                let (further, open_further) = (
                    stepped::<B>(reached, deltas, 1 << round),
                    stepped::<B>(open, deltas, 1 << round),
                );
                for word in 0..B::WORDS {
                    reached[word] =
                        _mm256_or_si256(reached[word], _mm256_and_si256(further[word], open[word]));
                    open[word] = _mm256_and_si256(open[word], open_further[word]);
                }
            }
        }
        let last = stepped::<B>(reached, deltas, 1);
        for word in 0..B::WORDS {
            let moves = _mm256_and_si256(last[word], within(ends[word], targets.word(word)));
            counts = _mm256_add_epi8(counts, byte_counts(moves));
        }
        counts
    }
}

/// Each lane's board after `steps` of its steps. A shift by a negative count, or by a word or more,
/// leaves nothing, so with constant steps most of these fold away.
#[cfg_attr(not(debug_assertions), inline(always))]
fn stepped<B: Bits>(boards: Boards, deltas: [i64; 4], steps: i64) -> Boards {
    // SAFETY: see the module.
    unsafe {
        let mut stepped = [_mm256_setzero_si256(); 4];
        for (to, word) in stepped.iter_mut().enumerate().take(B::WORDS) {
            for (from, &board) in boards.iter().enumerate().take(B::WORDS) {
                let up = |lane: usize| deltas[lane] * steps + 64 * (from as i64 - to as i64);
                let (raised, lowered) = (
                    _mm256_sllv_epi64(board, by_lane(up)),
                    _mm256_srlv_epi64(board, by_lane(|lane| -up(lane))),
                );
                *word = _mm256_or_si256(*word, _mm256_or_si256(raised, lowered));
            }
        }
        stepped
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn byte_counts(bytes: __m256i) -> __m256i {
    // SAFETY: see the module.
    unsafe {
        let by_nibble = by_lane(|lane| [0x0302_0201_0201_0100, 0x0403_0302_0302_0201][lane % 2]);
        let (low, high) = (
            _mm256_and_si256(bytes, _mm256_set1_epi8(15)),
            _mm256_and_si256(_mm256_srli_epi64::<4>(bytes), _mm256_set1_epi8(15)),
        );
        _mm256_add_epi8(_mm256_shuffle_epi8(by_nibble, low), _mm256_shuffle_epi8(by_nibble, high))
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn by_lane(at: impl Fn(usize) -> i64) -> __m256i {
    // SAFETY: see the module.
    unsafe { _mm256_setr_epi64x(at(0), at(1), at(2), at(3)) }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn within(words: __m256i, mask: u64) -> __m256i {
    // SAFETY: see the module.
    unsafe { _mm256_and_si256(words, _mm256_set1_epi64x(mask as i64)) }
}
