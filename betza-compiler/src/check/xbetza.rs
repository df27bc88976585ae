//! Each piece's moves as XBoard reads them.

use betza_runtime::Side;

use super::context::{Context, describe};
use crate::notation::to_xboard;
use crate::rules::{Path, PieceRules, Rules};

pub(super) fn derive_xbetza(cx: &Context<'_>, rules: &mut Rules) {
    for piece in cx.pieces() {
        let paths = unconditional_paths(cx, rules.piece(piece.side, piece.kind));
        let text = paths.and_then(|paths| match piece.side {
            Side::White => to_xboard(paths),
            Side::Black => to_xboard(&paths.iter().map(Path::turned).collect::<Vec<_>>()),
        });
        describe(rules, piece, |info| info.xbetza = text.map(Into::into));
    }
}

/// The piece's paths, if they say all there is to say: XBetza knows no regions and no kinds.
fn unconditional_paths<'a>(cx: &Context<'_>, piece: &'a PieceRules) -> Option<&'a [Path]> {
    let [movement] = &piece.movements[..] else { return None };
    let is_plain = (movement.from, movement.to) == (cx.board, cx.board)
        && piece.cannot_capture.is_empty()
        && piece.cannot_hop.is_empty()
        && !piece.continues_capturing;
    is_plain.then_some(&movement.paths)
}
