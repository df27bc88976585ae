//! What a shuffle step asks of one side.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::ShuffleError;
use super::list::ShuffleList::{self, Centralize, Opposite};
use crate::board::piece::KindSet;
use crate::board::setup::Setup;
use crate::description::ShuffleStep;
use crate::{Description, Kind, Piece, Side};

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
