//! A position with its variant's type erased, so that shared code is compiled once.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::any::Any;

use crate::board::setup::Setup;
use crate::description::Payoff;
use crate::{AnyMove, Description, Kind, Leaves, Outcome, Piece, Region, Side, Square};

/// Narrows move generation. The default asks for every move.
#[derive(Clone, Copy, Debug, Default)]
pub struct MoveQuery {
    /// Only moves and drops of this kind. Castling is the king's move.
    pub kind: Option<Kind>,
    /// Only moves from this square, and so no drops.
    pub from: Option<Square>,
    /// Only moves that end on this square.
    pub to: Option<Square>,
}

/// What SAN says of a move that has no promotion, gating or side effect.
#[derive(Clone, Copy, Debug)]
pub struct PlainMove {
    /// The kind that moves.
    pub kind: Kind,
    /// The file that it leaves.
    pub file: Option<u8>,
    /// Where it ends, which may be off the board.
    pub to: Square,
    /// Whether that square may be occupied.
    pub may_capture: bool,
}

/// One of a position's bitboards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PieceSet {
    /// The empty squares.
    Empty,
    /// The squares of nobody.
    Walls,
    /// One side's pieces.
    Side(Side),
    /// Both sides' pieces of one kind.
    Kind(Kind),
}

/// Squares that must all be in a set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SetMask {
    /// The set.
    pub set: PieceSet,
    /// Bit `rank * files + file` for each square, lowest word first.
    pub squares: [u64; 4],
}

/// The operations of a position that shared code builds on.
pub trait Erased: Any + Send + Sync {
    /// The variant.
    fn description(&self) -> &Description;
    /// Whether `other` is of this variant too.
    fn is_same_variant(&self, other: &dyn Erased) -> bool;
    /// A copy.
    fn boxed(&self) -> Box<dyn Erased>;
    /// Becomes a copy of `other` without allocating. Panics if that is of another variant.
    fn copy_from(&mut self, other: &dyn Erased);
    /// Becomes `setup`, keeping only the en passant targets that have a legal capture. The caller has
    /// checked its squares, kinds, counts and rights; it need not have checked who is in check.
    fn load(&mut self, setup: &Setup);
    /// The position as plain data.
    fn setup(&self) -> Setup;
    /// Whose turn it is.
    fn side_to_move(&self) -> Side;
    /// The moves that it has made in this turn.
    fn moves_made(&self) -> u8;
    /// The side that made the last move.
    fn last_mover(&self) -> Side;
    /// The piece on `square`; `None` off the board.
    fn piece_at(&self, square: Square) -> Option<Piece>;
    /// The halfmove clock and the fullmove number.
    fn clocks(&self) -> (u16, u32);
    /// The Zobrist hash.
    fn hash(&self) -> u64;
    /// The squares of one of its bitboards.
    fn squares(&self, set: PieceSet) -> Region;
    /// Whether each mask's squares are all in its set.
    fn contains(&self, masks: &[SetMask]) -> bool;
    /// Appends the legal moves that `query` asks for.
    fn moves(&self, query: MoveQuery, out: &mut Vec<AnyMove>);
    /// Whether the side to move has a legal move.
    fn has_legal_moves(&self) -> bool;
    /// Whether the legal move `mv` captures.
    fn is_capture(&self, mv: &AnyMove) -> bool;
    /// The pieces that it captures.
    fn captured(&self, mv: &AnyMove) -> Region;
    /// The legal move `mv` in 32 bits.
    fn pack(&self, mv: &AnyMove) -> Option<u32>;
    /// The legal move that a number stands for.
    fn unpack(&self, packed: u32) -> Option<AnyMove>;
    /// Plays the legal move `mv`.
    fn play(&mut self, mv: &AnyMove);
    /// If exactly one legal move on the board has that kind, file and destination, and it is a plain
    /// one: plays it and returns its origin.
    fn play_plain(&mut self, wanted: PlainMove) -> Option<Square>;
    /// Gives the turn to the other side, whatever the rules say.
    fn play_null(&mut self);
    /// Whether `side` is in check, whoever is to move.
    fn is_in_check(&self, side: Side) -> bool;
    /// The pieces of `by` that could capture an enemy on `square`, if only `remaining` were on the board.
    fn attackers(&self, square: Square, by: Side, remaining: Region) -> Region;
    /// Where `piece` could move and attack from `from`, among these friends and enemies.
    fn reach(&self, piece: Piece, from: Square, sides: [Region; 2]) -> (Region, Region);
    /// The pieces of `side` that are paralysed.
    fn paralysed(&self, side: Side) -> Region;
    /// The pieces that explode when `by` captures on `centre`.
    fn blast(&self, centre: Square, by: Side) -> Region;
    /// The outcome if an ending of the variant's own has decided the position.
    fn variant_outcome(&self) -> Option<Outcome>;
    /// The outcome that the position shows without its history or clocks: a lost royal piece, one of
    /// the decisive endings, checkmate or stalemate.
    fn outcome(&self) -> Option<Outcome>;
    /// The outcome if the side to move had no move.
    fn outcome_without_moves(&self) -> Option<Outcome>;
    /// The plies that a running count has reached, and its limit.
    fn running_count(&self) -> Option<(u8, u8)>;
    /// Turns off the rules that a record may break with a warning.
    fn make_lenient(&mut self);
    /// Who wins when `payoff` happens to `side`.
    fn winner(&self, payoff: Payoff, side: Side) -> Option<Side>;
    /// The number of move sequences of length `depth`.
    fn perft(&self, depth: u32, leaves: Leaves) -> u64;
}

/// A position of either sort, as shared code sees it.
pub trait AsErased {
    /// The position, to read.
    fn erased(&self) -> &dyn Erased;
    /// The position, to change.
    fn erased_mut(&mut self) -> &mut dyn Erased;
}

impl<P: Erased> AsErased for P {
    fn erased(&self) -> &dyn Erased {
        self
    }

    fn erased_mut(&mut self) -> &mut dyn Erased {
        self
    }
}
