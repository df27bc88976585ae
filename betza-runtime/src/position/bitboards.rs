//! What generated code reads of a position.

use super::Position;
use crate::{Kind, Side, Variant};

/// A position's private methods, for generated code. As a trait, they stay out of users' sight.
pub trait Bitboards<B> {
    /// The pieces of `side`.
    fn side_bits(&self, side: Side) -> B;
    /// Both sides' pieces of `kind`.
    fn kind_bits(&self, kind: Kind) -> B;
    /// The royal pieces of `side`.
    fn royal_bits(&self, side: Side) -> B;
    /// The pieces that are tracked as unmoved.
    fn unmoved_bits(&self) -> B;
    /// Whether two royal pieces of different sides share a file with nothing between them.
    fn royals_face(&self) -> bool;
}

impl<V: Variant> Bitboards<V::Bits> for Position<V> {
    #[inline(always)]
    fn side_bits(&self, side: Side) -> V::Bits {
        Position::side_bits(self, side)
    }

    #[inline(always)]
    fn kind_bits(&self, kind: Kind) -> V::Bits {
        Position::kind_bits(self, kind)
    }

    #[inline(always)]
    fn royal_bits(&self, side: Side) -> V::Bits {
        Position::royal_bits(self, side)
    }

    #[inline(always)]
    fn unmoved_bits(&self) -> V::Bits {
        Position::unmoved_bits(self)
    }

    #[inline(always)]
    fn royals_face(&self) -> bool {
        Position::royals_face(self)
    }
}
