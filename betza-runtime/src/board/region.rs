//! Sets of squares that do not depend on a variant's bitboard layout.

use core::fmt;
use core::iter::FusedIterator;
use core::ops::{BitAnd, BitOr, Sub};

use crate::Square;

/// A set of squares on a board of any size, such as a palace or a promotion zone.
///
/// ```
/// use betza::{Piece, Side, Variant};
/// use betza_variants::Chess;
///
/// let zone = Chess::DESCRIPTION.promotion_zone(Piece { side: Side::Black, kind: Chess::PAWN });
/// assert!(zone.len() == 8 && zone.iter().all(|square| square.rank() == 0));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Region(#[doc(hidden)] pub [u64; 4]);

impl Region {
    /// No squares.
    pub const EMPTY: Region = Region([0; 4]);

    /// Whether `square` is in the region.
    #[must_use]
    #[inline]
    pub const fn contains(&self, square: Square) -> bool {
        self.0[square.index() / 64] >> (square.index() % 64) & 1 != 0
    }

    /// Adds `square`.
    #[inline]
    pub const fn insert(&mut self, square: Square) {
        self.0[square.index() / 64] |= 1 << (square.index() % 64);
    }

    /// Takes `square` out.
    #[inline]
    pub const fn remove(&mut self, square: Square) {
        self.0[square.index() / 64] &= !(1 << (square.index() % 64));
    }

    /// Whether the region has no squares.
    #[must_use]
    #[inline]
    pub fn is_empty(&self) -> bool {
        *self == Region::EMPTY
    }

    /// The number of squares.
    #[must_use]
    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The squares, rank by rank from a1.
    #[must_use]
    #[inline]
    pub fn iter(&self) -> RegionSquares {
        RegionSquares(*self)
    }
}

impl IntoIterator for Region {
    type Item = Square;
    type IntoIter = RegionSquares;

    fn into_iter(self) -> RegionSquares {
        self.iter()
    }
}

impl IntoIterator for &Region {
    type Item = Square;
    type IntoIter = RegionSquares;

    fn into_iter(self) -> RegionSquares {
        self.iter()
    }
}

/// The squares of a [`Region`], rank by rank from a1.
#[derive(Clone, Debug)]
pub struct RegionSquares(Region);

impl Iterator for RegionSquares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let mut words = self.0.0.iter_mut().zip([0, 64, 128, 192]);
        let (word, base) = words.find(|(word, _)| **word != 0)?;
        let bit = word.trailing_zeros() as u8;
        *word &= *word - 1;
        Some(Square::from_index(base + bit))
    }
}

impl FusedIterator for RegionSquares {}

impl FromIterator<Square> for Region {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Region {
        let mut region = Region::EMPTY;
        squares.into_iter().for_each(|square| region.insert(square));
        region
    }
}

impl BitOr for Region {
    type Output = Region;

    #[inline]
    fn bitor(self, other: Region) -> Region {
        Region(core::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl BitAnd for Region {
    type Output = Region;

    #[inline]
    fn bitand(self, other: Region) -> Region {
        Region(core::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl Sub for Region {
    type Output = Region;

    #[inline]
    fn sub(self, other: Region) -> Region {
        Region(core::array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}

impl fmt::Debug for Region {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
