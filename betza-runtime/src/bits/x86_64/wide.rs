//! 256 bits in vector registers. On 16x16 that lists moves over twice as fast as four words do.
//!
//! Every `unsafe` block here transmutes between types of 32 bytes for which every value is valid.

use core::cmp::Ordering;
use core::hash::{Hash, Hasher};
use core::mem::transmute;
use core::ops::{Not, Shl, Shr};

use super::vector::Vector;
use crate::bits::{Bits, along, sealed::Sealed};

/// 256 bits.
#[derive(Clone, Copy, Debug)]
#[repr(transparent)]
pub struct Wide(Vector);

static SINGLE: [Wide; 256] = shifted_copies!(1, 0);
static AND_ABOVE: [Wide; 256] = shifted_copies!(u128::MAX, u128::MAX);

/// For each byte: every bit up to its end.
static THROUGH_BYTE: [Wide; 32] = {
    let (mut table, mut byte) = ([Wide::FULL; 32], 0);
    while byte < 16 {
        let half = u128::MAX >> (120 - 8 * byte);
        (table[byte], table[byte + 16]) = (Wide::new(half, 0), Wide::new(u128::MAX, half));
        byte += 1;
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
    fn combined(self, other: Wide, operator: impl Fn(Vector, Vector) -> Vector) -> Wide {
        Wide(operator(self.0, other.0))
    }

    /// The index of the lowest byte that has a square, or else of the last.
    #[inline(always)]
    fn first_byte(self) -> usize {
        (self.0.filled_bytes() | 1 << 31).trailing_zeros() as usize
    }

    #[inline(always)]
    fn byte(self, index: usize) -> u8 {
        // SAFETY: see the module.
        let bytes = unsafe { transmute::<Wide, [u8; 32]>(self) };
        bytes[index]
    }

    /// The set shifted up by `words` words, which may be negative, and then by `bits`, at most 64.
    #[inline(always)]
    fn raised(self, words: i32, bits: i32) -> Wide {
        let all = self.words();
        let at = |index: i32| all.get((index - words) as usize).copied().unwrap_or(0);
        let (own, below) =
            (Wide::of([at(0), at(1), at(2), at(3)]), Wide::of([at(-1), at(0), at(1), at(2)]));
        Wide(own.0.raised(below.0, bits))
    }
}

bitwise! {
    BitAnd bitand BitAndAssign bitand_assign Vector::and;
    BitOr bitor BitOrAssign bitor_assign Vector::or;
    BitXor bitxor BitXorAssign bitxor_assign Vector::xor;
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
    fn next_word(self, index: usize) -> Option<usize> {
        let filled = u64::from(self.0.filled_bytes()) >> (8 * index);
        (filled != 0).then_some(index + filled.trailing_zeros() as usize / 8)
    }

    #[inline(always)]
    fn first(self) -> u8 {
        let index = self.first_byte();
        (8 * index as u32 + self.byte(index).trailing_zeros()) as u8
    }

    #[inline(always)]
    fn decremented(self) -> Wide {
        // A borrow takes one from each word up to the first that has a square.
        self.combined(THROUGH_BYTE[self.first_byte() | 7], Vector::add)
    }

    #[inline(always)]
    fn last_and_above(self) -> Wide {
        let index = (self.0.filled_bytes() | 1).ilog2();
        Wide::upward((8 * index + (self.byte(index as usize) | 1).ilog2()) as u8)
    }

    #[inline(always)]
    fn has(self, square: u8) -> bool {
        (self & Wide::bit(square)).any()
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.0.any()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn ride_along<const SPARSE: bool>(self, square: u8, occupied: Wide) -> Wide {
        if !SPARSE {
            return along(self, square, occupied);
        }
        // The bytes of the nearest pieces tell where the rides end.
        let (filled, above) = ((self & occupied).0.filled_bytes(), u32::MAX << (square / 8));
        let (lowest, highest) =
            ((filled & !above | 1).ilog2(), (filled & above | 1 << 31).trailing_zeros());
        self & Wide::upward(8 * lowest as u8) & THROUGH_BYTE[highest as usize]
    }
}
