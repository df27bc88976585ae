//! What a capture sets off, which captures are banned, and those that no path makes.

use alloc::borrow::Cow;

use super::Directions;
use crate::board::piece::KindSet;

/// An explosion around the square where any capturing move ends.
///
/// Its victims leave the game, unless they go `to_hand`. It gives no check. A piece does not attack a royal
/// piece if the blast on that piece's square would reach a royal piece of the attacker's side, nor if
/// the attacker is royal and `fatal`. A variant with a blast has no path that picks a piece up
/// before its last square, takes a friend, swaps or has a burst.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blast {
    /// By the capturer's side: the squares that it reaches.
    pub reach: [Cow<'static, [BlastStep]>; 2],
    /// The kinds that are removed too when they capture. Their destinations and promotion choices still
    /// count as different moves, but they are judged as the kind that they were.
    pub fatal: KindSet,
    /// Those of them that leave a wall.
    pub petrified: KindSet,
    /// Whether the other victims leave walls.
    pub leaves_walls: bool,
    /// Whether each victim, the capturer too, goes to its enemy's hand as a captured piece would.
    pub to_hand: bool,
    /// Kinds that survive in its reach.
    pub spared: KindSet,
}

/// One square that a [`Blast`] reaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BlastStep {
    /// Files and ranks from the centre.
    pub offset: (i8, i8),
    /// Whether it takes an enemy of the capturer there.
    pub takes_enemy: bool,
    /// Whether it takes a friend.
    pub takes_friend: bool,
}

/// Limits on exchanging pieces of some kinds, as for the lions of chu shogi.
///
/// One of `kinds` may not capture another that is not on one of the eight squares around it, if the
/// capturer is attacked afterwards, unless it also captures a piece outside `trifles`. When a piece
/// outside `kinds` captures one of them, the reply by a piece outside `kinds` may not capture one of
/// them, except on the square where that move ended. Only enemy victims of the path count, and a
/// mover's kind is the one it has before it promotes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TradeBan {
    /// The kinds that cannot be traded.
    pub kinds: KindSet,
    /// Kinds whose capture does not lift the ban.
    pub trifles: KindSet,
}

/// The captures that a piece makes beside those of its own paths, which have no side effects.
///
/// Each of its *manners* gives some ways to capture. Its own is a move by its paths with all that it then
/// pinches and coordinates. That of a kind which it imitates is a capture as its side's piece of that kind
/// would make it, if no other kind could be taken. A way attacks what it captures.
///
/// A move takes one way. Unless that ends on its origin, it also takes all but the royal pieces that the
/// other manners capture by ending on the same square, once the way's victims are gone. The piece cannot
/// go to such a square without capturing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IndirectCaptures {
    /// Along these lines it takes each enemy next to its destination that has a friend right behind.
    pub pinches: Option<Directions>,
    /// It takes the enemies on the other corners of a rectangle with a friend of these kinds.
    pub coordinates: KindSet,
    /// The kinds that it takes in their own manner. None of them imitates.
    pub imitates: KindSet,
}

impl IndirectCaptures {
    /// It makes none.
    pub const NONE: IndirectCaptures =
        IndirectCaptures { pinches: None, coordinates: KindSet::EMPTY, imitates: KindSet::EMPTY };

    /// Whether it captures by a relation to its friends.
    #[must_use]
    #[inline]
    pub const fn has_relation(&self) -> bool {
        self.pinches.is_some() || !self.coordinates.is_empty()
    }
}
