//! Rides along one line, on any board.

use super::{Bits, Cpu, Table};

/// For each square, a ray towards lower bits and one towards higher bits, which together have at most
/// `LONGEST` squares. For `SPARSE`, see [`Bits::ride_along`].
pub struct Lines<B, const N: usize, const LONGEST: usize, const SPARSE: bool> {
    /// Both rays.
    pub squares: Table<B, N>,
    /// The length of the lower one.
    pub below: Table<u8, N>,
}

impl<B: Bits, const N: usize, const LONGEST: usize, const SPARSE: bool>
    Lines<B, N, LONGEST, SPARSE>
{
    /// Both rays from `square`, each up to and including its first occupied square.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn rides(&self, cpu: impl Cpu, square: u8, occupied: B) -> B {
        cpu.along::<B, LONGEST, SPARSE>(
            self.squares.at(square),
            self.below.at(square),
            square,
            occupied,
        )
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
    use crate::bits::cpu::for_each_cpu;
    use crate::bits::tests::samples;

    fn all_equal_walking<B: Bits>() {
        let short = samples::<B>().filter(|line| (1..=12).contains(&line.count()));
        for (turn, (squares, occupied)) in short.zip(samples::<B>()).enumerate() {
            let below = turn % squares.count() as usize;
            let square = squares.squares().nth(below).unwrap();
            let line = squares ^ B::bit(square);
            let is_open = |to: &u8| (B::span(square, *to) & line & occupied & !B::bit(*to)).none();
            let walked = line.squares().filter(is_open).fold(B::EMPTY, |all, to| all | B::bit(to));
            let lines =
                Lines::<B, 1, 11, false> { squares: Table([line]), below: Table([below as u8]) };
            for_each_cpu!(|cpu| assert_eq!(lines.rides(cpu, square, occupied), walked));
            if squares.squares().zip(squares.squares().skip(1)).all(|(a, b)| a / 8 != b / 8) {
                assert_eq!(line.ride_along::<true>(square, occupied), walked);
            }
        }
    }

    #[test]
    fn all_look_ups_equal_walking() {
        all_equal_walking::<u64>();
        all_equal_walking::<u128>();
        all_equal_walking::<Wide>();
    }
}
