//! The ways in which a game ends.

use std::cmp::Ordering;

use betza_runtime::__private::{Cow, Ending, Endings, KindSet, Payoff, Repetition};
use betza_runtime::{Kind, Piece, Region, Side, Square};

use super::context::Context;
use super::dead_material::dead_material;
use super::geometry::{captures_on_the_way, paths, steps_forward, walk};
use super::regions::region;
use super::start::start_squares;
use crate::diagnostic::Diagnostic;
use crate::rules::{Path, Rules};
use crate::syntax::declaration::{Statement, Subject, Topic, Value};

/// What holds when a declaration says nothing.
pub(super) fn defaults() -> Endings {
    Endings {
        decisive: Cow::default(),
        checkmate: Payoff::Loses,
        stalemate: Payoff::Draws,
        repetition: Some(Repetition { count: 3, payoff: Payoff::Draws, perpetual_check: None }),
        move_limit: Some((50, Payoff::Draws)),
        dead_material: None,
        half_points: Cow::default(),
        black_bonus: 0,
    }
}

pub(super) fn check_endings(cx: &Context<'_>, rules: &mut Rules) {
    let defaults = defaults();
    let payoff_of = |topic| cx.statements.rule(topic).and_then(payoff);
    let (half_points, black_bonus) = points(cx);
    rules.description.endings = Endings {
        decisive: cx.statements.0.iter().flat_map(|it| decisive(cx, rules, it)).collect(),
        checkmate: payoff_of(Topic::Checkmate).unwrap_or(defaults.checkmate),
        stalemate: payoff_of(Topic::Stalemate).unwrap_or(defaults.stalemate),
        repetition: repetition(cx, defaults.repetition),
        move_limit: counted(cx, Topic::MoveLimit, defaults.move_limit),
        dead_material: dead_material(cx, rules),
        half_points: half_points.into(),
        black_bonus,
    };
    let resetting = clock_resetters(cx, rules);
    for (kind, info) in cx.all_kinds().zip(rules.description.pieces.to_mut()) {
        info.resets_clock = resetting.contains(kind);
    }
}

pub(super) fn payoff(statement: &Statement) -> Option<Payoff> {
    match statement.value {
        Value::Payoff(payoff)
        | Value::Counted(_, payoff)
        | Value::Extinction { payoff, .. }
        | Value::Goal { payoff, .. } => Some(payoff),
        _ => None,
    }
}

/// The decisive endings that `statement` gives, if it is about one and still holds.
fn decisive(cx: &Context<'_>, rules: &Rules, statement: &Statement) -> Vec<Ending> {
    let Some(payoff) = payoff(statement) else { return Vec::new() };
    let holds = Side::BOTH.map(|side| cx.statements.holds(statement, side, ""));
    if holds == [false; 2] {
        return Vec::new();
    }
    let by_side = |subject: &Subject| {
        Side::BOTH
            .map(|it| if holds[it.index()] { cx.kinds_of(it, subject) } else { KindSet::EMPTY })
    };
    match (statement.topic, &statement.value) {
        (_, Value::Extinction { kinds, each, .. }) => {
            let groups = if *each { one_by_one(cx, by_side(kinds)) } else { vec![by_side(kinds)] };
            groups.iter().for_each(|&kinds| check_extant(cx, rules, statement, kinds));
            let groups = groups.into_iter().filter(|&kinds| kinds != [KindSet::EMPTY; 2]);
            groups.map(|kinds| Ending::Extinction { kinds, payoff }).collect()
        }
        (_, Value::Goal { kinds, area, reply, .. }) => {
            let region = Side::BOTH.map(|side| match holds[side.index()] {
                true => region(cx, statement, area, side),
                false => Region::EMPTY,
            });
            check_reply(cx, statement, *reply, holds);
            check_unreached(cx, rules, statement, by_side(kinds), region);
            vec![Ending::Goal { kinds: by_side(kinds), region, reply: *reply, payoff }]
        }
        (Topic::CheckCount, &Value::Counted(count, _)) => {
            vec![Ending::Checks { count: count as u8, payoff }]
        }
        (Topic::BareKing, _) => vec![Ending::BareKing { payoff }],
        (Topic::DoublePass, _) => vec![Ending::Passes { payoff }],
        _ => Vec::new(),
    }
}

fn check_reply(cx: &Context<'_>, goal: &Statement, has_reply: bool, holds: [bool; 2]) {
    if has_reply && holds != [true; 2] && goal.place.inherited.is_none() {
        let message = "Black can only follow to a goal that both sides have";
        cx.error(&goal.place, message, "for different squares, use a named region");
    }
}

/// Warns of a goal that is reached before the first move.
fn check_unreached(
    cx: &Context<'_>,
    rules: &Rules,
    goal: &Statement,
    kinds: [KindSet; 2],
    region: [Region; 2],
) {
    let has_arrived = |&(square, Piece { side, kind }): &(Square, Piece)| {
        kinds[side.index()].contains(kind) && region[side.index()].contains(square)
    };
    if let Some((square, Piece { side, kind })) = rules.start.pieces().find(has_arrived) {
        let id = cx.id(kind);
        let message = format!("{side}'s `{id}` starts on {square}, so the game is over");
        let help = "regions are written for White, and mirrored for Black";
        cx.report(Diagnostic::warning(&goal.place, message).help(help));
    }
}

