//! Castling, as one rule for any squares. See [`Castling`].

use core::ops::ControlFlow;

use super::endings::decide;
use super::royalty::is_check_on;
use super::{Memory, gating};
use crate::backend::{Backend, has};
use crate::bits::{Bits, Cpu};
use crate::description::{Castling, Payoff};
use crate::generate::{Flow, Sink, Turn};
use crate::moves::{Buffer, tag};
use crate::position::Code;
use crate::{Move, Outcome, Position, Reason, Side};

impl<V: Backend> Position<V> {
    /// The partners that may still castle, and their kings.
    #[inline(always)]
    pub(crate) fn castling_bits(&self) -> V::Bits {
        if has!(self, CASTLING) { self.set(self.layout().castling) } else { V::Bits::EMPTY }
    }

    #[inline(always)]
    pub(super) fn castlings(&self, side: Side) -> &[Castling<u8>] {
        &self.constants().castling[side.index()]
    }

    /// The move by the rule with this index, wherever on their rank the pieces with `rights` stand.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn shuffled_castling(
        &self,
        rights: V::Bits,
        index: usize,
        rule: &Castling<u8>,
    ) -> Option<Move<V>> {
        let king = (rights & self.kind_bits(rule.king)).squares().next()?;
        let below = V::Bits::bit(king).decremented();
        let wing = if rule.partner_from < rule.king_from { below } else { !below };
        let partner = (rights & self.kind_bits(rule.partner) & wing).squares().next()?;
        Some(Move::new(king, partner, tag::castling(index, rule.king_to % self.grid().files)))
    }
}

/// Whether nothing but the two pieces of the castling `mv` stands where they go.
#[cfg_attr(not(debug_assertions), inline(always))]
fn is_clear<V: Backend>(occupied: V::Bits, rule: &Castling<u8>, mv: Move<V>) -> bool {
    let (king, partner) = (mv.raw_from(), mv.raw_to());
    let path = V::Bits::span(king, rule.king_to) | V::Bits::span(partner, rule.partner_to);
    (path & occupied & !(V::Bits::span(king, king) | V::Bits::span(partner, partner))).none()
}

impl<V: Backend, C: Cpu> Turn<'_, V, C> {
    /// Whether the side has a right to castle for which [`Turn::is_castling_open`] is to be asked. Those of
    /// displaced pieces are dealt with here, apart from the usual ones, whose squares are constants.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn may_castle(&self, sink: &mut impl Sink<V>) -> ControlFlow<(), bool> {
        let position = self.view.position;
        if (position.castling_bits() & self.view.friends).none() {
            return ControlFlow::Continue(false);
        }
        if has!(position, SHUFFLED) || !position.has_displaced_castlers() {
            return ControlFlow::Continue(true);
        }
        let (movers, quiet) = (self.movers, self.request.quiet);
        sink.found_by(move |moves| add_displaced(position, movers, quiet, moves))?;
        ControlFlow::Continue(false)
    }

    /// The move by the rule with this index, if the right to it stands.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn castling(&self, index: usize, rule: &Castling<u8>) -> Option<Move<V>> {
        let position = self.view.position;
        let rights = position.castling_bits() & self.view.friends;
        if has!(position, SHUFFLED) {
            return position.shuffled_castling(rights, index, rule);
        }
        let tag = tag::castling(index, rule.king_to % position.grid().files);
        rights.has(rule.partner_from).then(|| Move::new(rule.king_from, rule.partner_from, tag))
    }

    /// Whether the rule with this index is wanted, its right stands and its squares are empty.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn is_castling_open(&self, index: usize) -> bool {
        let rule = &self.view.position.castlings(self.side)[index];
        let Some(mv) = self.castling(index, rule) else { return false };
        is_clear(self.view.occupied, rule, mv)
            && self.movers.has(mv.raw_from())
            && self.request.quiet.has(rule.king_to)
    }

    /// Adds the castling by the rule with this index if it is open, unless the king would meet `danger`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn add_castling(
        &self,
        sink: &mut impl Sink<V>,
        index: usize,
        is_open: bool,
        danger: V::Bits,
    ) -> Flow {
        let position = self.view.position;
        if !is_open || self.guard.check {
            return Flow::Continue(());
        }
        let rule = &position.castlings(self.side)[index];
        let Some(mv) = self.castling(index, rule) else { return Flow::Continue(()) };
        let attacked = V::Bits::span(mv.raw_from(), rule.king_to) & danger;
        // The partner may end as a shield for the king's destination, but for no other square.
        let needs_test = partner_uncovers(position, rule) || attacked.any();
        let is_safe = (attacked & !V::Bits::span(rule.king_to, rule.king_to)).none()
            && (!needs_test || position.allows(mv));
        if is_safe { sink.single(mv) } else { Flow::Continue(()) }
    }
}

