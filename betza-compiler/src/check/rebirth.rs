//! Captured pieces that return to their home squares.

use betza_runtime::__private::{Castling, Ending};
use betza_runtime::{Piece, Region, Side, Square};

use super::context::{Context, describe};
use super::regions::stated_region;
use super::start::start_squares;
use crate::rules::Rules;
use crate::syntax::declaration::Topic;

pub(super) fn check_rebirth(cx: &Context<'_>, rules: &mut Rules) {
    for piece in cx.pieces() {
        if cx.about_unless_royal(Topic::Rebirth, piece, rules, "be reborn") {
            let grid = rules.description.grid();
            let (starts, fallback) = (start_squares(rules, piece), fallback(cx, rules, piece));
            let homes = grid
                .squares()
                .map(|square| Some(grid.bit(home(piece.side, starts, fallback, square)?)));
            let homes = homes.collect();
            describe(rules, piece, |info| info.rules.homes = homes);
        }
    }
}

/// Where a piece that the start lacks is reborn: on the far rank, as if it had promoted there.
fn fallback(cx: &Context<'_>, rules: &Rules, piece: Piece) -> Region {
    let far_rank =
        (0..cx.files).map(|file| rules.description.first_square(!piece.side, file)).collect();
    let stays_in = stated_region(cx, Topic::Confinement, piece).unwrap_or(cx.board);
    if rules.description.promotions(piece).is_empty() { stays_in & far_rank } else { Region::EMPTY }
}

/// The home of a piece of `side` that is captured on `square`. Of a pair of start squares it is the one of that shade.
/// Otherwise it is on the nearest file.
fn home(side: Side, starts: Region, fallback: Region, square: Square) -> Option<Square> {
    let shade = |it: Square| (it.file() + it.rank()) % 2;
    let rank = |it: Square| if side == Side::White { it.rank() } else { 15 - it.rank() };
    let candidates = if starts.is_empty() { fallback } else { starts };
    (candidates.iter()).min_by_key(|&it| {
        (
            starts.len() == 2 && shade(it) != shade(square),
            it.file().abs_diff(square.file()),
            rank(it),
        )
    })
}

/// The squares on which `piece` can be reborn.
pub(super) fn homes(rules: &Rules, piece: Piece) -> Region {
    let homes = rules.piece(piece.side, piece.kind).homes.iter().flatten();
    homes.map(|&home| rules.description.grid().square(home)).collect()
}

/// Lets reborn partners castle, where a FEN can tell all that this needs: whether the king has moved.
pub(super) fn derive_castling(rules: &mut Rules) {
    let description = &rules.description;
    let ways = Side::BOTH
        .into_iter()
        .flat_map(|side| description.castling[side.index()].iter().map(move |way| (side, *way)));
    let ways: Vec<(Side, Castling)> = ways.collect();
    let is_reborn = |&(side, way): &(Side, Castling)| {
        homes(rules, Piece { side, kind: way.partner }).contains(way.partner_from)
    };
    let is_plain = |&(side, way): &(Side, Castling)| {
        [way.king, way.partner]
            .iter()
            .all(|&kind| description.sided(side, kind).is_some_and(|it| it.initial.is_empty()))
    };
    let ends_game =
        description.endings.decisive.iter().any(|it| matches!(it, Ending::Castled { .. }));
    if ways.iter().any(is_reborn)
        && ways.iter().all(is_plain)
        && !ends_game
        && !description.is_shuffled()
        && !description.castles_after_drops
    {
        rules.description.castles_after_rebirth = true;
        for (side, way) in ways {
            describe(rules, Piece { side, kind: way.king }, |king| {
                (king.initial, king.tracked, king.presumed_unmoved) =
                    (Region::from_iter([way.king_from]), true, true);
            });
        }
    }
}