fn one_by_one(cx: &Context<'_>, kinds: [KindSet; 2]) -> Vec<[KindSet; 2]> {
    let only = |kind: Kind| kinds.map(|set| set.iter().filter(|&it| it == kind).collect());
    cx.all_kinds().map(only).collect()
}

/// Refuses an extinction that has happened before the first move.
fn check_extant(cx: &Context<'_>, rules: &Rules, statement: &Statement, kinds: [KindSet; 2]) {
    for side in Side::BOTH.into_iter().filter(|_| cx.has_start.get()) {
        let is_absent = |kind: Kind| {
            start_squares(rules, Piece { side, kind }).is_empty()
                && rules.start.hands[side.index()][kind.index()] == 0
        };
        let own = kinds[side.index()];
        if !own.is_empty() && own.iter().all(is_absent) {
            let ids: Vec<&str> = own.iter().map(|kind| cx.id(kind)).collect();
            let message = format!("{side} starts without `{}`, so the game is over", ids.join(" "));
            let help = "begin with `white` or `black` if the rule is for one side";
            return cx.error(&statement.place, message, help);
        }
    }
}

fn counted(
    cx: &Context<'_>,
    topic: Topic,
    default: Option<(u16, Payoff)>,
) -> Option<(u16, Payoff)> {
    match cx.statements.rule(topic).map(|statement| &statement.value) {
        Some(&Value::Counted(count, payoff)) => Some((count, payoff)),
        _ => default.filter(|_| !cx.statements.is_removed(topic)),
    }
}

fn repetition(cx: &Context<'_>, default: Option<Repetition>) -> Option<Repetition> {
    let rule = counted(cx, Topic::Repetition, default.map(|it| (it.count.into(), it.payoff)));
    let perpetual = cx.statements.rule(Topic::PerpetualCheck);
    if let Some(statement) = perpetual.filter(|it| rule.is_none() && it.place.inherited.is_none()) {
        cx.needs(statement, "a repetition rule", "3-fold repetition draws;");
    }
    let perpetual_check = perpetual.and_then(payoff);
    rule.map(|(count, payoff)| Repetition { count: count as u8, payoff, perpetual_check })
}

/// Each kind's worth and Black's bonus, in half points, if any ending counts them.
fn points(cx: &Context<'_>) -> (Vec<i32>, i32) {
    let counts = |it: &&Statement| {
        payoff(it) == Some(Payoff::Points)
            && Side::BOTH.iter().any(|&side| cx.statements.holds(it, side, ""))
    };
    let Some(counting) = cx.statements.0.iter().find(counts) else {
        let stated = cx.statements.on(Topic::Worth).chain(cx.statements.on(Topic::Bonus));
        for statement in stated.filter(|it| matches!(it.value, Value::Number(_))).take(1) {
            let warning = Diagnostic::warning(&statement.place, "no ending counts points");
            cx.report(warning.help("add one, as in `50 moves count points;`"));
        }
        return (Vec::new(), 0);
    };
    if cx.latest_about(Topic::Worth).is_none() {
        cx.needs(counting, "pieces to be worth points", "R is worth 5;");
    }
    let worth = |kind| cx.number(Topic::Worth, Piece { side: Side::White, kind }).unwrap_or(0);
    let [white, black] = Side::BOTH.map(|side| {
        match cx.statements.find(Topic::Bonus, Some(side), "").pop().map(|it| &it.value) {
            Some(&Value::Number(bonus)) => bonus,
            _ => 0,
        }
    });
    (cx.all_kinds().map(worth).collect(), black - white)
}

fn clock_resetters(cx: &Context<'_>, rules: &Rules) -> KindSet {
    let stated = cx.statements.stated(Topic::ClockReset, None, "");
    if !stated.is_empty() {
        return cx.listed(stated);
    }
    let is_pawn = |&kind: &Kind| {
        let pieces = || cx.pieces().filter(|piece| piece.kind == kind);
        pieces().any(|piece| !rules.description.promotions(piece).is_empty())
            && pieces().all(|it| paths(rules, it).all(|(_, path)| ends_ahead(cx, path, it.side)))
    };
    cx.all_kinds().filter(is_pawn).collect()
}

/// Whether every move by `path` ends further forward, unless it captures without moving.
fn ends_ahead(cx: &Context<'_>, path: &Path, side: Side) -> bool {
    let ahead = if side == Side::White { Ordering::Greater } else { Ordering::Less };
    let is_ahead = |from: Square, to: Square| {
        to.rank().cmp(&from.rank()) == ahead || to == from && captures_on_the_way(path)
    };
    let ends = |from| walk(cx, path, from, &mut |_, _| {});
    steps_forward(path, side)
        || cx.board.iter().all(|from| ends(from).iter().all(|to| is_ahead(from, to)))
}
