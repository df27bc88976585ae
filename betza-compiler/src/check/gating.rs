//! Gating: pieces from the hand that enter a square which an unmoved piece leaves.

use betza_runtime::__private::KindSet;
use betza_runtime::{Piece, Region, Side};

use super::context::Context;
use super::hands::hold;
use super::regions::{region, stated_region};
use crate::diagnostic::Diagnostic;
use crate::rules::Rules;
use crate::syntax::declaration::{Statement, Topic, Value};

/// The most kinds that a move has room to name as entering by a gate.
const MAX_GATED_KINDS: usize = 15;

fn statement<'a>(cx: &Context<'a>, side: Side) -> Option<&'a Statement> {
    cx.statements.find(Topic::Gating, Some(side), "").pop()
}

pub(super) fn has_gating(cx: &Context<'_>) -> bool {
    Side::BOTH.iter().any(|&side| statement(cx, side).is_some())
}

/// The kinds that `side` may gate.
fn gated_kinds(cx: &Context<'_>, side: Side) -> KindSet {
    match statement(cx, side).map(|statement| &statement.value) {
        Some(Value::Gate(kinds, _)) => cx.kinds_of(side, kinds),
        _ => KindSet::EMPTY,
    }
}

/// Whether `piece` may start in hand. Whatever is there can be gated, unless its side has no gates.
pub(super) fn may_hold(cx: &Context<'_>, rules: &Rules, piece: Piece) -> bool {
    rules.description.hand_kinds.contains(piece.kind)
        && (statement(cx, piece.side).is_none() || gated_kinds(cx, piece.side).contains(piece.kind))
}

/// The gates of `side` on which it starts with a piece.
pub(super) fn open_gates(rules: &Rules, side: Side) -> Region {
    let own = rules.start.pieces().filter(|(_, piece)| piece.side == side);
    own.map(|(square, _)| square).collect::<Region>() & rules.description.gates[side.index()]
}

pub(super) fn check_gating(cx: &Context<'_>, rules: &mut Rules) {
    let Some(first) = Side::BOTH.iter().find_map(|&side| statement(cx, side)) else { return };
    check_captured_kinds(cx, first, rules);
    for side in Side::BOTH {
        let Some(statement @ Statement { value: Value::Gate(_, area), .. }) = statement(cx, side)
        else {
            continue;
        };
        rules.description.gates[side.index()] = region(cx, statement, area, side);
        for kind in gated_kinds(cx, side).iter() {
            hold(cx, statement, kind, rules);
            check_confinement(cx, statement, Piece { side, kind }, rules);
        }
    }
    if rules.description.hand_kinds.iter().count() > MAX_GATED_KINDS {
        let message = format!("at most {MAX_GATED_KINDS} kinds of piece can enter by gates");
        cx.report(Diagnostic::error(&first.place, message));
    }
}

/// Refuses captured pieces that only a drop could bring back.
fn check_captured_kinds(cx: &Context<'_>, gating: &Statement, rules: &Rules) {
    let Some(capturing) = cx.statements.rule(Topic::CapturesToHand) else { return };
    let gated = Side::BOTH.map(|side| gated_kinds(cx, side));
    let stuck = rules.description.hand_kinds.iter();
    let stuck = stuck.filter(|&kind| gated.iter().any(|kinds| !kinds.contains(kind)));
    let ids = stuck.map(|kind| cx.id(kind)).collect::<Vec<_>>().join(" ");
    if !ids.is_empty() {
        cx.error(
            &if gating.layer > capturing.layer { gating } else { capturing }.place,
            format!("a variant cannot have both drops and gating, and `{ids}` would need drops"),
            format!("let both sides gate them, or add `{ids} cannot be held;` or `no gating;`"),
        );
    }
}

fn check_confinement(cx: &Context<'_>, gating: &Statement, piece: Piece, rules: &Rules) {
    let Some(home) = stated_region(cx, Topic::Confinement, piece) else { return };
    // Black's error would most often be the mirror image of White's.
    if piece.side == Side::Black && cx.has_errors() {
        return;
    }
    if let Some(gate) = (open_gates(rules, piece.side) - home).iter().next() {
        let id = cx.id(piece.kind);
        let message = format!("`{id}` could enter on {gate}, outside the region it stays in");
        cx.error(&gating.place, message, "put the gates inside that region, or widen it");
    }
}
