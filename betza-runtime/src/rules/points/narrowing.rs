//! What rules do to the masks of a turn, and the moves that they add.

use crate::backend::{Backend, Generator, has};
use crate::bits::{BASELINE, Bits, Cpu};
use crate::generate::{Flow, Sink, Turn, View};
use crate::rules::{
    blast, boards, castling, check_ban, en_passant, facing, gating, in_place, indirect, paralysis,
    passing, promotion, rebirth, royal_bans, royalty, trade_ban, waiting,
};
use crate::{Kind, Move, Piece, Position, Side};

/// The pieces for which masks cannot tell which moves are legal, so that each must be played. It is
/// `FULL` if that goes for every move, drops included.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn beyond_masks<V: Backend>(position: &Position<V>) -> V::Bits {
    let is_all = has!(position, TESTS_ALL_MOVES)
        || has!(position, ANSWERS_FACING) && facing::royals_face(position)
        || has!(position, BLAST) && blast::has_several_royals(position)
        || has!(position, CHECK_BAN) && check_ban::defeats_masks(position)
        || has!(position, HOLDS_ROYALS) && royalty::may_drop_another(position)
        || has!(position, ROYAL_BANS)
            && position.are_several(position.royal_bits(position.side_to_move()));
    if is_all {
        return V::Bits::FULL;
    }
    let promoters = if has!(position, DECISIVE_PROMOTIONS) {
        promotion::deciders(position)
    } else {
        V::Bits::EMPTY
    };
    if has!(position, REVIEWS) { promoters | reviewed(position) } else { promoters }
}

/// The same for the rules that masks know nothing of.
#[inline]
fn reviewed<V: Backend>(position: &Position<V>) -> V::Bits {
    let side = position.side_to_move();
    let royals = position.royal_bits(side);
    if position.are_several(royals) {
        return V::Bits::FULL;
    }
    // A piece that enters can only do harm as a screen.
    let fronts = waiting::fronts(position).when(has!(position, TESTS_MOVES));
    if !has!(position, ODD_ATTACKS) || royals.none() {
        return fronts;
    }
    // Paralysis only ends threats, so what the masks allow is legal unless an indirect capture is near.
    let guard = Turn::guard_of(BASELINE, position, side, royals.first());
    let is_all = guard.check
        || guard.evasions != V::Bits::FULL
        || has!(position, INDIRECT_CAPTURES) && indirect::may_threaten(position, royals.first());
    fronts | royals | guard.pinned | guard.loosely_pinned | V::Bits::FULL.when(is_all)
}

/// Adds to the guard of `turn`, and gives the pieces whose moves need more care than its evasions.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn narrow<V: Backend>(turn: &mut Turn<'_, V, impl Cpu>, royals: V::Bits) -> V::Bits {
    let position = turn.view.position;
    let mut careful = gating::gates(position, turn.side);
    if has!(position, PARALYSIS) {
        turn.paralysed = paralysis::among(position, turn.side, turn.movers);
        turn.movers ^= turn.paralysed;
    }
    if has!(position, INDIRECT_CAPTURES) {
        careful |= indirect::capturers(position, turn.side);
    }
    // A test here would stand for every promotion choice, so none is made if the caller tests each move.
    if has!(position, TRADE_BAN) && turn.request.is_guarded::<V>() {
        careful |= trade_ban::narrow(turn, royals);
    }
    if has!(position, CHECK_BAN) && turn.request.is_guarded::<V>() {
        careful |= check_ban::narrow(turn, royals);
    }
    careful
}

/// A piece on its way to a square, from another or from the hand.
#[derive(Clone, Copy)]
pub(crate) struct Arriving<B> {
    /// A kind that attacks as it does.
    pub kind: Kind,
    /// Its move's origin or hand slot, and tag.
    pub from: u8,
    pub tag: u32,
    /// The square that it leaves, if any.
    pub vacated: B,
}

