//! Bitboards of 64, 128 and 256 bits. A board's square `rank * files + file` is that bit.

mod board8;
mod board8_geometry;
mod cpu;
pub(crate) mod instructions;
mod lanes;
mod lines;
mod table;
#[macro_use]
mod wide;
mod word;
pub(crate) mod write;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
pub(crate) mod x86_64;

use core::fmt::Debug;
use core::hash::Hash;
use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Shl, Shr};

pub(crate) use cpu::on_best_cpu;
pub use cpu::{BASELINE, Baseline, Cpu, Portable, on_every_cpu};
pub use lanes::{Lanes, Riders};
pub(crate) use lines::along;
pub use lines::{Lines, Travel};
pub use table::{Gated, Table};
pub use wide::Wide;

/// Move lists trust a bitboard and a processor to count squares, so no other crate may define either.
mod sealed {
    pub trait Sealed {}

    impl Sealed for u64 {}
    impl Sealed for u128 {}
}

/// A set of squares in machine words. Square numbers beyond the width wrap around.
pub trait Bits:
    sealed::Sealed
    + Copy
    + Debug
    + Ord
    + Hash
    + Send
    + Sync
    + 'static
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + BitXorAssign
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// No squares.
    const EMPTY: Self;
    /// Every bit, those beyond the board included.
    const FULL: Self;
    /// The number of 64-bit words.
    const WORDS: usize;
    /// Whether it is kept in a vector register, from which single words are slow to get.
    const IS_VECTOR: bool = false;

    /// The set of one square.
    fn bit(square: u8) -> Self;
    /// Every bit from `square` upward.
    fn upward(square: u8) -> Self;
    /// One of the words, lowest first.
    fn word(self, index: usize) -> u64;
    /// The set with these words; those beyond the width are ignored.
    fn from_words(words: [u64; 4]) -> Self;
    /// The index of the lowest word from `index` on that has a square.
    fn next_word(self, index: usize) -> Option<usize>;
    /// The lowest square of a set that is not empty.
    fn first(self) -> u8;
    /// The set as a number, minus one, wrapping.
    fn decremented(self) -> Self;
    /// Every bit from the highest square upward; all of them for an empty set.
    fn last_and_above(self) -> Self;

    /// Whether `square` is in the set.
    #[inline(always)]
    fn has(self, square: u8) -> bool {
        self.word(usize::from(square / 64) % Self::WORDS) >> (square % 64) & 1 != 0
    }

    /// Whether there is a square.
    #[inline(always)]
    fn any(self) -> bool {
        self != Self::EMPTY
    }

    /// Whether there is no square.
    #[inline(always)]
    fn none(self) -> bool {
        !self.any()
    }

    /// Whether there are two or more.
    #[inline(always)]
    fn many(self) -> bool {
        (self & self.decremented()).any()
    }

    /// The number of squares.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn count(self) -> u32 {
        (0..Self::WORDS).map(|index| self.word(index).count_ones()).sum()
    }

    /// The set if `condition` holds, and otherwise nothing.
    #[inline(always)]
    fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::EMPTY }
    }

    /// Every square moved up by `delta`.
    #[inline(always)]
    fn shifted(self, delta: i32) -> Self {
        if delta >= 0 { self << delta.unsigned_abs() } else { self >> delta.unsigned_abs() }
    }

    /// The squares of this ray towards higher bits, up to and including the first occupied one.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn ride_up(self, occupied: Self) -> Self {
        let blockers = self & occupied;
        self & (blockers ^ blockers.decremented())
    }

    /// The same for a ray towards lower bits.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn ride_down(self, occupied: Self) -> Self {
        self & (self & occupied).last_and_above()
    }

    /// The squares of this line on both sides of `square`, up to and including the first occupied ones.
    /// `SPARSE` tells that no two of them, `square` among them, are in one byte.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn ride_along<const SPARSE: bool>(self, square: u8, occupied: Self) -> Self {
        along(self, square, occupied)
    }

    /// The ride on this ray, which leaves `square` along a rank and comes in again at its other end.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn ride_round(self, square: u8, is_up: bool, occupied: Self) -> Self {
        let first = self & if is_up { Self::upward(square) } else { !Self::upward(square) };
        let second = (self ^ first).when((first & occupied).none());
        if is_up {
            first.ride_up(occupied) | second.ride_up(occupied)
        } else {
            first.ride_down(occupied) | second.ride_down(occupied)
        }
    }

    /// The squares from `a` to `b`, both included, in either order. It uses no table, so constants fold.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn span(a: u8, b: u8) -> Self {
        let (low, high) = (u32::from(a.min(b)), u32::from(a.max(b)));
        let width = 64 * Self::WORDS as u32;
        Self::FULL << (low % width) & Self::FULL >> (width - 1 - high % width)
    }

    /// The squares, lowest first.
    #[inline(always)]
    fn squares(self) -> Squares<Self> {
        Squares { set: self, first: 0, left: self.word(0) }
    }
}

