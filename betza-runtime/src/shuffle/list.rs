//! The lists of a shuffle step.

use alloc::borrow::Cow;
use core::fmt;

use crate::description::ShuffleStep;
use crate::{Kind, Side};

/// One of the lists of a [`ShuffleStep`]. It is displayed as declarations and GAME code spell it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ShuffleList {
    /// Kinds that go anywhere.
    Shuffleset,
    /// Kinds that keep their count on each shade.
    Shaded,
    /// Kinds that end as pairs on left-right mirror squares.
    Symmetrized,
    /// [`Shuffleset`](Self::Shuffleset), for an independent Black.
    BlackShuffle,
    /// [`Shaded`](Self::Shaded), for an independent Black.
    BlackShaded,
    /// [`Symmetrized`](Self::Symmetrized), for an independent Black.
    BlackSym,
    /// The first kind, which occurs once, ends on a file between the two pieces of the others.
    Centralize,
    /// Two single pieces that end on different shades.
    Opposite,
}

use ShuffleList::{
    BlackShaded, BlackShuffle, BlackSym, Centralize, Opposite, Shaded, Shuffleset, Symmetrized,
};

/// Every list.
pub const SHUFFLE_LISTS: [ShuffleList; 8] =
    [Shuffleset, Shaded, Symmetrized, BlackShuffle, BlackShaded, BlackSym, Centralize, Opposite];

impl ShuffleList {
    /// The lists that move a side's pieces: free, shaded, symmetrized.
    pub(super) const fn moving(side: Side) -> [ShuffleList; 3] {
        match side {
            Side::White => [Shuffleset, Shaded, Symmetrized],
            Side::Black => [BlackShuffle, BlackShaded, BlackSym],
        }
    }

    /// The word for the list in declarations and GAME code.
    #[must_use]
    pub const fn keyword(self) -> &'static str {
        match self {
            Shuffleset => "shuffleset",
            Shaded => "shaded",
            Symmetrized => "symmetrized",
            BlackShuffle => "blackshuffle",
            BlackShaded => "blackshaded",
            BlackSym => "blacksym",
            Centralize => "centralize",
            Opposite => "opposite",
        }
    }
}

impl fmt::Display for ShuffleList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.keyword())
    }
}

impl ShuffleStep {
    /// A step whose lists are all empty.
    #[must_use]
    pub fn new() -> ShuffleStep {
        ShuffleStep::default()
    }

    /// The step with `kinds` added to `list`.
    #[must_use]
    pub fn with(mut self, list: ShuffleList, kinds: impl IntoIterator<Item = Kind>) -> ShuffleStep {
        self.list_mut(list).to_mut().extend(kinds);
        self
    }

    /// The kinds in `list`.
    #[must_use]
    pub fn list(&self, list: ShuffleList) -> &[Kind] {
        match list {
            Shuffleset => &self.free[0],
            Shaded => &self.shaded[0],
            Symmetrized => &self.symmetrized[0],
            BlackShuffle => &self.free[1],
            BlackShaded => &self.shaded[1],
            BlackSym => &self.symmetrized[1],
            Centralize => &self.centralize,
            Opposite => &self.opposite,
        }
    }

    fn list_mut(&mut self, list: ShuffleList) -> &mut Cow<'static, [Kind]> {
        match list {
            Shuffleset => &mut self.free[0],
            Shaded => &mut self.shaded[0],
            Symmetrized => &mut self.symmetrized[0],
            BlackShuffle => &mut self.free[1],
            BlackShaded => &mut self.shaded[1],
            BlackSym => &mut self.symmetrized[1],
            Centralize => &mut self.centralize,
            Opposite => &mut self.opposite,
        }
    }

    /// The kinds of `side` that the step names as moving.
    pub(super) fn moved(&self, side: Side) -> impl Iterator<Item = Kind> + '_ {
        ShuffleList::moving(side).into_iter().flat_map(|list| self.list(list)).copied()
    }
}
