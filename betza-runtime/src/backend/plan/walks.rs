//! Paths with side effects, as a tree of legs.

use alloc::vec::Vec;

use super::{Rides, SetRoute, TableId};
use crate::board::grid::Mask;
use crate::board::piece::KindSet;
use crate::generate::{Actions, Stride};

/// The paths that a piece has from one region.
pub struct Walks {
    /// Whether the piece must be unmoved.
    pub initial: bool,
    /// Where it must stand.
    pub from: Mask,
    /// The first legs.
    pub legs: Vec<WalkNode>,
    /// Whether there are so many legs that what follows each gets a function, which equal ones share.
    pub is_split: bool,
}

/// One leg, or several that differ only in direction.
pub struct WalkNode {
    /// How it finds the squares where it may end.
    pub motion: WalkMotion,
    /// What happens there.
    pub actions: Actions,
    /// The paths that end with it.
    pub ends: Vec<WalkEnd>,
    /// The legs that may follow.
    pub then: Vec<WalkNode>,
    /// If it only ends paths, by a plain move or capture, and so can be made as a set: where they may end.
    pub only_ends: Option<Mask>,
}

/// The end of a path.
pub struct WalkEnd {
    /// Where it may be.
    pub to: Mask,
    /// The explosion that follows.
    pub burst: Vec<WalkNode>,
}

/// How a leg finds the squares where it may end.
pub enum WalkMotion {
    /// Steps or rides from a square of the board.
    LookUp(LookUp),
    /// Back to where the leg before began.
    Back,
    /// Step by step.
    Stride {
        /// The steps.
        stride: Stride,
        /// If it is as long as an earlier leg: that one's index and steps.
        same_as: Option<(usize, Stride)>,
        /// Whether the squares on its way may change.
        changes_squares: bool,
    },
}

/// The tables for some steps or rides.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LookUp {
    /// Steps.
    Leaps(TableId),
    /// Rides.
    Rides(Rides),
}

/// Kinds whose walks begin alike.
pub struct WalkLoop {
    /// The kinds.
    pub kinds: KindSet,
    /// How those that surely have no walk are found.
    pub filter: WalkFilter,
}

/// A cheap test that every piece with a walk passes.
#[derive(Debug, PartialEq, Eq)]
pub enum WalkFilter {
    /// None is known.
    None,
    /// It stands where one of these routes ends. Each is the beginning of a path, taken backward by a
    /// whole set from the squares that allow the actions.
    Origins(Vec<(Actions, SetRoute)>),
    /// One of its first legs ends on a piece. Each comes with whether a friend will do.
    FirstLegs(Vec<(LookUp, bool)>),
}
