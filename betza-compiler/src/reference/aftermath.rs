//! What becomes of a capturer and its victims: a change of sides, and rebirth.

use betza_runtime::__private::{Cell, Setup};
use betza_runtime::{Piece, Region, Square};

use super::Interpreter;

impl Interpreter<'_> {
    /// Lets what was `capturer` change sides on `to`, if it does so.
    pub(super) fn defect(&self, result: &mut Setup, capturer: Piece, to: Square) {
        let kinds = self.description.convertible[(!capturer.side).index()];
        if let Some(cell) = &mut result.cells[to.index()]
            && self.rules.piece(capturer.side, capturer.kind).defects
            && kinds.contains(cell.piece.kind)
        {
            cell.piece.side = !capturer.side;
            self.revoke_rights(result, Region::from_iter([to]));
        }
    }

    /// Brings the `victims` of `setup` home in `result`.
    pub(super) fn revive(&self, setup: &Setup, result: &mut Setup, victims: Region) {
        let grid = self.description.grid();
        for (square, piece) in victims.iter().filter_map(|it| Some((it, setup.piece_at(it)?))) {
            let home =
                self.rules.piece(piece.side, piece.kind).homes.get(usize::from(grid.bit(square)));
            let Some(home) =
                home.and_then(|&it| Some(grid.square(it?))).filter(|&it| result.is_empty(it))
            else {
                continue;
            };
            result.cells[home.index()] = Some(Cell { piece, origin: None });
            let info = self.description.sided(piece.side, piece.kind);
            if info.is_some_and(|info| info.tracked && info.initial.contains(home)) {
                result.unmoved.insert(home);
            }
            for way in self.description.castling[piece.side.index()].iter() {
                let has_king =
                    result.piece_at(way.king_from) == Some(Piece { kind: way.king, ..piece });
                if self.description.castles_after_rebirth
                    && (way.partner, way.partner_from) == (piece.kind, home)
                    && has_king
                    && result.unmoved.contains(way.king_from)
                {
                    result.castling = result.castling | Region::from_iter([way.king_from, home]);
                }
            }
        }
    }
}
