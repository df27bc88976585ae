//! Playing a move.

use super::{Code, Lifted, Position};
use crate::Move;
use crate::backend::{Backend, Generator, has};
use crate::bits::Bits;
use crate::moves::Effects;
use crate::rules::{self, Memory, Step, clock, en_passant, gating, promotion, rebirth, walls};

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
        rules::end_move(self, Memory::PASS, false);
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
        (mv.is_plain() && !has!(self, NO_MOVE_IS_PLAIN))
            .then(|| (self.code(mv.raw_from()), self.code(mv.raw_to())))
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
        let memory = Memory::of(self, Move::new(from, to, 0));
        let step = Step::of(self, mover, (from, to), self.wall_bits());
        let captures = victim.is_piece();
        if captures {
            self.capture(victim, to);
        }
        self.slide(mover, from, to);
        rules::touch(self, V::Bits::bit(from) | V::Bits::bit(to));
        rules::after_arrival(self, mover.kind(), to, false);
        if captures {
            rules::after_capture(self, mover.kind(), to);
        }
        rules::end_move(self, memory, captures | clock::is_reset_by(self, step));
        rules::after_step(self, step, captures);
    }

    /// Every move of one piece by its own paths, which went among `walls`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn play_paths(&mut self, mv: Move<V>, walls: V::Bits) {
        let (from, to, becomes) = (mv.raw_from(), mv.raw_to(), mv.tagged_kind());
        let (memory, step) =
            (Memory::of(self, mv), Step::of(self, self.code(from), (from, to), walls));
        let fallen = rebirth::Fallen::by(self, mv);
        let passer = mv.is_en_passant().then(|| en_passant::victim(self, to));
        let mover = self.lift(from);
        let has_effects = has!(self, WALKS) && mv.is_walked();
        let (captures, elsewhere) = if has!(self, WALKS) && has_effects {
            self.play_effects(&mv.effects, to)
        } else if let Some(victim) = passer {
            (self.capture_any(victim), V::Bits::bit(victim))
        } else {
            (self.capture_any(to), V::Bits::EMPTY)
        };
        self.put(to, becomes.map_or(mover, |kind| promotion::promoted(self, mover, kind)));
        rules::after_landing(self, [(from, to)]);
        let stays = has!(self, WALKS) && from == to && becomes.is_none();
        rules::touch(self, (V::Bits::bit(from) | V::Bits::bit(to)).when(!stays) | elsewhere);
        let kind = mover.code.kind();
        rules::after_arrival(self, becomes.unwrap_or(kind), to, false);
        if captures {
            rules::after_capture(self, kind, to);
        }
        if let Some(fallen) = &fallen {
            fallen.rise(self);
        }
        gating::enter(self, mv, from);
        let is_step = becomes.is_none() && !has_effects;
        if has!(self, LONG_TURNS) && is_step && !captures {
            en_passant::note_passer(self, step);
        }
        let promotes = becomes.is_some_and(|new| !promotion::is_flip(self, kind, new));
        rules::end_move(self, memory, captures | promotes | clock::is_reset_by(self, step));
        if is_step && !has!(self, LONG_TURNS) {
            rules::after_step(self, step, captures);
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
    let walls_before = position.wall_bits();
    walls::place(position, mv);
    if !rules::play_own_move(position, mv) {
        position.play_paths(mv, walls_before);
    }
}
