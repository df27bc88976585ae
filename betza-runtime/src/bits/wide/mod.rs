//! The bitboard for boards of more than 128 squares: vectors on x86-64, and elsewhere two `u128`.

/// Implements the bitwise operators of `Wide` by the function that each is given.
macro_rules! bitwise {
    ($($Op:ident $op:ident $Assign:ident $assign:ident $function:expr;)*) => {$(
        impl core::ops::$Op for Wide {
            type Output = Wide;

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn $op(self, other: Wide) -> Wide {
                self.combined(other, $function)
            }
        }

        impl core::ops::$Assign for Wide {
            #[cfg_attr(not(debug_assertions), inline(always))]
            fn $assign(&mut self, other: Wide) {
                *self = self.combined(other, $function);
            }
        }
    )*};
}

/// For each square: `bits` shifted up to it in its own half, and `above` in a higher half.
macro_rules! shifted_copies {
    ($bits:expr, $above:expr) => {{
        let (mut table, mut square) = ([Wide::new(0, 0); 256], 0);
        while square < 128 {
            table[square] = Wide::new($bits << square, $above);
            table[square + 128] = Wide::new(0, $bits << square);
            square += 1;
        }
        table
    }};
}

#[cfg(any(test, not(all(target_arch = "x86_64", target_feature = "sse2"))))]
mod portable;

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
pub use super::x86_64::wide::Wide;
#[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
pub use portable::Wide;

#[cfg(test)]
mod tests {
    use crate::bits::tests::{agrees_with_lists, samples};

    #[test]
    fn both_forms_agree_with_lists_of_squares() {
        agrees_with_lists::<super::Wide>();
        agrees_with_lists::<super::portable::Wide>();
    }

    /// The order decides which of two moves with one result is kept.
    #[test]
    fn both_forms_have_one_order() {
        fn order<B: crate::bits::Bits>() -> impl Iterator<Item = core::cmp::Ordering> {
            samples::<B>().zip(samples::<B>().skip(9)).map(|(a, b)| a.cmp(&b))
        }
        assert!(order::<super::Wide>().eq(order::<super::portable::Wide>()));
    }
}