/// The squares of a set, lowest first.
#[derive(Clone, Debug)]
pub struct Squares<B> {
    set: B,
    /// The first square of the word that is being read, and what is left of that word.
    first: u32,
    left: u64,
}

impl<B: Bits> Iterator for Squares<B> {
    type Item = u8;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn next(&mut self) -> Option<u8> {
        if self.left == 0 {
            let index = self.set.next_word(self.first as usize / 64 + 1)? % B::WORDS;
            (self.first, self.left) = (64 * index as u32, self.set.word(index));
        }
        let square = (self.first | self.left.trailing_zeros()) as u8;
        self.left &= self.left.wrapping_sub(1);
        Some(square)
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use alloc::vec::Vec;

    use super::*;

    /// Seeded sets of every density.
    pub(crate) fn samples<B: Bits>() -> impl Iterator<Item = B> {
        let mut rng = fastrand::Rng::with_seed(1);
        (0..2000).map(move |index| {
            let thinned = |_| (0..index % 9).fold(u64::MAX, |bits, _| bits & rng.u64(..));
            B::from_words(core::array::from_fn(thinned))
        })
    }

    fn listed<B: Bits>(bits: B) -> Vec<u8> {
        let set = |&bit: &usize| bits.word(bit / 64) >> (bit % 64) & 1 != 0;
        (0..B::WORDS * 64).filter(set).map(|bit| bit as u8).collect()
    }

    pub(crate) fn agrees_with_lists<B: Bits>() {
        let width = B::WORDS as i32 * 64;
        for ((a, b), delta) in
            samples::<B>().zip(samples::<B>().skip(4)).zip((1 - width..width).cycle())
        {
            let squares = listed(a);
            assert_eq!(a.squares().collect::<Vec<_>>(), squares);
            assert_eq!((a.count() as usize, a.many()), (squares.len(), squares.len() > 1));
            if let [first, .., last] = squares[..] {
                assert_eq!(listed(B::span(last, first)), Vec::from_iter(first..=last));
            }
            let moved = squares.iter().map(|&square| i32::from(square) + delta);
            let moved =
                moved.filter(|square| (0..width).contains(square)).map(|square| square as u8);
            assert_eq!(listed(a.shifted(delta)), moved.collect::<Vec<_>>());
            let lowest = squares.iter().position(|&square| b.has(square));
            assert_eq!(listed(a.ride_up(b)), squares[..lowest.map_or(squares.len(), |at| at + 1)]);
            let highest = squares.iter().rposition(|&square| b.has(square));
            assert_eq!(listed(a.ride_down(b)), squares[highest.unwrap_or(0)..]);
            if squares.len() <= 32 {
                let places = squares.iter().enumerate();
                let gathered = places.map(|(place, &square)| usize::from(b.has(square)) << place);
                let gathered: usize = gathered.sum();
                cpu::for_each_cpu!(|cpu| assert_eq!(cpu.extract(b, a), gathered));
            }
        }
    }

    #[test]
    fn integers_agree_with_lists_of_squares() {
        agrees_with_lists::<u64>();
        agrees_with_lists::<u128>();
    }
}
