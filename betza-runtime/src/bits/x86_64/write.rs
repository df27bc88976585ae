//! Writes a set of targets as move words by one byte compress.

use crate::bits::Bits;
use crate::moves::write::{Folded, Room};

/// What the portable writer does, with no branch that depends on the number of targets up to 16.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn words<B: Bits>(room: &mut Room, targets: Folded<B>, factor: u32, base: u32) -> usize {
    use core::arch::x86_64::{
        _mm512_add_epi32, _mm512_alignr_epi32, _mm512_castsi512_si128, _mm512_cvtepu8_epi32,
        _mm512_loadu_si512, _mm512_mask_add_epi8, _mm512_maskz_compress_epi8, _mm512_mullo_epi16,
        _mm512_set1_epi8, _mm512_set1_epi32, _mm512_storeu_si512,
    };

    const SQUARES: [u8; 64] = {
        let (mut squares, mut square) = ([0; 64], 0);
        while square < 64 {
            squares[square] = square as u8;
            square += 1;
        }
        squares
    };

    let targets = targets.bits();
    let folded = (0..B::WORDS).fold(0, |folded, index| folded | targets.word(index));
    let count = folded.count_ones() as usize;
    // SAFETY: VBMI2, which implies the other AVX-512 sets used, is enabled for the whole target. The load
    // reads the 64 bytes of `SQUARES`. A store covers 16 words from `done`, a multiple of 16 that is 0
    // or below `count`, which is at most 64.
    unsafe {
        let mut squares = _mm512_loadu_si512(SQUARES.as_ptr().cast());
        for index in 1..B::WORDS {
            squares = _mm512_mask_add_epi8(
                squares,
                targets.word(index),
                squares,
                _mm512_set1_epi8((64 * index) as i8),
            );
        }
        squares = _mm512_maskz_compress_epi8(folded, squares);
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
