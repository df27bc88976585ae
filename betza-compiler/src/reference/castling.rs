//! Castling.

use betza_runtime::__private::{Castling, Setup};
use betza_runtime::{Kind, Piece, Region, Side, Square};

use super::boards::is_open_to;
use super::wall::Landing;
use super::{Interpreter, Origin, Transition, squares_of};

impl Interpreter<'_> {
    pub(super) fn castlings(&self, setup: &Setup) -> Vec<Transition> {
        let side = setup.side_to_move;
        let holders = |kind| {
            let holder = Some(Piece { side, kind });
            setup.castling.iter().filter(move |&square| setup.piece_at(square) == holder)
        };
        let mut moves = Vec::new();
        for rule in self.description.castling[side.index()].iter() {
            for king in holders(rule.king).filter(|&king| !self.is_paralysed(setup, king)) {
                for partner in holders(rule.partner).filter(|&at| self.fits(rule, king, at)) {
                    let source = Origin::Board(king);
                    moves.extend(self.castle(setup, rule, king, partner).into_iter().map(
                        |result| {
                            let result = self.concluded(setup, result, Region::EMPTY, false);
                            Transition { source, to: rule.king_to, victims: 0, result }
                        },
                    ));
                }
            }
        }
        moves
    }

    /// Whether `rule` is about pieces on these squares.
    fn fits(&self, rule: &Castling, king: Square, partner: Square) -> bool {
        let rules = self.description.castling.iter().flat_map(|rules| rules.iter());
        let is_about = |it: &Castling| (king, partner) == (it.king_from, it.partner_from);
        if self.description.shuffle.is_empty() && rules.clone().any(is_about) {
            is_about(rule)
        } else {
            (partner < king) == (rule.partner_from < rule.king_from)
        }
    }

    fn castle(&self, setup: &Setup, rule: &Castling, king: Square, partner: Square) -> Vec<Setup> {
        let pair = Region::from_iter([king, partner]);
        let king_path = span(king, rule.king_to);
        let needed = (king_path | span(partner, rule.partner_to)) - pair;
        let (board, ends) =
            (self.board_of(setup, king), Region::from_iter([rule.king_to, rule.partner_to]));
        if needed.iter().any(|square| !board.is_empty(square))
            || !(ends | pair).iter().all(|square| is_open_to(setup, king, square))
        {
            return Vec::new();
        }
        let side = setup.side_to_move;
        if self.description.is_royal(Piece { side, kind: rule.king }) {
            let mut tested = king_path.iter().filter(|&at| at == king || at != rule.king_to);
            if tested.any(|square| self.is_check_on(&board, king, square)) {
                return Vec::new();
            }
        }
        let mut result = Self::next_turn(setup);
        pair.iter().for_each(|square| result.cells[square.index()] = None);
        result.cells[rule.king_to.index()] = setup.cells[king.index()];
        result.cells[rule.partner_to.index()] = setup.cells[partner.index()];
        self.cross(setup, &mut result, king, ends);
        self.enter_waiting(&mut result, side, pair);
        self.clock_move_of(rule.king, &mut result);
        self.revoke_rights(&mut result, pair);
        if self.description.castles_on_opposite_wings {
            self.close_wing(&mut result, rule.partner_from > rule.king_from);
        }
        let landing = Landing {
            from: Some(king),
            to: rule.king_to,
            piece: None,
            empty: self.empty_squares(&result),
        };
        let is_legal = |it: &Setup| {
            self.is_safe(setup, it, false)
                && self.is_safe_at_home(setup, it, king, ends)
                && !self.parries_by_wall(setup, it, setup.walls, false)
        };
        let walled = self.with_walls(setup, &result, landing).into_iter();
        walled.flat_map(|result| self.with_gating(setup, result, pair, is_legal)).collect()
    }

    /// Takes from the side to move in `result` its rights on the higher files, or on the lower.
    fn close_wing(&self, result: &mut Setup, is_higher: bool) {
        let (side, unmoved) = (result.side_to_move, result.unmoved);
        let Some(rule) = self.description.castling[side.index()].first() else { return };
        let rights: Vec<Square> =
            squares_of(result, side).filter(|&it| result.castling.contains(it)).collect();
        let Some(&king) =
            rights.iter().find(|&&it| result.piece_at(it).is_some_and(|it| it.kind == rule.king))
        else {
            return;
        };
        self.revoke_rights(
            result,
            rights.into_iter().filter(|&it| it != king && (it > king) == is_higher).collect(),
        );
        result.unmoved = unmoved;
    }

    /// Gives `side` the right to each castling that its drop on `square` has set up.
    pub(super) fn grant_castling(&self, result: &mut Setup, side: Side, square: Square) {
        for rule in self.description.castling[side.index()]
            .iter()
            .filter(|_| self.description.castles_after_drops)
        {
            let parts = [(rule.king_from, rule.king), (rule.partner_from, rule.partner)];
            let stands =
                |&(at, kind): &(Square, Kind)| result.piece_at(at) == Some(Piece { side, kind });
            if parts.iter().all(stands) && parts.iter().any(|part| part.0 == square) {
                result.castling = result.castling | parts.map(|part| part.0).into_iter().collect();
            }
        }
    }
}

/// The squares of a rank from one to the other, both included.
fn span(one: Square, other: Square) -> Region {
    let files = one.file().min(other.file())..=one.file().max(other.file());
    files.map(|file| Square::new(file, one.rank())).collect()
}
