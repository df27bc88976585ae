//! Castling.

use betza_runtime::__private::{Castling, Setup};
use betza_runtime::{Piece, Region, Square};

use super::{Interpreter, Origin, Transition};

impl Interpreter<'_> {
    pub(super) fn castlings(&self, setup: &Setup) -> Vec<Transition> {
        let side = setup.side_to_move;
        let holders = |kind| {
            let holder = Some(Piece { side, kind });
            setup.castling.iter().filter(move |&square| setup.piece_at(square) == holder)
        };
        let mut moves = Vec::new();
        for rule in self.description.castling[side.index()].iter() {
            for king in holders(rule.king) {
                for partner in holders(rule.partner).filter(|&at| self.fits(rule, king, at)) {
                    let source = Origin::Board(king);
                    moves.extend(self.castle(setup, rule, king, partner).into_iter().map(
                        |result| {
                            let result = self.count_check(result);
                            Transition { source, to: rule.king_to, captures: false, result }
                        },
                    ));
                }
            }
        }
        moves
    }

    /// Whether `rule` is about pieces on these squares.
    fn fits(&self, rule: &Castling, king: Square, partner: Square) -> bool {
        if self.description.shuffle.is_empty() {
            (king, partner) == (rule.king_from, rule.partner_from)
        } else {
            (partner < king) == (rule.partner_from < rule.king_from)
        }
    }

    fn castle(&self, setup: &Setup, rule: &Castling, king: Square, partner: Square) -> Vec<Setup> {
        let pair = Region::from_iter([king, partner]);
        let king_path = span(king, rule.king_to);
        let needed = (king_path | span(partner, rule.partner_to)) - pair;
        if needed.iter().any(|square| setup.piece_at(square).is_some()) {
            return Vec::new();
        }
        let side = setup.side_to_move;
        if self.description.is_royal(Piece { side, kind: rule.king }) {
            let mut tested = king_path.iter().filter(|&at| at == king || at != rule.king_to);
            if tested.any(|square| self.is_in_check(&moved_alone(setup, king, square), side)) {
                return Vec::new();
            }
        }
        let mut result = Self::next_turn(setup);
        pair.iter().for_each(|square| result.cells[square.index()] = None);
        result.cells[rule.king_to.index()] = setup.cells[king.index()];
        result.cells[rule.partner_to.index()] = setup.cells[partner.index()];
        self.clock_move_of(rule.king, &mut result);
        self.revoke_rights(&mut result, pair);
        self.with_gating(setup, result, pair, |result| self.is_safe(setup, result, false))
    }
}

/// The squares of a rank from one to the other, both included.
fn span(one: Square, other: Square) -> Region {
    let files = one.file().min(other.file())..=one.file().max(other.file());
    files.map(|file| Square::new(file, one.rank())).collect()
}

fn moved_alone(setup: &Setup, from: Square, to: Square) -> Setup {
    let mut moved = setup.clone();
    moved.cells[to.index()] = moved.cells[from.index()].take();
    moved
}
