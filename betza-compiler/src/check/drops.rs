//! Drops: where a piece from the hand may be put.

use betza_runtime::__private::HandUse;
use betza_runtime::{Piece, Region};

use super::context::{Context, describe};
use super::geometry::dead_squares;
use super::hands::{hold, is_royal};
use super::precedence::removes;
use super::regions::stated_region;
use crate::rules::{DropRule, Rules};
use crate::syntax::declaration::Topic;

pub(super) fn check_drops(cx: &Context<'_>, rules: &mut Rules) {
    if rules.description.hand_use != HandUse::Drop {
        return refuse_drop_statements(cx, rules.description.hand_use == HandUse::Gate);
    }
    for piece in cx.pieces() {
        let Some(statement) = cx.about(Topic::Drops, piece).pop() else { continue };
        let is_named = !statement.subject.names().is_empty();
        if is_named || !(rules.description.captures_to_hand || is_royal(rules, piece.kind)) {
            hold(cx, statement, piece.kind, rules);
        }
    }
    let held = rules.description.hand_kinds;
    for piece in cx.pieces().filter(|piece| held.contains(piece.kind)) {
        let stated = |topic| stated_region(cx, topic, piece).unwrap_or(cx.board);
        let mut region = stated(Topic::Drops) & stated(Topic::Confinement);
        if cx.about(Topic::DeadDrops, piece).is_empty() {
            region = region - barred_as_dead(cx, rules, piece);
        }
        let rule = DropRule {
            region,
            per_file: cx.number(Topic::FileLimit, piece).map(|limit| limit as u8),
            may_mate: cx.about(Topic::DropMateBan, piece).is_empty(),
        };
        describe(rules, piece, |info| info.rules.drop = Some(rule));
    }
}

/// The squares on which `piece` may be dropped only with `may drop on dead squares`.
pub(super) fn barred_as_dead(cx: &Context<'_>, rules: &Rules, piece: Piece) -> Region {
    let dead = dead_squares(cx, rules, piece, cx.board);
    // A piece that never moves is no worse off on one square than on another.
    if dead == cx.board { Region::EMPTY } else { dead }
}

fn refuse_drop_statements(cx: &Context<'_>, has_gating: bool) {
    for topic in [Topic::Drops, Topic::DeadDrops, Topic::FileLimit, Topic::DropMateBan] {
        for statement in
            cx.statements.on(topic).filter(|it| it.place.inherited.is_none() && !removes(it))
        {
            if has_gating {
                let message = "a variant cannot have both drops and gating";
                cx.error(&statement.place, message, "keep one, or remove gating with `no gating;`");
            } else {
                cx.needs(statement, "pieces to be dropped", "captures go to hand;");
            }
        }
    }
}
