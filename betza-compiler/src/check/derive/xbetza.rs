//! Each piece's moves as XBoard reads them.

use betza_runtime::__private::IndirectCaptures;
use betza_runtime::{Piece, Side};

use crate::check::context::{Context, describe};
use crate::check::shuffle::shuffled_start_squares;
use crate::notation::to_xboard;
use crate::rules::{Path, Rules};

pub(in crate::check) fn derive_xbetza(cx: &Context<'_>, rules: &mut Rules) {
    for piece in cx.pieces() {
        let paths = unconditional_paths(cx, rules, piece);
        let paths = paths.and_then(|paths| with_first_moves_at_home(rules, piece, paths));
        let text = paths.and_then(|paths| match piece.side {
            Side::White => to_xboard(&paths),
            Side::Black => to_xboard(&paths.iter().map(Path::turned).collect::<Vec<_>>()),
        });
        describe(rules, piece, |info| info.xbetza = text.map(Into::into));
    }
}

/// The piece's paths, if they say all there is to say: XBetza knows no regions and no kinds.
fn unconditional_paths<'a>(cx: &Context<'_>, rules: &'a Rules, piece: Piece) -> Option<&'a [Path]> {
    let [movement] = rules.movements_of(piece) else { return None };
    let own = rules.piece(piece.side, piece.kind);
    let is_plain = (movement.from, movement.to) == (cx.board, cx.board)
        && own.cannot_capture.is_empty()
        && own.cannot_hop.is_empty()
        && !own.continues_capturing
        && own.indirect == IndirectCaptures::NONE;
    is_plain.then_some(&movement.paths)
}

/// XBoard allows first moves only from the start squares. Those of a piece that is unmoved anywhere
/// become ordinary moves, and those from some other squares cannot be told.
fn with_first_moves_at_home(rules: &Rules, piece: Piece, paths: &[Path]) -> Option<Vec<Path>> {
    let info = rules.description.sided(piece.side, piece.kind)?;
    if (info.initial - shuffled_start_squares(rules, piece)).is_empty() {
        return Some(paths.to_vec());
    }
    let ordinary = paths.iter().map(|path| Path { initial: false, ..path.clone() });
    (info.allowed - info.initial).is_empty().then(|| ordinary.collect())
}
