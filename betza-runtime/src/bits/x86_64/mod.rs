//! The paths for x86-64. Each has a portable twin, whose tests hold the two against each other.

#![allow(unsafe_code)]

mod board8;
pub(crate) mod choice;
mod half_lanes;
mod lanes;
mod lines;
mod vector;
pub(crate) mod wide;
mod write;

use core::arch::x86_64::{_pdep_u64, _pext_u64};

use super::write::Room;
use super::{Bits, Cpu, Lanes, Riders, Travel, sealed::Sealed};

/// Proof that the processor has AVX2, BMI1, BMI2, LZCNT and POPCNT; and if `AVX512`, also VBMI2 and
/// VPOPCNTDQ. Only [`choice`] makes one from nothing.
#[derive(Clone, Copy, Debug)]
pub struct X86<const AVX512: bool>(());

pub type Avx2 = X86<false>;
pub type Avx512 = X86<true>;

impl<const AVX512: bool> X86<AVX512> {
    #[inline(always)]
    pub(crate) fn as_avx2(self) -> Avx2 {
        X86(())
    }

    /// For a branch that `AVX512` guards, so that rustc drops it from the other path.
    #[inline(always)]
    fn as_avx512(self) -> Avx512 {
        assert!(AVX512);
        X86(())
    }

    /// Gathers the bits of `value` under `mask` into the low end.
    #[inline(always)]
    fn pext(self, value: u64, mask: u64) -> u64 {
        // SAFETY: `self` proves BMI2.
        unsafe { _pext_u64(value, mask) }
    }

    /// The reverse.
    #[inline(always)]
    fn pdep(self, value: u64, mask: u64) -> u64 {
        // SAFETY: `self` proves BMI2.
        unsafe { _pdep_u64(value, mask) }
    }
}

impl<const AVX512: bool> Sealed for X86<AVX512> {}

impl<const AVX512: bool> Cpu for X86<AVX512> {
    const HAS_LANES: bool = true;
    const COUNTS_QUICKLY: bool = true;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn extract<B: Bits>(self, value: B, mask: B) -> usize {
        let mut gathered = 0;
        for index in (0..B::WORDS).rev() {
            let mask = mask.word(index);
            gathered = gathered << mask.count_ones() | self.pext(value.word(index), mask) as usize;
        }
        gathered
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn orthogonal_8x8(self, square: u8, occupied: u64) -> u64 {
        board8::rides(self.as_avx2(), 0, square, occupied)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn diagonal_8x8(self, square: u8, occupied: u64) -> u64 {
        board8::rides(self.as_avx2(), 1, square, occupied)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn along<B: Bits, const LONGEST: usize, const SPARSE: bool>(
        self,
        travel: Travel,
        line: B,
        below: u8,
        square: u8,
        occupied: B,
    ) -> B {
        if const { LONGEST <= lines::LONGEST && !B::IS_VECTOR } {
            lines::targets(self.as_avx2(), travel, line, below, occupied)
        } else {
            travel.along::<B, SPARSE>(line, square, occupied)
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn count_rides<B: Bits>(
        self,
        lanes: &Lanes<B>,
        riders: &[Riders<B>],
        empty: B,
        targets: B,
    ) -> usize {
        if AVX512 {
            lanes::count(self.as_avx512(), lanes, riders, empty, targets)
        } else {
            half_lanes::count(self.as_avx2(), lanes, riders, empty, targets)
        }
    }

    #[inline(always)]
    fn writes_without_branches(self) -> bool {
        AVX512
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(self, room: &mut Room, targets: u64, factor: u32, base: u32) -> usize {
        if AVX512 {
            write::compressed(self.as_avx512(), room, targets, factor, base)
        } else {
            write::in_pairs(room, targets, factor, base)
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write_dense(self, room: &mut Room, targets: u64, factor: u32, base: u32) -> usize {
        if AVX512 {
            self.write(room, targets, factor, base)
        } else {
            write::by_bytes(self.as_avx2(), room, targets, factor, base)
        }
    }
}
