//! Turns of several moves. See [`Turns`](crate::description::Turns).

use super::{en_passant, royalty};
use crate::backend::{Backend, has};
use crate::{Position, Side};

impl<V: Backend> Position<V> {
    /// The moves that the side to move has made in this turn. It is 0 unless a turn has several.
    #[must_use]
    #[inline]
    pub fn moves_made(&self) -> u8 {
        if has!(self, LONG_TURNS) { self.byte(self.layout().turn) } else { 0 }
    }

    /// The moves that it has left in this turn, unless a check or a pass ends that early.
    ///
    /// ```
    /// # use betza::{Position, Side};
    /// # use betza_variants::Marseillais;
    /// let mut position = Position::<Marseillais>::start();
    /// for text in ["e4", "e5"] {
    ///     position.play(position.parse_san(text)?)?;
    /// }
    /// assert_eq!((position.side_to_move(), position.moves_made(), position.moves_left()), (Side::Black, 1, 1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    #[inline]
    pub fn moves_left(&self) -> u8 {
        if has!(self, LONG_TURNS) {
            self.byte(self.layout().turn + 1) - self.moves_made()
        } else {
            1
        }
    }

    /// The side that made the last move.
    #[inline(always)]
    pub(crate) fn last_mover(&self) -> Side {
        if self.moves_made() > 0 { self.side_to_move() } else { !self.side_to_move() }
    }
}

/// Sets up the turn of the side to move, which has `made` some of its moves.
pub(crate) fn begin<V: Backend>(position: &mut Position<V>, made: u8) {
    let first = position.layout().turn;
    let length =
        position.description().turn_length(position.side_to_move(), position.fullmove_number());
    (*position.byte_mut(first), *position.byte_mut(first + 1)) = (made, length);
}

/// Counts the move that has just been made, and hands the turn over if that is the end of it.
#[inline(never)]
pub(super) fn advance<V: Backend>(position: &mut Position<V>, is_pass: bool, progress: bool) {
    // A move that takes the last royal piece may leave its own in check.
    let is_over = || has!(position, LOSES_ROYALS) && royalty::verdict(position).is_some();
    if position.moves_left() > 1
        && !is_pass
        && !position.is_in_check(!position.side_to_move())
        && !is_over()
    {
        position.run_clock(progress);
        *position.byte_mut(position.layout().turn) += 1;
    } else {
        position.hand_over(progress);
        begin(position, 0);
        en_passant::offer_passers(position);
    }
}
