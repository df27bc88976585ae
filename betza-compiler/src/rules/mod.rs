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
//! A move *captures* when its path captures a piece of either side. When captures go to hand, all of
//! these go to the mover's, each as its origin or else its `in_hand` kind. Compulsory capture looks at
//! legal captures only, and then forbids every other move. A drop resets the clock only if its kind does.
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
//! except as `Blast` says. Nor do continued captures: only the first one attacks. The attackers of a
//! square without an enemy are those of an enemy put there that is not royal and that every piece may
//! capture and hop.
//!
//! After a move, a side with royal kinds must have a royal piece, and must not be in check unless the
//! move took the opponent's last royal piece. Under [`Royalty::Any`](betza_runtime::__private::Royalty)
//! it also may not capture or blow up any royal piece of its own. Where a rule asks whether some later
//! move is legal (en passant, mate by a drop, the reply to a goal), the decisive endings do not count.

mod path;

use betza_runtime::__private::{KindSet, Setup};
use betza_runtime::{Description, Kind, Region, Side};

pub use path::{Actions, Leg, Length, Path, Vector};

/// Every rule of one variant.
#[derive(Clone, Debug)]
pub struct Rules {
    /// The rules that the runtime knows too.
    pub description: Description,
    /// The start position.
    pub start: Setup,
    /// Indexed by kind, then side. A side that does not have the kind has the default: no moves.
    pub pieces: Vec<[PieceRules; 2]>,
    /// What royal pieces that see each other along a file mean.
    pub facing: Facing,
    /// No move may leave the opponent in check.
    pub checks_forbidden: bool,
    /// What every capture sets off.
    pub blast: Option<Blast>,
    /// Limits on exchanging some kinds.
    pub trade_ban: Option<TradeBan>,
}

impl Rules {
    /// The rules of `kind` for `side`.
    #[must_use]
    pub fn piece(&self, side: Side, kind: Kind) -> &PieceRules {
        &self.pieces[kind.index()][side.index()]
    }
}

/// The rules of one kind for one side.
#[derive(Clone, Debug, Default)]
pub struct PieceRules {
    /// All its ways to move.
    pub movements: Vec<Movement>,
    /// Kinds of either side that it cannot pick up.
    pub cannot_capture: KindSet,
    /// Kinds of either side on which it cannot use an `OVER` action.
    pub cannot_hop: KindSet,
    /// After a move in which it captures and has no choice of promoting, it must capture again if one of
    /// its paths can, the victims so far being gone and the piece no longer unmoved. All of that is one
    /// move, whose promotion is judged on its last part. Such a piece has no `UNLOAD`, `SWAP`, burst or
    /// en passant path, and its variant has no blast.
    pub continues_capturing: bool,
    /// How it promotes.
    pub promotion: Option<Promotion>,
    /// A promotion to it is only possible while its side has fewer than this on the board,
    /// counted before the move.
    pub promotion_limit: Option<u8>,
    /// How it is dropped, if the variant has drops and the hand can hold it.
    pub drop: Option<DropRule>,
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

/// When a piece promotes, and to what.
///
/// The new piece has no castling right and is not in `unmoved`, and it cannot be taken en passant. It keeps
/// its origin if it has one; otherwise its old kind becomes that, if it is one of the `origins`.
#[derive(Clone, Debug)]
pub struct Promotion {
    /// What it may become: at least one kind, and not its own.
    pub choices: Vec<Kind>,
    /// It may promote on a move that matches any of these.
    pub triggers: Vec<Trigger>,
    /// When it may promote and ends on one of these squares, it must. If the limits leave no choice
    /// then, the move is illegal.
    pub compulsory: Region,
}

/// Moves on which a piece may promote.
#[derive(Clone, Copy, Debug)]
pub struct Trigger {
    /// Where the move starts.
    pub from: Region,
    /// Where it ends.
    pub to: Region,
    /// Whether it must capture.
    pub captures_only: bool,
}

/// Where a kind may be dropped.
#[derive(Clone, Copy, Debug)]
pub struct DropRule {
    /// The squares, which must also be empty.
    pub region: Region,
    /// Not on a file that has this many of its side's pieces of the kind.
    pub per_file: Option<u8>,
    /// Whether the drop may leave the opponent in check without a move.
    pub may_mate: bool,
}

/// What it means that two royal pieces of different sides share a file with nothing between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Facing {
    /// Nothing.
    Allowed,
    /// Each attacks the other.
    Forbidden,
    /// The side to move must end it or pass, even in check if passes can end the game. Only the
    /// side's pass will do, in a variant that has one.
    MustBeAnswered,
}

/// An explosion around the square where any capturing move ends.
///
/// Its victims leave the game and go to no hand. It gives no check. A piece does not attack a royal
/// piece if the blast on that piece's square would reach a royal piece of the attacker's side, nor if
/// the attacker is royal and `capturer_dies`. A variant with a blast has no path that picks a piece up
/// before its last square, and no `TAKE_FRIEND`, `SWAP` or burst.
#[derive(Clone, Debug)]
pub struct Blast {
    /// By the capturer's side: the squares it reaches, relative to its centre, and what it takes there
    /// (`TAKE_ENEMY`, `TAKE_FRIEND` or both).
    pub reach: [Vec<(Vector, Actions)>; 2],
    /// Whether the capturer is removed too. Its destinations and promotion choices still count as
    /// different moves, but it dies as the kind that it was.
    pub capturer_dies: bool,
    /// Kinds that survive in its reach.
    pub spared: KindSet,
}

/// Limits on exchanging pieces of some kinds, as for the lions of chu shogi.
///
/// One of `kinds` may not capture another that is not on one of the eight squares around it, if the
/// capturer is attacked afterwards, unless it also captures a piece outside `trifles`. When a piece
/// outside `kinds` captures one of them, the reply by a piece outside `kinds` may not capture one of
/// them, except on the square where that move ended. Only enemy victims of the path count, and a
/// mover's kind is the one it has before it promotes.
#[derive(Clone, Copy, Debug)]
pub struct TradeBan {
    /// The kinds that cannot be traded.
    pub kinds: KindSet,
    /// Kinds whose capture does not lift the ban.
    pub trifles: KindSet,
}
