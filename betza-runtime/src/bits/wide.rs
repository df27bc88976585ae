//! The bitboard for boards of more than 128 squares.

use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Shl, Shr};

use super::Bits;

/// 256 bits, lowest word first. The compiler turns its bitwise operations into vector instructions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(align(32))]
pub struct Wide(pub [u64; 4]);

macro_rules! bitwise {
    ($($Op:ident $op:ident $Assign:ident $assign:ident;)*) => {$(
        impl $Op for Wide {
            type Output = Wide;

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn $op(self, other: Wide) -> Wide {
                let (Wide([a, b, c, d]), Wide([e, f, g, h])) = (self, other);
                Wide([a.$op(e), b.$op(f), c.$op(g), d.$op(h)])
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
        self ^ Wide::FULL
    }
}

impl Wide {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn halves(self) -> (u128, u128) {
        let Wide([a, b, c, d]) = self;
        (u128::from(b) << 64 | u128::from(a), u128::from(d) << 64 | u128::from(c))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn from_halves(low: u128, high: u128) -> Wide {
        Wide([low as u64, (low >> 64) as u64, high as u64, (high >> 64) as u64])
    }
}

impl Shl<u32> for Wide {
    type Output = Wide;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn shl(self, count: u32) -> Wide {
        let (low, high) = self.halves();
        match count {
            0 => self,
            1..128 => Wide::from_halves(low << count, high << count | low >> (128 - count)),
            _ => Wide::from_halves(0, low << (count % 128)),
        }
    }
}

impl Shr<u32> for Wide {
    type Output = Wide;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn shr(self, count: u32) -> Wide {
        let (low, high) = self.halves();
        match count {
            0 => self,
            1..128 => Wide::from_halves(low >> count | high << (128 - count), high >> count),
            _ => Wide::from_halves(high >> (count % 128), 0),
        }
    }
}

static SINGLE: [Wide; 256] = shifted_copies(1, 0);
static AND_ABOVE: [Wide; 256] = shifted_copies(u64::MAX, u64::MAX);

/// For each square: `bits` shifted up to it in its own word, and `above` in every higher word.
const fn shifted_copies(bits: u64, above: u64) -> [Wide; 256] {
    let (mut table, mut entry) = ([Wide([0; 4]); 256], 0);
    while entry < 256 * 4 {
        let (square, word) = (entry / 4, entry % 4);
        if word >= square / 64 {
            table[square].0[word] = if word == square / 64 { bits << (square % 64) } else { above };
        }
        entry += 1;
    }
    table
}

impl Bits for Wide {
    const EMPTY: Wide = Wide([0; 4]);
    const FULL: Wide = Wide([u64::MAX; 4]);
    const WORDS: usize = 4;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn bit(square: u8) -> Wide {
        SINGLE[usize::from(square)]
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn word(self, index: usize) -> u64 {
        self.0[index]
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn from_words(words: [u64; 4]) -> Wide {
        Wide(words)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn first(self) -> u8 {
        let (low, high) = self.halves();
        (if low == 0 { 128 + high.trailing_zeros() } else { low.trailing_zeros() }) as u8
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn decremented(self) -> Wide {
        let (low, high) = self.halves();
        Wide::from_halves(low.wrapping_sub(1), high.wrapping_sub(u128::from(low == 0)))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn last_and_above(self) -> Wide {
        let (low, high) = self.halves();
        AND_ABOVE[high.checked_ilog2().map_or((low | 1).ilog2(), |bit| 128 + bit) as usize]
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn any(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] != 0
    }
}
