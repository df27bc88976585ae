//! Turns a word of target squares into move words.

use core::mem::MaybeUninit;

/// Room for a move to each square of a word.
type Room = [MaybeUninit<u32>; 64];

#[cfg(not(all(target_arch = "x86_64", target_feature = "avx512vbmi2")))]
pub(super) use portable as words;
#[cfg(all(target_arch = "x86_64", target_feature = "avx512vbmi2"))]
pub(super) use vector as words;

/// Writes `to * factor + base` for each bit `to` of `targets`, from the start of `room`, and returns
/// how many it wrote. `factor` is below 1024.
#[cfg_attr(not(debug_assertions), inline(always))]
#[cfg_attr(all(target_feature = "avx512vbmi2", not(test)), allow(dead_code))]
pub(super) fn portable(room: &mut Room, mut targets: u64, factor: u32, base: u32) -> usize {
    let mut count = 0;
    while targets != 0 {
        room[count % 64].write((targets.trailing_zeros() * factor).wrapping_add(base));
        targets &= targets - 1;
        count += 1;
    }
    count
}

/// The same by one byte compress, with no branch that depends on the number of targets up to 16.
#[cfg(all(target_arch = "x86_64", target_feature = "avx512vbmi2"))]
#[cfg_attr(not(debug_assertions), inline(always))]
#[allow(unsafe_code)]
pub(super) fn vector(room: &mut Room, targets: u64, factor: u32, base: u32) -> usize {
    use core::arch::x86_64::{
        _mm512_add_epi32, _mm512_alignr_epi32, _mm512_castsi512_si128, _mm512_cvtepu8_epi32,
        _mm512_loadu_si512, _mm512_maskz_compress_epi8, _mm512_mullo_epi16, _mm512_set1_epi32,
        _mm512_storeu_si512,
    };

    const SQUARES: [u8; 64] = {
        let (mut squares, mut square) = ([0; 64], 0);
        while square < 64 {
            squares[square] = square as u8;
            square += 1;
        }
        squares
    };

    let count = targets.count_ones() as usize;
    // SAFETY: VBMI2, which implies the other AVX-512 sets used, is enabled for the whole target. The load
    // reads the 64 bytes of `SQUARES`. A store covers 16 words from `done`, a multiple of 16 that is 0
    // or below `count`, which is at most 64.
    unsafe {
        let mut squares =
            _mm512_maskz_compress_epi8(targets, _mm512_loadu_si512(SQUARES.as_ptr().cast()));
        let mut done = 0;
        loop {
            let mut words = _mm512_cvtepu8_epi32(_mm512_castsi512_si128(squares));
            if factor != 1 {
                words = _mm512_mullo_epi16(words, _mm512_set1_epi32(factor as i32));
            }
            words = _mm512_add_epi32(words, _mm512_set1_epi32(base as i32));
            _mm512_storeu_si512(room.as_mut_ptr().add(done).cast(), words);
            done += 16;
            if done >= count {
                return count;
            }
            squares = _mm512_alignr_epi32::<4>(squares, squares);
        }
    }
}

#[cfg(test)]
#[allow(unsafe_code)]
mod tests {
    use alloc::vec::Vec;

    use super::*;
    use crate::bits::tests::samples;

    #[test]
    fn both_writers_give_a_word_for_each_bit() {
        for (targets, factor) in samples::<u64>().zip([1, 0x101].into_iter().cycle()) {
            let bits = (0..64).filter(|bit| targets >> bit & 1 != 0);
            let expected: Vec<u32> =
                bits.map(|to: u32| (to * factor).wrapping_sub(0x800)).collect();
            for write in [words, portable] {
                let mut room = [MaybeUninit::new(0); 64];
                let count = write(&mut room, targets, factor, 0_u32.wrapping_sub(0x800));
                // SAFETY: the room was initialised in full.
                assert_eq!(room.map(|word| unsafe { word.assume_init() })[..count], expected);
            }
        }
    }
}
