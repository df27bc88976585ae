//! Captures by a relation to friends, and in the victim's own manner.

use betza_runtime::__private::{IndirectCaptures, KindSet};
use betza_runtime::{Kind, Piece};

use super::context::{Context, describe};
use super::geometry::{captures, moves_others, paths};
use crate::plan::has_walks;
use crate::rules::Rules;
use crate::syntax::declaration::{Statement, Topic, Value};

pub(super) const TOPICS: [Topic; 3] = [Topic::Pinching, Topic::Coordinating, Topic::Imitating];

pub(super) fn check_indirect(cx: &Context<'_>, rules: &mut Rules) {
    if cx.latest_of(&TOPICS).is_none() {
        return;
    }
    for piece in cx.pieces() {
        let statements @ [pinching, coordinating, imitating] =
            TOPICS.map(|topic| cx.about(topic, piece).pop());
        let Some(statement) = statements.into_iter().flatten().max_by_key(|it| it.layer) else {
            continue;
        };
        if has_walks(rules, piece) {
            let message = format!(
                "this rule needs plain moves, and those of `{}` capture on their way or are too winding",
                cx.id(piece.kind)
            );
            cx.error(
                &statement.place,
                message,
                "give it leaps, rides and hops that capture only where they end",
            );
        }
        let pinches = pinching
            .and_then(|it| if let Value::Lines(lines) = it.value { Some(lines) } else { None });
        let imitates = imitating.map_or(KindSet::EMPTY, |it| models(cx, rules, it, piece));
        let rule = IndirectCaptures { pinches, coordinates: cx.listed(coordinating), imitates };
        describe(rules, piece, |info| info.rules.indirect = rule);
    }
}

/// The kinds that `imitator` takes in their own manner. Those that imitate have none.
fn models(cx: &Context<'_>, rules: &Rules, statement: &Statement, imitator: Piece) -> KindSet {
    let (id, enemy) = (cx.id(imitator.kind), !imitator.side);
    if !cx.about(Topic::Confinement, imitator).is_empty() {
        cx.error(
            &statement.place,
            format!("`{id}` could leave its region by imitating"),
            "keep one of the two rules",
        );
    }
    let imitates = |kind| {
        [imitator.side, enemy]
            .iter()
            .any(|&side| !cx.about(Topic::Imitating, Piece { side, kind }).is_empty())
    };
    let is_model = |&kind: &Kind| cx.has(Piece { side: enemy, kind }) && !imitates(kind);
    let listed = if let Value::Kinds(kinds) = &statement.value {
        cx.kind_set(kinds)
    } else {
        KindSet::EMPTY
    };
    let models: KindSet = listed.iter().filter(is_model).collect();
    for kind in models.iter() {
        if let Some(obstacle) = obstacle(cx, rules, Piece { kind, ..imitator }) {
            let message = format!("`{id}` cannot imitate `{}`, {obstacle}", cx.id(kind));
            cx.error(&statement.place, message, "list only the other kinds after `imitating`");
        }
    }
    models
}

fn obstacle(cx: &Context<'_>, rules: &Rules, model: Piece) -> Option<&'static str> {
    let has_relation = TOPICS[..2].iter().any(|&topic| !cx.about(topic, model).is_empty());
    if !cx.has(model) {
        Some("which its own side lacks")
    } else if moves_others(rules, model) {
        Some("which carries pieces or takes friends")
    } else if rules.piece(model.side, model.kind).continues_capturing {
        Some("which goes on capturing")
    } else if paths(rules, model).any(|(_, path)| path.initial && (has_relation || captures(path)))
    {
        Some("which captures by a first move")
    } else {
        None
    }
}
