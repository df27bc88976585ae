//! A game of a variant that is chosen at run time.

use crate::game::history::History;
use crate::{AnyMove, AnyPosition, IllegalMove, Outcome};

/// A game of any variant: positions, the moves between them, and the endings that need a history.
///
/// ```
/// use betza::{AnyGame, AnyVariant};
/// use betza_variants::Chess;
///
/// let mut game = AnyGame::new(Chess.start_position());
/// for text in ["f3", "e5", "g4", "Qh4"] {
///     game.play(&game.position().parse_san(text)?)?;
/// }
/// assert_eq!(game.outcome().unwrap().result(), "0-1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnyGame(History<AnyPosition, AnyMove>);

impl AnyGame {
    /// A game that starts from `position`.
    #[must_use]
    pub fn new(position: AnyPosition) -> AnyGame {
        AnyGame(History::new(position))
    }

    /// The present position.
    #[must_use]
    pub fn position(&self) -> &AnyPosition {
        self.0.position()
    }

    /// Every position so far, from the first to the present one.
    #[must_use]
    pub fn positions(&self) -> &[AnyPosition] {
        self.0.positions()
    }

    /// The moves so far.
    #[must_use]
    pub fn moves(&self) -> &[AnyMove] {
        self.0.moves()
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
        self.0.push(mv.clone(), |position| position.play_unchecked(mv));
    }

    /// Takes the last move back and returns it, if there is one.
    pub fn undo(&mut self) -> Option<AnyMove> {
        self.0.pop()
    }

    /// How often the present position has come up, this time included.
    #[must_use]
    pub fn occurrences(&self) -> usize {
        self.0.occurrences()
    }

    /// How the game ends in the present position: by the position's own outcome, or else by
    /// repetition, the move limit or dead material. Those three do not stop further moves, since
    /// players often have to claim them.
    #[must_use]
    pub fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }
}
