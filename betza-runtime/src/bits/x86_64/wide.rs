//! 256 bits in one AVX2 vector. On 16x16 that lists moves over twice as fast as four words do.
//!
//! Every `unsafe` block here calls AVX2 intrinsics, which are enabled for the whole target, or transmutes
//! between types of 32 bytes for which every value is valid.

use core::arch::x86_64::{
    __m256i, _mm_cvtsi32_si128, _mm256_add_epi64, _mm256_and_si256, _mm256_castsi256_pd,
    _mm256_cmpeq_epi64, _mm256_movemask_pd, _mm256_or_si256, _mm256_setzero_si256,
    _mm256_sll_epi64, _mm256_srl_epi64, _mm256_testz_si256, _mm256_xor_si256,
};
use core::cmp::Ordering;
use core::hash::{Hash, Hasher};
use core::mem::transmute;
use core::ops::{Not, Shl, Shr};

use crate::bits::{Bits, sealed::Sealed};

/// 256 bits.
#[derive(Clone, Copy, Debug)]
#[repr(transparent)]
pub struct Wide(__m256i);

static SINGLE: [Wide; 256] = shifted_copies!(1, 0);
static AND_ABOVE: [Wide; 256] = shifted_copies!(u128::MAX, u128::MAX);

/// By the set of empty words: minus one in each word that a borrow from the lowest reaches.
static BORROWS: [Wide; 16] = {
    let (mut table, mut empty) = ([Wide::EMPTY; 16], 0_usize);
    while empty < 16 {
        let (mut words, mut index) = ([0; 4], 0);
        while index < 4 && index <= empty.trailing_ones() {
            words[index as usize] = u64::MAX;
            index += 1;
        }
        table[empty] = Wide::of(words);
        empty += 1;
    }
    table
};

impl Wide {
    /// The set with these halves.
    #[must_use]
    pub const fn new(low: u128, high: u128) -> Wide {
        // SAFETY: see the module.
        unsafe { transmute::<[u128; 2], Wide>([low, high]) }
    }

    #[inline(always)]
    const fn of(words: [u64; 4]) -> Wide {
        // SAFETY: see the module.
        unsafe { transmute::<[u64; 4], Wide>(words) }
    }

    #[inline(always)]
    fn words(self) -> [u64; 4] {
        // SAFETY: see the module.
        unsafe { transmute::<Wide, [u64; 4]>(self) }
    }

    #[inline(always)]
    fn combined(self, other: Wide, intrinsic: unsafe fn(__m256i, __m256i) -> __m256i) -> Wide {
        // SAFETY: see the module; only its intrinsics are passed.
        Wide(unsafe { intrinsic(self.0, other.0) })
    }

    /// A bit for each word that has no square.
    #[inline(always)]
    fn empty_words(self) -> usize {
        // SAFETY: see the module.
        unsafe {
            let empty = _mm256_cmpeq_epi64(self.0, _mm256_setzero_si256());
            _mm256_movemask_pd(_mm256_castsi256_pd(empty)) as usize % 16
        }
    }

    /// The set shifted up by `words` words, which may be negative, and then by `bits`, at most 64.
    #[inline(always)]
    fn raised(self, words: i32, bits: i32) -> Wide {
        let all = self.words();
        let at = |index: i32| all.get((index - words) as usize).copied().unwrap_or(0);
        let (own, below) =
            (Wide::of([at(0), at(1), at(2), at(3)]), Wide::of([at(-1), at(0), at(1), at(2)]));
        // SAFETY: see the module.
        unsafe {
            Wide(_mm256_sll_epi64(own.0, _mm_cvtsi32_si128(bits)))
                | Wide(_mm256_srl_epi64(below.0, _mm_cvtsi32_si128(64 - bits)))
        }
    }
}

bitwise! {
    BitAnd bitand BitAndAssign bitand_assign _mm256_and_si256;
    BitOr bitor BitOrAssign bitor_assign _mm256_or_si256;
    BitXor bitxor BitXorAssign bitxor_assign _mm256_xor_si256;
}

impl Not for Wide {
    type Output = Wide;

    #[inline(always)]
    fn not(self) -> Wide {
        self ^ Wide::FULL
    }
}

impl Shl<u32> for Wide {
    type Output = Wide;

    #[inline(always)]
    fn shl(self, count: u32) -> Wide {
        self.raised((count / 64) as i32, (count % 64) as i32)
    }
}

impl Shr<u32> for Wide {
    type Output = Wide;

    #[inline(always)]
    fn shr(self, count: u32) -> Wide {
        self.raised(-1 - (count / 64) as i32, 64 - (count % 64) as i32)
    }
}

impl PartialEq for Wide {
    #[inline(always)]
    fn eq(&self, other: &Wide) -> bool {
        (*self ^ *other).none()
    }
}

impl Eq for Wide {}

impl Ord for Wide {
    #[inline]
    fn cmp(&self, other: &Wide) -> Ordering {
        let halves = |[a, b, c, d]: [u64; 4]| [b, a, d, c];
        halves(self.words()).cmp(&halves(other.words()))
    }
}

impl PartialOrd for Wide {
    #[inline]
    fn partial_cmp(&self, other: &Wide) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Hash for Wide {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.words().hash(state);
    }
}

impl Sealed for Wide {}

impl Bits for Wide {
    const EMPTY: Wide = Wide::new(0, 0);
    const FULL: Wide = Wide::new(u128::MAX, u128::MAX);
    const WORDS: usize = 4;
    const IS_VECTOR: bool = true;

    #[inline(always)]
    fn bit(square: u8) -> Wide {
        SINGLE[usize::from(square)]
    }

    #[inline(always)]
    fn upward(square: u8) -> Wide {
        AND_ABOVE[usize::from(square)]
    }

    #[inline(always)]
    fn word(self, index: usize) -> u64 {
        self.words()[index % 4]
    }

    #[inline(always)]
    fn from_words(words: [u64; 4]) -> Wide {
        Wide::of(words)
    }

    #[inline(always)]
    fn first(self) -> u8 {
        let index = self.empty_words().trailing_ones();
        (64 * index + self.word(index as usize).trailing_zeros()) as u8
    }

    #[inline(always)]
    fn decremented(self) -> Wide {
        self.combined(BORROWS[self.empty_words()], _mm256_add_epi64)
    }

    #[inline(always)]
    fn last_and_above(self) -> Wide {
        let index = (self.empty_words() ^ 0b1111 | 1).ilog2();
        Wide::upward((64 * index + (self.word(index as usize) | 1).ilog2()) as u8)
    }

    #[inline(always)]
    fn any(self) -> bool {
        // SAFETY: see the module.
        unsafe { _mm256_testz_si256(self.0, self.0) == 0 }
    }
}
