//! Two boards, between which the pieces cross.

use std::borrow::Cow;

use betza_runtime::__private::{EnPassant, Setup};
use betza_runtime::{Region, Square};

use super::Interpreter;

impl Interpreter<'_> {
    /// The board of the piece on `square` by itself, as a position of one board.
    pub(super) fn board_of<'s>(&self, setup: &'s Setup, square: Square) -> Cow<'s, Setup> {
        if !self.description.has_two_boards {
            return Cow::Borrowed(setup);
        }
        let mut board = Setup { second_board: Region::EMPTY, ..setup.clone() };
        for (other, _) in setup.pieces().filter(|&(other, _)| !are_together(setup, square, other)) {
            board.cells[other.index()] = None;
        }
        let has_victim = |&target: &Square| {
            self.en_passant_victim(setup, target).is_some_and(|it| are_together(setup, square, it))
        };
        board.en_passant = setup
            .en_passant
            .map(|it| EnPassant { targets: it.targets.iter().filter(has_victim).collect(), ..it });
        Cow::Owned(board)
    }

    /// Puts the pieces that have `arrived` in `result` on the other board than that of the piece that was on `from`.
    pub(super) fn cross(&self, setup: &Setup, result: &mut Setup, from: Square, arrived: Region) {
        let stays =
            |&square: &Square| result.piece_at(square).is_some() && !arrived.contains(square);
        result.second_board = setup.second_board.iter().filter(stays).collect();
        if self.description.has_two_boards && !setup.second_board.contains(from) {
            result.second_board = result.second_board | arrived;
        }
    }

    /// Whether the move from `from` that leads to `result` is safe on its own board, before its pieces cross.
    pub(super) fn is_safe_at_home(
        &self,
        setup: &Setup,
        result: &Setup,
        from: Square,
        arrived: Region,
    ) -> bool {
        let (Some(landed), true) = (arrived.iter().next(), self.description.has_two_boards) else {
            return true;
        };
        let mut before = Setup { second_board: result.second_board - arrived, ..result.clone() };
        if setup.second_board.contains(from) {
            before.second_board = before.second_board | arrived;
        }
        !self.is_in_check(&self.board_of(&before, landed), setup.side_to_move)
    }
}

/// Whether `other` is empty, or has a piece on the board of that on `square`.
pub(super) fn is_open_to(setup: &Setup, square: Square, other: Square) -> bool {
    setup.piece_at(other).is_none() || are_together(setup, square, other)
}

fn are_together(setup: &Setup, one: Square, other: Square) -> bool {
    setup.second_board.contains(one) == setup.second_board.contains(other)
}
