//! A game of a compiled variant, and the endings that a position alone does not show.

use alloc::vec;
use alloc::vec::Vec;

use crate::verdict::{self, Trail};
use crate::{AnyGame, IllegalMove, Move, Outcome, Piece, Position, Side, Variant};

/// A game of the variant `V`: positions, the moves between them, and the endings that need a history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game<V: Variant> {
    /// Never empty.
    positions: Vec<Position<V>>,
    moves: Vec<Move<V>>,
    trail: Trail,
}

impl<V: Variant> Game<V> {
    /// A game that starts from `position`.
    #[must_use]
    pub fn new(position: Position<V>) -> Game<V> {
        Game { trail: Trail::new(&position), positions: vec![position], moves: Vec::new() }
    }

    /// A game from the start position.
    #[must_use]
    pub fn start() -> Game<V> {
        Game::new(Position::start())
    }

    /// The present position.
    #[must_use]
    pub fn position(&self) -> &Position<V> {
        &self.positions[self.moves.len()]
    }

    /// Every position so far, from the first to the present one.
    #[must_use]
    pub fn positions(&self) -> &[Position<V>] {
        &self.positions
    }

    /// The moves so far.
    #[must_use]
    pub fn moves(&self) -> &[Move<V>] {
        &self.moves
    }

    /// Plays `mv` if it is legal.
    ///
    /// # Errors
    /// If it is not; the game is then unchanged.
    pub fn play(&mut self, mv: Move<V>) -> Result<(), IllegalMove> {
        let mut next = self.position().clone();
        next.play(mv)?;
        self.trail.push(&next);
        self.positions.push(next);
        self.moves.push(mv);
        Ok(())
    }

    /// Takes the last move back and returns it, if there is one.
    pub fn undo(&mut self) -> Option<Move<V>> {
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
        self.trail.outcome(self.position())
    }
}

impl<V: Variant> Default for Game<V> {
    fn default() -> Game<V> {
        Game::start()
    }
}

impl<V: Variant> From<Game<V>> for AnyGame {
    fn from(game: Game<V>) -> AnyGame {
        let mut any = AnyGame::new(game.positions[0].clone().into());
        game.moves.into_iter().for_each(|mv| any.push(&mv.into()));
        any
    }
}

/// The parts of [`Game::outcome`], for a search that keeps its own history.
impl<V: Variant> Position<V> {
    /// The outcome if this position had come up for the last time that the rules allow; `None` in a
    /// variant without a repetition rule. `always_checked` tells, by [`Side::index`], which sides
    /// gave check on each of their moves since it first came up.
    #[must_use]
    pub fn repetition_outcome(&self, always_checked: [bool; 2]) -> Option<Outcome> {
        verdict::repetition(self, always_checked)
    }

    /// The outcome if the halfmove clock has reached the move limit. Checkmate goes before it.
    #[must_use]
    #[inline]
    pub fn move_limit_outcome(&self) -> Option<Outcome> {
        verdict::move_limit(self)
    }

    /// The outcome if neither side has the material to win.
    #[must_use]
    #[inline]
    pub fn dead_material_outcome(&self) -> Option<Outcome> {
        let description = V::DESCRIPTION;
        let rule = description.endings.dead_material?;
        // Nearly every position has a piece that settles it, and the bitboards find that at once.
        let can_win = |kind| {
            let is_royal =
                Side::BOTH.iter().any(|&side| description.is_royal(Piece { side, kind }));
            let is_weak = rule.alone.contains(kind) || rule.on_one_shade.contains(kind);
            !is_royal && !is_weak && !self.by_kind(kind).is_empty()
        };
        if description.kinds().any(can_win) { None } else { verdict::dead_material(self) }
    }
}
