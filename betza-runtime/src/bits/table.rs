//! The shapes of the tables that the compiler computes.

use super::{Bits, Cpu};

/// An entry for each square.
pub struct Table<T, const N: usize>(pub [T; N]);

impl<T, const N: usize> Table<T, N> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn entry(&self, square: u8) -> &T {
        // A table that is padded to a power of two needs no bounds check.
        &self.0[if N.is_power_of_two() { usize::from(square) % N } else { usize::from(square) }]
    }
}

impl<T: Copy, const N: usize> Table<T, N> {
    /// The entry for `square`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn at(&self, square: u8) -> T {
        *self.entry(square)
    }
}

/// Leaps that depend on a few gate squares, such as a horse's: an entry for each way to fill the gates.
pub struct Gated<B, const N: usize, const WAYS: usize> {
    /// Each square's gates.
    pub gates: Table<B, N>,
    /// Its targets, by the gates' occupancy in square order.
    pub targets: Table<[B; WAYS], N>,
}

impl<B: Bits, const N: usize, const WAYS: usize> Gated<B, N, WAYS> {
    /// The targets from `square`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn leaps(&self, cpu: impl Cpu, square: u8, occupied: B) -> B {
        self.targets.entry(square)[cpu.extract(occupied, self.gates.at(square)) % WAYS]
    }
}
