//! Where a position keeps what. A variant has room only for the state that its rules need.

use core::marker::PhantomData;

use crate::Square;
use crate::Variant;
use crate::bits::Bits;

/// The layout of `V`'s positions.
///
/// The bitboards are: each side, each kind, then castling rights, en passant targets and unmoved pieces
/// as far as needed, then the pieces of each origin. The bytes are: a code for each square, each side's
/// hand, then checks left, passes and the last trade as far as needed.
pub struct Layout<V>(PhantomData<V>);

impl<V: Variant> Layout<V> {
    pub(crate) const SQUARES: usize = V::FILES as usize * V::RANKS as usize;
    pub(crate) const CASTLES: bool = !V::CASTLING[0].is_empty() || !V::CASTLING[1].is_empty();
    pub(crate) const HAS_EN_PASSANT: bool = !V::EN_PASSANT_VICTIMS.is_empty();
    pub(crate) const HAS_ROYALS: bool = !V::ROYAL[0].is_empty() || !V::ROYAL[1].is_empty();
    pub(crate) const HAS_DROPS: bool = !V::HAND.is_empty() && V::GATES.is_none();
    pub(crate) const GATES: bool = V::GATES.is_some();
    pub(crate) const BANS_TRADES: bool = !V::UNTRADABLE.is_empty();

    pub(crate) const KINDS: usize = 2;
    pub(crate) const CASTLING: usize = Self::KINDS + V::KINDS;
    pub(crate) const EN_PASSANT: usize = Self::CASTLING + Self::CASTLES as usize;
    pub(crate) const UNMOVED: usize = Self::EN_PASSANT + Self::HAS_EN_PASSANT as usize;
    pub(crate) const ORIGINS: usize = Self::UNMOVED + V::TRACKS_UNMOVED as usize;
    /// The number of bitboards.
    pub const SETS: usize = Self::ORIGINS + V::ORIGINS.len();

    pub(crate) const HANDS: usize = Self::SQUARES;
    pub(crate) const CHECKS: usize = Self::HANDS + 2 * V::HAND.len();
    pub(crate) const PASSES: usize = Self::CHECKS + 2 * V::COUNTS_CHECKS as usize;
    /// A flag, then the square.
    pub(crate) const TRADE: usize = Self::PASSES + V::COUNTS_PASSES as usize;
    /// The number of bytes.
    pub const BYTES: usize = Self::TRADE + 2 * Self::BANS_TRADES as usize;

    /// Whether one side's `royals` are more than one, which the rules of most variants rule out.
    #[inline(always)]
    pub(crate) fn are_several(royals: V::Bits) -> bool {
        !V::ONE_ROYAL && royals.many()
    }

    /// The bit of a square that is on the board.
    #[inline(always)]
    pub(crate) const fn bit(square: Square) -> u8 {
        square.rank() * V::FILES + square.file()
    }

    #[inline(always)]
    pub(crate) fn checked_bit(square: Square) -> Option<u8> {
        (square.file() < V::FILES && square.rank() < V::RANKS).then(|| Self::bit(square))
    }

    #[inline(always)]
    pub(crate) const fn square(bit: u8) -> Square {
        Square::from_index((bit / V::FILES) << 4 | (bit % V::FILES))
    }

    /// The byte that holds the code of the square `bit`. On some boards it needs no bounds check.
    #[inline(always)]
    pub(crate) const fn code_index(bit: u8) -> usize {
        if Self::SQUARES.is_power_of_two() { bit as usize % Self::SQUARES } else { bit as usize }
    }

    /// The file of the square `bit`.
    #[inline(always)]
    pub(crate) fn file(bit: u8) -> V::Bits {
        V::Bits::from_words(Self::FIRST_FILE) << u32::from(bit % V::FILES)
    }

    const FIRST_FILE: [u64; 4] = {
        let (mut words, mut bit) = ([0; 4], 0);
        while bit < Self::SQUARES {
            words[bit / 64] |= 1 << (bit % 64);
            bit += V::FILES as usize;
        }
        words
    };
}
