//! Castling, as one rule for any squares.

use super::turn::gates;
use super::{Flow, Rare, Sink, Turn, add_rare};
use crate::Variant;
use crate::bits::Bits;
use crate::moves::{Buffer, tag};
use crate::{Kind, Move, Position};

/// One way to castle; see [`Castling`](crate::description::Castling).
pub struct CastlingRule {
    /// The kind whose move it is.
    pub king: Kind,
    /// Where the start position has it.
    pub king_from: u8,
    /// Where it ends.
    pub king_to: u8,
    /// The kind that moves with it.
    pub partner: Kind,
    /// Where the start position has the partner.
    pub partner_from: u8,
    /// Where the partner ends.
    pub partner_to: u8,
    /// Whether an enemy could stand behind the partner, and so attack once that has moved.
    pub partner_uncovers: bool,
}

impl<V: Variant> Turn<'_, V> {
    /// The move by the rule with this index, if the right to it stands.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn castling(&self, index: usize, rule: &CastlingRule) -> Option<Move<V>> {
        let rights = self.view.position.castling_bits();
        let tag = tag::castling(index, rule.king_to % V::FILES);
        if !V::SHUFFLED {
            let stands = (rights & self.view.friends).has(rule.partner_from);
            return stands.then(|| Move::new(rule.king_from, rule.partner_from, tag));
        }
        let king = (rights & self.view.friends & self.view.kind(rule.king)).squares().next()?;
        let below = V::Bits::bit(king).decremented();
        let wing = if rule.partner_from < rule.king_from { below } else { !below };
        let partner =
            (rights & self.view.friends & self.view.kind(rule.partner) & wing).squares().next()?;
        Some(Move::new(king, partner, tag))
    }

    /// Whether the rule with this index is wanted, its right stands and its squares are empty.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn is_castling_open(&self, index: usize) -> bool {
        let rule = &V::CASTLING[self.side.index()][index];
        self.castling(index, rule).is_some_and(|mv| {
            let (king, partner) = (mv.raw_from(), mv.raw_to());
            let path = V::Bits::span(king, rule.king_to) | V::Bits::span(partner, rule.partner_to);
            let others = self.view.occupied & !(V::Bits::bit(king) | V::Bits::bit(partner));
            (path & others).none() && self.movers.has(king) && self.request.quiet.has(rule.king_to)
        })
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
        let rule = &V::CASTLING[self.side.index()][index];
        let is_safe = |mv: &Move<V>| {
            let attacked = V::Bits::span(mv.raw_from(), rule.king_to) & danger;
            // The partner may end as a shield for the king's destination, but for no other square.
            let needs_test = rule.partner_uncovers || attacked.any();
            (attacked & !V::Bits::bit(rule.king_to)).none()
                && (!needs_test || self.view.position.allows(*mv))
        };
        if !is_open || self.guard.check {
            return Flow::Continue(());
        }
        self.castling(index, rule).filter(is_safe).map_or(Flow::Continue(()), |mv| sink.single(mv))
    }

    /// Adds the castlings that [`Turn::add_castling`] is not asked for, by testing each square.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn add_tested_castlings(&self, sink: &mut impl Sink<V>) -> Flow {
        let position = self.view.position;
        if V::CASTLES_BY_DANGER && self.guarded
            || (position.castling_bits() & self.view.friends).none()
        {
            return Flow::Continue(());
        }
        for (index, rule) in V::CASTLING[self.side.index()].iter().enumerate() {
            if let Some(mv) = self.castling(index, rule).filter(|_| self.is_castling_open(index)) {
                add_rare(sink, |moves| add_tested(position, rule, mv, moves))?;
            }
        }
        Flow::Continue(())
    }
}

#[inline(never)]
fn add_tested<V: Variant>(
    position: &Position<V>,
    rule: &CastlingRule,
    mv: Move<V>,
    moves: &mut Rare<V>,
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
    let vacated =
        gates(position, side) & !(V::Bits::bit(rule.king_to) | V::Bits::bit(rule.partner_to));
    for (square, place) in [(king, 0), (partner, tag::GATE_ON_PARTNER)] {
        for slot in
            (0..V::HAND.len()).filter(|&slot| vacated.has(square) && position.held(side, slot) > 0)
        {
            let gating = mv.tagged(place | tag::gate(slot));
            if position.allows(gating) {
                moves.push(gating);
            }
        }
    }
}

/// Whether the side to move would be in check with its king moved alone from `king` to `square`.
fn is_check_on<V: Variant>(position: &Position<V>, king: u8, square: u8) -> bool {
    let mut crossing = position.clone();
    let piece = crossing.lift(king);
    if crossing.code(square).is_piece() {
        crossing.lift(square);
    }
    crossing.put(square, piece);
    crossing.is_check()
}