/// Whether an enemy could stand behind the partner, and so attack once that has moved.
#[cfg_attr(not(debug_assertions), inline(always))]
fn partner_uncovers<V: Backend>(position: &Position<V>, rule: &Castling<u8>) -> bool {
    let files = position.grid().files;
    let file = rule.partner_from % files;
    has!(position, SHUFFLED) || file != 0 && file != files - 1
}

/// Adds the castlings that [`Turn::add_castling`] is not asked for, by testing each square.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn add_tested<V: Backend>(
    turn: &Turn<'_, V, impl Cpu>,
    sink: &mut impl Sink<V>,
) -> Flow {
    let position = turn.view.position;
    if has!(position, CASTLES_BY_DANGER) && turn.guarded || !turn.may_castle(sink)? {
        return Flow::Continue(());
    }
    for (index, rule) in position.castlings(turn.side).iter().enumerate() {
        if turn.is_castling_open(index)
            && let Some(mv) = turn.castling(index, rule)
        {
            sink.found_by(|moves| test(position, rule, mv, moves))?;
        }
    }
    Flow::Continue(())
}

/// Adds the castlings of a shuffled position, in a variant that declares no shuffle.
#[cold]
#[inline(never)]
fn add_displaced<V: Backend>(
    position: &Position<V>,
    movers: V::Bits,
    targets: V::Bits,
    moves: &mut V::Buffer,
) {
    let side = position.side_to_move();
    let rights = position.castling_bits() & position.side_bits(side);
    for (index, rule) in position.castlings(side).iter().enumerate() {
        if let Some(mv) = position.shuffled_castling(rights, index, rule)
            && is_clear(!position.empty_bits(), rule, mv)
            && movers.has(mv.raw_from())
            && targets.has(rule.king_to)
        {
            test(position, rule, mv, moves);
        }
    }
}

#[inline(never)]
fn test<V: Backend>(
    position: &Position<V>,
    rule: &Castling<u8>,
    mv: Move<V>,
    moves: &mut V::Buffer,
) {
    let (side, king, partner) = (position.side_to_move(), mv.raw_from(), mv.raw_to());
    if position.royal_bits(side).has(king) {
        let crossed =
            V::Bits::span(king, rule.king_to) & !(V::Bits::bit(king) | V::Bits::bit(rule.king_to));
        if position.is_check()
            || crossed.squares().any(|square| is_check_on(position, king, square))
        {
            return;
        }
    }
    if !position.allows(mv) {
        return;
    }
    moves.push(mv);
    if has!(position, GATING) {
        for (square, place) in [(king, 0), (partner, tag::GATE_ON_PARTNER)] {
            let is_vacated = square != rule.king_to && square != rule.partner_to;
            let gatings = gating::tags(position, side, square).map(|tag| mv.tagged(place | tag));
            gatings.filter(|&mv| is_vacated && position.allows(mv)).for_each(|mv| moves.push(mv));
        }
    }
}