/// The part of `targets` that the rules leave to `piece`, by what it does from there.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn narrow_arrivals<V: Backend>(
    turn: &Turn<'_, V, impl Cpu>,
    piece: Arriving<V::Bits>,
    targets: V::Bits,
) -> V::Bits {
    if has!(turn.view.position, CHECK_BAN) && turn.request.is_guarded::<V>() {
        check_ban::without_checks(turn, piece, targets)
    } else {
        targets
    }
}

/// The part of `targets` that the rules leave to the one royal piece, which is of `kind`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn narrow_royal<V: Backend>(
    turn: &Turn<'_, V, impl Cpu>,
    kind: Kind,
    targets: V::Bits,
) -> V::Bits {
    let (position, royal) = (turn.view.position, (Piece { side: turn.side, kind }, turn.king()));
    if has!(position, ROYAL_BANS) {
        royal_bans::narrow(position, royal, turn.guard.check, targets)
    } else {
        targets
    }
}

/// The squares on which `by` cannot take a royal piece, whatever its paths.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn shelter<V: Backend>(position: &Position<V>, by: Side) -> V::Bits {
    if has!(position, BLAST) { blast::shelter(position, by) } else { V::Bits::EMPTY }
}

/// The friends in `view`, which are of `by`, that attack the enemy on `square`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn attackers<V: Backend>(view: View<'_, V>, by: Side, square: u8) -> V::Bits {
    let position = view.position;
    let pieces = match has!(position, ODD_ATTACKS) {
        true => odd_attackers(view, by, square),
        false => V::Generator::attackers(view, by, square),
    };
    if has!(position, BLAST) { blast::attackers(position, by, square, pieces) } else { pieces }
}

#[inline]
fn odd_attackers<V: Backend>(view: View<'_, V>, by: Side, square: u8) -> V::Bits {
    let position = view.position;
    if has!(position, TWO_BOARDS) {
        return boards::attackers(view, by, square);
    }
    let mut pieces = V::Generator::attackers(view, by, square);
    if has!(position, INDIRECT_CAPTURES) {
        pieces |= indirect::attackers(view, by, square);
    }
    pieces ^ paralysis::among(position, by, pieces)
}

/// The squares beside its own two that a capture by `side` on `to` can change.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn capture_spread<V: Backend>(position: &Position<V>, side: Side, to: u8) -> V::Bits {
    // A piece that the enemy gains may attack from anywhere.
    if has!(position, DEFECTION) || has!(position, REBIRTH) && rebirth::may_follow(position, to) {
        V::Bits::FULL
    } else if has!(position, BLAST) {
        blast::victims(position, side, to)
    } else {
        V::Bits::EMPTY
    }
}

/// Whether a capture is legal that changes the squares `changed`, on some of which a threat depends.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn allow_spread<V: Backend>(
    position: &Position<V>,
    (from, to): (u8, u8),
    changed: V::Bits,
) -> bool {
    if has!(position, CAPTURER_DIES) && !has!(position, REVIEWS) {
        blast::allows_fatal_capture(position, from, to, changed)
    } else {
        position.allows(Move::new(from, to, 0))
    }
}

/// Adds the moves that no path gives, drops aside.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn add_rule_moves<V: Backend>(turn: &Turn<'_, V, impl Cpu>, sink: &mut impl Sink<V>) -> Flow {
    let position = turn.view.position;
    if has!(position, CASTLING) {
        castling::add_tested(turn, sink)?;
    }
    if has!(position, EN_PASSANT) {
        en_passant::add_captures(turn, sink)?;
    }
    if has!(position, PROMOTES_IN_PLACE) {
        in_place::add_promotions(turn, sink)?;
    }
    if has!(position, PASSING) {
        passing::add_pass(turn, sink)?;
    }
    if has!(position, PARALYSIS) {
        paralysis::add_removals(turn, sink)?;
    }
    Flow::Continue(())
}
