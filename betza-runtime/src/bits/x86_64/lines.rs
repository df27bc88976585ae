//! Packs a line's occupancy into a few bits, looks the ride up there, and spreads it out again.

use super::Avx2;
use crate::bits::{Bits, Cpu};

pub(super) const LONGEST: usize = 11;

#[repr(C, align(64))]
struct Rides([u8; 2 << LONGEST << 4]);

/// By the number of squares below the rider, then by the occupancy: the packed targets.
static RIDES: Rides = Rides(*include_bytes!(concat!(env!("OUT_DIR"), "/lines.bin")));

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn rides<B: Bits>(cpu: Avx2, line: B, below: u8, occupied: B) -> B {
    let entry =
        2 * ((usize::from(below) << LONGEST | cpu.extract(occupied, line)) % (16 << LONGEST));
    let mut targets = u64::from(u16::from_le_bytes([RIDES.0[entry], RIDES.0[entry + 1]]));
    let mut words = [0; 4];
    for (index, word) in words.iter_mut().enumerate().take(B::WORDS) {
        *word = cpu.pdep(targets, line.word(index));
        targets = targets.wrapping_shr(line.word(index).count_ones());
    }
    B::from_words(words)
}
