//! What rules do while a move is played.

use crate::backend::{Backend, has};
use crate::bits::Bits;
use crate::moves::{Effects, tag};
use crate::position::{Code, Lifted};
use crate::rules::{
    blast, boards, castling, check_count, conversion, counting, defection, drops, en_passant,
    hands, long_turns, mating, paralysis, passing, trade_ban, unmoved, waiting,
};
use crate::{Kind, Move, Position};

/// Plays `mv` and returns `true`, if it is not one by a piece's paths.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn play_own_move<V: Backend>(position: &mut Position<V>, mv: Move<V>) -> bool {
    if has!(position, DROPS) && mv.class() == tag::DROP {
        drops::play(position, mv);
    } else if mv.is_removal() {
        paralysis::remove(position, mv.raw_from());
    } else if has!(position, MAY_STAY) && mv.is_pass() {
        passing::play(position);
    } else if has!(position, PLACES_WALLS) && mv.class() == tag::PASS && mv.effects.wall().is_some()
    {
        end_move(position, Memory::NONE, false);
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
    /// What it means for a count.
    pub change: counting::Change,
    /// Whether it gives up the rest of the turn.
    pub is_pass: bool,
}

impl Memory {
    pub const NONE: Memory =
        Memory { passes: 0, trade: None, change: counting::Change::None, is_pass: false };
    pub const PASS: Memory = Memory { is_pass: true, ..Memory::NONE };

    /// The memory of a move by a piece's paths.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn of<V: Backend>(position: &Position<V>, mv: Move<V>) -> Memory {
        let begins_trade = has!(position, TRADE_BAN) && trade_ban::is_begun_by(position, mv);
        let change = if has!(position, COUNTING) {
            counting::change(position, mv)
        } else {
            counting::Change::None
        };
        Memory { trade: begins_trade.then_some(mv.raw_to()), change, ..Memory::NONE }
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

/// A piece's way from one square to another by its paths.
#[derive(Clone, Copy)]
pub(crate) struct Step<B> {
    pub mover: Code,
    pub from: u8,
    pub to: u8,
    /// Whether the position had the piece as unmoved.
    pub was_tracked: bool,
    /// The walls among which it went.
    pub walls: B,
}

impl<B: Bits> Step<B> {
    /// The step that `mover` is about to make.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn of<V: Backend<Bits = B>>(
        position: &Position<V>,
        mover: Code,
        (from, to): (u8, u8),
        walls: B,
    ) -> Step<B> {
        Step { mover, from, to, was_tracked: position.unmoved_bits().has(from), walls }
    }
}

/// The side to move has lifted `victim` off the board for good.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn take<V: Backend>(position: &mut Position<V>, victim: Lifted) {
    if has!(position, CAPTURES_TO_HAND) {
        hands::take(position, victim, position.side_to_move());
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
    if has!(position, LONG_TURNS) {
        *position.set_mut(position.layout().passers) &= !squares;
    }
}

/// The pieces that the side to move has moved stand on the ends of these `ways`, and their victims are gone.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn after_landing<V: Backend, const N: usize>(
    position: &mut Position<V>,
    ways: [(u8, u8); N],
) {
    if has!(position, TWO_BOARDS) {
        let arrived = ways.iter().fold(V::Bits::EMPTY, |all, way| all | V::Bits::bit(way.1));
        boards::cross(position, V::Bits::bit(ways[0].0), arrived);
    }
    if has!(position, WAITING) {
        ways.iter().for_each(|way| waiting::enter(position, way.0));
    }
}

/// A piece of `kind` has come to `to`, by its paths or by a drop.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn after_arrival<V: Backend>(
    position: &mut Position<V>,
    kind: Kind,
    to: u8,
    is_drop: bool,
) {
    if has!(position, ARRIVALS_ACT) {
        if has!(position, CONVERSION) {
            conversion::convert(position, kind, to, is_drop);
        }
        if has!(position, DISTURBS) {
            unmoved::disturb(position, kind, to);
        }
    }
}

/// A piece that was of `capturer` has captured, and landed on `to`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn after_capture<V: Backend>(position: &mut Position<V>, capturer: Kind, to: u8) {
    if has!(position, BLAST) {
        blast::explode(position, capturer, to);
    }
    if has!(position, DEFECTION) {
        defection::defect(position, capturer, to);
    }
}

/// The pieces have moved. `progress` resets the clock.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn end_move<V: Backend>(position: &mut Position<V>, memory: Memory, progress: bool) {
    memory.store(position);
    if has!(position, EN_PASSANT) {
        position.set_en_passant(V::Bits::EMPTY, 0);
    }
    if has!(position, WAITING) {
        waiting::lapse(position);
    }
    if has!(position, LONG_TURNS) {
        long_turns::advance(position, memory.is_pass, progress);
    } else {
        position.hand_over(progress);
    }
    if has!(position, COUNTS_CHECKS) {
        check_count::count(position);
    }
    if has!(position, COUNTING) {
        counting::advance(position, memory.change);
    }
    if has!(position, PREPARES_MATE) {
        mating::note_check(position);
    }
}

/// A move has ended that was no more than `step`, and captured nothing unless `captures`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn after_step<V: Backend>(
    position: &mut Position<V>,
    step: Step<V::Bits>,
    captures: bool,
) {
    if has!(position, EN_PASSANT)
        && en_passant::is_watched(position, step.mover, step.to)
        && !captures
    {
        en_passant::offer(position, step);
    }
}
