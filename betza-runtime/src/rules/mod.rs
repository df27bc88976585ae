//! The rules that are not paths, a file each, and the fixed points at which play calls them.
//!
//! Each point lists its rules in order, behind their switches. A rule that only says which moves are
//! allowed, or which squares it can change, is right without more: its moves are tested by playing them.

pub mod blast;
pub mod castling;
pub mod check_ban;
pub mod check_count;
pub mod continued_capture;
pub mod drops;
pub mod en_passant;
pub mod endings;
pub mod facing;
pub mod gating;
pub mod hands;
pub mod kind_bans;
pub mod passing;
pub mod promotion;
pub mod royalty;
pub mod trade_ban;
pub mod unmoved;

use crate::backend::switches::Switches;
use crate::backend::{Backend, Generator, has};
use crate::bits::{Bits, Cpu};
use crate::generate::{Flow, Sink, Turn};
use crate::moves::tag;
use crate::position::{Code, Lifted};
use crate::{Kind, Move, Outcome, Position, Side};

// Narrowing the targets.

/// The pieces for which masks cannot tell which moves are legal, so that each must be played. It is
/// `FULL` if that goes for every move, drops included.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn beyond_masks<V: Backend>(position: &Position<V>) -> V::Bits {
    let is_all = has!(position, TESTS_ALL_MOVES)
        || has!(position, ANSWERS_FACING) && facing::royals_face(position)
        || has!(position, BLAST) && blast::has_several_royals(position)
        || has!(position, CHECK_BAN) && check_ban::defeats_masks(position);
    if is_all {
        V::Bits::FULL
    } else if has!(position, DECISIVE_PROMOTIONS) {
        promotion::deciders(position)
    } else {
        V::Bits::EMPTY
    }
}

/// Adds to the guard of `turn`, and gives the pieces whose moves need more care than its evasions.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn narrow<V: Backend>(turn: &mut Turn<'_, V, impl Cpu>, royals: V::Bits) -> V::Bits {
    let position = turn.view.position;
    let mut careful = gating::gates(position, turn.side);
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

/// The squares on which `by` cannot take a royal piece, whatever its paths.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn shelter<V: Backend>(position: &Position<V>, by: Side) -> V::Bits {
    if has!(position, BLAST) { blast::shelter(position, by) } else { V::Bits::EMPTY }
}

/// Of the pieces of `by` whose paths capture on `square`, those that attack it.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn attackers<V: Backend>(
    position: &Position<V>,
    by: Side,
    square: u8,
    pieces: V::Bits,
) -> V::Bits {
    if has!(position, BLAST) { blast::attackers(position, by, square, pieces) } else { pieces }
}

/// The squares beside its own two that a capture by `side` on `to` can change.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn capture_spread<V: Backend>(position: &Position<V>, side: Side, to: u8) -> V::Bits {
    if has!(position, BLAST) { blast::victims(position, side, to) } else { V::Bits::EMPTY }
}

/// Whether a capture is legal that changes the squares `changed`, on some of which a threat depends.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn allow_spread<V: Backend>(
    position: &Position<V>,
    (from, to): (u8, u8),
    changed: V::Bits,
) -> bool {
    if has!(position, CAPTURER_DIES) {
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
    if has!(position, PASSING) {
        passing::add_pass(turn, sink)?;
    }
    Flow::Continue(())
}

/// Whether any rule forbids a move that a piece is able to make.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn may_forbid<V: Backend>(position: &Position<V>) -> bool {
    has!(position, ROYALS) || has!(position, TRADE_BAN)
}

/// Whether a move that takes `victims` is allowed just if no path then reaches the mover's royal piece,
/// whatever the kind of the piece that has moved.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn only_threats_decide<V: Backend>(position: &Position<V>, victims: V::Bits) -> bool {
    let others = position.switches().difference(Switches::BLIND_TO_THREATS | Switches::TRADE_BAN);
    // A capture can reopen a promotion, at which the enemy's chain of captures then stops.
    let counts_pieces = has!(position, CONTINUED_CAPTURE) && has!(position, PROMOTION_LIMITS);
    others.is_empty()
        && !counts_pieces
        && !(has!(position, TRADE_BAN) && trade_ban::concerns(position, victims))
}

