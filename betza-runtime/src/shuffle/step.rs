//! The lists of a shuffle step, and what they ask of one side.

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::ShuffleError;
use crate::board::piece::KindSet;
use crate::board::setup::Setup;
use crate::description::ShuffleStep;
use crate::{Description, Kind, Piece, Side};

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

/// What one step asks of one side, checked against the start position.
#[derive(Clone, Debug)]
pub(super) struct Demands {
    pub step: usize,
    pub side: Side,
    /// The kinds that change places, the shaded and symmetrized ones among them.
    pub moved: KindSet,
    pub shaded: KindSet,
    pub symmetrized: KindSet,
    /// The kinds of the middle piece and of the two around it.
    pub centralize: Option<[Kind; 3]>,
    pub opposite: Option<[Kind; 2]>,
}

impl Demands {
    /// Every kind that the step moves or looks at.
    pub fn involved(&self) -> KindSet {
        let bound = self.centralize.iter().flatten().chain(self.opposite.iter().flatten());
        self.moved.iter().chain(bound.copied()).collect()
    }
}

/// Checks one step for one side.
pub(super) struct StepChecker<'a> {
    pub description: &'a Description,
    pub start: &'a Setup,
    pub step: &'a ShuffleStep,
    pub index: usize,
    pub side: Side,
}

impl StepChecker<'_> {
    /// The step's demands, or `None` if it moves nothing of the side.
    pub fn demands(&self) -> Result<Option<Demands>, ShuffleError> {
        let lists = ShuffleList::moving(self.side);
        let mut sets = [KindSet::EMPTY; 3];
        for (place, list) in lists.into_iter().enumerate() {
            for kind in self.kinds(list)? {
                if let Some(other) = sets.iter().position(|set| set.contains(kind)) {
                    let (id, other) = (self.id(kind), lists[other]);
                    let cause = format!("`{id}` is also in `{other}`; keep it in one of them");
                    return Err(self.error(list, cause));
                }
                sets[place].insert(kind);
            }
        }
        let [_, shaded, symmetrized] = sets;
        if let Some(kind) = symmetrized.iter().find(|&kind| self.count(kind) % 2 == 1) {
            let (id, count) = (self.id(kind), self.count(kind));
            let cause = format!("`{id}` cannot end in pairs, as {} has {count}", self.side);
            return Err(self.error(lists[2], cause));
        }
        let moved: KindSet = self.step.moved(self.side).collect();
        if moved.is_empty() {
            return Ok(None);
        }
        let (centralize, opposite) = (self.centralize()?, self.opposite()?);
        let (step, side) = (self.index, self.side);
        Ok(Some(Demands { step, side, moved, shaded, symmetrized, centralize, opposite }))
    }

    fn centralize(&self) -> Result<Option<[Kind; 3]>, ShuffleError> {
        let kinds = self.kinds(Centralize)?;
        let Some((&middle, others)) = kinds.split_first() else { return Ok(None) };
        self.expect_single(Centralize, middle)?;
        let pieces = others.iter().flat_map(|&kind| core::iter::repeat_n(kind, self.count(kind)));
        match pieces.collect::<Vec<Kind>>()[..] {
            [one, other] => Ok(Some([middle, one, other])),
            ref pieces => {
                let (id, count) = (self.id(middle), pieces.len());
                let cause =
                    format!("the kinds after `{id}` must make two pieces, but they make {count}");
                Err(self.error(Centralize, cause))
            }
        }
    }

    fn opposite(&self) -> Result<Option<[Kind; 2]>, ShuffleError> {
        match self.kinds(Opposite)?[..] {
            [] => Ok(None),
            [one, other] => {
                self.expect_single(Opposite, one)?;
                self.expect_single(Opposite, other)?;
                Ok(Some([one, other]))
            }
            _ => Err(self.error(Opposite, "it takes two kinds; for a pair, use `shaded`".into())),
        }
    }

    fn expect_single(&self, list: ShuffleList, kind: Kind) -> Result<(), ShuffleError> {
        match self.count(kind) {
            1 => Ok(()),
            count => {
                let (id, side) = (self.id(kind), self.side);
                Err(self.error(list, format!("`{id}` must occur once, but {side} has {count}")))
            }
        }
    }

    /// The kinds of `list` without repeats, each known to be in the start position.
    fn kinds(&self, list: ShuffleList) -> Result<Vec<Kind>, ShuffleError> {
        let mut kinds = Vec::new();
        for &kind in self.step.list(list) {
            if kind.index() >= self.description.pieces.len() {
                let (name, number) = (self.description.name(), kind.index());
                return Err(self.error(list, format!("{name} has no kind number {number}")));
            }
            if self.count(kind) == 0 {
                let (side, id) = (self.side, self.id(kind));
                let cause = format!("{side} has no `{id}` on the board in the start position");
                return Err(self.error(list, cause));
            }
            if !kinds.contains(&kind) {
                kinds.push(kind);
            }
        }
        Ok(kinds)
    }

    fn count(&self, kind: Kind) -> usize {
        self.start.pieces().filter(|&(_, piece)| piece == Piece { side: self.side, kind }).count()
    }

    fn id(&self, kind: Kind) -> &str {
        &self.description.pieces[kind.index()].id
    }

    fn error(&self, list: ShuffleList, cause: String) -> ShuffleError {
        ShuffleError::in_list(self.index, list, cause)
    }
}
