//! Rides along one line, on any board.

use super::{Bits, Table};

/// For each square, a ray towards lower bits and one towards higher bits, which together have at most
/// `LONGEST` squares.
pub struct Lines<B, const N: usize, const LONGEST: usize> {
    /// Both rays.
    pub squares: Table<B, N>,
    /// The length of the lower one.
    pub below: Table<u8, N>,
}

impl<B: Bits, const N: usize, const LONGEST: usize> Lines<B, N, LONGEST> {
    /// Both rays from `square`, each up to and including its first occupied square.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn rides(&self, square: u8, occupied: B) -> B {
        #[cfg(all(target_arch = "x86_64", target_feature = "bmi2"))]
        if const { LONGEST <= packed::LONGEST && !B::IS_VECTOR } {
            return packed::rides(self.squares.at(square), self.below.at(square), occupied);
        }
        self.portable_rides(square, occupied)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn portable_rides(&self, square: u8, occupied: B) -> B {
        along(self.squares.at(square), square, occupied)
    }
}

/// The squares of `line` on both sides of `square`, up to and including the first occupied ones.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn along<B: Bits>(line: B, square: u8, occupied: B) -> B {
    let up = line & B::upward(square);
    (line ^ up).ride_down(occupied) | up.ride_up(occupied)
}

/// Packs the line's occupancy into a few bits, looks the ride up there, and spreads it out again.
#[cfg(all(target_arch = "x86_64", target_feature = "bmi2"))]
#[allow(unsafe_code)]
mod packed {
    use core::arch::x86_64::_pdep_u64;

    use super::Bits;

    pub const LONGEST: usize = 11;

    #[repr(C, align(64))]
    struct Rides([u8; 2 << LONGEST << 4]);

    /// By the number of squares below the rider, then by the occupancy: the packed targets.
    static RIDES: Rides = Rides(*include_bytes!(concat!(env!("OUT_DIR"), "/lines.bin")));

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn rides<B: Bits>(line: B, below: u8, occupied: B) -> B {
        let entry =
            2 * ((usize::from(below) << LONGEST | occupied.extract(line)) % (16 << LONGEST));
        let mut targets = u64::from(u16::from_le_bytes([RIDES.0[entry], RIDES.0[entry + 1]]));
        let mut words = [0; 4];
        for (index, word) in words.iter_mut().enumerate().take(B::WORDS) {
            // SAFETY: BMI2 is enabled for the whole target.
            *word = unsafe { _pdep_u64(targets, line.word(index)) };
            targets = targets.wrapping_shr(line.word(index).count_ones());
        }
        B::from_words(words)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bits::Wide;
    use crate::bits::tests::samples;

    fn both_equal_walking<B: Bits>() {
        let short = samples::<B>().filter(|line| (1..=12).contains(&line.count()));
        for (turn, (squares, occupied)) in short.zip(samples::<B>()).enumerate() {
            let below = turn % squares.count() as usize;
            let square = squares.squares().nth(below).unwrap();
            let line = squares ^ B::bit(square);
            let is_open = |to: &u8| (B::span(square, *to) & line & occupied & !B::bit(*to)).none();
            let walked = line.squares().filter(is_open).fold(B::EMPTY, |all, to| all | B::bit(to));
            let lines = Lines::<B, 1, 11> { squares: Table([line]), below: Table([below as u8]) };
            assert_eq!(lines.rides(square, occupied), walked);
            assert_eq!(lines.portable_rides(square, occupied), walked);
        }
    }

    #[test]
    fn both_look_ups_equal_walking() {
        both_equal_walking::<u64>();
        both_equal_walking::<u128>();
        both_equal_walking::<Wide>();
    }
}
