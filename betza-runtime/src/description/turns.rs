//! Turns of several moves.

use crate::Side;

/// How many moves a side makes before the other has its turn. A check or a pass ends a turn early.
///
/// A piece that makes a move which can be taken en passant, and then stays, can be taken so by the first
/// move of the next turn, if all the squares that it crossed are empty then.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turns {
    /// Those of each side at move number 1.
    pub moves: [u8; 2],
    /// In their place, those of the side that starts, at that number only.
    pub first: Option<(Side, u8)>,
    /// How many more each turn has than the one before.
    pub growth: u8,
}

impl Turns {
    /// The moves of `side` at this move number: at most 255.
    #[must_use]
    pub fn length(self, side: Side, number: u32) -> u8 {
        let earlier = 2 * u64::from(number.saturating_sub(1)) + side as u64;
        let grown = u64::from(self.moves[side.index()]) + u64::from(self.growth) * earlier;
        let first = self.first.filter(|&(starter, _)| (starter, number) == (side, 1));
        first.map_or(grown.try_into().unwrap_or(u8::MAX), |(_, moves)| moves)
    }

    /// The lowest move number from which the turns are as they are for `side` at `number`.
    pub(crate) fn earliest_like(self, side: Side, number: u32) -> u32 {
        match self.first {
            _ if self.growth > 0 => number,
            Some((starter, _)) if starter == side => number.min(2),
            _ => 1,
        }
    }
}
