//! What a leg of a path may do on a square.

use bitflags::bitflags;

bitflags! {
    /// What may happen on a square. The first six are alternatives; the rest modify them.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub struct Actions: u16 {
        /// The square is empty.
        const EMPTY = 1;
        /// It holds an enemy, which is picked up.
        const TAKE_ENEMY = 1 << 1;
        /// It holds a friend, which is picked up.
        const TAKE_FRIEND = 1 << 2;
        /// It holds an enemy, which stays.
        const OVER_ENEMY = 1 << 3;
        /// It holds a friend, which stays.
        const OVER_FRIEND = 1 << 4;
        /// It is off the board.
        const OFF_BOARD = 1 << 5;
        /// With `EMPTY` or a `TAKE`: the carried piece, if any, is put down here and not captured.
        const UNLOAD = 1 << 6;
        /// With `TAKE_FRIEND`: only a friend that is unmoved, and that this move has not carried.
        const UNMOVED_FRIEND = 1 << 7;
        /// With a `TAKE`, at a leg's end: the occupant is not carried but put where the leg began, which
        /// must be an empty square of the board. A piece that is already carried stays carried.
        const SWAP = 1 << 8;
        /// With a `TAKE`: no royal piece is picked up. Only the planner sets it.
        const SPARE_ROYAL = 1 << 9;

        /// Any piece, which stays.
        const OVER = Self::OVER_ENEMY.bits() | Self::OVER_FRIEND.bits();
        /// Any piece, which is picked up.
        const TAKE = Self::TAKE_ENEMY.bits() | Self::TAKE_FRIEND.bits();
    }
}
