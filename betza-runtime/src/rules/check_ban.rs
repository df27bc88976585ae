//! The ban on giving check. Any move is settled by playing it; the enemy's masks spare most of that.

use crate::backend::{Backend, Generator, has};
use crate::bits::Bits;
use crate::generate::{Turn, View};
use crate::moves::Buffer;
use crate::{Move, Position};

/// Of the moves of `list` from index `first` on, which are otherwise legal, keeps those that give no check.
#[inline]
pub(crate) fn retain<V: Backend>(position: &Position<V>, list: &mut V::Buffer, first: usize) {
    let enemy = Turn::new(position, !position.side_to_move(), V::ALL_MOVES);
    list.retain_from(first, |mv| is_unaffected(&enemy, mv) || !position.gives_check(mv));
}

/// Whether `mv` surely does not check the royal piece of `enemy`: that side could make it without a
/// test, and the mover does not attack from where it lands.
#[cfg_attr(not(debug_assertions), inline(always))]
fn is_unaffected<V: Backend>(enemy: &Turn<'_, V>, mv: Move<V>) -> bool {
    let (position, guard) = (enemy.view.position, &enemy.guard);
    let (from, to) = (V::Bits::bit(mv.raw_from()), V::Bits::bit(mv.raw_to()));
    let careful = guard.pinned | guard.test_from | position.royal_bits(!enemy.side);
    let doubtful = (from & careful) | (to & (guard.test_to | !guard.evasions));
    if has!(position, MOVES_SPREAD) || !enemy.guarded || guard.check {
        return false;
    }
    if !mv.is_plain() || doubtful.any() {
        return false;
    }
    let after = View::with(position, enemy.view.enemies ^ from ^ to, enemy.view.friends & !to);
    let mover = position.code(mv.raw_from()).piece();
    !V::Generator::reach(after, mover, mv.raw_to()).captures.has(guard.king)
}
