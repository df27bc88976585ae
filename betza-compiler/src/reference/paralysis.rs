//! Pieces that paralyse others.

use betza_runtime::__private::Setup;
use betza_runtime::{Region, Square};

use super::{COMPASS, Interpreter, Origin, Transition};

impl Interpreter<'_> {
    /// Whether an enemy paralyses the piece on `square`.
    #[must_use]
    pub fn is_paralysed(&self, setup: &Setup, square: Square) -> bool {
        let Some(victim) = setup.piece_at(square) else { return false };
        let rule = |kind| self.rules.piece(!victim.side, kind).paralysis;
        let may_be = |kind| {
            rule(kind).adjacent.contains(victim.kind) || rule(kind).attacked.contains(victim.kind)
        };
        self.description.kinds().any(may_be)
            && setup.pieces().filter(|(_, piece)| piece.side != victim.side).any(|(from, enemy)| {
                rule(enemy.kind).adjacent.contains(victim.kind)
                    && self.neighbours(from, &COMPASS).contains(square)
                    || rule(enemy.kind).attacked.contains(victim.kind)
                        && self.captures_at_once(setup, from, square)
            })
    }

    /// The move by which the paralysed piece on `square` leaves the board, if it may.
    pub(super) fn removal(&self, setup: &Setup, square: Square) -> Option<Transition> {
        let piece = setup.piece_at(square)?;
        self.rules.piece(piece.side, piece.kind).may_remove_itself.then_some(())?;
        let mut result = Setup { halfmove_clock: 0, ..Self::next_turn(setup) };
        result.cells[square.index()] = None;
        self.revoke_rights(&mut result, Region::from_iter([square]));
        self.is_safe(setup, &result, false).then(|| {
            let result = self.concluded(setup, result, Region::EMPTY, false);
            Transition { source: Origin::Board(square), to: square, victims: 0, result }
        })
    }
}
