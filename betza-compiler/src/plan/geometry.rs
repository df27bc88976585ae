//! Steps and tables on one board.

use betza_runtime::__private::Grid;
use betza_runtime::{Region, Square};

use crate::rules::Vector;
use crate::work::Work;

/// One step, on a board whose side edges may join.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Step {
    pub vector: Vector,
    pub wraps: bool,
}

/// What the planner asks of a board.
pub trait Geometry {
    fn after(self, square: Square, step: Step) -> Option<Square>;
    /// The squares that repeats of `step` reach from `square`, nearest first.
    fn ray(self, square: Square, step: Step) -> impl Iterator<Item = Square>;
    /// The most repeats of `step` that stay on the board without returning to their start.
    fn longest_ride(self, step: Step) -> u8;
    /// A set for each square.
    fn table(self, entry: impl FnMut(Square) -> Region) -> Vec<Region>;
    /// For each square, the squares whose entry in `table` has it.
    fn inverse(self, table: &[Region]) -> Vec<Region>;
    /// The union of the entries that `table` has for `squares`.
    fn union(self, table: &[Region], squares: Region) -> Region;
}

impl Geometry for Grid {
    fn after(self, square: Square, step: Step) -> Option<Square> {
        self.offset(square, (step.vector.right.into(), step.vector.forward.into()), step.wraps)
    }

    fn ray(self, square: Square, step: Step) -> impl Iterator<Item = Square> {
        std::iter::successors(self.after(square, step), move |&last| self.after(last, step))
            .take_while(move |&next| next != square && Work::spend(15))
    }

    fn longest_ride(self, step: Step) -> u8 {
        let room =
            |size: u8, stride: i8| (size - 1).checked_div(stride.unsigned_abs()).unwrap_or(u8::MAX);
        match (step.wraps, step.vector.forward) {
            (true, 0) => self.ray(Square::new(0, 0), step).count() as u8,
            (true, forward) => room(self.ranks, forward),
            (false, forward) => room(self.ranks, forward).min(room(self.files, step.vector.right)),
        }
    }

    fn table(self, mut entry: impl FnMut(Square) -> Region) -> Vec<Region> {
        self.squares().map(|at| if Work::spend(100) { entry(at) } else { Region::EMPTY }).collect()
    }

    fn inverse(self, table: &[Region]) -> Vec<Region> {
        let mut inverse = vec![Region::EMPTY; self.size()];
        for (from, targets) in self.squares().zip(table).filter(|it| Work::spend(10 * it.1.len())) {
            targets.iter().for_each(|to| inverse[usize::from(self.bit(to))].insert(from));
        }
        inverse
    }

    fn union(self, table: &[Region], squares: Region) -> Region {
        Work::spend(10 * squares.len());
        squares
            .iter()
            .fold(Region::EMPTY, |union, square| union | table[usize::from(self.bit(square))])
    }
}
