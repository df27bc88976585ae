//! Moves as 32-bit numbers. Stored numbers must stay valid, so the format may not change.

use super::Position;
use crate::backend::{Backend, has};
use crate::bits::Bits;
use crate::generate::Request;
use crate::moves::{Effects, tag};
use crate::{Move, MoveList};

/// The class of the first of the moves with side effects that share their squares and promotion.
const FIRST_WITH_EFFECTS: u32 = 4;
/// The classes that such moves have. Those from 16 are castling.
const CLASSES_WITH_EFFECTS: u32 = 12;

impl<V: Backend> Position<V> {
    /// The legal move `mv` in 32 bits, never all zero, for a hash table or an opening book. For one
    /// declaration the number is the same on every platform and in every release.
    ///
    /// `None` only if the move has side effects and over 191 others share its squares (over 11 with
    /// gating), or if it has side effects and is not legal.
    ///
    /// ```
    /// # use betza::Position;
    /// # use betza_variants::Chess;
    /// let mut position = Position::<Chess>::start();
    /// let mv = position.parse_move("e2e4")?;
    /// let packed = position.pack(mv).unwrap();
    /// assert_eq!(position.unpack(packed), Some(mv));
    ///
    /// position.play(mv)?;
    /// assert_eq!(position.unpack(packed), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    #[inline]
    pub fn pack(&self, mv: Move<V>) -> Option<u32> {
        if !has!(self, WALKS) || mv.effects == V::Effects::NONE {
            return Some(!mv.word);
        }
        let rank = self.moves_with_effects(mv.word).iter().position(|&other| other == mv)? as u32;
        let (class, spare) = (rank % CLASSES_WITH_EFFECTS, rank / CLASSES_WITH_EFFECTS);
        let room = if has!(self, GATING) { 1 } else { 16 };
        (spare < room).then(|| !(mv.word | (FIRST_WITH_EFFECTS + class) << 27 | spare << 23))
    }

    /// The move that [`pack`](Position::pack) gave this number for, if it is legal here. Any number
    /// may be passed.
    #[must_use]
    #[inline]
    pub fn unpack(&self, packed: u32) -> Option<Move<V>> {
        let word = !packed;
        let class = (word >> 27).wrapping_sub(FIRST_WITH_EFFECTS);
        if !has!(self, WALKS) || class >= CLASSES_WITH_EFFECTS {
            let mv = Move::<V>::from_word(word);
            let on_board = usize::from(mv.raw_to()) < self.grid().size()
                && (mv.class() == tag::DROP || usize::from(mv.raw_from()) < self.grid().size());
            return (on_board && self.is_legal(mv)).then_some(mv);
        }
        let spare = if has!(self, GATING) { 0 } else { word & tag::GATE };
        let rank = class + (spare >> 23) * CLASSES_WITH_EFFECTS;
        self.moves_with_effects(word & !(tag::CLASS | spare)).get(rank as usize).copied()
    }

    /// The legal moves with side effects that have this word, in the order of their effects.
    fn moves_with_effects(&self, word: u32) -> MoveList<V> {
        let plain = Move::<V>::from_word(word);
        let (from, to) = (V::Bits::bit(plain.raw_from()), V::Bits::bit(plain.raw_to()));
        let mut moves = self.select(&Request::ALL.from(from).to(to));
        moves.retain(|mv| mv.word == word && mv.effects != V::Effects::NONE);
        moves.sort_unstable_by_key(|mv| mv.effects);
        moves
    }
}
