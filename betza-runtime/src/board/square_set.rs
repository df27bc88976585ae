//! Bitboards for users.

use core::fmt;
use core::hash::{Hash, Hasher};
use core::iter::FusedIterator;
use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub};

use crate::Variant;
use crate::bits::Bits;
use crate::position::Layout;
use crate::{Region, Square};

/// A bitboard: a set of squares of the board of `V`.
///
/// ```
/// use betza::{Position, Side};
/// use betza_variants::Chess;
///
/// let position = Position::<Chess>::start();
/// let rooks = position.by_kind(Chess::ROOK) & position.by_side(Side::Black);
/// assert_eq!(rooks.iter().map(|square| square.to_string()).collect::<Vec<_>>(), ["a8", "h8"]);
/// assert_eq!((!position.occupied()).len(), 32);
/// ```
pub struct SquareSet<V: Variant>(pub(crate) V::Bits);

impl<V: Variant> SquareSet<V> {
    /// No squares.
    pub const EMPTY: SquareSet<V> = SquareSet(V::Bits::EMPTY);
    /// The whole board.
    pub const ALL: SquareSet<V> = SquareSet(V::BOARD);

    /// Whether `square` is in the set.
    #[must_use]
    #[inline]
    pub fn contains(self, square: Square) -> bool {
        (self.0 & SquareSet::<V>::from(square).0).any()
    }

    /// The number of squares.
    #[must_use]
    #[inline]
    pub fn len(self) -> usize {
        self.0.count() as usize
    }

    /// Whether the set has no squares.
    #[must_use]
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.none()
    }

    /// The squares, rank by rank from a1.
    #[must_use]
    #[inline]
    pub fn iter(self) -> Squares<V> {
        Squares(self)
    }
}

/// A square off the board gives the empty set.
impl<V: Variant> From<Square> for SquareSet<V> {
    #[inline]
    fn from(square: Square) -> SquareSet<V> {
        SquareSet(Layout::<V>::checked_bit(square).map_or(V::Bits::EMPTY, V::Bits::bit))
    }
}

impl<V: Variant> From<Region> for SquareSet<V> {
    fn from(region: Region) -> SquareSet<V> {
        region.iter().collect()
    }
}

impl<V: Variant> From<SquareSet<V>> for Region {
    fn from(set: SquareSet<V>) -> Region {
        set.iter().collect()
    }
}

impl<V: Variant> FromIterator<Square> for SquareSet<V> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> SquareSet<V> {
        squares.into_iter().fold(SquareSet::EMPTY, |set, square| set | square.into())
    }
}

impl<V: Variant> IntoIterator for SquareSet<V> {
    type Item = Square;
    type IntoIter = Squares<V>;

    #[inline]
    fn into_iter(self) -> Squares<V> {
        Squares(self)
    }
}

/// The squares of a [`SquareSet`], rank by rank from a1.
#[derive(Clone, Debug)]
pub struct Squares<V: Variant>(SquareSet<V>);

impl<V: Variant> Iterator for Squares<V> {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let bits = &mut self.0.0;
        let bit = bits.squares().next()?;
        *bits &= bits.decremented();
        Some(Layout::<V>::square(bit))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl<V: Variant> ExactSizeIterator for Squares<V> {}

impl<V: Variant> FusedIterator for Squares<V> {}

macro_rules! set_operations {
    ($($Op:ident::$op:ident, $Assign:ident::$assign:ident;)*) => {$(
        impl<V: Variant> $Op for SquareSet<V> {
            type Output = SquareSet<V>;

            #[inline]
            fn $op(self, other: SquareSet<V>) -> SquareSet<V> {
                SquareSet(self.0.$op(other.0))
            }
        }

        impl<V: Variant> $Assign for SquareSet<V> {
            #[inline]
            fn $assign(&mut self, other: SquareSet<V>) {
                self.0.$assign(other.0);
            }
        }
    )*};
}

set_operations! {
    BitAnd::bitand, BitAndAssign::bitand_assign;
    BitOr::bitor, BitOrAssign::bitor_assign;
    BitXor::bitxor, BitXorAssign::bitxor_assign;
}

impl<V: Variant> Sub for SquareSet<V> {
    type Output = SquareSet<V>;

    #[inline]
    fn sub(self, other: SquareSet<V>) -> SquareSet<V> {
        SquareSet(self.0 & !other.0)
    }
}

impl<V: Variant> Not for SquareSet<V> {
    type Output = SquareSet<V>;

    #[inline]
    fn not(self) -> SquareSet<V> {
        self ^ SquareSet::ALL
    }
}

impl<V: Variant> Clone for SquareSet<V> {
    #[inline]
    fn clone(&self) -> SquareSet<V> {
        *self
    }
}

impl<V: Variant> Copy for SquareSet<V> {}

impl<V: Variant> Default for SquareSet<V> {
    fn default() -> SquareSet<V> {
        SquareSet::EMPTY
    }
}

impl<V: Variant> PartialEq for SquareSet<V> {
    #[inline]
    fn eq(&self, other: &SquareSet<V>) -> bool {
        self.0 == other.0
    }
}

impl<V: Variant> Eq for SquareSet<V> {}

impl<V: Variant> Hash for SquareSet<V> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

impl<V: Variant> fmt::Debug for SquareSet<V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}
