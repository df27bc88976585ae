//! The bitboard for boards of more than 128 squares.

use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Shl, Shr};

use super::Bits;

/// 256 bits: the low half, then the high one.
///
/// Rides and loops need the words in ordinary registers, so it is not kept as a vector.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Wide(pub u128, pub u128);

macro_rules! bitwise {
    ($($Op:ident $op:ident $Assign:ident $assign:ident;)*) => {$(
        impl $Op for Wide {
            type Output = Wide;

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn $op(self, other: Wide) -> Wide {
                Wide(self.0.$op(other.0), self.1.$op(other.1))
            }
        }

        impl $Assign for Wide {
            #[cfg_attr(not(debug_assertions), inline(always))]
            fn $assign(&mut self, other: Wide) {
                *self = self.$op(other);
            }
        }
    )*};
}

bitwise! {
    BitAnd bitand BitAndAssign bitand_assign;
    BitOr bitor BitOrAssign bitor_assign;
    BitXor bitxor BitXorAssign bitxor_assign;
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

static SINGLE: [Wide; 256] = shifted_copies(1, 0);
static AND_ABOVE: [Wide; 256] = shifted_copies(u128::MAX, u128::MAX);

/// For each square: `bits` shifted up to it in its own half, and `above` in a higher half.
const fn shifted_copies(bits: u128, above: u128) -> [Wide; 256] {
    let (mut table, mut square) = ([Wide(0, 0); 256], 0);
    while square < 128 {
        table[square] = Wide(bits << square, above);
        table[square + 128] = Wide(0, bits << square);
        square += 1;
    }
    table
}

impl Bits for Wide {
    const EMPTY: Wide = Wide(0, 0);
    const FULL: Wide = Wide(u128::MAX, u128::MAX);
    const WORDS: usize = 4;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn bit(square: u8) -> Wide {
        SINGLE[usize::from(square)]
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
