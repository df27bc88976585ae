//! Pieces that wait behind the first rank.

use betza_runtime::__private::{Cell, Setup};
use betza_runtime::{Region, Side};

use super::Interpreter;

impl Interpreter<'_> {
    /// Brings in those of `side` behind the squares that its pieces have `left`, where these are empty.
    pub(super) fn enter_waiting(&self, result: &mut Setup, side: Side, left: Region) {
        for (file, piece) in Vec::from_iter(result.waiting_pieces()) {
            let square = self.description.first_square(side, file);
            if piece.side == side && left.contains(square) && result.is_empty(square) {
                result.cells[square.index()] = Some(Cell { piece, origin: None });
                result.waiting[side.index()][usize::from(file)] = None;
            }
        }
    }

    /// Takes away those with no friend in front of them.
    pub(super) fn lose_waiting(&self, result: &mut Setup) {
        for (file, piece) in Vec::from_iter(result.waiting_pieces()) {
            if result
                .piece_at(self.description.first_square(piece.side, file))
                .is_none_or(|it| it.side != piece.side)
            {
                result.waiting[piece.side.index()][usize::from(file)] = None;
            }
        }
    }

    /// `after` without the pieces that have entered since `before`, if there are any.
    pub(super) fn without_entered(&self, before: &Setup, after: &Setup) -> Option<Setup> {
        let mut without = None;
        for (file, piece) in before.waiting_pieces() {
            let square = self.description.first_square(piece.side, file);
            if after.waiting[piece.side.index()][usize::from(file)].is_none()
                && after.piece_at(square) == Some(piece)
            {
                without.get_or_insert_with(|| after.clone()).cells[square.index()] = None;
            }
        }
        without
    }
}
