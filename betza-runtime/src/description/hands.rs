//! How pieces enter the board from a hand.

use crate::Region;

/// How pieces leave a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HandUse {
    /// The variant has no hands.
    None,
    /// By a drop, in place of a move.
    Drop,
    /// By entering the square that an unmoved piece leaves.
    Gate,
}

/// Where a kind may be dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DropRule<S = Region> {
    /// The squares, which must also be empty.
    pub region: S,
    /// Not on a file that has this many of its side's pieces of the kind.
    pub per_file: Option<u8>,
    /// Whether the drop may leave the opponent in check without a move.
    pub may_mate: bool,
}
