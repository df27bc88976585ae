//! A game of a compiled variant.

pub mod chances;
mod chase;
pub mod claim;
pub mod dead_material;
pub mod history;
pub mod impasse;
mod lone_piece;
pub mod outcome;
pub mod past;
pub mod sight;

use crate::game::history::History;
use crate::game::past::Claims;
use crate::{AnyGame, IllegalMove, Move, MoveList, Outcome, Position, Variant};

/// A game of the variant `V`: positions, the moves between them, and the endings that need a history.
///
/// ```
/// use betza::{Game, Reason};
/// use betza_variants::Chess;
///
/// let mut game = Game::<Chess>::start();
/// for text in "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8".split(' ') {
///     game.play(game.position().parse_san(text)?)?;
/// }
/// assert_eq!(game.outcome().unwrap().reason, Reason::Repetition);
///
/// game.undo();
/// assert_eq!(game.outcome(), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game<V: Variant>(History<Position<V>, Move<V>>);

impl<V: Variant> Game<V> {
    /// A game that starts from `position`.
    #[must_use]
    pub fn new(position: Position<V>) -> Game<V> {
        Game(History::new(position))
    }

    /// A game from the start position.
    #[must_use]
    pub fn start() -> Game<V> {
        Game::new(Position::start())
    }

    /// The present position.
    #[must_use]
    pub fn position(&self) -> &Position<V> {
        self.0.position()
    }

    /// Every position so far, from the first to the present one.
    #[must_use]
    pub fn positions(&self) -> &[Position<V>] {
        self.0.positions()
    }

    /// The moves so far.
    #[must_use]
    pub fn moves(&self) -> &[Move<V>] {
        self.0.moves()
    }

    /// The position's legal moves, without those that a ban on repetition rules out.
    #[must_use]
    pub fn legal_moves(&self) -> MoveList<V> {
        let mut moves = self.position().legal_moves();
        self.0.past(|past| moves.retain(|mv| !past.forbids(&mv.into())));
        moves
    }

    /// Plays `mv` if it is among the [`legal_moves`](Game::legal_moves).
    ///
    /// # Errors
    /// If it is not; the game is then unchanged.
    pub fn play(&mut self, mv: Move<V>) -> Result<(), IllegalMove> {
        if !self.position().is_legal(mv) || self.0.past(|past| past.forbids(&mv.into())) {
            return Err(IllegalMove);
        }
        self.0.push(mv, &mv.into());
        Ok(())
    }

    /// Takes the last move back and returns it, if there is one.
    pub fn undo(&mut self) -> Option<Move<V>> {
        self.0.pop()
    }

    /// How often the present position has come up, this time included.
    #[must_use]
    pub fn occurrences(&self) -> usize {
        self.0.past(|past| past.occurrences().count())
    }

    /// How the game ends in the present position if a player claims what can be claimed: by the position's
    /// own outcome, or else by repetition, the move limit, dead material, a count or an impasse. Those do
    /// not stop further moves.
    #[must_use]
    pub fn outcome(&self) -> Option<Outcome> {
        self.0.past(|past| past.outcome(Claims::Made))
    }

    /// The same without the results that have to be claimed. In chess that leaves fivefold repetition and 75
    /// moves.
    #[must_use]
    pub fn unclaimed_outcome(&self) -> Option<Outcome> {
        self.0.past(|past| past.outcome(Claims::NotMade))
    }
}

impl<V: Variant> Default for Game<V> {
    fn default() -> Game<V> {
        Game::start()
    }
}

impl<V: Variant> From<&Game<V>> for AnyGame {
    fn from(game: &Game<V>) -> AnyGame {
        let mut any = AnyGame::new(game.positions()[0].clone().into());
        game.moves().iter().for_each(|&mv| any.play_unchecked(&mv.into()));
        any
    }
}

impl<V: Variant> From<Game<V>> for AnyGame {
    fn from(game: Game<V>) -> AnyGame {
        AnyGame::from(&game)
    }
}
