//! Royal pieces, and the rules that speak of check.

use betza_runtime::__private::KindSet;
use betza_runtime::{Piece, Side};

use super::context::Context;
use super::start::start_squares;
use crate::diagnostic::Diagnostic;
use crate::rules::Rules;
use crate::syntax::declaration::{Statement, Topic, Value};

pub(super) fn check_royalty(cx: &Context<'_>, rules: &mut Rules) {
    rules.description.royal = Side::BOTH.map(|side| royal_kinds(cx, rules, side));
    if let Some(Value::Royalty(royalty)) = value(cx, Topic::Royalty) {
        rules.description.royalty = *royalty;
    }
    if let Some(Value::Facing(facing)) = value(cx, Topic::Facing) {
        rules.description.facing = *facing;
    }
    rules.description.checks_forbidden = cx.statements.rule(Topic::CheckBan).is_some();
    // A `royal` statement with a faulty ID has been reported, and need not be missed too.
    let has_royals = Side::BOTH.map(|side| {
        !rules.description.royal[side.index()].is_empty()
            || cx.has_errors() && !cx.statements.find(Topic::Royal, Some(side), "").is_empty()
    });
    for topic in [Topic::Royalty, Topic::CheckBan, Topic::CheckCount, Topic::DropMateBan] {
        let own = cx.statements.on(topic).filter(|it| it.place.inherited.is_none());
        for statement in own.filter(|it| !matches!(it.value, Value::Removed)) {
            if has_royals == [false; 2] {
                cx.needs(statement, "a royal piece", "royal K;");
            }
        }
    }
    if let Some(statement) = cx.statements.rule(Topic::Facing).filter(|_| has_royals != [true; 2]) {
        cx.needs(statement, "a royal piece on each side", "royal K;");
    }
    if let Some(ban) =
        cx.statements.rule(Topic::CheckBan).filter(|_| value(cx, Topic::CheckCount).is_some())
    {
        cx.error(
            &ban.place,
            "checks cannot be both forbidden and counted",
            "keep one of the rules",
        );
    }
}

fn value<'a>(cx: &Context<'a>, topic: Topic) -> Option<&'a Value> {
    cx.statements.rule(topic).map(|statement| &statement.value)
}

fn royal_kinds(cx: &Context<'_>, rules: &Rules, side: Side) -> KindSet {
    let statements = cx.statements.find(Topic::Royal, Some(side), "");
    let listed = cx.listed(statements.iter().copied());
    let royal: KindSet = listed.iter().filter(|&kind| cx.has(Piece { side, kind })).collect();
    let is_absent = |kind| start_squares(rules, Piece { side, kind }).is_empty();
    if let Some(statement) = statements.first()
        && cx.has_start.get()
        && !royal.is_empty()
        && royal.iter().all(is_absent)
        && !cx.unread.mentions("royal")
    {
        cx.report(missing_royal(statement, side));
    }
    royal
}

fn missing_royal(statement: &Statement, side: Side) -> Diagnostic {
    let word = side.to_string().to_lowercase();
    Diagnostic::error(&statement.place, format!("{side} has no royal piece in the start position"))
        .help(format!("add one to it, or let {side} play without: `{word} no royal;`"))
}
