//! Attacks and check.

use super::{Layout, Position};
use crate::Variant;
use crate::bits::Bits;
use crate::description::Royalty;
use crate::generate::{self, View};
use crate::{Move, Piece, Side, Square, SquareSet};

impl<V: Variant> Position<V> {
    /// Whether the side to move is in check.
    #[must_use]
    #[inline]
    pub fn is_check(&self) -> bool {
        self.is_in_check(self.side)
    }

    /// Whether the legal move `mv` leaves the opponent in check.
    #[must_use]
    #[inline]
    pub fn gives_check(&self, mv: Move<V>) -> bool {
        Layout::<V>::HAS_ROYALS && self.trying(mv, Position::is_check)
    }

    /// The pieces of `by` that could capture an enemy on `square`, whatever that would do to their own
    /// royal pieces. A piece of their own on the square counts as an enemy.
    ///
    /// ```
    /// # use betza::{Position, Side};
    /// # use betza_variants::Chess;
    /// let attackers = Position::<Chess>::start().attackers("f3".parse()?, Side::White);
    /// assert_eq!(format!("{attackers:?}"), "{g1, e2, g2}");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    #[inline]
    pub fn attackers(&self, square: Square, by: Side) -> SquareSet<V> {
        Layout::<V>::checked_bit(square)
            .map_or(SquareSet::EMPTY, |bit| SquareSet(self.attacker_bits(bit, by)))
    }

    /// The [`attackers`](Position::attackers) of `square` if only the pieces on `remaining` were on the
    /// board, as in the middle of an exchange.
    #[must_use]
    #[inline]
    pub fn attackers_among(
        &self,
        square: Square,
        by: Side,
        remaining: SquareSet<V>,
    ) -> SquareSet<V> {
        let Some(square) = Layout::<V>::checked_bit(square) else { return SquareSet::EMPTY };
        let bit = V::Bits::bit(square);
        let friends = self.side_bits(by) & remaining.0 & !bit;
        let view = View::with(self, friends, self.side_bits(!by) & remaining.0 | bit);
        SquareSet(V::attackers(view, by, square) & friends)
    }

    /// The pieces that explode when `by` captures on `centre`, and `centre` itself if the capturer
    /// does. Empty in a variant without explosions.
    #[must_use]
    #[inline]
    pub fn blast(&self, centre: Square, by: Side) -> SquareSet<V> {
        let Some(centre) = Layout::<V>::checked_bit(centre) else { return SquareSet::EMPTY };
        let bit = V::Bits::bit(centre);
        SquareSet(V::blast(self, by, centre) & !bit | bit.when(V::CAPTURER_DIES))
    }

    /// Where `piece` could go from `from` among these `friends` and `enemies`, whatever the royal pieces'
    /// safety: first the empty squares that it could move to without capturing, then the squares on which
    /// it attacks. Castling and en passant are left out.
    ///
    /// The second set includes empty squares and friends, except for paths with side effects, which give
    /// only the pieces they capture. The position tells which pieces are unmoved, and their kinds.
    #[must_use]
    #[inline]
    pub fn reach(
        &self,
        piece: Piece,
        from: Square,
        friends: SquareSet<V>,
        enemies: SquareSet<V>,
    ) -> (SquareSet<V>, SquareSet<V>) {
        let Some(from) = Layout::<V>::checked_bit(from) else {
            return (SquareSet::EMPTY, SquareSet::EMPTY);
        };
        let origin = V::Bits::bit(from);
        let view = View::with(self, friends.0 | origin, enemies.0 & !(friends.0 | origin));
        let mut reach = V::reach(view, piece, from);
        reach.quiet &= !view.occupied;
        if V::WALKS {
            reach |= generate::walked_reach(view, piece, from);
        }
        (SquareSet(reach.quiet), SquareSet(reach.captures))
    }

    #[inline]
    pub(crate) fn attacker_bits(&self, square: u8, by: Side) -> V::Bits {
        let bit = V::Bits::bit(square);
        V::attackers(
            View::with(self, self.side_bits(by) & !bit, self.side_bits(!by) | bit),
            by,
            square,
        )
    }

    #[inline]
    pub(crate) fn is_in_check(&self, side: Side) -> bool {
        let royals = self.royal_bits(side);
        if Layout::<V>::are_several(royals) {
            return self.are_in_check(royals, side);
        }
        Layout::<V>::HAS_ROYALS
            && royals.any()
            && V::attackers(View::of(self, !side), !side, royals.first()).any()
    }

    #[inline(never)]
    fn are_in_check(&self, royals: V::Bits, side: Side) -> bool {
        let attacked = |square| self.attacker_bits(square, !side).any();
        match V::ROYALTY {
            Royalty::Any => royals.squares().any(attacked),
            Royalty::All => royals.squares().all(attacked),
            Royalty::Last => false,
        }
    }

    /// The square that a pass by the side to move bears: that of its first royal piece, or else its first piece.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn pass_square(&self) -> Option<u8> {
        let royals = self.royal_bits(self.side);
        if royals.any() { royals } else { self.side_bits(self.side) }.squares().next()
    }

    /// Whether two royal pieces of different sides share a file with nothing between them.
    #[inline]
    pub(crate) fn royals_face(&self) -> bool {
        self.royal_bits(Side::White).squares().any(|white| {
            let file = Layout::<V>::file(white);
            (self.royal_bits(Side::Black) & file)
                .squares()
                .any(|black| (V::Bits::span(white, black) & file & self.all_bits()).count() == 2)
        })
    }
}
