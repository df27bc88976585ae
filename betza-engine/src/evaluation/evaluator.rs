//! What a search asks of an evaluation.

use betza_runtime::__private::Backend;
use betza_runtime::Position;

/// Scores positions for a search. A closure that takes a position is an evaluator too.
///
/// ```
/// use betza::{Game, Position};
/// use betza_engine::{Engine, Limits};
/// use betza_variants::Chess;
///
/// let most_pieces = |position: &Position<Chess>| {
///     let side = position.side_to_move();
///     100 * (position.by_side(side).len() as i32 - position.by_side(!side).len() as i32)
/// };
/// let game = Game::new("4k3/8/8/3p4/8/2N5/P7/4K3 w - - 0 1".parse()?);
/// let analysis = Engine::with_evaluator(most_pieces).search(&game, &Limits::depth(2), |_| {});
/// assert_eq!(game.position().san(*analysis.unwrap().best_move()), "Nxd5");
/// # Ok::<(), betza::FenError>(())
/// ```
pub trait Evaluator<V: Backend>: Send + Sync + 'static {
    /// How good `position` is for the side to move, where a chess pawn is about 100. Scores beyond
    /// 20,000 either way count as that. The search finds the endings itself.
    fn evaluate(&self, position: &Position<V>) -> i32;
}

impl<V: Backend, F: Fn(&Position<V>) -> i32 + Send + Sync + 'static> Evaluator<V> for F {
    fn evaluate(&self, position: &Position<V>) -> i32 {
        self(position)
    }
}
