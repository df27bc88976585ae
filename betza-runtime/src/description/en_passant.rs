//! The moves that can be taken en passant.

use crate::{Piece, Region, Square};

/// One way to make a first move that can be taken en passant. The ways of one move are listed together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EnPassantRoute {
    /// The piece that moves.
    pub piece: Piece,
    /// Where it starts, unmoved.
    pub from: Square,
    /// Where it lands.
    pub to: Square,
    /// The squares that must be empty, on which it can be taken.
    pub crossed: Region,
}
