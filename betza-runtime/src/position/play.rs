//! Playing a move.

use super::{Code, Lifted, Position};
use crate::Move;
use crate::backend::{Backend, Generator, has};
use crate::bits::Bits;
use crate::moves::Effects;
use crate::rules::{self, Memory, gating, promotion};

/// The move is not legal in the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the move is not legal in this position")]
#[non_exhaustive]
pub struct IllegalMove;

impl<V: Backend> Position<V> {
    /// Plays `mv` if it is legal.
    ///
    /// ```
    /// # use betza::Position;
    /// # use betza_variants::Chess;
    /// let mut position = Position::<Chess>::start();
    /// let mv = position.legal_moves()[0];
    /// assert!(position.play(mv).is_ok());
    /// assert!(position.play(mv).is_err());
    /// ```
    ///
    /// # Errors
    /// If it is not; the position is then unchanged.
    pub fn play(&mut self, mv: Move<V>) -> Result<(), IllegalMove> {
        self.is_legal(mv).then(|| V::Generator::play(self, mv)).ok_or(IllegalMove)
    }

    /// Plays `mv`, which must be legal. An illegal move may panic or give a wrong position, but never
    /// causes undefined behaviour.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn play_unchecked(&mut self, mv: Move<V>) {
        self.play_knowing(mv, self.pieces_met(mv));
    }

    /// Gives the turn to the other side, as a search does to see a threat.
    ///
    /// # Errors
    /// If the side to move is in check; the position is then unchanged.
    pub fn play_null(&mut self) -> Result<(), IllegalMove> {
        (!self.is_check()).then(|| self.skip_turn()).ok_or(IllegalMove)
    }

    pub(crate) fn skip_turn(&mut self) {
        rules::end_move(self, Memory::NONE, false);
    }

    /// What `inspect` makes of the position after the legal move `mv`. A position that was returned
    /// would be copied just after its fields were written, which stalls the processor.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn with_successor<T>(
        &self,
        mv: Move<V>,
        inspect: impl FnOnce(&Position<V>) -> T,
    ) -> T {
        self.with_copy(
            #[cfg_attr(not(debug_assertions), inline(always))]
            |next| {
                // Reading the pieces from the old position spares a wait for the copy.
                next.play_knowing(mv, self.pieces_met(mv));
                inspect(next)
            },
        )
    }

    /// The same in less code, for moves that are seldom played.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn trying<T>(&self, mv: Move<V>, inspect: impl FnOnce(&Position<V>) -> T) -> T {
        self.with_copy(
            #[cfg_attr(not(debug_assertions), inline(always))]
            |next| {
                V::Generator::play(next, mv);
                inspect(next)
            },
        )
    }

    /// For a plain move: the mover, and what stands on its destination.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn pieces_met(&self, mv: Move<V>) -> Option<(Code, Code)> {
        mv.is_plain().then(|| (self.code(mv.raw_from()), self.code(mv.raw_to())))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn play_knowing(&mut self, mv: Move<V>, pieces: Option<(Code, Code)>) {
        match pieces {
            Some((mover, victim)) => self.play_plain(mv.raw_from(), mv.raw_to(), mover, victim),
            None => V::Generator::play(self, mv),
        }
    }

    /// What `play_paths` does for a plain move, in the fewest steps.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn play_plain(&mut self, from: u8, to: u8, mover: Code, victim: Code) {
        let (memory, was_tracked) =
            (Memory::of(self, Move::new(from, to, 0)), self.unmoved_bits().has(from));
        let captures = victim.is_piece();
        if captures {
            self.capture(victim, to);
        }
        self.slide(mover, from, to);
        rules::touch(self, V::Bits::bit(from) | V::Bits::bit(to));
        if captures {
            rules::after_capture(self, to);
        }
        rules::end_move(self, memory, captures | self.resets_clock(mover.kind()));
        rules::after_step(self, mover, (from, to), captures, was_tracked);
    }

    /// Every move of one piece by its own paths.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn play_paths(&mut self, mv: Move<V>) {
        let (from, to, becomes) = (mv.raw_from(), mv.raw_to(), mv.tagged_kind());
        let (memory, was_tracked) = (Memory::of(self, mv), self.unmoved_bits().has(from));
        let mover = self.lift(from);
        let has_effects = has!(self, WALKS) && mv.effects != V::Effects::NONE;
        let (captures, elsewhere) = if has!(self, WALKS) && has_effects {
            self.play_effects(&mv.effects, to)
        } else if mv.is_en_passant() {
            let victim = self.victim_bit();
            (self.capture_any(victim), V::Bits::bit(victim))
        } else {
            (self.capture_any(to), V::Bits::EMPTY)
        };
        self.put(to, becomes.map_or(mover, |kind| promotion::promoted(self, mover, kind)));
        let stays = has!(self, WALKS) && from == to && becomes.is_none();
        rules::touch(self, (V::Bits::bit(from) | V::Bits::bit(to)).when(!stays) | elsewhere);
        if captures {
            rules::after_capture(self, to);
        }
        gating::enter(self, mv, from);
        let progress = captures | becomes.is_some() | self.resets_clock(mover.code.kind());
        rules::end_move(self, memory, progress);
        if becomes.is_none() && !has_effects {
            rules::after_step(self, mover.code, (from, to), captures, was_tracked);
        }
    }

    /// Takes `victim`, which is on `square`, for the side to move.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn capture(&mut self, victim: Code, square: u8) {
        let victim = self.lift_known(victim, square);
        rules::take(self, victim);
    }

    /// Takes the piece on `square`, and tells whether there was one.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn capture_any(&mut self, square: u8) -> bool {
        let victim = self.code(square);
        if victim.is_piece() {
            self.capture(victim, square);
        }
        victim.is_piece()
    }

    /// Lifts the pieces that `effects` name, moves those it carries, and takes any piece left on `to`.
    /// Returns whether that captured, and the squares that pieces have left.
    fn play_effects(&mut self, effects: &V::Effects, to: u8) -> (bool, V::Bits) {
        let mut touched = effects.victims();
        effects.victims().squares().for_each(|square| self.capture(self.code(square), square));
        let mut lifted = V::Effects::NO_CARRIED;
        for (held, &(from, _)) in lifted.as_mut().iter_mut().zip(effects.carried()) {
            let piece = self.lift(from);
            *held = (piece.code.0, piece.origin.map_or(0, |index| index + 1));
            touched |= V::Bits::bit(from);
        }
        let captures = self.capture_any(to);
        for (&(code, origin), &(_, to)) in lifted.as_ref().iter().zip(effects.carried()) {
            self.put(to, Lifted { code: Code(code), origin: origin.checked_sub(1) });
        }
        (captures || effects.victims().any(), touched)
    }
}

/// Plays any move: the body of [`Generator::play`].
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn apply<V: Backend>(position: &mut Position<V>, mv: Move<V>) {
    if !rules::play_own_move(position, mv) {
        position.play_paths(mv);
    }
}
