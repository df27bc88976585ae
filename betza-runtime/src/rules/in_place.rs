//! Promotion as a move of its own. See [`InPlace`]. It is rare, so each one is played to test it.

use super::promotion;
use crate::backend::Backend;
use crate::bits::{Bits, Cpu};
use crate::description::{InPlace, Promotion};
use crate::generate::{Flow, Reach, Request, Sink, Turn, View};
use crate::moves::{Buffer, tag};
use crate::position::Lifted;
use crate::{Kind, Move, Piece, Position};

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn add_promotions<V: Backend>(
    turn: &Turn<'_, V, impl Cpu>,
    sink: &mut impl Sink<V>,
) -> Flow {
    let (position, request, side) = (turn.view.position, turn.request, turn.side);
    for &kind in &*position.constants().in_place_promoters[side.index()] {
        let Some(promotion @ Promotion { in_place: Some(rule), .. }) =
            promotion::of(position, Piece { side, kind })
        else {
            continue;
        };
        let own = turn.view.kind(kind) & turn.view.friends;
        let ready =
            turn.movers & if rule.when_last && !own.many() { own } else { own & rule.region };
        for &new in promotion.choices.iter().filter(|_| ready.any()) {
            if promotion::is_open(position, side, new) {
                sink.found_by(|moves| add_each(position, request, rule, (ready, new), moves))?;
            }
        }
    }
    Flow::Continue(())
}

/// Appends the legal ways for each of `pieces` to become `kind`.
#[inline(never)]
fn add_each<V: Backend>(
    position: &Position<V>,
    request: &Request<V::Bits>,
    rule: &InPlace<V::Bits>,
    (pieces, kind): (V::Bits, Kind),
    moves: &mut V::Buffer,
) {
    for from in pieces.squares() {
        let steps = if rule.steps { steps(position, from, kind) } else { V::Bits::EMPTY };
        for to in ((steps | V::Bits::bit(from)) & request.quiet).squares() {
            let mv = Move::new(from, to, tag::kind(kind));
            let is_harmless = || position.trying(mv, |next| !attacks(next, to) && !next.is_check());
            if (rule.may_attack || is_harmless()) && position.allows(mv) {
                moves.push(mv);
            }
        }
    }
}

/// Where the piece on `from` could go as `kind`, but for the squares on which its own moves promote.
fn steps<V: Backend>(position: &Position<V>, from: u8, kind: Kind) -> V::Bits {
    let quiet = |position: &Position<V>| reach(position, from).quiet & position.empty_bits();
    let zone = promotion::of(position, position.code(from).piece())
        .map_or(V::Bits::EMPTY, |promotion| promotion.squares(from, V::Bits::EMPTY));
    let as_new = position.with_copy(|promoted| {
        let piece: Lifted = promoted.lift(from);
        promoted.put(from, promotion::promoted(position, piece, kind));
        super::touch(promoted, V::Bits::bit(from));
        quiet(promoted)
    });
    as_new & !(quiet(position) & zone)
}

fn reach<V: Backend>(position: &Position<V>, from: u8) -> Reach<V::Bits> {
    let piece = position.code(from).piece();
    View::of(position, piece.side).reach(piece, from)
}

/// Whether the piece on `square` attacks an enemy.
fn attacks<V: Backend>(position: &Position<V>, square: u8) -> bool {
    (reach(position, square).captures & position.side_bits(!position.code(square).side())).any()
}
