//! Legality by playing the move: the test behind every move that masks cannot settle.

use super::{Layout, Position};
use crate::Move;
use crate::Variant;
use crate::bits::Bits;
use crate::description::Royalty;
use crate::generate::View;
use crate::moves::{Effects, tag};

impl<V: Variant> Position<V> {
    /// Whether the legal move `mv` captures.
    #[must_use]
    #[inline]
    pub fn is_capture(&self, mv: Move<V>) -> bool {
        self.victims(mv).any()
    }

    /// The pieces that `mv` captures, a blast aside.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn victims(&self, mv: Move<V>) -> V::Bits {
        if mv.is_en_passant() {
            return V::Bits::bit(self.victim);
        }
        let to = mv.raw_to();
        let takes = mv.class() == 0
            && to != mv.raw_from()
            && mv.effects.carried().iter().all(|&(from, _)| from != to);
        mv.effects.victims() | (V::Bits::bit(to) & self.all_bits()).when(takes)
    }

    /// Whether the rules allow `mv`, which the piece is able to make.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn allows(&self, mv: Move<V>) -> bool {
        !(Layout::<V>::HAS_ROYALS || Layout::<V>::BANS_TRADES) || self.allows_played(mv)
    }

    /// Out of line, so that the callers need no room for a position.
    #[inline(never)]
    fn allows_played(&self, mv: Move<V>) -> bool {
        self.trying(mv, |next| self.allows_result(mv, next))
    }

    /// The same for a capture from `from` on `to` whose blast empties the squares `cleared`, if the
    /// position does not need every move reviewed.
    #[inline(never)]
    pub(crate) fn allows_blast(&self, from: u8, to: u8, cleared: V::Bits) -> bool {
        let (own, theirs) = (self.royal_bits(self.side), self.royal_bits(!self.side));
        if V::TESTS_MOVES || !V::CAPTURER_DIES || own.many() || own.none() || theirs.many() {
            return self.allows(Move::new(from, to, 0));
        }
        // Nothing arrives anywhere, so the board without those squares is the position after the move.
        let view = View::with(
            self,
            self.side_bits(!self.side) & !cleared,
            self.side_bits(self.side) & !cleared,
        );
        (cleared & own).none()
            && ((cleared & theirs).any() || V::attackers(view, !self.side, own.first()).none())
    }

    /// The same as `allows`, given the position after the move.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn allows_result(&self, mv: Move<V>, next: &Position<V>) -> bool {
        if mv.gate_slot().is_some() {
            let gate = tag::GATE | if mv.is_castling() { tag::GATE_ON_PARTNER } else { 0 };
            if !self.allows(Move { word: mv.word & !gate, ..mv }) {
                return false;
            }
        }
        if V::ANSWERS_FACING && self.royals_face() {
            if mv.class() == tag::PASS {
                // A check can only be ignored by a pass that ends the game.
                return V::COUNTS_PASSES || !self.is_check();
            }
            if next.royals_face() {
                return false;
            }
        }
        self.keeps_royals(mv, next)
            && !(V::CHECKS_FORBIDDEN && next.is_check())
            && !(Layout::<V>::BANS_TRADES && self.is_banned_trade(mv, next))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn keeps_royals(&self, mv: Move<V>, next: &Position<V>) -> bool {
        let side = self.side;
        if V::ROYAL[side.index()].is_empty() {
            return true;
        }
        if next.royal_bits(side).none() {
            return false;
        }
        if (V::WALKS || V::BLAST) && V::ROYALTY == Royalty::Any && self.takes_own_royal(mv, next) {
            return false;
        }
        let wins = !V::ROYAL[(!side).index()].is_empty() && next.royal_bits(!side).none();
        wins || !next.is_in_check(side)
    }

    fn takes_own_royal(&self, mv: Move<V>, next: &Position<V>) -> bool {
        let (before, after) = (self.royal_bits(self.side), next.royal_bits(self.side));
        if mv.promotion().is_none() || !next.all_bits().has(mv.raw_to()) {
            return after.count() < before.count();
        }
        // A promotion may add a royal piece or end one, so the mover is left out of both counts.
        (after & !V::Bits::bit(mv.raw_to())).count()
            < (before & !V::Bits::bit(mv.raw_from())).count()
    }

    /// The enemy pieces of the untradable kinds that `mv` captures.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn untradable_victims(&self, mv: Move<V>) -> V::Bits {
        self.victims(mv) & self.side_bits(!self.side) & self.kinds_bits(V::UNTRADABLE)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn begins_trade(&self, mv: Move<V>) -> bool {
        self.untradable_victims(mv).any() && !self.kinds_bits(V::UNTRADABLE).has(mv.raw_from())
    }

    fn is_banned_trade(&self, mv: Move<V>, next: &Position<V>) -> bool {
        let (taken, from) = (self.untradable_victims(mv), mv.raw_from());
        if taken.none() {
            return false;
        }
        if self.begins_trade(mv) {
            return self.last_trade().is_some_and(|square| (taken & !V::Bits::bit(square)).any());
        }
        let origin = Layout::<V>::square(from);
        let enemies = self.victims(mv) & self.side_bits(!self.side);
        taken.squares().any(|victim| {
            let square = Layout::<V>::square(victim);
            let distant =
                square.file().abs_diff(origin.file()).max(square.rank().abs_diff(origin.rank()))
                    > 1;
            let others = enemies & !V::Bits::bit(victim) & !self.kinds_bits(V::TRIFLES);
            distant
                && others.none()
                && next.all_bits().has(mv.raw_to())
                && next.attacker_bits(mv.raw_to(), next.side).any()
        })
    }
}
