//! 256 bits as two integers.

use core::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use crate::bits::{Bits, sealed::Sealed};

/// 256 bits: the low half, then the high one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Wide(u128, u128);

static SINGLE: [Wide; 256] = shifted_copies!(1, 0);
static AND_ABOVE: [Wide; 256] = shifted_copies!(u128::MAX, u128::MAX);

impl Wide {
    /// The set with these halves.
    #[must_use]
    pub const fn new(low: u128, high: u128) -> Wide {
        Wide(low, high)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn combined(self, other: Wide, operator: impl Fn(u128, u128) -> u128) -> Wide {
        Wide(operator(self.0, other.0), operator(self.1, other.1))
    }
}

bitwise! {
    BitAnd bitand BitAndAssign bitand_assign u128::bitand;
    BitOr bitor BitOrAssign bitor_assign u128::bitor;
    BitXor bitxor BitXorAssign bitxor_assign u128::bitxor;
}

impl Not for Wide {
    type Output = Wide;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn not(self) -> Wide {
        Wide(!self.0, !self.1)
    }
}

impl Shl<u32> for Wide {
    type Output = Wide;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn shl(self, count: u32) -> Wide {
        match count {
            0 => self,
            1..128 => Wide(self.0 << count, self.1 << count | self.0 >> (128 - count)),
            _ => Wide(0, self.0 << (count % 128)),
        }
    }
}

impl Shr<u32> for Wide {
    type Output = Wide;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn shr(self, count: u32) -> Wide {
        match count {
            0 => self,
            1..128 => Wide(self.0 >> count | self.1 << (128 - count), self.1 >> count),
            _ => Wide(self.1 >> (count % 128), 0),
        }
    }
}

impl Sealed for Wide {}

impl Bits for Wide {
    const EMPTY: Wide = Wide(0, 0);
    const FULL: Wide = Wide(u128::MAX, u128::MAX);
    const WORDS: usize = 4;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn bit(square: u8) -> Wide {
        SINGLE[usize::from(square)]
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn upward(square: u8) -> Wide {
        AND_ABOVE[usize::from(square)]
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn word(self, index: usize) -> u64 {
        if index < 2 { self.0 } else { self.1 }.word(index % 2)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn from_words([a, b, c, d]: [u64; 4]) -> Wide {
        Wide(u128::from_words([a, b, 0, 0]), u128::from_words([c, d, 0, 0]))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn next_word(self, index: usize) -> Option<usize> {
        (index..4).find(|&index| self.word(index) != 0)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn first(self) -> u8 {
        (if self.0 == 0 { 128 + self.1.trailing_zeros() } else { self.0.trailing_zeros() }) as u8
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn decremented(self) -> Wide {
        let (low, borrow) = self.0.overflowing_sub(1);
        Wide(low, self.1.wrapping_sub(borrow.into()))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn last_and_above(self) -> Wide {
        AND_ABOVE[self.1.checked_ilog2().map_or((self.0 | 1).ilog2(), |bit| 128 + bit) as usize]
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn any(self) -> bool {
        self.0 | self.1 != 0
    }
}
