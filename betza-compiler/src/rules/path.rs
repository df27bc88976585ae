//! The form that both dialects of the notation lower to: paths of legs with concrete steps.
//!
//! While a piece walks a path it is off the board: its origin is empty, and so is the square of any
//! piece that it has picked up. It carries one piece at a time. Picking up another, or ending the
//! move, captures the carried one.

pub use betza_runtime::__private::Actions;

/// One step. In a piece's spec it is as White sees it; in [`Rules`](super::Rules) Black's are turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Vector {
    /// Files towards White's right.
    pub right: i8,
    /// Ranks away from White.
    pub forward: i8,
}

impl Vector {
    /// The same step backward.
    #[must_use]
    pub const fn reversed(self) -> Vector {
        Vector { right: -self.right, forward: -self.forward }
    }
}

/// How many steps a leg has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Length {
    /// From `min`, which is at least 1, to `max`.
    Steps {
        /// The fewest.
        min: u8,
        /// The most: [`Length::UNLIMITED`] for any number.
        max: u8,
    },
    /// As many as the earlier leg with this index took. In a burst, the path's legs count first.
    SameAs(usize),
}

impl Length {
    /// The `max` of a ride that only the board limits.
    pub const UNLIMITED: u8 = u8::MAX;
    /// A single step.
    pub const ONE: Length = Length::Steps { min: 1, max: 1 };
}

/// Equal steps in one direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Leg {
    /// Never zero, and at most 15 either way.
    pub step: Vector,
    /// How often the step is made.
    pub length: Length,
    /// What happens on each square before the last; `EMPTY` on a single step. Never `OFF_BOARD` or
    /// `SWAP`, so a leg stops at its first step outside.
    pub between: Actions,
    /// What happens on the last square.
    pub end: Actions,
    /// The side edges join: each step's file is taken modulo the board's width. The leg cannot enter
    /// or pass the square where it began.
    pub wraps: bool,
}

/// One way to move.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Path {
    /// At least one. The mover ends where the last does, whose `end` holds only `EMPTY`, the `TAKE`s,
    /// `UNMOVED_FRIEND` and `SWAP`. It is empty only if `en_passant` is set.
    pub legs: Vec<Leg>,
    /// The explosion after the last leg: every way of walking each of these from the mover's square is
    /// judged on the board as it is then, the mover still being off it. All that a completed way picks
    /// up is captured. These legs have no `UNLOAD` or `SWAP`.
    pub burst: Vec<Vec<Leg>>,
    /// Only for a piece that is unmoved.
    ///
    /// A quiet move without side effects can be taken en passant if the piece is not royal and some such
    /// path allows it that has no burst, whose other squares each allow exactly `EMPTY` or
    /// `EMPTY | OVER`. It is taken on the squares of the first sort, of all those paths together
    /// that are open at the time.
    pub initial: bool,
    /// The path, which has one leg with `EMPTY` between and no burst, may also end on an en passant
    /// target and capture the victim.
    pub en_passant: bool,
    /// The path cannot pick up a royal piece, so it gives no check.
    pub spares_royal: bool,
}

impl Path {
    /// The path of the piece turned by 180 degrees, as Black has it.
    #[must_use]
    pub fn turned(&self) -> Path {
        let mut path = self.clone();
        for leg in path.legs.iter_mut().chain(path.burst.iter_mut().flatten()) {
            leg.step = leg.step.reversed();
        }
        path
    }
}