pub(super) fn play<V: Backend>(position: &mut Position<V>, mv: Move<V>) {
    let rule = position.castlings(position.side_to_move())[mv.castling_rule()];
    let (king_from, partner_from) = (mv.raw_from(), mv.raw_to());
    let (king, partner) = (position.lift(king_from), position.lift(partner_from));
    position.put(rule.king_to, king);
    position.put(rule.partner_to, partner);
    super::after_landing(position, [(king_from, rule.king_to), (partner_from, rule.partner_to)]);
    super::touch(position, V::Bits::bit(king_from) | V::Bits::bit(partner_from));
    if position.description().castles_on_opposite_wings {
        close_wing(position, rule.partner_from > rule.king_from);
    }
    let on_partner = mv.word & tag::GATE_ON_PARTNER != 0;
    gating::enter(position, mv, if on_partner { partner_from } else { king_from });
    super::end_move(position, Memory::NONE, position.resets_clock(rule.king));
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn touch<V: Backend>(position: &mut Position<V>, squares: V::Bits) {
    if (position.castling_bits() & squares).any() {
        revoke(position, squares);
    }
}

#[inline(never)]
fn revoke<V: Backend>(position: &mut Position<V>, touched: V::Bits) {
    let (rights, mut kept) = (position.castling_bits() & !touched, V::Bits::EMPTY);
    for side in Side::BOTH {
        if let Some(rule) = position.castlings(side).first() {
            let own = rights & position.side_bits(side);
            kept |= own.when(own.many() && (own & position.kind_bits(rule.king)).any());
        }
    }
    *position.set_mut(position.layout().castling) = kept;
}

/// Takes from the side that is not to move its rights on the higher files, or on the lower.
#[cold]
fn close_wing<V: Backend>(position: &mut Position<V>, is_higher: bool) {
    let enemy = !position.side_to_move();
    let rights = position.castling_bits() & position.side_bits(enemy);
    let kings = position.castlings(enemy).first().map(|it| rights & position.kind_bits(it.king));
    if let Some(king) = kings.and_then(|kings| kings.squares().next()) {
        let lower = V::Bits::bit(king).decremented();
        revoke(position, rights & if is_higher { !lower ^ V::Bits::bit(king) } else { lower });
    }
}

/// Gives the side to move the right to each castling that its drop on `square` has set up.
#[inline(never)]
pub(super) fn grant<V: Backend>(position: &mut Position<V>, square: u8) {
    let (side, mut granted) = (position.side_to_move(), V::Bits::EMPTY);
    for rule in position.castlings(side) {
        let squares = V::Bits::bit(rule.king_from) | V::Bits::bit(rule.partner_from);
        let is_set_up = position.code(rule.king_from) == Code::new(side, rule.king)
            && position.code(rule.partner_from) == Code::new(side, rule.partner);
        granted |= squares.when(is_set_up && squares.has(square));
    }
    *position.set_mut(position.layout().castling) |= granted;
}

/// Lets the piece that has been reborn on `square` castle, if it is a partner there and its king is unmoved.
#[inline(never)]
pub(super) fn grant_to_reborn<V: Backend>(position: &mut Position<V>, piece: Code, square: u8) {
    let (side, unmoved) = (piece.side(), position.unmoved_bits());
    let is_set_up = |rule: &&Castling<u8>| {
        (rule.partner, rule.partner_from) == (piece.kind(), square)
            && position.code(rule.king_from) == Code::new(side, rule.king)
            && unmoved.has(rule.king_from)
    };
    if let Some(king) = position.castlings(side).iter().find(is_set_up).map(|rule| rule.king_from) {
        *position.set_mut(position.layout().castling) |= V::Bits::bit(king) | V::Bits::bit(square);
    }
}

/// See [`Ending::Castled`](crate::description::Ending::Castled).
#[inline]
pub(super) fn verdict<V: Backend>(
    position: &Position<V>,
    ways: [u8; 2],
    payoff: [Payoff; 2],
) -> Option<Outcome> {
    let rules = |side: Side| {
        let indices = u64::from(ways[side.index()]).squares();
        indices.map(move |index| position.castlings(side)[usize::from(index)])
    };
    let rights = |side| position.castling_bits() & position.side_bits(side);
    let has_none = |&side: &Side| {
        ways[side.index()] != 0 && rules(side).all(|rule| !rights(side).has(rule.partner_from))
    };
    let side = [position.last_mover(), !position.last_mover()].into_iter().find(has_none)?;
    let has_castled = rules(side).any(|rule| {
        let ends = V::Bits::bit(rule.king_to) | V::Bits::bit(rule.partner_to);
        let left = (V::Bits::bit(rule.king_from) | V::Bits::bit(rule.partner_from)) & !ends;
        let castlers = position.kind_bits(rule.king) | position.kind_bits(rule.partner);
        position.code(rule.king_to) == Code::new(side, rule.king)
            && position.code(rule.partner_to) == Code::new(side, rule.partner)
            && (left & castlers & position.side_bits(side)).none()
    });
    decide(position, if has_castled { side } else { !side }, payoff[side.index()], Reason::Castling)
}
