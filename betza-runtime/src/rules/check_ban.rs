//! The ban on giving check. Any move is settled by playing it; the enemy's masks spare most of that.

use crate::backend::{Backend, Generator, has};
use crate::bits::Bits;
use crate::generate::{Turn, View};
use crate::moves::Buffer;
use crate::{Piece, Position};

/// Of the moves of `list` from index `first` on, which are otherwise legal, keeps those that give no check.
#[inline]
pub(crate) fn retain<V: Backend>(position: &Position<V>, list: &mut V::Buffer, first: usize) {
    let enemy = Turn::new(position, !position.side_to_move(), V::ALL_MOVES);
    let (guard, side) = (&enemy.guard, position.side_to_move());
    if has!(position, MOVES_SPREAD) || !enemy.guarded || guard.check {
        return list.retain_from(first, |mv| !position.gives_check(mv));
    }
    // The enemy could make any other move without a test, so only the mover can give check by it.
    let uncovering = guard.pinned | guard.test_from | position.royal_bits(side);
    let screening = guard.test_to | !guard.evasions;
    list.retain_from(first, |mv| {
        let (from, to) = (mv.raw_from(), mv.raw_to());
        if !mv.is_plain() || uncovering.has(from) || screening.has(to) {
            return !position.gives_check(mv);
        }
        let mover = position.code(from).piece();
        let sources = position.constants().check_sources[mover.kind.index()].at(side, guard.king);
        !(sources.has(to) && attacks_after(&enemy, mover, from, to) && position.gives_check(mv))
    });
}

/// Whether the paths of `mover` reach the royal piece of `enemy` once it has gone from `from` to `to`.
#[inline]
fn attacks_after<V: Backend>(enemy: &Turn<'_, V>, mover: Piece, from: u8, to: u8) -> bool {
    let (view, landed) = (enemy.view, V::Bits::bit(to));
    let after = View::with(
        view.position,
        view.enemies ^ V::Bits::bit(from) ^ landed,
        view.friends & !landed,
    );
    V::Generator::reach(after, mover, to).captures.has(enemy.guard.king)
}
