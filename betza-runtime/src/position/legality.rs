//! Legality by playing the move: the test behind every move that masks cannot settle.

use super::Position;
use crate::backend::Backend;
use crate::bits::Bits;
use crate::moves::Effects;
use crate::{Move, rules};

impl<V: Backend> Position<V> {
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
            return V::Bits::bit(self.victim_bit());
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
        !rules::may_forbid(self) || self.allows_played(mv)
    }

    /// Out of line, so that the callers need no room for a position.
    #[inline(never)]
    fn allows_played(&self, mv: Move<V>) -> bool {
        self.trying(mv, |next| rules::allow(self, mv, next))
    }
}
