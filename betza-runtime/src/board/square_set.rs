//! Bitboards for users.

use core::fmt;
use core::hash::{Hash, Hasher};
use core::iter::FusedIterator;
use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub};

use crate::Variant;
use crate::backend::Backend;
use crate::bits::Bits;
use crate::board::grid::Grid;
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
pub struct SquareSet<V: Backend>(pub(crate) V::Bits);

impl<V: Variant> SquareSet<V> {
    /// The whole board.
    pub const ALL: SquareSet<V> = SquareSet(V::CONSTANTS.board);

    /// Whether `square` is in the set.
    #[must_use]
    #[inline]
    pub fn contains(self, square: Square) -> bool {
        self.contains_on(V::CONSTANTS.grid, square)
    }

    /// The squares, rank by rank from a1.
    #[must_use]
    #[inline]
    pub fn iter(self) -> Squares<V> {
        Squares(self)
    }

    /// Every square moved so many `files` towards the higher letters and `ranks` towards Black. Those that
    /// leave the board are lost, even where its edges join.
    ///
    /// ```
    /// # use betza::Position;
    /// # use betza_variants::Chess;
    /// let rooks = Position::<Chess>::start().by_kind(Chess::ROOK);
    /// assert_eq!(format!("{:?}", rooks.shifted(1, 1)), "{b2}");
    /// assert_eq!(rooks.to_bits()[0], 0x8100_0000_0000_0081);
    /// ```
    #[must_use]
    #[inline]
    pub fn shifted(self, files: i8, ranks: i8) -> SquareSet<V> {
        let grid = V::CONSTANTS.grid;
        if files.unsigned_abs() >= grid.files || ranks.unsigned_abs() >= grid.ranks {
            return SquareSet::EMPTY;
        }
        let row = ((1 << (grid.files - files.unsigned_abs())) - 1) << files.min(0).unsigned_abs();
        let rows = (0..grid.ranks)
            .map(|rank| V::Bits::from_words([row, 0, 0, 0]) << u32::from(rank * grid.files));
        let staying = rows.fold(V::Bits::EMPTY, BitOr::bitor);
        let delta = i32::from(ranks) * i32::from(grid.files) + i32::from(files);
        SquareSet((self.0 & staying).shifted(delta)) & SquareSet::ALL
    }

    /// The set as bits, lowest word first. A square's bit is its
    /// [`square_index`](crate::Description::square_index).
    #[must_use]
    #[inline]
    pub fn to_bits(self) -> [u64; 4] {
        core::array::from_fn(|index| if index < V::Bits::WORDS { self.0.word(index) } else { 0 })
    }

    /// The set of these [bits](SquareSet::to_bits), without those beyond the board.
    #[must_use]
    #[inline]
    pub fn from_bits(bits: [u64; 4]) -> SquareSet<V> {
        SquareSet(V::Bits::from_words(bits)) & SquareSet::ALL
    }
}

impl<V: Backend> SquareSet<V> {
    /// No squares.
    pub const EMPTY: SquareSet<V> = SquareSet(V::Bits::EMPTY);

    /// The number of squares.
    #[must_use]
    #[inline]
    pub fn len(self) -> usize {
        crate::bits::instructions::count(self.0) as usize
    }

    /// Whether the set has no squares.
    #[must_use]
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.none()
    }

    /// The set of one square, for a loaded variant too.
    #[doc(hidden)]
    #[must_use]
    #[inline]
    pub fn on(grid: Grid, square: Square) -> SquareSet<V> {
        SquareSet(grid.checked_bit(square).map_or(V::Bits::EMPTY, V::Bits::bit))
    }

    /// [`SquareSet::contains`] for a loaded variant too.
    #[doc(hidden)]
    #[must_use]
    #[inline]
    pub fn contains_on(self, grid: Grid, square: Square) -> bool {
        (self.0 & SquareSet::<V>::on(grid, square).0).any()
    }

    /// [`SquareSet::iter`] for a loaded variant too.
    #[doc(hidden)]
    #[inline]
    pub fn iter_on(self, grid: Grid) -> impl Iterator<Item = Square> + Clone {
        self.0.squares().map(move |bit| grid.square(bit))
    }
}

/// A square off the board gives the empty set.
impl<V: Variant> From<Square> for SquareSet<V> {
    #[inline]
    fn from(square: Square) -> SquareSet<V> {
        SquareSet::on(V::CONSTANTS.grid, square)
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
        Some(V::CONSTANTS.grid.square(bit))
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
        impl<V: Backend> $Op for SquareSet<V> {
            type Output = SquareSet<V>;

            #[inline]
            fn $op(self, other: SquareSet<V>) -> SquareSet<V> {
                SquareSet(self.0.$op(other.0))
            }
        }

        impl<V: Backend> $Assign for SquareSet<V> {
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

impl<V: Backend> Sub for SquareSet<V> {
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

impl<V: Backend> Clone for SquareSet<V> {
    #[inline]
    fn clone(&self) -> SquareSet<V> {
        *self
    }
}

impl<V: Backend> Copy for SquareSet<V> {}

impl<V: Backend> Default for SquareSet<V> {
    fn default() -> SquareSet<V> {
        SquareSet::EMPTY
    }
}

impl<V: Backend> PartialEq for SquareSet<V> {
    #[inline]
    fn eq(&self, other: &SquareSet<V>) -> bool {
        self.0 == other.0
    }
}

impl<V: Backend> Eq for SquareSet<V> {}

impl<V: Backend> Hash for SquareSet<V> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

impl<V: Variant> fmt::Debug for SquareSet<V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}
