//! What a thread keeps for each ply of its present line.

use super::corrections::Slots;
use crate::board::Candidate;

#[derive(Clone, Default)]
pub(super) struct Frame {
    /// The move that is being searched from here; `None` for a null move.
    pub played: Option<Candidate>,
    /// How often the turn has changed since the root. Forced results are measured in that.
    pub turns: i32,
    /// `None` in check.
    pub estimate: Option<i32>,
    /// Those that have corrected it.
    pub slots: Slots,
    /// The signatures of two quiet moves that have refuted others at this ply.
    pub killers: [u32; 2],
    /// The plies that the search of `played` has lost.
    pub reduction: i32,
    /// How many nodes of this ply have been cut off below the present node two plies up.
    pub cutoffs: u32,
    /// The best line from here, packed.
    pub line: Vec<u32>,
}

/// The lists of a move picker, which are used again from node to node.
#[derive(Default)]
pub(super) struct Lists {
    pub pending: Vec<Candidate>,
    pub losing: Vec<Candidate>,
    /// The moves that were searched and found wanting.
    pub tried: Vec<Candidate>,
}
