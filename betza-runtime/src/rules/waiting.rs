//! Pieces that wait behind the first rank, and enter when the piece in front leaves.

use super::royalty;
use crate::backend::{Backend, has};
use crate::bits::Bits;
use crate::board::setup::Setup;
use crate::position::{Code, Lifted};
use crate::{Kind, Move, Position, Side, Square};

impl<V: Backend> Position<V> {
    /// The kind that waits behind the piece on `square`, and enters when that leaves.
    #[must_use]
    pub fn waiting_behind(&self, square: Square) -> Option<Kind> {
        let square = self.grid().checked_bit(square)?;
        sets(self).find(|&(index, _)| self.set(index).has(square)).map(|it| it.1)
    }

    /// How many pieces of `kind` wait to enter for `side`.
    #[must_use]
    #[inline]
    pub fn count_waiting(&self, side: Side, kind: Kind) -> u32 {
        let set = sets(self).find(|it| it.1 == kind);
        set.map_or(0, |(index, _)| (self.set(index) & self.side_bits(side)).count())
    }
}

/// The index of each bitboard, with its kind.
#[cfg_attr(not(debug_assertions), inline(always))]
fn sets<V: Backend>(position: &Position<V>) -> impl Iterator<Item = (usize, Kind)> {
    let kinds = if has!(position, WAITING) { &*position.constants().waiting } else { &[] };
    (position.layout().waiting..).zip(kinds.iter().copied())
}

/// The pieces that have one behind them.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn fronts<V: Backend>(position: &Position<V>) -> V::Bits {
    sets(position).fold(V::Bits::EMPTY, |all, (index, _)| all | position.set(index))
}

pub(crate) fn load<V: Backend>(position: &mut Position<V>, setup: &Setup) {
    for (file, piece) in setup.waiting_pieces() {
        let front = position.grid().bit(position.description().first_square(piece.side, file));
        let set = sets(position).find(|it| it.1 == piece.kind);
        set.into_iter().for_each(|(index, _)| *position.set_mut(index) |= V::Bits::bit(front));
    }
}

/// See [`Setup::waiting`].
pub(crate) fn by_file<V: Backend>(position: &Position<V>) -> [[Option<Kind>; 16]; 2] {
    let mut waiting = [[None; 16]; 2];
    for front in fronts(position).squares() {
        let square = position.grid().square(front);
        waiting[position.code(front).side().index()][usize::from(square.file())] =
            position.waiting_behind(square);
    }
    waiting
}

/// A piece of the side to move has left `square`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn enter<V: Backend>(position: &mut Position<V>, square: u8) {
    let set = sets(position).find(|&(index, _)| position.set(index).has(square));
    if let Some((index, kind)) = set.filter(|_| position.empty_bits().has(square)) {
        *position.set_mut(index) ^= V::Bits::bit(square);
        position
            .put(square, Lifted { code: Code::new(position.side_to_move(), kind), origin: None });
    }
}

/// Takes away those that have no friend in front of them any more.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn lapse<V: Backend>(position: &mut Position<V>) {
    let last_square = (position.grid().size() - 1) as u8;
    let friends = position.side_bits(Side::White) & position.rank_bits(0)
        | position.side_bits(Side::Black) & position.rank_bits(last_square);
    (position.layout().waiting..position.layout().sets)
        .for_each(|index| *position.set_mut(index) &= friends);
}

/// Whether `mv` keeps the royal piece safe only by a piece that enters.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn parries<V: Backend>(position: &Position<V>, mv: Move<V>, next: &Position<V>) -> bool {
    let side = position.side_to_move();
    let entered =
        fronts(position) & !fronts(next) & position.side_bits(side) & next.side_bits(side);
    entered.any()
        && next.with_copy(|without| {
            without.hide(entered);
            !royalty::allows(position, mv, without)
        })
}
