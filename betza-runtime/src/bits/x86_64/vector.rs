//! 256 bits in vector registers: one if the build's flags promise AVX2, and else two of SSE2.
//!
//! This is the type of a position's data, so it cannot be chosen at run time. Every `unsafe` block here
//! calls intrinsics that are enabled for the whole target.

#[cfg(target_feature = "avx2")]
mod parts {
    pub use core::arch::x86_64::{
        __m256i as Part, _mm256_add_epi64 as add, _mm256_and_si256 as and,
        _mm256_cmpeq_epi8 as equal_bytes, _mm256_movemask_epi8 as byte_signs,
        _mm256_or_si256 as or, _mm256_setzero_si256 as zero, _mm256_sll_epi64 as raise,
        _mm256_srl_epi64 as lower, _mm256_xor_si256 as xor,
    };
}

#[cfg(not(target_feature = "avx2"))]
mod parts {
    pub use core::arch::x86_64::{
        __m128i as Part, _mm_add_epi64 as add, _mm_and_si128 as and, _mm_cmpeq_epi8 as equal_bytes,
        _mm_movemask_epi8 as byte_signs, _mm_or_si128 as or, _mm_setzero_si128 as zero,
        _mm_sll_epi64 as raise, _mm_srl_epi64 as lower, _mm_xor_si128 as xor,
    };
}

use core::arch::x86_64::_mm_cvtsi32_si128;

use parts::Part;

const PARTS: usize = 32 / size_of::<Part>();

/// Four words, lowest first.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(32))]
pub(super) struct Vector([Part; PARTS]);

/// Defines methods that apply an intrinsic to each part of two vectors.
macro_rules! binary {
    ($($name:ident)*) => {$(
        #[inline(always)]
        pub fn $name(mut self, other: Vector) -> Vector {
            // SAFETY: see the module.
            unsafe {
                self.0[0] = parts::$name(self.0[0], other.0[0]);
                if PARTS == 2 {
                    self.0[PARTS - 1] = parts::$name(self.0[PARTS - 1], other.0[PARTS - 1]);
                }
            }
            self
        }
    )*};
}

impl Vector {
    binary!(and or xor add);

    /// Each word shifted up by `bits`, at most 64, and filled from the top of the same word of `below`.
    #[inline(always)]
    pub fn raised(mut self, below: Vector, bits: i32) -> Vector {
        for (own, below) in self.0.iter_mut().zip(below.0) {
            // SAFETY: see the module.
            *own = unsafe {
                let (up, down) = (_mm_cvtsi32_si128(bits), _mm_cvtsi32_si128(64 - bits));
                parts::or(parts::raise(*own, up), parts::lower(below, down))
            };
        }
        self
    }

    /// A bit for each byte that is not zero.
    #[inline(always)]
    pub fn filled_bytes(self) -> u32 {
        let low = empty_bytes(self.0[0]);
        !if PARTS == 2 { low | empty_bytes(self.0[PARTS - 1]) << 16 } else { low }
    }

    #[inline(always)]
    pub fn any(self) -> bool {
        // SAFETY: see the module.
        let both = unsafe { parts::or(self.0[0], self.0[PARTS - 1]) };
        empty_bytes(both) != u32::MAX >> (32 - size_of::<Part>())
    }
}

#[inline(always)]
fn empty_bytes(part: Part) -> u32 {
    // SAFETY: see the module.
    unsafe { parts::byte_signs(parts::equal_bytes(part, parts::zero())) as u32 }
}
