//! How a board's squares are numbered in bitboards.

use crate::bits::Bits;
use crate::{Region, Square};

/// A bitboard of any width, lowest word first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Mask(pub [u64; 4]);

impl Mask {
    /// No squares.
    pub const EMPTY: Mask = Mask([0; 4]);
    /// Every bit. It stands for the whole board where that limits nothing.
    pub const FULL: Mask = Mask([u64::MAX; 4]);

    /// The same squares as a bitboard.
    #[must_use]
    #[inline(always)]
    pub fn bits<B: Bits>(&self) -> B {
        B::from_words(self.0)
    }
}

/// The size of a board, whose square `rank * files + file` is that bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    /// The number of files.
    pub files: u8,
    /// The number of ranks.
    pub ranks: u8,
}

impl Grid {
    /// The number of squares.
    #[must_use]
    #[inline(always)]
    pub const fn size(self) -> usize {
        self.files as usize * self.ranks as usize
    }

    /// The number of 64-bit words in the narrowest bitboard that holds the board.
    #[must_use]
    pub const fn words(self) -> usize {
        self.size().div_ceil(64).next_power_of_two()
    }

    /// Every square, in the order of its bit.
    pub fn squares(self) -> impl Iterator<Item = Square> + use<> {
        (0..self.ranks)
            .flat_map(move |rank| (0..self.files).map(move |file| Square::new(file, rank)))
    }

    /// The whole board.
    #[must_use]
    pub fn all(self) -> Region {
        let (mut region, row) = (Region::EMPTY, (1 << self.files) - 1);
        (0..usize::from(self.ranks)).for_each(|rank| region.0[rank / 4] |= row << (rank % 4 * 16));
        region
    }

    /// The bit of a square that is on the board.
    #[must_use]
    #[inline(always)]
    pub const fn bit(self, square: Square) -> u8 {
        square.rank() * self.files + square.file()
    }

    /// The bit of `square`, if that is on the board.
    #[must_use]
    #[inline(always)]
    pub fn checked_bit(self, square: Square) -> Option<u8> {
        (square.file() < self.files && square.rank() < self.ranks).then(|| self.bit(square))
    }

    /// The square of a bit.
    #[must_use]
    #[inline(always)]
    pub const fn square(self, bit: u8) -> Square {
        Square::from_index((bit / self.files) << 4 | (bit % self.files))
    }

    /// The square `files` to the right of `square` and `ranks` above it, if that is on the board.
    #[must_use]
    #[inline]
    pub fn offset(self, square: Square, (files, ranks): (i16, i16), wraps: bool) -> Option<Square> {
        let (file, rank) = (i16::from(square.file()) + files, i16::from(square.rank()) + ranks);
        let file = if wraps { file.rem_euclid(self.files.into()) } else { file };
        let on_board =
            file >= 0 && file < self.files.into() && rank >= 0 && rank < self.ranks.into();
        on_board.then(|| Square::new(file as u8, rank as u8))
    }

    /// The squares of `region` that are on the board.
    #[must_use]
    pub fn mask(self, region: Region) -> Mask {
        let mut words = [0; 4];
        for rank in 0..usize::from(self.ranks) {
            let row = region.0[rank / 4] >> (rank % 4 * 16) & ((1 << self.files) - 1);
            let first = rank * usize::from(self.files);
            let placed = u128::from(row) << (first % 64);
            words[first / 64] |= placed as u64;
            if placed >> 64 != 0 {
                words[first / 64 + 1] |= (placed >> 64) as u64;
            }
        }
        Mask(words)
    }

    /// The same for a region that limits something: [`Mask::FULL`] if it is the whole board.
    #[must_use]
    pub fn limit(self, region: Region) -> Mask {
        if region == self.all() { Mask::FULL } else { self.mask(region) }
    }

    /// The squares of `bits`, which are all on the board.
    pub(crate) fn region<B: Bits>(self, bits: B) -> Region {
        bits.squares().map(|bit| self.square(bit)).collect()
    }
}
