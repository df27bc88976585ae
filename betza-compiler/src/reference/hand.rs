//! Pieces that enter and leave a hand.

use betza_runtime::__private::{Cell, HandUse, Setup};
use betza_runtime::{Kind, Piece, Region, Side, Square};

use super::{Interpreter, Origin, Transition, squares_where};
use crate::rules::DropRule;

impl Interpreter<'_> {
    /// Gives the pieces on `victims` to the side that moves in `setup`, if captures go to hand.
    pub(super) fn take_into_hand(&self, setup: &Setup, victims: Region, result: &mut Setup) {
        if !self.description.captures_to_hand {
            return;
        }
        let hand = &mut result.hands[setup.side_to_move.index()];
        for victim in victims.iter().filter_map(|square| setup.cells[square.index()]) {
            let was = victim.origin.unwrap_or(victim.piece.kind);
            if let Some(kind) = self.description.pieces[was.index()].in_hand {
                hand[kind.index()] = hand[kind.index()].saturating_add(1);
            }
        }
    }

    pub(super) fn drops(&self, setup: &Setup) -> Vec<Transition> {
        let mut moves = Vec::new();
        for piece in self.held(setup, HandUse::Drop) {
            let Some(rule) = self.rules.piece(piece.side, piece.kind).drop else { continue };
            moves.extend(rule.region.iter().filter_map(|to| self.drop(setup, piece, rule, to)));
        }
        moves
    }

    fn drop(&self, setup: &Setup, piece: Piece, rule: DropRule, to: Square) -> Option<Transition> {
        let is_file_full = |limit: u8| {
            let alike = squares_where(setup, |other| other == piece);
            alike.iter().filter(|square| square.file() == to.file()).count() >= limit.into()
        };
        if setup.piece_at(to).is_some() || rule.per_file.is_some_and(is_file_full) {
            return None;
        }
        let mut result = entered(Self::next_turn(setup), piece, to);
        self.clock_move_of(piece.kind, &mut result);
        if !self.is_safe(setup, &result, false) {
            return None;
        }
        let is_barred = !rule.may_mate
            && self.is_in_check(&result, !piece.side)
            && self.moves_despite_endings(&result).is_empty();
        let (source, result) = (Origin::Hand(piece.kind), self.count_check(result));
        (!is_barred).then_some(Transition { source, to, captures: false, result })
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
        for gate in gates.iter().filter(|&gate| result.piece_at(gate).is_none()) {
            let gated = self.held(setup, HandUse::Gate).map(|it| entered(result.clone(), it, gate));
            results.extend(
                gated.map(|it| self.with_gates_closed(it, setup.side_to_move)).filter(&is_legal),
            );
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

    /// The pieces that the side to move can bring in by `hand_use`.
    fn held(&self, setup: &Setup, hand_use: HandUse) -> impl Iterator<Item = Piece> {
        let side = setup.side_to_move;
        let is_held = move |kind: &Kind| {
            self.description.hand_use == hand_use
                && setup.hands[side.index()][kind.index()] > 0
                && self.description.sided(side, *kind).is_some()
        };
        self.description.hand_kinds.iter().filter(is_held).map(move |kind| Piece { side, kind })
    }
}

fn entered(mut setup: Setup, piece: Piece, square: Square) -> Setup {
    setup.hands[piece.side.index()][piece.kind.index()] -= 1;
    setup.cells[square.index()] = Some(Cell { piece, origin: None });
    setup
}
