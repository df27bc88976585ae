//! Promotion, as constants that fold into the generator.

use super::View;
use super::turn::gates;
use crate::Variant;
use crate::bits::Bits;
use crate::moves::{Effects, tag};
use crate::position::Layout;
use crate::{Kind, Move, Position};

/// When a piece promotes, and to what.
pub struct Promotion<B: 'static> {
    /// It may promote on a move that matches any of these.
    pub triggers: &'static [Trigger<B>],
    /// When it may promote and ends on one of these squares, it must.
    pub compulsory: B,
    /// What it may become.
    pub choices: &'static [Choice],
}

/// Moves on which a piece may promote.
pub struct Trigger<B> {
    /// Where they start.
    pub from: B,
    /// Where they end.
    pub to: B,
    /// Whether they must capture.
    pub captures_only: bool,
}

/// A kind to promote to.
pub struct Choice {
    /// The kind.
    pub kind: Kind,
    /// It is only open while the side has fewer than this on the board.
    pub limit: Option<u8>,
}

impl<B: Bits> Promotion<B> {
    /// The destinations on which a move from `from` may promote, if a move to one of `captures` captures.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn squares(&self, from: u8, captures: B) -> B {
        let mut squares = B::EMPTY;
        for trigger in self.triggers {
            let to = if trigger.captures_only { trigger.to & captures } else { trigger.to };
            squares |= to.when(trigger.from == B::FULL || trigger.from.has(from));
        }
        squares
    }

    pub(super) fn is_triggered(&self, from: u8, to: u8, captures: bool) -> bool {
        self.squares(from, B::FULL.when(captures)).has(to)
    }
}

impl Choice {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn is_open<V: Variant>(&self, view: View<'_, V>) -> bool {
        self.limit.is_none_or(|limit| (view.kind(self.kind) & view.friends).count() < limit.into())
    }
}

/// Calls `add` with each way to make `mv`: promoting or not, gating or not. Promotion is judged as for
/// a move from `last_from`.
pub(super) fn for_each_form<V: Variant>(
    position: &Position<V>,
    mv: Move<V>,
    last_from: u8,
    mut add: impl FnMut(Move<V>),
) {
    let (from, to, side) = (mv.raw_from(), mv.raw_to(), position.side_to_move());
    let may_gate = Layout::<V>::GATES
        && gates(position, side).has(from)
        && to != from
        && mv.effects.carried().iter().all(|&(_, square)| square != from);
    let mut add_with_gates = |mv: Move<V>| {
        add(mv);
        let held = (0..V::HAND.len()).filter(|&slot| may_gate && position.held(side, slot) > 0);
        held.for_each(|slot| add(mv.tagged(tag::gate(slot))));
    };
    let promotion = V::promotion(position.code(from).piece());
    let promotion = promotion
        .filter(|promotion| promotion.is_triggered(last_from, to, position.is_capture(mv)));
    if promotion.is_none_or(|promotion| !promotion.compulsory.has(to)) {
        add_with_gates(mv);
    }
    for choice in promotion.map_or(&[][..], |promotion| promotion.choices) {
        if choice.is_open(View::of(position, side)) {
            add_with_gates(mv.tagged(tag::kind(choice.kind)));
        }
    }
}
