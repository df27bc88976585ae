//! Pieces that change sides.

use betza_runtime::{Piece, Side};

use super::context::{Context, describe};
use super::geometry::{may, paths};
use super::hands::is_royal;
use crate::rules::{Actions, Rules};
use crate::syntax::declaration::{Topic, Value};

pub(super) fn check_conversion(cx: &Context<'_>, rules: &mut Rules) {
    let Some(latest) = cx.latest_of(&[Topic::Conversion, Topic::Defection]) else {
        return cx.own_need(
            Topic::ConversionBan,
            "pieces that convert others",
            "P converts adjacent enemies;",
        );
    };
    let mut converts = [false; 2];
    for piece in cx.pieces() {
        if let Some(&Value::Conversion(rule)) =
            cx.about(Topic::Conversion, piece).pop().map(|it| &it.value)
        {
            converts[piece.side.index()] = true;
            describe(rules, piece, |info| info.rules.conversion = Some(rule));
        }
        if cx.about_unless_royal(Topic::Defection, piece, rules, "change sides") {
            converts[(!piece.side).index()] = true;
            describe(rules, piece, |info| info.rules.defects = true);
        }
    }
    rules.description.convertible = Side::BOTH.map(|side| {
        let is_convertible = |enemy: &Piece| {
            cx.has(Piece { side, ..*enemy })
                && !is_royal(rules, enemy.kind)
                && cx.about(Topic::ConversionBan, *enemy).is_empty()
        };
        let enemies = cx.pieces().filter(|piece| piece.side != side && converts[side.index()]);
        enemies.filter(is_convertible).map(|enemy| enemy.kind).collect()
    });
    let carries =
        |&piece: &Piece| paths(rules, piece).any(|it| may(it.1, Actions::UNLOAD | Actions::SWAP));
    if let Some(carrier) = cx.pieces().find(carries).filter(|_| latest.topic == Topic::Conversion) {
        let message =
            format!("pieces cannot change sides while `{}` carries them", cx.id(carrier.kind));
        cx.error(
            &latest.place,
            message,
            "one board could then come of two moves that convert different pieces",
        );
    }
}
