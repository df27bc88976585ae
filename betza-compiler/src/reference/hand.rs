//! Pieces that enter and leave a hand.

use betza_runtime::__private::{Cell, Setup};
use betza_runtime::{Kind, Piece, Region, Side, Square};

use super::wall::Landing;
use super::{Interpreter, Origin, Transition};
use crate::rules::DropRule;

impl Interpreter<'_> {
    /// Gives `victim` to `side`, if captures go to hand.
    pub(super) fn take_into_hand(&self, result: &mut Setup, side: Side, victim: Cell) {
        let was = victim.origin.unwrap_or(victim.piece.kind);
        if let Some(kind) = self.description.pieces[was.index()]
            .in_hand
            .filter(|_| self.description.captures_to_hand)
        {
            let count = &mut result.hands[side.index()][kind.index()];
            *count = count.saturating_add(1);
        }
    }

    pub(super) fn drops(&self, setup: &Setup) -> Vec<Transition> {
        let (side, mut moves) = (setup.side_to_move, Vec::new());
        for piece in self.description.kinds().map(|kind| Piece { side, kind }) {
            let Some(rule) = self.rules.piece(side, piece.kind).drop else { continue };
            if setup.hands[side.index()][rule.held.index()] > 0
                || self.description.endless.contains(rule.held)
            {
                let squares =
                    rule.region.iter().filter(|&to| self.is_drop_site(setup, piece, rule, to));
                moves.extend(squares.flat_map(|to| self.drop(setup, piece, rule, to)));
            }
        }
        moves
    }

    fn drop(&self, setup: &Setup, piece: Piece, rule: DropRule, to: Square) -> Vec<Transition> {
        let mut result = self.entered(Self::next_turn(setup), piece, rule.held, to);
        self.grant_castling(&mut result, piece.side, to);
        self.arrive(&mut result, to, true);
        self.clock_move_of(piece.kind, &mut result);
        if self.description.drops_reset_clock {
            result.halfmove_clock = 0;
        }
        let is_barred = |result: &Setup| {
            (!rule.may_check || !rule.may_mate)
                && self.is_in_check(result, !piece.side)
                && (!rule.may_check
                    || self
                        .moves_despite_endings(&self.with_turn_settled(setup, result.clone()))
                        .is_empty())
        };
        let landing = Landing { from: None, to, piece: None, empty: self.empty_squares(&result) };
        let mut results = self.with_walls(setup, &result, landing);
        results.retain(|it| {
            self.is_safe(setup, it, false)
                && !self.parries_by_wall(setup, it, setup.walls, false)
                && !is_barred(it)
        });
        let transition = |result| Transition {
            source: Origin::Hand(piece.kind),
            to,
            victims: 0,
            result: self.concluded(setup, result, Region::EMPTY, false),
        };
        results.into_iter().map(transition).collect()
    }

    /// If `result` is legal: it, and each legal position with a piece gated on one of the squares `left`.
    pub(super) fn with_gating(
        &self,
        setup: &Setup,
        result: Setup,
        left: Region,
        is_legal: impl Fn(&Setup) -> bool,
    ) -> Vec<Setup> {
        if !is_legal(&result) {
            return Vec::new();
        }
        let gates = left & setup.unmoved & self.description.gates[setup.side_to_move.index()];
        let mut results = Vec::new();
        let side = setup.side_to_move;
        let held = || {
            self.description.gated[side.index()]
                .iter()
                .filter(|it| setup.hands[side.index()][it.index()] > 0)
        };
        for gate in gates.iter().filter(|&gate| result.is_empty(gate)) {
            let gated =
                held().map(|kind| self.entered(result.clone(), Piece { side, kind }, kind, gate));
            results.extend(gated.filter(&is_legal));
        }
        results.push(result);
        results
    }

    /// `result` without the marks that only gating needs, if `side` can never gate again.
    fn with_gates_closed(&self, mut result: Setup, side: Side) -> Setup {
        if !self.description.captures_to_hand
            && result.hands[side.index()].iter().all(|&count| count == 0)
        {
            let stays = |&square: &Square| {
                let own = result.piece_at(square).filter(|piece| piece.side == side);
                own.and_then(|piece| self.description.sided(side, piece.kind))
                    .is_none_or(|info| info.tracked && info.initial.contains(square))
            };
            result.unmoved = result.unmoved.iter().filter(stays).collect();
        }
        result
    }

    /// `setup` with `piece` on `square`, which was `held` in its side's hand.
    fn entered(&self, mut setup: Setup, piece: Piece, held: Kind, square: Square) -> Setup {
        let count = &mut setup.hands[piece.side.index()][held.index()];
        *count = count.saturating_sub(1);
        setup.cells[square.index()] = Some(Cell { piece, origin: None });
        self.with_gates_closed(setup, piece.side)
    }
}
