//! Packs a line's occupancy into a few bits, looks the targets up there, and spreads them out again.

use super::Avx2;
use crate::bits::{Bits, Cpu, Travel};

pub(super) const LONGEST: usize = 11;

#[repr(C, align(64))]
struct Targets([u8; 3 * (2 << LONGEST << 4)]);

/// By the [`Travel`], the number of squares below the piece, and the occupancy: the packed targets.
static TARGETS: Targets = Targets(*include_bytes!(concat!(env!("OUT_DIR"), "/lines.bin")));

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn targets<B: Bits>(cpu: Avx2, travel: Travel, line: B, below: u8, occupied: B) -> B {
    let entry = 2
        * (((travel as usize) << LONGEST << 4)
            + ((usize::from(below) << LONGEST | cpu.extract(occupied, line)) % (16 << LONGEST)));
    let mut targets = u64::from(u16::from_le_bytes([TARGETS.0[entry], TARGETS.0[entry + 1]]));
    let mut words = [0; 4];
    for (index, word) in words.iter_mut().enumerate().take(B::WORDS) {
        *word = cpu.pdep(targets, line.word(index));
        targets = targets.wrapping_shr(line.word(index).count_ones());
    }
    B::from_words(words)
}
