//! Teaches XBoard a variant that it does not know.

use betza_runtime::__private::IndirectCaptures;
use betza_runtime::{AnyPosition, Description, Kind, Piece, Region, Side};

use super::notation::write_fen;
use super::slots::{Slots, id, promotes_by_letter};
use crate::evaluation::{Material, Profile};
use crate::protocol::conventions::{hand_size, has_plus_forms};

/// The most files that XBoard draws, counting two on either side for hands.
const MAX_FILES: u8 = 16;

/// The `setup` line for a game from `start`, the `piece` lines, and a word on what they leave out.
pub(super) fn describe(profile: &Profile, start: &AnyPosition) -> Vec<String> {
    let (description, slots) = (&profile.description, Slots::assign(profile));
    let (files, ranks, hand) = (description.files(), description.ranks(), hand_size(description));
    let (table, parent, fen) = (slots.table(), parent(profile), write_fen(start));
    let mut lines = vec![format!("setup ({table}) {files}x{ranks}+{hand}_{parent} {fen}")];
    lines.extend(description.kinds().flat_map(|kind| piece_lines(description, kind)));
    let is_told =
        |piece| description.xbetza(piece).is_some() && promotes_plainly(description, &slots, piece);
    let untold: Vec<&str> = description
        .kinds()
        .filter(|&kind| !owners(description, kind).all(is_told))
        .map(|kind| description.piece_id(kind))
        .collect();
    let is_too_big = files + 4 * u8::from(hand > 0) > MAX_FILES
        || !profile.armies.iter().flatten().all(|&it| slots.is_seated(it));
    if is_too_big {
        lines.push(
            "tellusererror This variant has more files or kinds of piece than XBoard can show."
                .into(),
        );
    } else if !untold.is_empty() {
        lines.push(format!(
            "telluser XBoard cannot be told all the moves of {}. Turn legality testing off: the engine highlights them.",
            untold.join(", ")
        ));
    }
    let is_beyond = description.has_long_turns()
        || description.has_two_boards()
        || description.has_waiting_pieces()
        || description.has_fog()
        || profile.has_aftermath
        || description.any_piece(|it| it.indirect != IndirectCaptures::NONE);
    if is_beyond {
        lines.push("telluser XBoard cannot show all the rules of this variant. Use `betza play` or the page.".into());
    }
    if start.side_to_move() == Side::Black {
        lines.push(format!(
            "telluser Black moves first, which XBoard ignores. Paste this position: {fen}"
        ));
    }
    lines
}

/// The pieces of `kind` that the sides have.
fn owners(description: &Description, kind: Kind) -> impl Iterator<Item = Piece> {
    let pieces = Side::BOTH.map(|side| Piece { side, kind });
    pieces.into_iter().filter(|&piece| description.has_piece(piece))
}

/// A `piece` line for each side whose `kind` XBoard can be told, or one for both.
fn piece_lines(description: &Description, kind: Kind) -> Vec<String> {
    let told: Vec<(String, String)> = owners(description, kind)
        .filter_map(|piece| Some((id(description, piece), moves(description, piece)?)))
        .collect();
    match told.as_slice() {
        [(id, white), (_, black)] if white == black => vec![format!("piece {id}& {white}")],
        _ => told.iter().map(|(id, moves)| format!("piece {id} {moves}")).collect(),
    }
}

/// The built-in variant whose other rules are nearest.
fn parent(profile: &Profile) -> &'static str {
    let description = &profile.description;
    let candidates = [
        (description.is_shuffled(), "fischerandom"),
        (profile.has_blasts, "atomic"),
        (description.has_gating(), "seirawan"),
        (has_plus_forms(description), "shogi"),
        (description.has_drops(), "crazyhouse"),
        (profile.material == Material::Shunned && description.must_capture(), "giveaway"),
    ];
    candidates.iter().find(|(fits, _)| *fits).map_or("fairy", |(_, name)| name)
}

/// The XBetza of `piece`, with its castling. XBoard knows shuffled castling by the parent variant.
fn moves(description: &Description, piece: Piece) -> Option<String> {
    let mut moves = description.xbetza(piece)?.to_string();
    if description.is_shuffled() {
        return Some(moves);
    }
    let mut steps = [None; 2];
    for (from, to) in description.castling_moves(piece) {
        let is_right = (to > from) == (piece.side == Side::White);
        steps[usize::from(is_right)] = Some(from.file().abs_diff(to.file()));
    }
    match steps {
        [Some(left), Some(right)] if left == right => moves += &format!("isO{left}"),
        _ => moves.extend(
            ["l", "r"]
                .iter()
                .zip(steps)
                .filter_map(|(way, steps)| Some(format!("i{way}O{}", steps?))),
        ),
    }
    Some(moves)
}

/// Whether XBoard expects `piece` to promote where it does: on the last rank by letter, and in the
/// last third of the board to its `+` form.
fn promotes_plainly(description: &Description, slots: &Slots<'_>, piece: Piece) -> bool {
    let by_letter = promotes_by_letter(description, piece);
    let is_in_its_slot = if by_letter {
        slots.may_promote_by_letter(piece.kind)
    } else {
        slots.may_gain_plus(piece.kind)
    };
    let depth = if by_letter { 1 } else { description.ranks() / 3 };
    let from_far_side =
        |rank| if piece.side == Side::White { description.ranks() - 1 - rank } else { rank };
    let expected: Region =
        description.squares().filter(|at| from_far_side(at.rank()) < depth).collect();
    description.promotions(piece).is_empty()
        || description.promotion_zone(piece) == expected && is_in_its_slot
}
