//! One diagram: a board, what each square is to the piece, and the sentences below it.

use std::collections::{BTreeMap, BTreeSet};

use betza_runtime::Square;

use super::scene::Scene;

/// What a square is to the piece. Where several apply, the later one is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mark {
    Blocks,
    Screen,
    PutDown,
    Victim,
    Move,
    Capture,
    MoveOrCapture,
}

impl Mark {
    pub fn meaning(self) -> &'static str {
        match self {
            Mark::Move => "move",
            Mark::Capture => "capture",
            Mark::MoveOrCapture => "move or capture",
            Mark::Victim => "taken without landing",
            Mark::PutDown => "a piece is put down",
            Mark::Screen => "screen",
            Mark::Blocks => "a piece here blocks",
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Marks(BTreeMap<Square, Mark>);

impl Marks {
    pub fn add(&mut self, square: Square, mark: Mark) {
        let shown = self.0.entry(square).or_insert(mark);
        *shown = match (mark.min(*shown), mark.max(*shown)) {
            (Mark::Move, Mark::Capture) => Mark::MoveOrCapture,
            (_, stronger) => stronger,
        };
    }

    pub fn get(&self, square: Square) -> Option<Mark> {
        self.0.get(&square).copied()
    }

    fn highest_rank(&self) -> Option<u8> {
        self.0.keys().map(|square| square.rank()).max()
    }
}

/// All the examples together if they agree on every square. Otherwise one, as far forward as any.
pub(super) fn overlay(examples: Vec<Marks>) -> Marks {
    let mut all = Marks::default();
    let mut cells = examples.iter().flat_map(|marks| &marks.0);
    if cells.all(|(&square, &mark)| *all.0.entry(square).or_insert(mark) == mark) {
        return all;
    }
    examples.into_iter().max_by_key(|marks| (marks.0.len(), marks.highest_rank())).unwrap_or(all)
}

#[derive(Clone, Debug)]
pub(super) struct Figure {
    pub board: Scene,
    pub marks: Marks,
    pub captions: Vec<String>,
}

/// The marks that `figures` use, in the order of a legend.
pub(super) fn legend(figures: &[Figure]) -> impl Iterator<Item = Mark> {
    let marks = figures.iter().flat_map(|figure| figure.marks.0.values().copied());
    marks.collect::<BTreeSet<Mark>>().into_iter().rev()
}
