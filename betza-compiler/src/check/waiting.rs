//! Pieces that wait behind the first rank.

use betza_runtime::__private::KindSet;
use betza_runtime::{Piece, Region, Side};

use super::context::Context;
use super::regions::{first_ranks, stated_region};
use crate::rules::Rules;
use crate::syntax::declaration::{Topic, Value};

/// A position has a bitboard for each.
const MAX_WAITING_KINDS: usize = 15;

/// Finds the kinds, which the start position's FEN depends on.
pub(super) fn declare_waiting(cx: &Context<'_>, rules: &mut Rules) {
    rules.description.waiting =
        Side::BOTH.map(|side| match cx.for_side(Topic::Waiting, side).map(|it| &it.value) {
            Some(Value::Kinds(kinds)) => cx.kinds_of(side, kinds),
            _ => KindSet::EMPTY,
        });
}

pub(super) fn check_waiting(cx: &Context<'_>, rules: &Rules) {
    let Some(statement) = cx.latest_of(&[Topic::Waiting]) else { return };
    let [white, black] = rules.description.waiting;
    if cx.ranks < 2 || (white.0 | black.0).count_ones() as usize > MAX_WAITING_KINDS {
        let message = format!(
            "at most {MAX_WAITING_KINDS} kinds can wait, and only behind a board of two ranks or more"
        );
        cx.error(
            &statement.place,
            message,
            "let fewer kinds wait, or give each side a first rank of its own",
        );
    }
    for piece in cx.pieces().filter(|&it| !entries(cx, rules, it).is_empty()) {
        let (id, stays_in) = (cx.id(piece.kind), stated_region(cx, Topic::Confinement, piece));
        if rules.description.is_royal(piece) {
            cx.error(
                &statement.place,
                format!("`{id}` cannot wait, since it is royal"),
                "a royal piece must start on the board, or be dropped",
            );
        } else if stays_in.is_some_and(|region| !(entries(cx, rules, piece) - region).is_empty()) {
            cx.error(
                &statement.place,
                format!("`{id}` could enter outside the region it stays in"),
                "let that region have the whole first rank",
            );
        }
    }
}

/// The squares on which `piece` can enter from behind.
pub(super) fn entries(cx: &Context<'_>, rules: &Rules, piece: Piece) -> Region {
    let waits = rules.description.waiting[piece.side.index()].contains(piece.kind);
    if waits { first_ranks(cx, piece.side, 1) } else { Region::EMPTY }
}
