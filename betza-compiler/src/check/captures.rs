//! Who may capture and hop whom, who must capture, and who goes on capturing.

use betza_runtime::Piece;

use super::context::{Context, describe};
use super::geometry::{may, paths};
use crate::rules::{Actions, Path, Rules};
use crate::syntax::declaration::{Statement, Topic};

pub(super) fn check_captures(cx: &Context<'_>, rules: &mut Rules) {
    let description = &mut rules.description;
    description.must_capture_most = cx.states(Topic::Majority);
    description.must_capture = description.must_capture_most || cx.states(Topic::CompulsoryCapture);
    if cx.latest_about(Topic::ContinuedCapture).is_some() {
        description.victims_stay = cx.states(Topic::StayingVictims);
        description.promotes_after_chain = cx.states(Topic::LatePromotion);
    } else {
        for topic in [Topic::StayingVictims, Topic::LatePromotion] {
            cx.own_need(topic, "pieces that go on capturing", "M K continue capturing;");
        }
    }
    for piece in cx.pieces() {
        let continues = cx.about(Topic::ContinuedCapture, piece).pop();
        continues.into_iter().for_each(|statement| check_continuing(cx, statement, piece, rules));
        describe(rules, piece, |info| {
            info.rules.cannot_capture = cx.listed(cx.about(Topic::CaptureBan, piece));
            info.rules.cannot_hop = cx.listed(cx.about(Topic::HopBan, piece));
            info.rules.continues_capturing = continues.is_some();
        });
    }
}

fn check_continuing(cx: &Context<'_>, statement: &Statement, piece: Piece, rules: &Rules) {
    let has = |test: fn(&Path) -> bool| paths(rules, piece).any(|(_, path)| test(path));
    let obstacle = if rules.description.blast.is_some() || has(|path| !path.burst.is_empty()) {
        "its captures explode"
    } else if has(|path| path.en_passant) {
        "it captures en passant"
    } else if has(|path| may(path, Actions::UNLOAD | Actions::SWAP)) {
        "it carries pieces"
    } else {
        return;
    };
    let message = format!("`{}` cannot continue capturing, since {obstacle}", cx.id(piece.kind));
    cx.error(&statement.place, message, "only plain captures and jumps can be chained");
}
