//! What every move has in common: rights, clocks and counters, and the test of the position it gives.

use betza_runtime::__private::{Ending, Passing, Royalty, Setup};
use betza_runtime::{Kind, Region, Side};

use super::{Interpreter, Origin, Transition, squares_of};

impl Interpreter<'_> {
    /// The position after a move that changes nothing. Every move starts from it, and is
    /// [concluded](Self::concluded) once it is known to be legal.
    pub(super) fn next_turn(setup: &Setup) -> Setup {
        let black_moved = setup.side_to_move == Side::Black;
        Setup {
            side_to_move: !setup.side_to_move,
            moves_made: setup.moves_made + 1,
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
        let mut result = Setup { moves_made: 0, ..Self::next_turn(setup) };
        if self.passes_can_end() {
            result.passes = if self.is_challenged(setup) { 2 } else { (setup.passes + 1).min(2) };
        }
        result
    }

    fn passes_can_end(&self) -> bool {
        let endings = &self.description.endings.decisive;
        endings.iter().any(|ending| matches!(ending, Ending::Passes { .. }))
    }

    /// The pass of a side that may pass `when` it does, if it is legal.
    pub(super) fn pass(&self, setup: &Setup, when: Passing) -> Option<Transition> {
        let side = setup.side_to_move;
        let ends_game =
            when == Passing::Always && self.is_challenged(setup) && self.passes_can_end();
        if !ends_game && self.is_in_check(setup, side) {
            return None;
        }
        let square = self.royals(setup, side).iter().chain(squares_of(setup, side)).next()?;
        let result = self.concluded(setup, self.after_pass(setup), Region::EMPTY, false);
        Some(Transition { source: Origin::Board(square), to: square, victims: 0, result })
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
        result.passers = result.passers - squares;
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
        self.keeps_royals(before, after, took_own_royal)
            && self
                .without_entered(before, after)
                .is_none_or(|it| self.keeps_royals(before, &it, took_own_royal))
            && !(self.description.checks_forbidden && self.is_in_check(after, after.side_to_move))
            && !(self.is_challenged(before) && self.is_challenged(after))
    }

    /// The same for the safety of the mover's own royal pieces alone.
    pub(super) fn keeps_royals(&self, before: &Setup, after: &Setup, took_own_royal: bool) -> bool {
        let side = before.side_to_move;
        if self.description.royal[side.index()].is_empty() {
            return true;
        }
        let is_suicide = !self.has_lost(before, side) && self.has_lost(after, side)
            || took_own_royal && self.description.royalty == Royalty::Any;
        let took_last_royal = !self.has_lost(before, !side) && self.has_lost(after, !side);
        !is_suicide && (took_last_royal || !self.is_in_check(after, side))
    }

    /// Whether `side` has royal kinds and no such piece, on the board or in hand.
    pub(super) fn has_lost(&self, setup: &Setup, side: Side) -> bool {
        let kinds = self.description.royal[side.index()];
        !kinds.is_empty()
            && self.royals(setup, side).is_empty()
            && kinds.iter().all(|kind| setup.hands[side.index()][kind.index()] == 0)
    }

    /// `result` with all that is counted of the move that led there from `before`, and captured `victims`.
    pub(super) fn concluded(
        &self,
        before: &Setup,
        mut result: Setup,
        victims: Region,
        promotes: bool,
    ) -> Setup {
        let (giver, is_check) =
            (before.side_to_move.index(), |it: &Setup| self.is_in_check(it, it.side_to_move));
        if result.checks_left[giver] > 0 && is_check(&result) {
            result.checks_left[giver] -= 1;
        }
        if let Some((kinds, _)) = self.description.endings.unprepared_mate {
            let prepares =
                |square| result.piece_at(square).is_some_and(|it| kinds.contains(it.kind));
            result.has_prepared_mate[giver] = is_check(&result)
                && (before.has_prepared_mate[giver] || self.checkers(&result).iter().any(prepares));
        }
        result.count = self.count(before, &result, victims, promotes);
        self.lose_waiting(&mut result);
        self.with_turn_settled(before, result)
    }
}
