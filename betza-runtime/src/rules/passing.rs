//! Passing, and the passes running that can end a game.

use super::endings::decide;
use super::{Memory, facing};
use crate::backend::{Backend, has};
use crate::bits::{Bits, Cpu};
use crate::description::{Passing, Payoff};
use crate::generate::{Flow, Sink, Turn};
use crate::moves::tag;
use crate::{Move, Outcome, Position, Reason, Side};

/// The square that a pass by the side to move bears: that of its first royal piece, or else its first piece.
#[cfg_attr(not(debug_assertions), inline(always))]
fn square<V: Backend>(position: &Position<V>) -> Option<u8> {
    let side = position.side_to_move();
    let royals = position.royal_bits(side);
    if royals.any() { royals } else { position.side_bits(side) }.squares().next()
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn may_pass<V: Backend>(position: &Position<V>, when: Passing) -> bool {
    let [white, black] = position.description().passing;
    when == if position.side_to_move() == Side::White { white } else { black }
}

/// The pass that the side to move has if it has no other move.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn when_stuck<V: Backend>(position: &Position<V>) -> Option<Move<V>> {
    (has!(position, STUCK_PASS) && may_pass(position, Passing::WhenStuck)).then_some(())?;
    let pass = square(position).map(|square| Move::new(square, square, tag::PASS));
    pass.filter(|_| !position.is_check())
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn add_pass<V: Backend>(turn: &Turn<'_, V, impl Cpu>, sink: &mut impl Sink<V>) -> Flow {
    match square(turn.view.position) {
        Some(square)
            if may_pass(turn.view.position, Passing::Always)
                && turn.request.wants_stay(square)
                && !turn.guard.check =>
        {
            sink.single(Move::new(square, square, tag::PASS))
        }
        _ => Flow::Continue(()),
    }
}

/// Whether the piece's move `mv` is the same as the side's pass.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn is_sides_pass<V: Backend>(position: &Position<V>, mv: Move<V>) -> bool {
    has!(position, PASSING)
        && mv.is_pass()
        && may_pass(position, Passing::Always)
        && square(position) == Some(mv.raw_from())
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn play<V: Backend>(position: &mut Position<V>) {
    let is_facing = has!(position, ANSWERS_FACING) && facing::royals_face(position);
    let passes = if is_facing { 2 } else { (passes(position) + 1).min(2) };
    super::end_move(position, Memory { passes, ..Memory::PASS }, false);
}

/// The passes running, up to 2, in a variant that they can end.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn passes<V: Backend>(position: &Position<V>) -> u8 {
    if has!(position, COUNTS_PASSES) { position.byte(position.layout().passes) } else { 0 }
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn set_passes<V: Backend>(position: &mut Position<V>, passes: u8) {
    *position.byte_mut(position.layout().passes) = passes;
}

/// See [`Ending::Passes`](crate::description::Ending::Passes).
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn verdict<V: Backend>(position: &Position<V>, payoff: Payoff) -> Option<Outcome> {
    if passes(position) < 2 {
        return None;
    }
    decide(position, !position.side_to_move(), payoff, Reason::Passes)
}
