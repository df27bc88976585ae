//! The legality of one move: the test behind every move that masks cannot settle.

use super::Position;
use crate::backend::{Backend, has};
use crate::bits::Bits;
use crate::generate::View;
use crate::moves::Effects;
use crate::rules::{en_passant, walls};
use crate::{Move, SquareSet, rules};

impl<V: Backend> Position<V> {
    /// Whether the legal move `mv` captures.
    #[must_use]
    #[inline]
    pub fn is_capture(&self, mv: Move<V>) -> bool {
        self.victims(mv).any()
    }

    /// The squares of the pieces that the legal move `mv` captures, without those of an explosion.
    #[must_use]
    #[inline]
    pub fn captured(&self, mv: Move<V>) -> SquareSet<V> {
        SquareSet(self.victims(mv))
    }

    /// The pieces that `mv` captures, a blast aside.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn victims(&self, mv: Move<V>) -> V::Bits {
        if mv.is_en_passant() {
            return V::Bits::bit(en_passant::victim(self, mv.raw_to()));
        }
        let to = mv.raw_to();
        let takes = mv.class() == 0
            && to != mv.raw_from()
            && mv.effects.carried().iter().all(|&(from, _)| from != to);
        mv.effects.victims() | (V::Bits::bit(to) & self.all_bits()).when(takes)
    }

    /// Whether the rules allow `mv`, which the piece is able to make. If it still lacks its wall, one
    /// that makes it legal is enough.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn allows(&self, mv: Move<V>) -> bool {
        !rules::may_forbid(self) || self.test(mv)
    }

    /// Out of line, so that the callers need no room for a position.
    #[inline(never)]
    fn test(&self, mv: Move<V>) -> bool {
        if has!(self, PLACES_WALLS) && walls::is_missing(self, mv) {
            return walls::can_complete(self, mv);
        }
        self.keeps_royal_safe(mv)
            .unwrap_or_else(|| self.trying(mv, |next| rules::allow(self, mv, next)))
    }

    /// Whether `mv` leaves the one royal piece unattacked, if nothing else decides on it and the
    /// squares that it empties and fills tell. That spares a copy of the position.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn keeps_royal_safe(&self, mv: Move<V>) -> Option<bool> {
        let (side, victims, from) =
            (self.side_to_move(), self.victims(mv), V::Bits::bit(mv.raw_from()));
        let (royals, friends, enemies) =
            (self.royal_bits(side), self.side_bits(side), self.side_bits(!side));
        let is_simple = rules::only_threats_decide(self, victims)
            && mv.word >> 16 == 0
            && mv.effects.carried().is_empty()
            && (royals & from | victims & (friends | self.royal_bits(!side))).none()
            && royals.any()
            && !self.are_several(royals);
        is_simple.then(|| {
            let view =
                View::with(self, enemies & !victims, friends & !from | V::Bits::bit(mv.raw_to()));
            view.attackers(!side, royals.first()).none()
        })
    }
}
