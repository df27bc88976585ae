//! What `Game` and `AnyGame` both keep.

use alloc::vec;
use alloc::vec::Vec;

use crate::any::erased::{AsErased, Erased};
use crate::game::claim;
use crate::{Outcome, Side};

/// Positions of type `P`, and the moves of type `M` between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct History<P, M> {
    /// One more than the moves.
    positions: Vec<P>,
    moves: Vec<M>,
    trail: Trail,
}

impl<P: AsErased + Clone, M> History<P, M> {
    pub fn new(first: P) -> History<P, M> {
        History { trail: Trail::new(first.erased()), positions: vec![first], moves: Vec::new() }
    }

    pub fn position(&self) -> &P {
        &self.positions[self.moves.len()]
    }

    pub fn positions(&self) -> &[P] {
        &self.positions
    }

    pub fn moves(&self) -> &[M] {
        &self.moves
    }

    /// Adds `mv`, and the position that `play` makes of the present one.
    pub fn push(&mut self, mv: M, play: impl FnOnce(&mut P)) {
        let mut next = self.position().clone();
        play(&mut next);
        self.trail.push(next.erased());
        self.positions.push(next);
        self.moves.push(mv);
    }

    pub fn pop(&mut self) -> Option<M> {
        let mv = self.moves.pop()?;
        self.positions.pop();
        self.trail.pop();
        Some(mv)
    }

    pub fn occurrences(&self) -> usize {
        self.trail.occurrences().count()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.trail.outcome(self.position().erased())
    }
}

/// What judges repetitions, for each position. It is compiled once for all variants.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Trail(Vec<Footprint>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Footprint {
    hash: u64,
    /// The side whose move gave check and led here.
    checker: Option<Side>,
}

impl Trail {
    fn new(first: &dyn Erased) -> Trail {
        let mut trail = Trail(Vec::new());
        trail.push(first);
        trail
    }

    fn push(&mut self, position: &dyn Erased) {
        let side = position.side_to_move();
        let checker = position.is_in_check(side).then_some(!side);
        self.0.push(Footprint { hash: position.hash(), checker });
    }

    fn pop(&mut self) {
        self.0.pop();
    }

    /// The plies at which the last position has come up, the latest first.
    fn occurrences(&self) -> impl Iterator<Item = usize> {
        let hash = self.0.last().map(|last| last.hash);
        (0..self.0.len()).rev().step_by(2).filter(move |&ply| Some(self.0[ply].hash) == hash)
    }

    /// The outcome of the game, whose last position is `position`.
    fn outcome(&self, position: &dyn Erased) -> Option<Outcome> {
        position
            .outcome()
            .or_else(|| self.repetition(position))
            .or_else(|| claim::move_limit(position))
            .or_else(|| super::dead_material::outcome(position))
    }

    fn repetition(&self, position: &dyn Erased) -> Option<Outcome> {
        let count = position.description().endings.repetition?.count;
        let first = self.occurrences().nth(usize::from(count.max(2)) - 1)?;
        let moves = &self.0[first + 1..];
        let checked_throughout = Side::BOTH.map(|side| {
            moves.iter().filter(|step| step.checker == Some(side)).count() == moves.len() / 2
        });
        claim::repetition(position, checked_throughout)
    }
}
