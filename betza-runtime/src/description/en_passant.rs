//! The moves that can be taken en passant.

use crate::{Description, Piece, Region, Side, Square};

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
    /// Those that it passes whether or not they are empty, if there are kinds that it cannot hop.
    pub hopped: Region,
}

impl Description {
    /// The piece of `side` that has crossed `target` in a turn of several moves. The compiler leaves no two
    /// that could have, but one on the other's way, which is then the one.
    pub(crate) fn passer(
        &self,
        side: Side,
        target: Square,
        piece_at: impl Fn(Square) -> Option<Piece>,
    ) -> Option<&EnPassantRoute> {
        let fits = |route: &&EnPassantRoute| {
            route.piece.side == side
                && route.crossed.contains(target)
                && piece_at(route.to) == Some(route.piece)
        };
        self.en_passant_routes.iter().filter(fits).min_by_key(|route| route.crossed.len())
    }
}
