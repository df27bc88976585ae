//! The default evaluator.

use std::fmt;

use betza_runtime::{Kind, Piece, Position, Variant};

use super::evaluator::Evaluator;
use super::tables::Tables;

/// The evaluator that an [`Engine`](crate::Engine) has by default. All that it knows of `V` it derives
/// from how the pieces move on that board, and from the ways in which the game ends.
///
/// ```
/// use betza::{Piece, Side};
/// use betza_engine::DerivedEvaluator;
/// use betza_variants::Chess;
///
/// let derived = DerivedEvaluator::<Chess>::new();
/// let value = |kind| derived.value(Piece { side: Side::White, kind });
/// assert!(value(Chess::KNIGHT) < value(Chess::ROOK));
/// ```
pub struct DerivedEvaluator<V: Variant> {
    tables: Tables<V>,
}

impl<V: Variant> DerivedEvaluator<V> {
    /// Derives the values and tables, which takes some milliseconds.
    #[must_use]
    pub fn new() -> DerivedEvaluator<V> {
        DerivedEvaluator::with_values(&[])
    }

    /// As [`new`](DerivedEvaluator::new), with these values in centipawns in place of the derived ones.
    /// Values beyond 10,000 either way count as that.
    #[must_use]
    pub fn with_values(values: &[(Kind, i32)]) -> DerivedEvaluator<V> {
        DerivedEvaluator { tables: Tables::new(&Position::start(), values) }
    }

    /// The value of `piece` in centipawns, midway between middlegame and endgame. A royal piece has 0,
    /// and where the aim is to lose pieces the values are negative.
    ///
    /// # Panics
    /// If the variant has no such kind.
    #[must_use]
    pub fn value(&self, piece: Piece) -> i32 {
        self.tables.profile.piece(piece).value
    }
}

impl<V: Variant> Evaluator<V> for DerivedEvaluator<V> {
    fn evaluate(&self, position: &Position<V>) -> i32 {
        self.tables.evaluate(position)
    }
}

impl<V: Variant> Default for DerivedEvaluator<V> {
    fn default() -> DerivedEvaluator<V> {
        DerivedEvaluator::new()
    }
}

impl<V: Variant> fmt::Debug for DerivedEvaluator<V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "DerivedEvaluator({})", V::DESCRIPTION.name())
    }
}
