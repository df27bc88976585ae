//! The built-in integers as bitboards.

use super::Bits;

impl Bits for u64 {
    const EMPTY: u64 = 0;
    const FULL: u64 = u64::MAX;
    const WORDS: usize = 1;

    #[inline(always)]
    fn bit(square: u8) -> u64 {
        1 << (square % 64)
    }

    #[inline(always)]
    fn upward(square: u8) -> u64 {
        u64::MAX << (square % 64)
    }

    #[inline(always)]
    fn word(self, _: usize) -> u64 {
        self
    }

    #[inline(always)]
    fn from_words(words: [u64; 4]) -> u64 {
        words[0]
    }

    #[inline(always)]
    fn next_word(self, index: usize) -> Option<usize> {
        (index == 0 && self != 0).then_some(0)
    }

    #[inline(always)]
    fn first(self) -> u8 {
        self.trailing_zeros() as u8
    }

    #[inline(always)]
    fn decremented(self) -> u64 {
        self.wrapping_sub(1)
    }

    #[inline(always)]
    fn last_and_above(self) -> u64 {
        u64::MAX << (self | 1).ilog2()
    }
}

/// Shifting 128 bits by a variable takes several instructions; a load takes none beyond its use.
static SINGLE: [u128; 128] = shifted_copies(1);
static AND_ABOVE: [u128; 128] = shifted_copies(u128::MAX);

const fn shifted_copies(bits: u128) -> [u128; 128] {
    let (mut table, mut square) = ([0; 128], 0);
    while square < 128 {
        table[square] = bits << square;
        square += 1;
    }
    table
}

impl Bits for u128 {
    const EMPTY: u128 = 0;
    const FULL: u128 = u128::MAX;
    const WORDS: usize = 2;

    #[inline(always)]
    fn bit(square: u8) -> u128 {
        SINGLE[usize::from(square % 128)]
    }

    #[inline(always)]
    fn upward(square: u8) -> u128 {
        AND_ABOVE[usize::from(square % 128)]
    }

    #[inline(always)]
    fn word(self, index: usize) -> u64 {
        (if index == 0 { self } else { self >> 64 }) as u64
    }

    #[inline(always)]
    fn from_words(words: [u64; 4]) -> u128 {
        u128::from(words[1]) << 64 | u128::from(words[0])
    }

    #[inline(always)]
    fn next_word(self, index: usize) -> Option<usize> {
        if index == 0 && self as u64 != 0 {
            Some(0)
        } else {
            (index < 2 && self >> 64 != 0).then_some(1)
        }
    }

    #[inline(always)]
    fn first(self) -> u8 {
        self.trailing_zeros() as u8
    }

    #[inline(always)]
    fn decremented(self) -> u128 {
        self.wrapping_sub(1)
    }

    #[inline(always)]
    fn last_and_above(self) -> u128 {
        AND_ABOVE[(self | 1).ilog2() as usize]
    }
}
