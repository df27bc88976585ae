//! Sets of offsets from a square, as bits, so that a whole set takes a step at once.

use betza_runtime::Region;

use super::geometry::Geometry;
use super::route::Scope;
use crate::rules::Vector;
use betza_runtime::__private::Grid;

/// The rows and columns that are kept. Offset zero is in the middle.
const SIZE: usize = 64;
const MIDDLE: usize = SIZE / 2;

/// Offsets in files and ranks.
#[derive(Clone, Copy, Debug)]
pub struct OffsetSet {
    rows: [u64; SIZE],
    /// Whether an offset has gone too far to be kept, and so might come back anywhere.
    overflowed: bool,
}

impl Default for OffsetSet {
    fn default() -> OffsetSet {
        OffsetSet { rows: [0; SIZE], overflowed: false }
    }
}

impl OffsetSet {
    pub const ALL: OffsetSet = OffsetSet { rows: [u64::MAX; SIZE], overflowed: true };

    pub fn origin() -> OffsetSet {
        let mut grid = OffsetSet::default();
        grid.rows[MIDDLE] = 1 << MIDDLE;
        grid
    }

    pub fn add(&mut self, other: &OffsetSet) {
        for row in 0..SIZE {
            self.rows[row] |= other.rows[row];
        }
        self.overflowed |= other.overflowed;
    }

    /// Each offset one `step` further. If it `wraps`, files count round the board from zero.
    pub fn stepped(&self, board: Grid, step: Vector, wraps: bool) -> OffsetSet {
        if self.overflowed {
            return OffsetSet::ALL;
        }
        let mut stepped = OffsetSet::default();
        for (index, &row) in self.rows.iter().enumerate().filter(|(_, row)| **row != 0) {
            let moved = match step.right {
                right if wraps => rotated(board, row >> MIDDLE, right.into()) << MIDDLE,
                right @ 0.. => row.unbounded_shl(right.unsigned_abs().into()),
                left => row.unbounded_shr(left.unsigned_abs().into()),
            };
            match stepped.rows.get_mut(index.wrapping_add_signed(step.forward.into())) {
                Some(target) if moved.count_ones() == row.count_ones() => *target = moved,
                _ => return OffsetSet { overflowed: true, ..*self }.stepped(board, step, wraps),
            }
        }
        stepped
    }

    /// The offsets that can lie between two squares of the board.
    pub fn inside(&self, board: Grid) -> OffsetSet {
        let (files, ranks) = (usize::from(board.files), usize::from(board.ranks));
        let (mut inside, columns) = (OffsetSet::default(), (1 << (2 * files - 1)) - 1);
        for row in MIDDLE + 1 - ranks..MIDDLE + ranks {
            inside.rows[row] = self.rows[row] & columns << (MIDDLE + 1 - files);
        }
        inside
    }

    /// The offsets that go this many ranks up.
    fn row(&self, ranks: isize) -> u64 {
        self.rows[MIDDLE.wrapping_add_signed(ranks)]
    }
}

/// The files of `row`, each `right` further round the board.
fn rotated(board: Grid, row: u64, right: i16) -> u64 {
    let (all, files) = ((1 << board.files) - 1, i16::from(board.files));
    let (row, right) = (row & all, right.rem_euclid(files));
    (row << right | row >> (files - right)) & all
}

/// Offsets from a square: those whose files end at the edges, and those whose files count round the board.
#[derive(Clone, Debug, Default)]
pub struct Offsets([OffsetSet; 2]);

impl Offsets {
    pub fn add(&mut self, grid: &OffsetSet, wraps: bool) {
        self.0[usize::from(wraps)].add(grid);
    }

    pub fn union(&self, other: &Offsets) -> Offsets {
        let mut union = self.clone();
        union.0.iter_mut().zip(&other.0).for_each(|(grid, other)| grid.add(other));
        union
    }

    /// For each square, the squares at these offsets, itself aside.
    pub fn table(&self, board: Grid) -> Vec<Region> {
        let [straight, round] = &self.0;
        board.table(|square| {
            let mut region = Region::EMPTY;
            for rank in 0..usize::from(board.ranks) {
                let ranks = rank as isize - isize::from(square.rank());
                let near = straight.row(ranks) >> (MIDDLE - usize::from(square.file()));
                let row = near & ((1 << board.files) - 1)
                    | rotated(board, round.row(ranks) >> MIDDLE, square.file().into());
                region.0[rank / 4] |= row << (rank % 4 * 16);
            }
            region.remove(square);
            region
        })
    }

    /// The same, for a path with this scope.
    pub fn scoped_table(&self, board: Grid, scope: Scope) -> Vec<Region> {
        let within = |(from, targets)| {
            if scope.from.contains(from) { targets & scope.to } else { Region::EMPTY }
        };
        board.squares().zip(self.table(board)).map(within).collect()
    }

    /// Whether each of these, the origin aside, is also one of `other`.
    pub fn is_within(&self, other: &Offsets) -> bool {
        self.0.iter().zip(&other.0).all(|(own, other)| {
            let mut allowed = OffsetSet::origin();
            allowed.add(other);
            own.rows.iter().zip(allowed.rows).all(|(own, allowed)| own & !allowed == 0)
        })
    }
}
