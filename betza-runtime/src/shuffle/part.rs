//! Steps that involve the same pieces of one side, and so depend on each other.

use alloc::boxed::Box;
use alloc::collections::BTreeSet;
use alloc::format;
use alloc::vec;
use alloc::vec::Vec;

use super::ShuffleError;
use super::cases::Task;
use super::plan::{Failure, Plan};
use super::random::{Words, below, seeded};
use super::slots::{Layout, MAX_SLOTS, holding};
use super::step::Demands;
use crate::board::piece::KindSet;
use crate::board::setup::Setup;
use crate::{Description, Kind, Side, Square};

/// The most arrangements that overlapping steps may have, after any of them, and still be listed.
/// It decides what a seed gives, so it cannot change.
const MAX_LISTED: u128 = 100_000;

/// How often steps that cannot be listed are tried before they are held to have no outcome.
const TRIALS: usize = 1000;

/// One independent part of a shuffle. An arrangement has a kind for each of its squares.
#[derive(Clone, Debug)]
pub(super) struct Part {
    pub side: Side,
    pub squares: Vec<Square>,
    outcomes: Arrangements,
}

#[derive(Clone, Debug)]
enum Arrangements {
    Arithmetic(Box<Plan>),
    /// In ascending order.
    Listed(Vec<Vec<Kind>>),
    Drawn(Sequence),
}

/// Splits one side's steps into parts, in the order of their first steps.
pub(super) fn parts(
    description: &Description,
    start: &Setup,
    steps: Vec<Demands>,
) -> Result<Vec<Part>, ShuffleError> {
    let mut groups: Vec<Vec<Demands>> = Vec::new();
    for step in steps {
        let overlaps = |other: &Demands| other.involved().0 & step.involved().0 != 0;
        let (joined, apart): (Vec<_>, _) = groups.into_iter().partition(|g| g.iter().any(overlaps));
        let mut group: Vec<Demands> = joined.into_iter().flatten().chain([step]).collect();
        group.sort_by_key(|demands| demands.step);
        groups = apart;
        groups.push(group);
    }
    groups.sort_by_key(|group| group[0].step);
    groups.into_iter().map(|group| Part::new(description, start, group)).collect()
}

impl Part {
    fn new(
        description: &Description,
        start: &Setup,
        steps: Vec<Demands>,
    ) -> Result<Part, ShuffleError> {
        let side = steps[0].side;
        let involved: KindSet = steps.iter().flat_map(|step| step.involved().iter()).collect();
        let as_seen = |square: Square| match side {
            Side::White => square,
            Side::Black => Square::new(square.file(), description.ranks - 1 - square.rank()),
        };
        let own =
            start.pieces().filter(|(_, piece)| piece.side == side && involved.contains(piece.kind));
        let mut pieces: Vec<(Square, Kind)> =
            own.map(|(at, piece)| (as_seen(at), piece.kind)).collect();
        if pieces.len() > MAX_SLOTS {
            let cause = format!("it involves {} pieces; the limit is {MAX_SLOTS}", pieces.len());
            return Err(ShuffleError::in_step(steps[0].step, cause));
        }
        pieces.sort_unstable();
        let (seen, first): (Vec<Square>, Vec<Kind>) = pieces.into_iter().unzip();
        let squares = seen.iter().copied().map(as_seen).collect();
        let sequence = Sequence { layout: Layout::new(seen, description.files), first, steps };
        Ok(Part { side, squares, outcomes: sequence.into_source()? })
    }

    /// The number of outcomes, if they can be numbered.
    pub fn count(&self) -> Option<u128> {
        match &self.outcomes {
            Arrangements::Arithmetic(plan) => plan.count(),
            Arrangements::Listed(list) => Some(list.len() as u128),
            Arrangements::Drawn(_) => None,
        }
    }

    /// Outcome `number`, which is below the count.
    pub fn nth(&self, number: u128) -> Option<Vec<Kind>> {
        match &self.outcomes {
            Arrangements::Arithmetic(plan) => Some(plan.nth(number)),
            Arrangements::Listed(list) => list.get(usize::try_from(number).ok()?).cloned(),
            Arrangements::Drawn(_) => None,
        }
    }

    pub fn number(&self, arrangement: &[Kind]) -> Option<u128> {
        match &self.outcomes {
            Arrangements::Arithmetic(plan) => plan.number(arrangement),
            Arrangements::Listed(list) => {
                list.binary_search_by(|other| other[..].cmp(arrangement)).ok().map(|n| n as u128)
            }
            Arrangements::Drawn(_) => None,
        }
    }

