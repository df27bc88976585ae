//! What follows a shuffle: a Black that is not independent, castling rights and unmoved marks.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use crate::board::piece::KindSet;
use crate::board::setup::{Cell, Setup};
use crate::description::Castling;
use crate::{Description, Kind, Piece, Region, Side, Square};

/// How Black's pieces answer to White's.
#[derive(Clone, Debug)]
pub(super) struct Reflection {
    /// Each shuffled square of White's, with Black's.
    squares: Vec<(Square, Square)>,
    /// Black's piece for each of White's kinds. It is the same kind unless the armies differ.
    cells: BTreeMap<Kind, Cell>,
}

impl Reflection {
    /// The mirroring or rotation that takes each of White's `moved` kinds to one kind of Black's. If
    /// both do, it is the one that fits more of the start position.
    pub fn find(description: &Description, start: &Setup, moved: KindSet) -> Option<Reflection> {
        let (last_file, last_rank) = (description.files - 1, description.ranks - 1);
        let white = || start.pieces().filter(|(_, piece)| piece.side == Side::White);
        let candidates = [true, false].into_iter().filter_map(|rotated| {
            let image = |square: Square| {
                let file = if rotated { last_file - square.file() } else { square.file() };
                Square::new(file, last_rank - square.rank())
            };
            let mut reflection = Reflection { squares: Vec::new(), cells: BTreeMap::new() };
            for (square, piece) in white().filter(|(_, piece)| moved.contains(piece.kind)) {
                let cell = start.cells[image(square).index()]?;
                let earlier = *reflection.cells.entry(piece.kind).or_insert(cell);
                (cell.piece.side == Side::Black && earlier.piece == cell.piece).then_some(())?;
                reflection.squares.push((square, image(square)));
            }
            let is_matched = |&(square, piece): &(Square, Piece)| {
                start.piece_at(image(square)) == Some(Piece { side: Side::Black, ..piece })
            };
            let moved_matched = white().filter(is_matched).filter(|(_, p)| moved.contains(p.kind));
            Some(((moved_matched.count(), white().filter(is_matched).count()), reflection))
        });
        candidates.max_by_key(|&(fit, _)| fit).map(|(_, reflection)| reflection)
    }

    /// Black's squares.
    pub fn region(&self) -> Region {
        self.squares.iter().map(|&(_, black)| black).collect()
    }

    /// Arranges Black's pieces as White's are.
    pub fn apply(&self, setup: &mut Setup) {
        for &(white, black) in &self.squares {
            let kind = setup.piece_at(white).map(|piece| piece.kind);
            setup.cells[black.index()] = kind.and_then(|kind| self.cells.get(&kind)).copied();
        }
    }
}

/// The castling rights of `shuffled`: those of `start`, for each side of the king that has a partner.
pub(super) fn castling(description: &Description, start: &Setup, shuffled: &Setup) -> Region {
    let mut rights = Region::EMPTY;
    for side in Side::BOTH {
        let rules = description.castling[side.index()].iter();
        let held = rules.filter(|rule| start.castling.contains(rule.partner_from));
        for (king, partner) in held.filter_map(|rule| castlers(start, shuffled, side, rule)) {
            rights.insert(king);
            rights.insert(partner);
        }
    }
    rights
}

/// The squares of the king and of its partner under `rule`: the outermost one, if any has moved.
fn castlers(
    start: &Setup,
    shuffled: &Setup,
    side: Side,
    rule: &Castling,
) -> Option<(Square, Square)> {
    let squares_of = |setup: &Setup, kind: Kind| -> Region {
        let rank = (0..16).map(|file| Square::new(file, rule.king_from.rank()));
        rank.filter(|&square| setup.piece_at(square) == Some(Piece { side, kind })).collect()
    };
    let (kings, partners) = (squares_of(shuffled, rule.king), squares_of(shuffled, rule.partner));
    if (kings, partners) == (squares_of(start, rule.king), squares_of(start, rule.partner)) {
        return Some((rule.king_from, rule.partner_from));
    }
    let king = kings.iter().min_by_key(|at| at.file().abs_diff(rule.king_from.file()))?;
    let partner = if rule.partner_from > rule.king_from {
        partners.iter().max().filter(|&square| square > king)
    } else {
        partners.iter().min().filter(|&square| square < king)
    };
    Some((king, partner?))
}

/// The unmoved marks of `shuffled`, whose pieces in `region` are placed anew. A gate keeps its
/// mark; a tracked piece has one if its kind had in `start`.
pub(super) fn unmoved(
    description: &Description,
    start: &Setup,
    shuffled: &Setup,
    region: Region,
) -> Region {
    let marked = start.unmoved & region;
    let is_unmoved = |&square: &Square| {
        shuffled.piece_at(square).is_some_and(|piece| {
            let info = description.sided(piece.side, piece.kind);
            let is_tracked = info.is_some_and(|info| info.is_tracked_on(square));
            is_tracked && marked.iter().any(|origin| start.piece_at(origin) == Some(piece))
                || (marked & description.gates[piece.side.index()]).contains(square)
        })
    };
    (start.unmoved - region) | region.iter().filter(is_unmoved).collect()
}