/// Whether the rules allow `mv`, which leads from `position` to `next`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn allow<V: Backend>(position: &Position<V>, mv: Move<V>, next: &Position<V>) -> bool {
    if has!(position, GATING) && !gating::allows(position, mv) {
        return false;
    }
    if has!(position, ANSWERS_FACING)
        && let Some(is_allowed) = facing::settles(position, mv, next)
    {
        return is_allowed;
    }
    royalty::allows(position, mv, next)
        && !(has!(position, CHECK_BAN) && next.is_check())
        && !(has!(position, TRADE_BAN) && trade_ban::forbids(position, mv, next))
}

// Playing a move.

/// Plays `mv` and returns `true`, if it is not one by a piece's paths.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn play_own_move<V: Backend>(position: &mut Position<V>, mv: Move<V>) -> bool {
    if has!(position, DROPS) && mv.class() == tag::DROP {
        drops::play(position, mv);
    } else if has!(position, MAY_STAY) && mv.is_pass() {
        passing::play(position);
    } else if has!(position, CASTLING) && mv.is_castling() {
        castling::play(position, mv);
    } else {
        return false;
    }
    true
}

/// What the rules remember of a move, as it is known before the pieces move.
#[derive(Clone, Copy)]
pub(crate) struct Memory {
    /// The passes running.
    pub passes: u8,
    /// Where it ends, if it begins a banned trade.
    pub trade: Option<u8>,
}

impl Memory {
    pub const NONE: Memory = Memory { passes: 0, trade: None };

    /// The memory of a move by a piece's paths.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn of<V: Backend>(position: &Position<V>, mv: Move<V>) -> Memory {
        let begins_trade = has!(position, TRADE_BAN) && trade_ban::is_begun_by(position, mv);
        Memory { trade: begins_trade.then_some(mv.raw_to()), ..Memory::NONE }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn store<V: Backend>(self, position: &mut Position<V>) {
        if has!(position, COUNTS_PASSES) {
            passing::set_passes(position, self.passes);
        }
        if has!(position, TRADE_BAN) {
            trade_ban::set_last(position, self.trade);
        }
    }
}

/// The side to move has lifted `victim` off the board for good.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn take<V: Backend>(position: &mut Position<V>, victim: Lifted) {
    if has!(position, CAPTURES_TO_HAND) {
        hands::take(position, victim);
    }
}

/// The pieces that stood on `squares` have moved or gone.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn touch<V: Backend>(position: &mut Position<V>, squares: V::Bits) {
    if has!(position, TRACKS_UNMOVED) {
        unmoved::touch(position, squares);
    }
    if has!(position, CASTLING) {
        castling::touch(position, squares);
    }
}

/// A capturer has landed on `to`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn after_capture<V: Backend>(position: &mut Position<V>, to: u8) {
    if has!(position, BLAST) {
        blast::explode(position, to);
    }
}

/// The pieces have moved. `progress` resets the clock.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn end_move<V: Backend>(position: &mut Position<V>, memory: Memory, progress: bool) {
    memory.store(position);
    if has!(position, EN_PASSANT) {
        position.set_en_passant(V::Bits::EMPTY, 0);
    }
    position.hand_over(progress);
    if has!(position, COUNTS_CHECKS) {
        check_count::count(position);
    }
}

/// A move has ended in which `mover` went from one square to another by its paths, and captured nothing
/// unless `captures`. `was_tracked` tells that the position had it as unmoved.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn after_step<V: Backend>(
    position: &mut Position<V>,
    mover: Code,
    (from, to): (u8, u8),
    captures: bool,
    was_tracked: bool,
) {
    if has!(position, EN_PASSANT) && en_passant::is_watched(position, mover, to) && !captures {
        en_passant::offer(position, mover.piece(), from, to, was_tracked);
    }
}

// The verdict.

/// The outcome if a rule has decided the position, which then has no moves.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn verdict<V: Backend>(position: &Position<V>) -> Option<Outcome> {
    if has!(position, LOSES_ROYALS)
        && let Some(outcome) = royalty::verdict(position)
    {
        return Some(outcome);
    }
    if has!(position, DECISIVE_ENDINGS) { V::Generator::ending(position) } else { None }
}
