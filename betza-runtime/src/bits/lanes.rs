//! Counts the rides of any number of pieces at once, with a direction in each lane of a vector.
//!
//! Riders in one direction block each other, so no two of them reach the same square.

use super::Bits;

/// Up to eight directions.
pub struct Lanes<B> {
    /// How many bits up a step in each direction goes.
    pub deltas: [i32; 8],
    /// The squares on which such a step can end.
    pub ends: [B; 8],
    /// The most steps of any ride, which is below 16.
    pub longest: u8,
}

/// Some lanes, a bit for each, and the pieces that ride in them. No lane is in two groups.
pub type Riders<B> = (u8, B);

impl<B: Bits> Lanes<B> {
    /// The portable [`Cpu::count_rides`](super::Cpu::count_rides).
    pub(super) fn count(&self, riders: &[Riders<B>], empty: B, targets: B) -> usize {
        let mut count = 0;
        for &(lanes, pieces) in riders {
            for lane in (0..8).filter(|lane| lanes >> lane & 1 != 0) {
                let mut moving = pieces;
                while moving.any() {
                    let reached = moving.shifted(self.deltas[lane]) & self.ends[lane];
                    count += (reached & targets).count() as usize;
                    moving = reached & empty;
                }
            }
        }
        count
    }
}

#[cfg(test)]
mod tests {
    use core::array::from_fn;

    use super::*;
    use crate::bits::cpu::for_each_cpu;
    use crate::bits::tests::samples;
    use crate::bits::{Cpu, Wide};

    const STEPS: [(i32, i32); 8] =
        [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (-1, 2), (2, -3)];

    fn all_equal_walking<B: Bits>(files: i32, ranks: i32) {
        let after = move |square: u8, (right, up): (i32, i32)| {
            let (file, rank) = (i32::from(square) % files + right, i32::from(square) / files + up);
            let is_inside = (0..files).contains(&file) && (0..ranks).contains(&rank);
            is_inside.then_some((rank * files + file) as u8)
        };
        let board = B::span(0, (files * ranks - 1) as u8);
        let ends = |step| board.squares().filter_map(move |from| after(from, step)).map(B::bit);
        let lanes = Lanes {
            deltas: STEPS.map(|(right, up)| up * files + right),
            ends: from_fn(|lane| ends(STEPS[lane]).fold(B::EMPTY, |all, end| all | end)),
            longest: files.max(ranks) as u8 - 1,
        };
        for (occupied, other) in samples::<B>().zip(samples::<B>().skip(2)).take(300) {
            let (occupied, targets) = (occupied & board, !(occupied & other));
            let pieces = occupied & other;
            let riders = [(0b0011_0101, pieces), (0b1100_1010, pieces & pieces.decremented())];
            let mut walked = 0;
            for (lane, step) in STEPS.into_iter().enumerate() {
                for from in riders[usize::from(riders[1].0 >> lane & 1)].1.squares() {
                    let next = |&last: &u8| after(last, step).filter(|_| !occupied.has(last));
                    let ride = core::iter::successors(after(from, step), next);
                    walked += ride.filter(|&to| targets.has(to)).count();
                }
            }
            for_each_cpu!(|cpu| assert_eq!(
                cpu.count_rides(&lanes, &riders, !occupied, targets),
                walked
            ));
        }
    }

    #[test]
    fn all_counts_equal_walking() {
        all_equal_walking::<u64>(8, 8);
        all_equal_walking::<u64>(4, 16);
        all_equal_walking::<u128>(10, 9);
        all_equal_walking::<u128>(16, 8);
        all_equal_walking::<Wide>(12, 12);
        all_equal_walking::<Wide>(16, 16);
    }
}
