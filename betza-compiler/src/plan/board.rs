//! The geometry of one board.

use betza_runtime::{Region, Square};

use crate::rules::Vector;

/// A board's size.
#[derive(Clone, Copy, Debug)]
pub struct Board {
    pub files: u8,
    pub ranks: u8,
}

/// One step, on a board whose side edges may join.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Step {
    pub vector: Vector,
    pub wraps: bool,
}

impl Board {
    pub fn size(self) -> usize {
        usize::from(self.files) * usize::from(self.ranks)
    }

    /// The number of 64-bit words in the narrowest bitboard that holds the board.
    pub fn words(self) -> usize {
        self.size().div_ceil(64).next_power_of_two()
    }

    /// Every square, in the order of its bit.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.ranks)
            .flat_map(move |rank| (0..self.files).map(move |file| Square::new(file, rank)))
    }

    pub fn all(self) -> Region {
        self.squares().collect()
    }

    pub fn bit(self, square: Square) -> u8 {
        square.rank() * self.files + square.file()
    }

    /// The region as a bitboard of this board, lowest word first.
    pub fn bits(self, region: Region) -> [u64; 4] {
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
        words
    }

    /// The square `files` to the right of `square` and `ranks` above it, if that is on the board.
    pub fn offset(self, square: Square, (files, ranks): (i16, i16), wraps: bool) -> Option<Square> {
        let (file, rank) = (i16::from(square.file()) + files, i16::from(square.rank()) + ranks);
        let file = if wraps { file.rem_euclid(self.files.into()) } else { file };
        let on_board =
            file >= 0 && file < self.files.into() && rank >= 0 && rank < self.ranks.into();
        on_board.then(|| Square::new(file as u8, rank as u8))
    }

    pub fn after(self, square: Square, step: Step) -> Option<Square> {
        self.offset(square, (step.vector.right.into(), step.vector.forward.into()), step.wraps)
    }

    /// The squares that repeats of `step` reach from `square`, nearest first.
    pub fn ray(self, square: Square, step: Step) -> impl Iterator<Item = Square> {
        std::iter::successors(self.after(square, step), move |&last| self.after(last, step))
            .take_while(move |&next| next != square)
    }

    /// The most repeats of `step` that stay on the board without returning to their start.
    pub fn longest_ride(self, step: Step) -> u8 {
        let room =
            |size: u8, stride: i8| (size - 1).checked_div(stride.unsigned_abs()).unwrap_or(u8::MAX);
        match (step.wraps, step.vector.forward) {
            (true, 0) => self.ray(Square::new(0, 0), step).count() as u8,
            (true, forward) => room(self.ranks, forward),
            (false, forward) => room(self.ranks, forward).min(room(self.files, step.vector.right)),
        }
    }

    /// A set for each square.
    pub fn table(self, entry: impl FnMut(Square) -> Region) -> Vec<Region> {
        self.squares().map(entry).collect()
    }

    /// For each square, the squares whose entry in `table` has it.
    pub fn inverse(self, table: &[Region]) -> Vec<Region> {
        let mut inverse = vec![Region::EMPTY; self.size()];
        for (from, targets) in self.squares().zip(table) {
            targets.iter().for_each(|to| inverse[usize::from(self.bit(to))].insert(from));
        }
        inverse
    }

    /// The union of the entries that `table` has for `squares`.
    pub fn union(self, table: &[Region], squares: Region) -> Region {
        squares
            .iter()
            .fold(Region::EMPTY, |union, square| union | table[usize::from(self.bit(square))])
    }
}
