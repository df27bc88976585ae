//! A game of a variant that is chosen at run time.

use alloc::vec;
use alloc::vec::Vec;

use crate::verdict::Trail;
use crate::{AnyMove, AnyPosition, IllegalMove, Outcome};

/// A game of any variant: positions, the moves between them, and the endings that need a history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnyGame {
    /// Never empty.
    positions: Vec<AnyPosition>,
    moves: Vec<AnyMove>,
    trail: Trail,
}

impl AnyGame {
    /// A game that starts from `position`.
    #[must_use]
    pub fn new(position: AnyPosition) -> AnyGame {
        AnyGame {
            trail: Trail::new(position.erased()),
            positions: vec![position],
            moves: Vec::new(),
        }
    }

    /// The present position.
    #[must_use]
    pub fn position(&self) -> &AnyPosition {
        &self.positions[self.moves.len()]
    }

    /// Every position so far, from the first to the present one.
    #[must_use]
    pub fn positions(&self) -> &[AnyPosition] {
        &self.positions
    }

    /// The moves so far.
    #[must_use]
    pub fn moves(&self) -> &[AnyMove] {
        &self.moves
    }

    /// Plays `mv` if it is legal.
    ///
    /// # Errors
    /// If it is not; the game is then unchanged.
    pub fn play(&mut self, mv: &AnyMove) -> Result<(), IllegalMove> {
        self.position().is_legal(mv).then(|| self.push(mv)).ok_or(IllegalMove)
    }

    /// Plays the legal move `mv`.
    pub(crate) fn push(&mut self, mv: &AnyMove) {
        let mut next = self.position().clone();
        next.play_unchecked(mv);
        self.trail.push(next.erased());
        self.positions.push(next);
        self.moves.push(mv.clone());
    }

    /// Takes the last move back and returns it, if there is one.
    pub fn undo(&mut self) -> Option<AnyMove> {
        let mv = self.moves.pop()?;
        self.positions.pop();
        self.trail.pop();
        Some(mv)
    }

    /// How often the present position has come up, this time included.
    #[must_use]
    pub fn occurrences(&self) -> usize {
        self.trail.occurrences().count()
    }

    /// How the game ends in the present position: by the position's own outcome, or else by
    /// repetition, the move limit or dead material. Those three do not stop further moves, since
    /// players often have to claim them.
    #[must_use]
    pub fn outcome(&self) -> Option<Outcome> {
        self.trail.outcome(self.position().erased())
    }
}
