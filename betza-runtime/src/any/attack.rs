//! Check and attacks in an [`AnyPosition`].

use crate::{AnyMove, AnyPosition, Piece, Region, Side, Square};

impl AnyPosition {
    /// The squares of the royal pieces of `side`.
    #[must_use]
    pub fn royals(&self, side: Side) -> Region {
        let kinds = self.description().royal[side.index()].iter();
        kinds.fold(Region::EMPTY, |all, kind| all | self.by_kind(kind)) & self.by_side(side)
    }

    /// Whether the side to move is in check.
    #[must_use]
    pub fn is_check(&self) -> bool {
        self.0.is_in_check(self.side_to_move())
    }

    /// Whether the legal move `mv` leaves the opponent in check.
    #[must_use]
    pub fn gives_check(&self, mv: &AnyMove) -> bool {
        let mut next = self.clone();
        next.play_unchecked(mv);
        next.is_check()
    }

    /// The pieces of `by` that could capture an enemy on `square`, whatever that would do to their own
    /// royal pieces. A piece of their own on the square counts as an enemy.
    ///
    /// ```
    /// use betza::{AnyVariant, Side};
    ///
    /// let position = betza_variants::Chess.start_position();
    /// assert_eq!(format!("{:?}", position.attackers("f3".parse()?, Side::White)), "{g1, e2, g2}");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn attackers(&self, square: Square, by: Side) -> Region {
        self.attackers_among(square, by, self.description().grid().all())
    }

    /// The [`attackers`](AnyPosition::attackers) of `square` if only the pieces on `remaining` were on
    /// the board, as in the middle of an exchange.
    #[must_use]
    pub fn attackers_among(&self, square: Square, by: Side, remaining: Region) -> Region {
        self.0.attackers(square, by, remaining)
    }

    /// The pieces that give check: none unless [`is_check`](AnyPosition::is_check).
    #[must_use]
    pub fn checkers(&self) -> Region {
        let side = self.side_to_move();
        let royals = if self.is_check() { self.royals(side) } else { Region::EMPTY };
        royals.iter().fold(Region::EMPTY, |all, royal| all | self.attackers(royal, !side))
    }

    /// The pieces that shield a royal piece of `side`; see [`Position::pinned`](crate::Position::pinned).
    #[must_use]
    pub fn pinned(&self, side: Side) -> Region {
        let (royals, occupied) = (self.royals(side), self.occupied());
        let shields = |royal: Square| {
            let present = self.attackers(royal, !side);
            (self.by_side(side) - royals).iter().filter(move |&piece| {
                let others = occupied - Region::from_iter([piece]);
                !(self.attackers_among(royal, !side, others) - present).is_empty()
            })
        };
        royals.iter().flat_map(shields).collect()
    }

    /// The pieces of `side` that an enemy paralyses.
    #[must_use]
    pub fn paralysed(&self, side: Side) -> Region {
        self.0.paralysed(side)
    }

    /// Where `piece` could move and attack from `from`; see [`Position::reach`](crate::Position::reach).
    #[must_use]
    pub fn reach(
        &self,
        piece: Piece,
        from: Square,
        friends: Region,
        enemies: Region,
    ) -> (Region, Region) {
        self.0.reach(piece, from, [friends, enemies])
    }

    /// The pieces that explode when `by` captures on `centre`, and `centre` itself if the capturer
    /// does. Empty in a variant without explosions.
    #[must_use]
    pub fn blast(&self, centre: Square, by: Side) -> Region {
        self.0.blast(centre, by)
    }
}
