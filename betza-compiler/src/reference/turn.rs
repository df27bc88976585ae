//! What every move has in common: rights, clocks and counters, and the test of the position it gives.

use betza_runtime::__private::{Ending, Royalty, Setup};
use betza_runtime::{Kind, Region, Side};

use super::{Interpreter, Origin, Transition, squares_of};

impl Interpreter<'_> {
    /// The position after a move that changes nothing. Every move starts from it.
    pub(super) fn next_turn(setup: &Setup) -> Setup {
        let black_moved = setup.side_to_move == Side::Black;
        Setup {
            side_to_move: !setup.side_to_move,
            en_passant: None,
            halfmove_clock: setup.halfmove_clock.saturating_add(1),
            fullmove_number: setup.fullmove_number.saturating_add(black_moved.into()),
            passes: 0,
            last_trade: None,
            ..setup.clone()
        }
    }

    /// The position after a pass, by the side or by one of its pieces.
    pub(super) fn after_pass(&self, setup: &Setup) -> Setup {
        let mut result = Self::next_turn(setup);
        if self.passes_can_end() {
            result.passes = if self.is_challenged(setup) { 2 } else { (setup.passes + 1).min(2) };
        }
        result
    }

    fn passes_can_end(&self) -> bool {
        let endings = &self.description.endings.decisive;
        endings.iter().any(|ending| matches!(ending, Ending::Passes { .. }))
    }

    /// The side's pass, if it is legal.
    pub(super) fn pass(&self, setup: &Setup) -> Option<Transition> {
        let side = setup.side_to_move;
        let ends_game = self.is_challenged(setup) && self.passes_can_end();
        if !self.description.may_pass || !ends_game && self.is_in_check(setup, side) {
            return None;
        }
        let square = self.royals(setup, side).iter().chain(squares_of(setup, side)).next()?;
        let result = self.count_check(self.after_pass(setup));
        Some(Transition { source: Origin::Board(square), to: square, captures: false, result })
    }

    /// Resets the clock if moving `kind` does.
    pub(super) fn clock_move_of(&self, kind: Kind, result: &mut Setup) {
        if self.description.pieces[kind.index()].resets_clock {
            result.halfmove_clock = 0;
        }
    }

    /// Takes away the rights of the pieces that stood on `squares`, and those that depended on them.
    pub(super) fn revoke_rights(&self, result: &mut Setup, squares: Region) {
        result.unmoved = result.unmoved - squares;
        result.castling = result.castling - squares;
        for side in Side::BOTH {
            let Some(rule) = self.description.castling[side.index()].first() else { continue };
            let holders = |is_king: bool| {
                let holds = |&square: &_| {
                    let piece = result.piece_at(square);
                    piece.is_some_and(|it| it.side == side && (it.kind == rule.king) == is_king)
                };
                result.castling.iter().filter(holds).collect::<Region>()
            };
            let (king, partners) = (holders(true), holders(false));
            if king.is_empty() || partners.is_empty() {
                result.castling = result.castling - king - partners;
            }
        }
    }

    /// Whether the rules on royal pieces let a move lead from `before` to `after`.
    pub(super) fn is_safe(&self, before: &Setup, after: &Setup, took_own_royal: bool) -> bool {
        let side = before.side_to_move;
        let has_royal = |setup, side| !self.royals(setup, side).is_empty();
        if !self.description.royal[side.index()].is_empty() {
            if !has_royal(after, side) || took_own_royal && self.description.royalty == Royalty::Any
            {
                return false;
            }
            let took_last_royal = has_royal(before, !side) && !has_royal(after, !side);
            if !took_last_royal && self.is_in_check(after, side) {
                return false;
            }
        }
        if self.rules.description.checks_forbidden && self.is_in_check(after, !side) {
            return false;
        }
        !(self.is_challenged(before) && self.is_challenged(after))
    }

    /// Counts the check, if any, that the move which led to `result` gave.
    pub(super) fn count_check(&self, mut result: Setup) -> Setup {
        let giver = (!result.side_to_move).index();
        if result.checks_left[giver] > 0 && self.is_in_check(&result, result.side_to_move) {
            result.checks_left[giver] -= 1;
        }
        result
    }
}
