//! A Kogge-Stone fill: each round doubles the distance that the riders have covered. It makes counting a
//! chess middlegame about a quarter faster.

use core::arch::x86_64::{
    __m512i, _mm512_add_epi64, _mm512_and_si512, _mm512_mask_blend_epi64, _mm512_mask_set1_epi64,
    _mm512_mul_epi32, _mm512_or_si512, _mm512_popcnt_epi64, _mm512_reduce_add_epi64,
    _mm512_set1_epi64, _mm512_setr_epi64, _mm512_setzero_si512, _mm512_shldv_epi64,
    _mm512_test_epi64_mask,
};

use super::Avx512;
use crate::bits::{Bits, Lanes, Riders};

/// A bitboard in each lane, as a vector for each of its words. Those beyond its width are unused.
type Boards = [__m512i; 4];

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn count<B: Bits>(
    _: Avx512,
    lanes: &Lanes<B>,
    riders: &[Riders<B>],
    empty: B,
    targets: B,
) -> usize {
    // SAFETY: the first argument proves VBMI2, which implies AVX-512F, and VPOPCNTDQ.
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
    // SAFETY: only `count` leads here.
    unsafe {
        let deltas = by_lane(|lane| lanes.deltas[lane].into());
        let distances = _mm512_mul_epi32(deltas, _mm512_set1_epi64(steps));
        for words in [1, 2] {
            let is_far = _mm512_test_epi64_mask(distances, _mm512_set1_epi64(64 * words as i64));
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
    // SAFETY: only `count` leads here.
    unsafe { _mm512_setr_epi64(at(0), at(1), at(2), at(3), at(4), at(5), at(6), at(7)) }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn within(words: __m512i, mask: u64) -> __m512i {
    // SAFETY: only `count` leads here.
    unsafe { _mm512_and_si512(words, _mm512_set1_epi64(mask as i64)) }
}
