//! A checked variant: what the planner compiles and the reference interpreter plays.
//!
//! Arrays of two are indexed by side. Black's paths and regions are already turned, so no later stage
//! needs to know which way a side faces.
//!
//! # What is legal
//!
//! Moves from one square that give the same position are one move; the clocks do not count. A move
//! that changes no square, origin or hand is that piece's pass: it keeps every right, and does not
//! promote, gate or reset the clock. A piece that is put down where it was picked up has not moved, and
//! neither has a mover that ends on its origin without promoting. Castling is always a move of its own:
//! it is quiet, never promotes, and resets the clock only if its king's kind does.
//!
//! A move *captures* when its path captures a piece of either side, or it captures indirectly. When captures go to hand, all of
//! these go to the mover's, each as the `in_hand` kind of its origin, or else its own. Compulsory
//! capture looks at legal captures only, and then forbids every other move. A drop resets the clock only
//! if its kind does.
//!
//! Gating needs the square that the mover (in castling, either piece) leaves to be one of its side's
//! gates, in the position's `unmoved`, and empty afterwards. The move must be legal both with and without
//! the new piece, which does not count as unmoved by that set.
//!
//! A side's pass needs a piece on the board, and is legal only when the side is not in check (but see
//! [`Facing`]). It is the same move as a pass by the piece whose square it bears, and a piece's pass counts
//! among the passes running too. A counted check is any move after which the opponent is in check.
//!
//! A piece is *attacked* when an enemy path can be completed that captures it. The attacker's own
//! safety, promotion, compulsory capture, en passant, the trade ban and the [`Blast`] do not count,
//! except as `Blast` says. It is also attacked when a continued capture can take it at any part of the
//! chain, which stops where its piece has a choice of promoting, as in play. The attackers of a square
//! without an enemy are those of an enemy put there that is not royal and that every piece may capture
//! and hop.
//!
//! After a move, a side with royal kinds must have a royal piece, and must not be in check unless the
//! move took the opponent's last royal piece. Under [`Royalty::Any`](betza_runtime::__private::Royalty)
//! it also may not capture or blow up any royal piece of its own. Where a rule asks whether some later
//! move is legal (en passant, mate by a drop, the reply to a goal), the decisive endings do not count.

mod path;

use std::collections::BTreeSet;

use betza_runtime::__private::Setup;
pub use betza_runtime::__private::{
    Blast, BlastStep, DropRule, Facing, PieceRules, Promotion, TradeBan, Trigger,
};
use betza_runtime::{Description, Kind, Piece, Region, Side};

pub use path::{Actions, Leg, Length, Path, Vector};

/// Every rule of one variant.
#[derive(Clone, Debug)]
pub struct Rules {
    /// Every rule that is not a path.
    pub description: Description,
    /// The start position.
    pub start: Setup,
    /// Each piece's ways to move, indexed by kind, then side. None for a side that does not have the kind.
    pub movements: Vec<[Vec<Movement>; 2]>,
}

impl Rules {
    /// The rules of `kind` for `side`, its paths aside.
    #[must_use]
    pub fn piece(&self, side: Side, kind: Kind) -> &PieceRules {
        self.description.piece_rules(side, kind)
    }

    /// The ways in which `piece` moves.
    #[must_use]
    pub fn movements_of(&self, piece: Piece) -> &[Movement] {
        &self.movements[piece.kind.index()][piece.side.index()]
    }

    /// Every way to move that any piece has.
    pub fn all_movements(&self) -> impl Iterator<Item = &Movement> {
        self.movements.iter().flatten().flatten()
    }

    /// The paths of `piece` with their regions, in a form that does not depend on how they were listed.
    #[must_use]
    pub fn path_set(&self, piece: Piece) -> BTreeSet<(&Path, Region, Region)> {
        let movements = self.movements_of(piece).iter();
        movements.flat_map(|it| it.paths.iter().map(|path| (path, it.from, it.to))).collect()
    }
}

/// Paths that a piece has between two regions.
#[derive(Clone, Debug)]
pub struct Movement {
    /// The paths.
    pub paths: Vec<Path>,
    /// Where the piece must start.
    pub from: Region,
    /// Where it must end.
    pub to: Region,
}
