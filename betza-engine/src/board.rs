//! What the search needs of a variant. The search sees only this, and so is compiled once.

use betza_runtime::{AnyMove, AnyPosition, Outcome, Piece, Side};

use crate::evaluation::Profile;

/// The deepest ply of a search.
pub(crate) const MAX_PLY: usize = 120;

/// What is known of a position as soon as it is reached.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    pub hash: u64,
    pub side: Side,
    pub halfmove_clock: u16,
    pub in_check: bool,
    /// Any ending but checkmate, stalemate and repetition.
    pub outcome: Option<Outcome>,
}

/// A legal move, with what the search orders and prunes it by.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Candidate {
    /// Its place among the moves that the board keeps for its ply.
    pub index: u32,
    /// Higher is tried sooner.
    pub order: i32,
    /// The material that it wins before any reply.
    pub gain: i32,
    /// The part of that which comes from promoting.
    pub promotion_gain: i16,
    /// The mover's [`piece_index`].
    pub piece: u8,
    /// Equal to `to` for a drop.
    pub from: u8,
    pub to: u8,
    /// The kind on `to`, plus one.
    pub victim: u8,
    /// Whether it captures, promotes a soldier as well as possible, or reaches a goal.
    pub is_tactical: bool,
    /// Whether it is quiet, and ends where its piece seems to give check.
    pub may_check: bool,
}

impl Candidate {
    /// The piece and its destination.
    pub fn arrival(&self) -> u32 {
        u32::from(self.piece) << 8 | u32::from(self.to)
    }

    /// Tells the move from most others in any position. Never 0.
    pub fn signature(&self) -> u32 {
        1 << 24 | u32::from(self.from) << 16 | self.arrival()
    }
}

/// The place of `piece` in tables.
pub(crate) fn piece_index(piece: Piece) -> usize {
    2 * piece.kind.index() + piece.side.index()
}

/// A line of play: a position for each ply, and the moves that have been handed out for it.
pub(crate) trait Board: Send + Sync {
    /// What has been derived from the rules.
    fn profile(&self) -> &Profile;
    /// Another board of the same variant and evaluator.
    fn fork(&self) -> Box<dyn Board>;
    /// About how much memory its positions, its moves and their candidates take.
    fn bytes(&self) -> usize;
    /// Puts `position` at ply 0. Panics if it is of another variant.
    fn set_root(&mut self, position: &AnyPosition) -> Node;
    /// Appends the tactical moves or all the others, without the one that was last recalled.
    fn generate(&mut self, ply: usize, tactical: bool, out: &mut Vec<Candidate>);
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
    fn evaluate(&self, ply: usize) -> i32;
    /// Whether `mv` wins at least `threshold` once both sides have captured on its square at will.
    fn wins_exchange(&self, ply: usize, mv: &Candidate, threshold: i32) -> bool;
    /// The outcome if the side to move has no move.
    fn outcome(&self, ply: usize) -> Option<Outcome>;
    /// The outcome if the position is repeated; `always_checked` tells by side who checked throughout.
    fn repetition(&self, ply: usize, always_checked: [bool; 2]) -> Option<Outcome>;
}
