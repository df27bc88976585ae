//! How the targets of paths without side effects are computed.

use alloc::vec::Vec;

use super::TableId;
use crate::Side;
use crate::board::grid::Mask;
use crate::board::piece::KindSet;
use crate::generate::Actions;

/// Some of a piece's moves from one square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gait {
    /// The parts.
    pub terms: Vec<Term>,
    /// If it cannot capture some kinds: the enemy's side, and those kinds.
    pub spared: Option<(Side, KindSet)>,
    /// The kinds that it cannot hop.
    pub solid: KindSet,
}

/// A part of a piece's targets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Term {
    /// If the piece must be unmoved: where it is.
    pub unmoved: Option<Unmoved>,
    /// Where the piece must stand.
    pub from: Mask,
    /// Where it must end.
    pub to: Mask,
    /// What it may do there.
    pub modes: Modes,
    /// The look-up.
    pub shape: Shape,
}

/// Where a piece counts as unmoved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unmoved {
    /// The squares.
    pub squares: Mask,
    /// Whether it must also be in the position's set of unmoved pieces.
    pub tracked: bool,
}

/// What a route may do on its last square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Modes {
    /// Move there if it is empty.
    pub quiet: bool,
    /// Capture an enemy there.
    pub captures: bool,
}

impl Modes {
    /// Only capture.
    pub const CAPTURES: Modes = Modes { quiet: false, captures: true };

    /// What either allows.
    #[must_use]
    pub fn or(self, other: Modes) -> Modes {
        Modes { quiet: self.quiet || other.quiet, captures: self.captures || other.captures }
    }
}

/// How a term's targets are computed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shape {
    /// One look-up.
    Leaps(TableId),
    /// Rides.
    Rides(Rides),
    /// Hops over a piece of any kind and side, with one look-up for each line.
    FreeHops {
        /// The lines.
        lines: Vec<TableId>,
        /// Whether the piece rides on behind its screen, or takes one step.
        rides_on: bool,
    },
    /// Two look-ups of rides, the second through the screens that the first finds.
    Hops {
        /// The rides.
        rides: Rides,
        /// What a screen must be.
        over: Actions,
        /// Whether the piece rides on behind it, or takes one step.
        rides_on: bool,
    },
    /// Tables that are indexed by a few gate squares.
    Gated(Vec<TableId>),
    /// A tree of operations on whole sets, so that common beginnings are computed once.
    Chain(Vec<Node>),
}

/// The union of some look-ups of rides from a square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rides {
    /// The look-ups.
    pub parts: Vec<Ride>,
    /// The squares within which they must end.
    pub mask: Option<TableId>,
}

/// One look-up of rides from a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ride {
    /// The runtime's table for a rook on 8x8.
    Orthogonal8x8,
    /// The same for a bishop.
    Diagonal8x8,
    /// A ray each way.
    Lines(TableId),
    /// A ray towards higher bits.
    Up(TableId),
    /// A ray of single steps along a rank whose ends join: towards higher bits, or else lower ones.
    Round(TableId, bool),
}

/// One link of a chain.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    /// How the squares so far move on.
    pub motion: Motion,
    /// Whether a route ends here.
    pub is_end: bool,
    /// The routes that go on, by what the square must be.
    pub then: Vec<(Actions, Vec<Node>)>,
}

/// How a set of squares moves on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Motion {
    /// One step: a single shift, or two where it goes round the board.
    Shifts(Vec<Shift>),
    /// A ride from each square.
    RidesFromEach(Rides),
    /// A ride from the one square that the set can hold, which is so many bits above the origin, wrapping.
    RidesFromOne(Rides, u8),
}

/// One step of a whole set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shift {
    /// The squares that can take it.
    pub sources: Mask,
    /// Whether the others would leave the board's own bitboard anyway, and so need no mask there.
    pub others_fall_off: bool,
    /// How many bits up they go.
    pub delta: i32,
}

/// A route of single steps, which many pieces take at once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetRoute {
    /// If the pieces must be unmoved: where they are.
    pub unmoved: Option<Unmoved>,
    /// Where they must stand.
    pub from: Mask,
    /// The steps before the last, each with what its square must be.
    pub way: Vec<(Shift, Actions)>,
    /// The last step.
    pub last: Shift,
    /// Where they must end.
    pub to: Mask,
    /// What they may do there.
    pub modes: Modes,
}
