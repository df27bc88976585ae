//! Turns of several moves.

use betza_runtime::__private::{EnPassant, Setup};
use betza_runtime::{Region, Square};

use super::Interpreter;

impl Interpreter<'_> {
    /// `result`, which has the other side to move after a move from `before`, with the turn given back if that goes on.
    pub(super) fn with_turn_settled(&self, before: &Setup, result: Setup) -> Setup {
        let Setup { side_to_move, fullmove_number, .. } = *before;
        let goes_on = (1..self.description.turn_length(side_to_move, fullmove_number))
            .contains(&result.moves_made);
        if goes_on
            && self.royal_loser(&result).is_none()
            && !self.is_in_check(&result, !side_to_move)
        {
            return Setup { side_to_move, fullmove_number, ..result };
        }
        let routes = self.description.en_passant_routes.iter().filter(|route| {
            result.passers.contains(route.to)
                && result.piece_at(route.to) == Some(route.piece)
                && route.crossed.iter().all(|square| result.is_empty(square))
        });
        let en_passant = routes.map(|it| EnPassant { targets: it.crossed, victim: it.to });
        let en_passant =
            en_passant.reduce(|all, more| EnPassant { targets: all.targets | more.targets, ..all });
        self.with_legal_en_passant(&Setup {
            moves_made: 0,
            passers: Region::EMPTY,
            en_passant,
            ..result
        })
    }

    /// The piece that a capture en passant on `target` takes.
    pub(super) fn en_passant_victim(&self, setup: &Setup, target: Square) -> Option<Square> {
        let offer = setup.en_passant.filter(|offer| offer.targets.contains(target))?;
        if !self.description.has_long_turns() {
            return Some(offer.victim);
        }
        let routes = self
            .description
            .en_passant_routes
            .iter()
            .filter(|route| route.crossed.contains(target));
        let mut taken = routes.filter(|it| {
            it.piece.side != setup.side_to_move && setup.piece_at(it.to) == Some(it.piece)
        });
        taken
            .find(|route| route.crossed.iter().all(|square| setup.is_empty(square)))
            .map(|route| route.to)
    }
}
