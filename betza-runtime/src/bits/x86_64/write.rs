//! Writes a set of targets as move words. See [`Cpu::write`](crate::bits::Cpu::write).

use core::arch::x86_64::{
    _mm256_add_epi32, _mm256_loadu_si256, _mm256_set1_epi32, _mm256_storeu_si256, _mm512_add_epi32,
    _mm512_alignr_epi32, _mm512_castsi512_si128, _mm512_cvtepu8_epi32, _mm512_loadu_si512,
    _mm512_maskz_compress_epi8, _mm512_mullo_epi16, _mm512_set1_epi32, _mm512_storeu_si512,
};

use super::{Avx2, Avx512};
use crate::bits::write::Room;

/// Two words a turn, which lists a middlegame 8% faster than one if an instruction counts the squares.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn in_pairs(room: &mut Room, mut targets: u64, factor: u32, base: u32) -> usize {
    let (count, mut done) = (targets.count_ones() as usize, 0);
    while targets != 0 {
        for _ in 0..2 {
            let word = (targets.trailing_zeros() * factor).wrapping_add(base);
            // SAFETY: `done` is below `count` rounded up to an even number, which is at most 64.
            unsafe { room.get_unchecked_mut(done) }.write(word);
            (targets, done) = (targets & targets.wrapping_sub(1), done + 1);
        }
    }
    count
}

/// For each byte, the places of its bits times some factor.
#[repr(align(64))]
struct Places([[u32; 8]; 256]);

const fn places(factor: u32) -> Places {
    let (mut table, mut byte) = ([[0; 8]; 256], 0);
    while byte < 256 {
        let (mut left, mut count) = (byte as u8, 0);
        while left != 0 {
            table[byte][count] = left.trailing_zeros() * factor;
            (left, count) = (left & (left - 1), count + 1);
        }
        byte += 1;
    }
    Places(table)
}

static PLACES: [Places; 2] = [places(1), places(0x101)];

/// Eight squares a turn, from the lowest target to the highest.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn by_bytes(_: Avx2, room: &mut Room, targets: u64, factor: u32, base: u32) -> usize {
    if targets == 0 {
        return 0;
    }
    let lowest = targets.trailing_zeros();
    let (places, mut left, mut done) = (&PLACES[usize::from(factor != 1)], targets >> lowest, 0);
    // SAFETY: the first argument proves AVX2. The load reads one entry of `PLACES`. A store covers 8 words
    // from `done`, which is at most 56, since each turn before has added at most 8 and there are 8 turns at most.
    unsafe {
        let mut bases = _mm256_set1_epi32((lowest * factor).wrapping_add(base) as i32);
        loop {
            let words = _mm256_loadu_si256(places.0[left as usize % 256].as_ptr().cast());
            _mm256_storeu_si256(room.as_mut_ptr().add(done).cast(), _mm256_add_epi32(words, bases));
            done += (left % 256).count_ones() as usize;
            left >>= 8;
            if left == 0 {
                return done;
            }
            bases = _mm256_add_epi32(bases, _mm256_set1_epi32(8 * factor as i32));
        }
    }
}

/// One byte compress, and no branch that depends on the number of targets up to 16.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn compressed(
    _: Avx512,
    room: &mut Room,
    targets: u64,
    factor: u32,
    base: u32,
) -> usize {
    const SQUARES: [u8; 64] = {
        let (mut squares, mut square) = ([0; 64], 0);
        while square < 64 {
            squares[square] = square as u8;
            square += 1;
        }
        squares
    };

    let count = targets.count_ones() as usize;
    // SAFETY: the first argument proves VBMI2, which implies the other AVX-512 sets used. The load reads
    // the 64 bytes of `SQUARES`. A store covers 16 words from `done`, a multiple of 16 that is 0 or below
    // `count`, which is at most 64.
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
