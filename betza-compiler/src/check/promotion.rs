//! What each piece promotes to, where, and whether it must.

use betza_runtime::{Kind, Piece, Region};

use super::book::removes;
use super::context::{Context, describe, piece_mut};
use super::geometry::dead_squares;
use super::moves::Specs;
use super::regions::{ends, first_ranks, region};
use super::roster::declared_ids_help;
use crate::declaration::{Statement, Subject, Text, Topic, Value};
use crate::diagnostic::Diagnostic;
use crate::rules::{Promotion, Rules, Trigger};

pub(super) fn check_promotion(cx: &Context<'_>, specs: &Specs, rules: &mut Rules) {
    for piece in cx.pieces() {
        let limit = cx.number(Topic::PromotionLimit, piece);
        piece_mut(rules, piece).promotion_limit = limit.map(|limit| limit as u8);
        let (choices, triggers) = (choices(cx, specs, piece), triggers(cx, piece));
        let reach = triggers.iter().fold(Region::EMPTY, |reach, trigger| reach | trigger.to);
        if choices.is_empty() {
            continue;
        }
        let compulsory = compulsory(cx, rules, piece, reach);
        describe(rules, piece, |info| {
            info.promotions = choices.clone().into();
            info.zone = zone(cx, &triggers);
        });
        piece_mut(rules, piece).promotion = Some(Promotion { choices, triggers, compulsory });
    }
    if !cx.has_errors() {
        check_promoters(cx, rules);
    }
}

fn choices(cx: &Context<'_>, specs: &Specs, piece: Piece) -> Vec<Kind> {
    let mut statements = cx.book.stated(Topic::Promotion, Some(piece.side), cx.id(piece.kind));
    let mut choices = Vec::new();
    let declared = cx.kinds[piece.kind.index()].sides[piece.side.index()].map(|it| it.statement);
    if let Some((declared, (spec, text))) = declared.zip(specs.of(cx, piece))
        && !spec.promotions.is_empty()
    {
        statements.retain(|statement| statement.layer >= declared.layer);
        let rival = statements.iter().find(|statement| !statement.adds);
        if let Some(rival) =
            rival.filter(|it| (it.layer, it.side) == (declared.layer, declared.side))
        {
            let message = format!("`{}` has a promotion list in its spec too", cx.id(piece.kind));
            cx.error(&rival.place, message, "keep one list, or add to it with `also promotes to`");
        }
        for (id, range) in spec.promotions.iter().filter(|_| rival.is_none()) {
            let id = Text { text: id.to_ascii_uppercase(), place: text.place_of(range) };
            add_choice(cx, declared, piece, &id, &mut choices, |it| {
                text.point_at(range.clone(), it)
            });
        }
    }
    for statement in statements {
        match &statement.value {
            Value::Kinds(Subject::Named(ids)) => {
                ids.iter()
                    .for_each(|id| add_choice(cx, statement, piece, id, &mut choices, |it| it));
            }
            Value::Kinds(Subject::All) => {
                let message = "a promotion list must name its pieces";
                cx.error(&statement.place, message, "as in `P promotes to Q R B N;`");
            }
            _ => {}
        }
    }
    choices
}

/// Adds `id`, unless it has been removed or is a piece of the other side only.
fn add_choice(
    cx: &Context<'_>,
    statement: &Statement,
    piece: Piece,
    id: &Text,
    choices: &mut Vec<Kind>,
    point: impl Fn(Diagnostic) -> Diagnostic,
) {
    let refuse = |message: String, help: &str| {
        if id.place.inherited.is_none() {
            cx.report_missing(point(Diagnostic::error(&id.place, message)).help(help));
        }
    };
    let (side, text) = (piece.side, &id.text);
    let Some(kind) = cx.kind_of(text) else {
        let message = format!("promotion to `{text}`, which is not a declared piece");
        return refuse(message, &declared_ids_help(cx, text));
    };
    if kind == piece.kind && matches!(statement.subject, Subject::Named(_)) {
        let help = "leave it out: promotion is optional unless `must promote` is stated";
        refuse(format!("`{text}` cannot promote to itself"), help);
    } else if !cx.has(Piece { side, kind }) {
        if statement.side.is_some() {
            refuse(format!("{side} has no piece `{text}`"), "declare it for both sides");
        }
    } else if kind != piece.kind && !choices.contains(&kind) {
        choices.push(kind);
    }
}

fn triggers(cx: &Context<'_>, piece: Piece) -> Vec<Trigger> {
    let statements = cx.about(Topic::PromotionZone, piece);
    let mut triggers = Vec::new();
    if statements.iter().all(|statement| statement.adds) {
        let to = first_ranks(cx, !piece.side, 1);
        triggers.push(Trigger { from: cx.board, to, captures_only: false });
    }
    for statement in statements {
        let Value::Routes(routes) = &statement.value else { continue };
        triggers.extend(routes.iter().map(|route| {
            let (from, to) = ends(cx, statement, &route.course, piece.side);
            Trigger { from, to, captures_only: route.captures_only }
        }));
    }
    triggers
}

/// The squares that a player would call the zone: of each trigger's two regions, the smaller.
fn zone(cx: &Context<'_>, triggers: &[Trigger]) -> Region {
    let narrower = |it: &Trigger| if it.to == cx.board { it.from } else { it.to };
    triggers.iter().fold(Region::EMPTY, |zone, trigger| zone | narrower(trigger))
}

fn compulsory(cx: &Context<'_>, rules: &Rules, piece: Piece, reach: Region) -> Region {
    let stated = cx.book.stated(Topic::CompulsoryPromotion, Some(piece.side), cx.id(piece.kind));
    let dead = || dead_squares(cx, rules, piece, reach);
    let Some(statement) = stated.last() else { return dead() };
    match &statement.value {
        Value::Removed => Region::EMPTY,
        Value::Area(area) => dead() | (region(cx, statement, area, piece.side) & reach),
        _ => reach,
    }
}

/// Refuses a statement on how a piece promotes, if it does not.
fn check_promoters(cx: &Context<'_>, rules: &Rules) {
    let topics = [Topic::PromotionZone, Topic::CompulsoryPromotion].into_iter();
    let statements = topics.flat_map(|topic| cx.book.on(topic));
    for statement in statements.filter(|it| it.place.inherited.is_none() && !removes(it)) {
        for id in statement.subject.names() {
            let Some(kind) = cx.kind_of(&id.text) else { continue };
            if rules.pieces[kind.index()].iter().all(|own| own.promotion.is_none()) {
                let message = format!("`{}` has nothing to promote to", id.text);
                cx.error(&id.place, message, format!("add `{} promotes to …;`", id.text));
            }
        }
    }
}
