//! Rides and hops along one line, on any board.

use super::{Bits, Cpu, Table};

/// How a piece goes along a line. It stops on the first piece that it does not hop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Travel {
    /// Over empty squares.
    Ride,
    /// Over one piece of any kind, and on over empty squares.
    HopAndRide,
    /// Over one piece of any kind, to the next square.
    HopAndStep,
}

impl Travel {
    /// The portable [`Cpu::along`].
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn along<B: Bits, const SPARSE: bool>(self, line: B, square: u8, occupied: B) -> B {
        let to_screens = line.ride_along::<SPARSE>(square, occupied);
        let beyond = match self {
            Travel::Ride => return to_screens,
            Travel::HopAndRide => occupied & !to_screens,
            Travel::HopAndStep => !to_screens,
        };
        line.ride_along::<SPARSE>(square, beyond) ^ to_screens
    }
}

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
        self.targets(cpu, Travel::Ride, square, occupied)
    }

    /// The squares that `travel` reaches on both rays from `square`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn targets(&self, cpu: impl Cpu, travel: Travel, square: u8, occupied: B) -> B {
        cpu.along::<B, LONGEST, SPARSE>(
            travel,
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
            let between = |to: u8| B::span(square, to) & line & !B::bit(to);
            let is_reached = |travel: Travel, to: u8| {
                let last_passed = if to > square {
                    between(to).squares().last()
                } else {
                    between(to).squares().next()
                };
                let (screens, follows_screen) = (
                    (between(to) & occupied).count(),
                    last_passed.is_some_and(|it| occupied.has(it)),
                );
                match travel {
                    Travel::Ride => screens == 0,
                    Travel::HopAndRide => screens == 1,
                    Travel::HopAndStep => screens == 1 && follows_screen,
                }
            };
            let lines =
                Lines::<B, 1, 11, false> { squares: Table([line]), below: Table([below as u8]) };
            let is_sparse =
                squares.squares().zip(squares.squares().skip(1)).all(|(a, b)| a / 8 != b / 8);
            for travel in [Travel::Ride, Travel::HopAndRide, Travel::HopAndStep] {
                let walked = line
                    .squares()
                    .filter(|&to| is_reached(travel, to))
                    .fold(B::EMPTY, |all, to| all | B::bit(to));
                for_each_cpu!(|cpu| assert_eq!(
                    lines.targets(cpu, travel, square, occupied),
                    walked
                ));
                if is_sparse {
                    assert_eq!(travel.along::<B, true>(line, square, occupied), walked);
                }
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
