//! Playing a move.

use core::fmt;

use super::{Code, Layout, Position, hash};
use crate::bits::Bits;
use crate::generate::en_passant;
use crate::moves::{Effects, tag};
use crate::{Kind, Move, Side, Variant};

/// The move is not legal in the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct IllegalMove;

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the move is not legal in this position")
    }
}

impl core::error::Error for IllegalMove {}

/// A piece that is off the board for a moment.
#[derive(Clone, Copy)]
pub(crate) struct Lifted {
    pub(crate) code: Code,
    /// An index into the variant's origins.
    pub(crate) origin: Option<u8>,
}

impl Lifted {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn fresh(side: Side, kind: Kind) -> Lifted {
        Lifted { code: Code::new(side, kind), origin: None }
    }
}

impl<V: Variant> Position<V> {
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
        self.is_legal(mv).then(|| V::play(self, mv)).ok_or(IllegalMove)
    }

    /// Plays `mv`, which must be legal. An illegal move may panic or give a wrong position, but never
    /// causes undefined behaviour.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn play_unchecked(&mut self, mv: Move<V>) {
        self.play_knowing(mv, self.pieces_met(mv));
    }

    /// What `inspect` makes of the position after the legal move `mv`. A position that was returned
    /// would be copied just after its fields were written, which stalls the processor.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn with_successor<T>(
        &self,
        mv: Move<V>,
        inspect: impl FnOnce(&Position<V>) -> T,
    ) -> T {
        let mut next = self.clone();
        // Reading the pieces from the old position spares a wait for the copy.
        next.play_knowing(mv, self.pieces_met(mv));
        inspect(&next)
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
            None => V::play(self, mv),
        }
    }

    /// What `move_piece` does for a plain move, in the fewest steps.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn play_plain(&mut self, from: u8, to: u8, mover: Code, victim: Code) {
        let (side, captures) = (mover.side(), victim.is_piece());
        let trade =
            (Layout::<V>::BANS_TRADES && self.begins_trade(Move::new(from, to, 0))).then_some(to);
        let (was_tracked, both) =
            (self.unmoved_bits().has(from), V::Bits::bit(from) | V::Bits::bit(to));
        if captures {
            self.capture_piece(victim, to);
        }
        *self.set_mut(side.index()) ^= both;
        *self.kind_set_mut(mover) ^= both;
        self.placement ^= hash::key::<V>(mover, from) ^ hash::key::<V>(mover, to);
        self.write_code(from, Code(0));
        self.write_code(to, mover);
        for index in 0..V::ORIGINS.len() {
            let marked = self.set_mut(Layout::<V>::ORIGINS + index);
            *marked ^= both.when(marked.has(from));
        }
        self.touch(both);
        if V::BLAST && captures {
            self.explode(to);
        }
        self.remember(0, trade);
        self.end_turn(captures | V::RESETS_CLOCK.contains(mover.kind()));
        self.count_check();
        if self.is_watched(mover, to) && !captures {
            en_passant::offer(self, mover.piece(), from, to, was_tracked);
        }
    }

    /// Whether `mover`, which has just landed on `to`, might be taken en passant.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn is_watched(&self, mover: Code, to: u8) -> bool {
        V::EN_PASSANT_VICTIMS.contains(mover.kind())
            && V::en_passant_watchers(self, self.side, to).any()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn kind_set_mut(&mut self, code: Code) -> &mut V::Bits {
        self.set_mut(usize::from(code.0 >> 1) + Layout::<V>::KINDS - 1)
    }

    /// Gives the turn to the other side, as a search does to see a threat.
    ///
    /// # Errors
    /// If the side to move is in check; the position is then unchanged.
    pub fn play_null(&mut self) -> Result<(), IllegalMove> {
        (!self.is_check()).then(|| self.skip_turn()).ok_or(IllegalMove)
    }

    pub(super) fn skip_turn(&mut self) {
        self.remember(0, None);
        self.end_turn(false);
    }

    /// The same as `with_successor` in less code, for moves that are seldom played.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn trying<T>(&self, mv: Move<V>, inspect: impl FnOnce(&Position<V>) -> T) -> T {
        let mut next = self.clone();
        V::play(&mut next, mv);
        inspect(&next)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn toggle(&mut self, code: Code, square: u8) {
        let bit = V::Bits::bit(square);
        *self.set_mut(code.side().index()) ^= bit;
        *self.kind_set_mut(code) ^= bit;
        self.placement ^= hash::key::<V>(code, square);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write_code(&mut self, square: u8, code: Code) {
        *self.byte_mut(Layout::<V>::code_index(square)) = code.0;
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn lift(&mut self, square: u8) -> Lifted {
        self.lift_piece(self.code(square), square)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn lift_piece(&mut self, code: Code, square: u8) -> Lifted {
        let mut origin = None;
        self.toggle(code, square);
        self.write_code(square, Code(0));
        for index in 0..V::ORIGINS.len() {
            let marked = self.set_mut(Layout::<V>::ORIGINS + index);
            if marked.has(square) {
                *marked ^= V::Bits::bit(square);
                origin = Some(index as u8);
            }
        }
        Lifted { code, origin }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn put(&mut self, square: u8, piece: Lifted) {
        self.toggle(piece.code, square);
        self.write_code(square, piece.code);
        if let Some(index) = piece.origin.filter(|_| !V::ORIGINS.is_empty()) {
            *self.set_mut(Layout::<V>::ORIGINS + usize::from(index)) |= V::Bits::bit(square);
        }
    }

    /// Takes the piece on `square` for the side to move.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn capture(&mut self, square: u8) {
        self.capture_piece(self.code(square), square);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn capture_piece(&mut self, code: Code, square: u8) {
        let victim = self.lift_piece(code, square);
        if const { !V::CAPTURED_SLOT.is_empty() } {
            let kind =
                victim.origin.map_or(victim.code.kind(), |index| V::ORIGINS[usize::from(index)]);
            if let Some(slot) = V::CAPTURED_SLOT[kind.index()] {
                let count = self.byte_mut(Self::hand_index(self.side, slot.into()));
                *count = count.wrapping_add(1);
            }
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn enter_from_hand(&mut self, slot: usize, square: u8) -> Kind {
        let count = self.byte_mut(Self::hand_index(self.side, slot));
        *count = count.wrapping_sub(1);
        self.put(square, Lifted::fresh(self.side, V::HAND[slot]));
        if Layout::<V>::GATES
            && V::CAPTURED_SLOT.is_empty()
            && (0..V::HAND.len()).all(|slot| self.held(self.side, slot) == 0)
        {
            self.close_gates();
        }
        V::HAND[slot]
    }

    /// With nothing left to gate, only the tracked pieces of the side to move stay marked as unmoved.
    #[cold]
    fn close_gates(&mut self) {
        for square in (self.unmoved_bits() & self.side_bits(self.side)).squares() {
            let info = V::DESCRIPTION.sided(self.side, self.code(square).kind());
            if !info.is_some_and(|info| info.is_tracked_on(Layout::<V>::square(square))) {
                *self.set_mut(Layout::<V>::UNMOVED) ^= V::Bits::bit(square);
            }
        }
    }

    /// Ends the rights of the pieces that stood on `touched`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn touch(&mut self, touched: V::Bits) {
        if V::TRACKS_UNMOVED {
            *self.set_mut(Layout::<V>::UNMOVED) &= !touched;
        }
        if Layout::<V>::CASTLES && (self.castling_bits() & touched).any() {
            self.revoke_castling(touched);
        }
    }

    #[inline(never)]
    fn revoke_castling(&mut self, touched: V::Bits) {
        let (rights, mut kept) = (self.castling_bits() & !touched, V::Bits::EMPTY);
        for side in Side::BOTH {
            if let Some(rule) = V::CASTLING[side.index()].first() {
                let own = rights & self.side_bits(side);
                kept |= own.when(own.many() && (own & self.kind_bits(rule.king)).any());
            }
        }
        *self.set_mut(Layout::<V>::CASTLING) = kept;
    }

    #[inline]
    fn explode(&mut self, centre: u8) {
        let blasted =
            V::blast(self, self.side, centre) | V::Bits::bit(centre).when(V::CAPTURER_DIES);
        for square in blasted.squares() {
            self.lift(square);
        }
        self.touch(blasted);
    }

    /// Sets what the rules remember of the last move.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn remember(&mut self, passes: u8, trade: Option<u8>) {
        if V::COUNTS_PASSES {
            *self.byte_mut(Layout::<V>::PASSES) = passes;
        }
        if Layout::<V>::BANS_TRADES {
            *self.byte_mut(Layout::<V>::TRADE) = trade.is_some().into();
            *self.byte_mut(Layout::<V>::TRADE + 1) = trade.unwrap_or(0);
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn end_turn(&mut self, progress: bool) {
        if Layout::<V>::HAS_EN_PASSANT {
            self.set_en_passant(V::Bits::EMPTY, 0);
        }
        self.halfmove_clock = if progress { 0 } else { self.halfmove_clock.wrapping_add(1) };
        self.plies += 1;
        self.side = !self.side;
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn set_en_passant(&mut self, targets: V::Bits, victim: u8) {
        *self.set_mut(Layout::<V>::EN_PASSANT) = targets;
        self.victim = victim;
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn count_check(&mut self) {
        if V::COUNTS_CHECKS && self.is_check() {
            let left = self.byte_mut(Layout::<V>::CHECKS + (!self.side).index());
            *left = left.saturating_sub(1);
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn promote(piece: Lifted, kind: Kind) -> Lifted {
        let marked = V::ORIGINS.iter().position(|&origin| origin == piece.code.kind());
        let origin = piece.origin.or(marked.map(|index| index as u8));
        Lifted { code: Code::new(piece.code.side(), kind), origin }
    }

    /// Lifts the pieces that `effects` name, moves those it carries, and takes any piece left on `to`.
    fn play_effects(&mut self, effects: &V::Effects, to: u8) -> bool {
        let mut touched = effects.victims();
        effects.victims().squares().for_each(|square| self.capture(square));
        let mut lifted = V::Effects::NO_CARRIED;
        for (held, &(from, _)) in lifted.as_mut().iter_mut().zip(effects.carried()) {
            let piece = self.lift(from);
            *held = (piece.code.0, piece.origin.map_or(0, |index| index + 1));
            touched |= V::Bits::bit(from);
        }
        let captures = self.code(to).is_piece();
        if captures {
            self.capture(to);
        }
        for (&(code, origin), &(_, to)) in lifted.as_ref().iter().zip(effects.carried()) {
            self.put(to, Lifted { code: Code(code), origin: origin.checked_sub(1) });
        }
        self.touch(touched);
        captures || effects.victims().any()
    }
}

/// Plays any move: the body of [`Variant::play`].
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn apply<V: Variant>(position: &mut Position<V>, mv: Move<V>) {
    if Layout::<V>::HAS_DROPS && mv.class() == tag::DROP {
        let kind = position.enter_from_hand(mv.raw_from().into(), mv.raw_to());
        position.remember(0, None);
        position.end_turn(V::RESETS_CLOCK.contains(kind));
        position.count_check();
    } else if (V::MAY_PASS || V::WALKS) && mv.is_pass() {
        let facing = V::ANSWERS_FACING && position.royals_face();
        position.remember(if facing { 2 } else { (position.passes() + 1).min(2) }, None);
        position.end_turn(false);
        position.count_check();
    } else if mv.is_castling() {
        castle(position, mv);
    } else {
        move_piece(position, mv);
    }
}

/// Every move of one piece by its own paths.
#[cfg_attr(not(debug_assertions), inline(always))]
fn move_piece<V: Variant>(position: &mut Position<V>, mv: Move<V>) {
    let (from, to) = (mv.raw_from(), mv.raw_to());
    let trade = (Layout::<V>::BANS_TRADES && position.begins_trade(mv)).then_some(to);
    let was_tracked = position.unmoved_bits().has(from);
    let mover = position.lift(from);
    let captures = if mv.effects != V::Effects::NONE {
        position.play_effects(&mv.effects, to)
    } else {
        let victim = if mv.is_en_passant() { position.victim } else { to };
        let captures = position.code(victim).is_piece();
        if captures {
            position.capture(victim);
        }
        if mv.is_en_passant() {
            position.touch(V::Bits::bit(victim));
        }
        captures
    };
    let promotion = mv.tagged_kind();
    position.put(to, promotion.map_or(mover, |kind| Position::<V>::promote(mover, kind)));
    let stays = V::WALKS && from == to && promotion.is_none();
    position.touch((V::Bits::bit(from) | V::Bits::bit(to)).when(!stays));
    if V::BLAST && captures {
        position.explode(to);
    }
    if let Some(slot) = mv.gate_slot() {
        position.enter_from_hand(slot, from);
    }
    position.remember(0, trade);
    let kind = mover.code.kind();
    position.end_turn(captures | promotion.is_some() | V::RESETS_CLOCK.contains(kind));
    position.count_check();
    if position.is_watched(mover.code, to)
        && !captures
        && promotion.is_none()
        && mv.effects == V::Effects::NONE
    {
        en_passant::offer(position, mover.code.piece(), from, to, was_tracked);
    }
}

fn castle<V: Variant>(position: &mut Position<V>, mv: Move<V>) {
    let rule = &V::CASTLING[position.side.index()][mv.castling_rule()];
    let (king_from, partner_from) = (mv.raw_from(), mv.raw_to());
    let (king, partner) = (position.lift(king_from), position.lift(partner_from));
    position.put(rule.king_to, king);
    position.put(rule.partner_to, partner);
    position.touch(V::Bits::bit(king_from) | V::Bits::bit(partner_from));
    if let Some(slot) = mv.gate_slot() {
        let on_partner = mv.word & tag::GATE_ON_PARTNER != 0;
        position.enter_from_hand(slot, if on_partner { partner_from } else { king_from });
    }
    position.remember(0, None);
    position.end_turn(V::RESETS_CLOCK.contains(rule.king));
    position.count_check();
}
