//! Rides along one line, on any board.

#[cfg(all(target_arch = "x86_64", target_feature = "bmi2"))]
use super::x86_64::lines as packed;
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
