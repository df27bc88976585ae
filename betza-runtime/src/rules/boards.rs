//! Two boards, between which the pieces cross. See [`Description::has_two_boards`](crate::Description).
//!
//! No square has a piece on both, so a position is the two laid over each other, with a set that tells them apart.

use crate::backend::switches::Switches;
use crate::backend::{Backend, Generator, has};
use crate::bits::{BASELINE, Bits};
use crate::generate::{Request, Turn, View};
use crate::moves::Buffer;
use crate::{Move, Position, Side, SquareSet};

impl<V: Backend> Position<V> {
    /// The pieces that stand on the second board, in a variant that has two.
    #[must_use]
    #[inline]
    pub fn second_board(&self) -> SquareSet<V> {
        SquareSet(if has!(self, TWO_BOARDS) {
            self.set(self.layout().second_board)
        } else {
            V::Bits::EMPTY
        })
    }
}

/// A set that has the pieces on the board of the one on `square`, and no others.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn around<V: Backend>(position: &Position<V>, square: u8) -> V::Bits {
    let second = position.second_board().0;
    if second.has(square) { second } else { !second }
}

/// Whether the position is a copy with one board, on which moves are found but not judged.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn is_one_of_two<V: Backend>(position: &Position<V>) -> bool {
    has!(position, TWO_BOARDS) && position.byte(position.layout().one_board) != 0
}

/// The pieces that have gone from the squares `left` to `arrived` cross over.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn cross<V: Backend>(position: &mut Position<V>, left: V::Bits, arrived: V::Bits) {
    let second = position.second_board().0;
    let stayed = second & position.all_bits() & !arrived;
    *position.set_mut(position.layout().second_board) =
        stayed | arrived.when((second & left).none());
}

/// The friends whose paths capture on `square`: on its piece's board, or on either if it is empty.
#[inline]
pub(super) fn attackers<V: Backend>(view: View<'_, V>, by: Side, square: u8) -> V::Bits {
    let (position, board) = (view.position, around(view.position, square));
    let on = |board: V::Bits| {
        let view = View::with(
            position,
            view.friends & board,
            view.enemies & (board | V::Bits::bit(square)),
        );
        V::Generator::attackers(view, by, square)
    };
    if position.all_bits().has(square) { on(board) } else { on(board) | on(!board) }
}

/// Whether `mv`, which leads to `next`, leaves a royal piece attacked on its board before it crosses over.
pub(super) fn is_unsafe_at_home<V: Backend>(
    position: &Position<V>,
    mv: Move<V>,
    next: &Position<V>,
) -> bool {
    let (side, board) = (position.side_to_move(), around(position, mv.raw_from()));
    if mv.is_pass() || (position.royal_bits(side) & board).none() && mv.promotion().is_none() {
        return false;
    }
    let was_second = position.second_board().0.has(mv.raw_from());
    next.with_copy(|before| {
        *before.set_mut(position.layout().second_board) ^= landings(position, mv);
        let second = before.second_board().0;
        let royals = before.royal_bits(side) & if was_second { second } else { !second };
        royals.squares().any(|royal| before.attacker_bits(royal, !side).any())
    })
}

/// The squares on which the pieces of `mv` end.
#[cfg_attr(not(debug_assertions), inline(always))]
fn landings<V: Backend>(position: &Position<V>, mv: Move<V>) -> V::Bits {
    if !mv.is_castling() {
        return V::Bits::bit(mv.raw_to());
    }
    let rule = position.castlings(position.side_to_move())[mv.castling_rule()];
    V::Bits::bit(rule.king_to) | V::Bits::bit(rule.partner_to)
}

/// Appends the legal moves that `request` asks for, board by board.
#[inline(never)]
pub(crate) fn list<V: Backend>(
    position: &Position<V>,
    request: &Request<V::Bits>,
    list: &mut V::Buffer,
) {
    let (side, second) = (position.side_to_move(), position.second_board().0);
    for other in [second, position.all_bits() & !second] {
        let first = list.moves().len();
        let doubtful = position.with_copy(|board| {
            isolate(board, other);
            V::Generator::list(board, &request.to(!other).unguarded(), list);
            doubtful(position, board)
        });
        let (own, is_royal_here) =
            (position.side_bits(side), (position.royal_bits(side) & !other).any());
        // A capture empties two squares of its board, which may open a line that neither blocked alone.
        let captures =
            (position.all_bits() & !own).when(is_royal_here || has!(position, CAPTURES_GIVE));
        list.retain_from(first, |mv| {
            let is_sure =
                mv.is_plain() && !doubtful.has(mv.raw_from()) && !captures.has(mv.raw_to());
            is_sure || (landings(position, mv) & other).none() && position.allows(mv)
        });
    }
}

/// Makes a copy that of one board, by leaving out the pieces of the `other`.
#[cfg_attr(not(debug_assertions), inline(always))]
fn isolate<V: Backend>(board: &mut Position<V>, other: V::Bits) {
    let layout = *board.layout();
    if board.en_passant_bits().any() {
        super::en_passant::spare(board, other);
    }
    board.hide(other);
    (*board.set_mut(layout.second_board), *board.byte_mut(layout.one_board)) = (V::Bits::EMPTY, 1);
    if has!(board, CASTLING) {
        *board.set_mut(layout.castling) &= !other;
    }
}

/// The pieces of `board`, which is one of those of `position`, whose plain moves need a test even if they are quiet.
#[cfg_attr(not(debug_assertions), inline(always))]
fn doubtful<V: Backend>(position: &Position<V>, board: &Position<V>) -> V::Bits {
    let (side, royals) = (position.side_to_move(), position.royal_bits(position.side_to_move()));
    let has_exact_masks =
        !position.switches().intersects(Switches::TESTS_MOVES | Switches::TESTS_ALL_MOVES);
    if !has_exact_masks || position.are_several(royals) {
        V::Bits::FULL
    } else if (royals & board.all_bits()).none() {
        V::Bits::FULL.when(position.is_check())
    } else {
        let guard = Turn::guard_of(BASELINE, board, side, royals.first());
        guard.pinned | royals | V::Bits::FULL.when(guard.check)
    }
}