    pub fn draw(&self, words: &mut Words<'_>) -> Vec<Kind> {
        match &self.outcomes {
            Arrangements::Arithmetic(plan) => plan.draw(words),
            Arrangements::Listed(list) => list[below(words, list.len() as u128) as usize].clone(),
            // The sequence is known to have an outcome, though an early step may lead to a dead end.
            Arrangements::Drawn(sequence) => loop {
                if let Ok(arrangement) = sequence.try_draw(words) {
                    break arrangement;
                }
            },
        }
    }
}

/// The steps of a part, and the arrangement that they start from.
#[derive(Clone, Debug)]
struct Sequence {
    layout: Layout,
    first: Vec<Kind>,
    steps: Vec<Demands>,
}

/// A step that could not be made from an arrangement.
struct DeadEnd<'a>(Failure, &'a Demands, Vec<Kind>);

impl Sequence {
    fn into_source(self) -> Result<Arrangements, ShuffleError> {
        if let [step] = &self.steps[..] {
            let plan = self.plan(step, &self.first).map_err(|end| self.explain(end))?;
            return Ok(Arrangements::Arithmetic(plan.into()));
        }
        let mut arrangements = vec![self.first.clone()];
        for step in &self.steps {
            match self.list_after(step, &arrangements).map_err(|end| self.explain(end))? {
                Some(next) => arrangements = next,
                None => return self.check_by_trial().map(|()| Arrangements::Drawn(self)),
            }
        }
        arrangements.sort_unstable();
        Ok(Arrangements::Listed(arrangements))
    }

    /// Every outcome of `step` from any of `arrangements`, or `None` if they are too many.
    fn list_after<'a>(
        &self,
        step: &'a Demands,
        arrangements: &[Vec<Kind>],
    ) -> Result<Option<Vec<Vec<Kind>>>, DeadEnd<'a>> {
        let (mut next, mut seen, mut dead_end) = (Vec::new(), BTreeSet::new(), None);
        for before in arrangements.iter().filter(|before| seen.insert(self.kept_by(step, before))) {
            match self.plan(step, before) {
                Ok(plan) => {
                    let room = MAX_LISTED - next.len() as u128;
                    let Some(count) = plan.count().filter(|&n| n <= room) else { return Ok(None) };
                    next.extend((0..count).map(|number| plan.nth(number)));
                }
                Err(end @ DeadEnd(Failure::NoOutcome, ..)) => dead_end = Some(end),
                Err(end) => return Err(end),
            }
        }
        dead_end.filter(|_| next.is_empty()).map_or(Ok(Some(next)), Err)
    }

    /// What `step` leaves of `before`: the pieces that stay, and the shades of shaded kinds. Two
    /// arrangements have the same outcomes if they agree in this, and otherwise share none.
    fn kept_by(&self, step: &Demands, before: &[Kind]) -> (Vec<Option<Kind>>, Vec<u32>) {
        let stays = |&kind: &Kind| (!step.moved.contains(kind)).then_some(kind);
        let light =
            |kind| (holding(before, |other| other == kind) & self.layout.light).count_ones();
        (before.iter().map(stays).collect(), step.shaded.iter().map(light).collect())
    }

    fn check_by_trial(&self) -> Result<(), ShuffleError> {
        let mut words = seeded(0);
        let mut trial = self.try_draw(&mut words);
        for _ in 1..TRIALS {
            if matches!(trial, Err(DeadEnd(Failure::NoOutcome, ..))) {
                trial = self.try_draw(&mut words);
            }
        }
        trial.map(drop).map_err(|end| self.explain(end))
    }

    fn try_draw(&self, words: &mut Words<'_>) -> Result<Vec<Kind>, DeadEnd<'_>> {
        let after = |before: Vec<Kind>, step| Ok(self.plan(step, &before)?.draw(words));
        self.steps.iter().try_fold(self.first.clone(), after)
    }

    fn plan<'a>(&self, step: &'a Demands, before: &[Kind]) -> Result<Plan, DeadEnd<'a>> {
        let task = Task::new(&self.layout, step, before);
        Plan::new(task).map_err(|failure| DeadEnd(failure, step, before.to_vec()))
    }

    fn explain(&self, DeadEnd(failure, step, before): DeadEnd<'_>) -> ShuffleError {
        failure.explain(Task::new(&self.layout, step, &before))
    }
}
