//! What the search needs of a variant.

use betza_runtime::{AnyMove, AnyPosition, Outcome, Side};

use super::candidate::Candidate;
use crate::evaluation::{Assessment, Profile};

/// The deepest ply of a search.
pub(crate) const MAX_PLY: usize = 120;

/// What is known of a position as soon as it is reached.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    pub hash: u64,
    pub side: Side,
    pub halfmove_clock: u16,
    pub in_check: bool,
    /// Whether the side to move made the last move too.
    pub is_mid_turn: bool,
    /// Any ending but checkmate, stalemate and repetition.
    pub outcome: Option<Outcome>,
}

/// Hashes of what changes slowly in a position: where the soldiers are, White's other pieces, and Black's.
pub(crate) type Likeness = [u64; 3];

/// A line of play: a position for each ply, and the moves that have been handed out for it.
pub(crate) trait PositionStack: Send + Sync {
    /// What has been derived from the rules.
    fn profile(&self) -> &Profile;
    /// An empty stack of the same variant and evaluator.
    fn fork(&self) -> Box<dyn PositionStack>;
    /// About how much memory its positions, its moves and their candidates take.
    fn bytes(&self) -> usize;
    /// Puts `position` at ply 0. Panics if it is of another variant.
    fn set_root(&mut self, position: &AnyPosition) -> Node;
    /// Appends the tactical moves or all the others, without the one that was last recalled.
    fn generate(&mut self, ply: usize, tactical: bool, out: &mut Vec<Candidate>);
    fn count_moves(&self, ply: usize) -> usize;
    /// The move that `pack` gave this number for, if it is legal.
    fn recall(&mut self, ply: usize, packed: u32) -> Option<Candidate>;
    /// A number for the move; 0 if it has none.
    fn pack(&self, ply: usize, mv: &Candidate) -> u32;
    fn any_move(&self, ply: usize, mv: &Candidate) -> AnyMove;
    /// Puts the position after `mv` at the next ply.
    fn play(&mut self, ply: usize, mv: &Candidate) -> Node;
    /// Puts the position with the other side to move at the next ply, unless zugzwang is likely.
    fn play_null(&mut self, ply: usize) -> Option<Node>;
    /// The static score for the side to move.
    fn evaluate(&mut self, ply: usize) -> i32;
    fn likeness(&self, ply: usize) -> Likeness;
    /// The terms of the derived evaluation of `position`, which is of this variant.
    fn assess(&self, position: &AnyPosition) -> Assessment;
    /// Whether `mv` wins at least `threshold` once both sides have captured on its square at will.
    fn wins_exchange(&self, ply: usize, mv: &Candidate, threshold: i32) -> bool;
    /// The outcome if the side to move has no move.
    fn outcome(&self, ply: usize) -> Option<Outcome>;
    /// The outcome if the position is repeated; `always_checked` tells by side who checked throughout.
    fn repetition(&self, ply: usize, always_checked: [bool; 2]) -> Option<Outcome>;
}
