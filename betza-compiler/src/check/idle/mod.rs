//! Warns of the variant's own statements that can never apply.
//!
//! A warning must be certain, so each test errs towards silence.

mod captures;
mod endings;
mod hands;
mod movement;
mod promotion;

use betza_runtime::{Piece, Side};

use super::context::Context;
use super::precedence::removes;
use super::reach::Reach;
use crate::diagnostic::{Diagnostic, Place};
use crate::rules::Rules;
use crate::syntax::declaration::{Statement, Subject, Topic, Value};

/// Topics whose default `no` cannot take away, since every game needs some rule for them.
const LASTING_DEFAULTS: [Topic; 5] = [
    Topic::Checkmate,
    Topic::Stalemate,
    Topic::PromotionZone,
    Topic::UnmovedSquares,
    Topic::Royalty,
];

/// Topics that bring pieces to squares, or capture, in ways that [`Reach`] does not follow. Nothing is certain then.
const UNFOLLOWED: [Topic; 9] = [
    Topic::Defection,
    Topic::Pinching,
    Topic::Coordinating,
    Topic::Imitating,
    Topic::Conversion,
    Topic::InPlace,
    Topic::Endless,
    Topic::EitherFace,
    Topic::ExplosionToHand,
];

/// Roughly what reading a case's regions costs, in steps of [`Reach`].
const SPENT_ON_A_CASE: usize = 100;

/// Why a rule never applies, and what to do about it.
struct Idle {
    cause: String,
    help: String,
}

/// `Some` if the rule `is_idle`.
fn idle_if(is_idle: bool, cause: impl Into<String>, help: impl Into<String>) -> Option<Idle> {
    is_idle.then(|| Idle { cause: cause.into(), help: help.into() })
}

/// One piece under one part of a statement: a course of its extra moves, or one of the kinds that it bans.
#[derive(Clone, Copy)]
struct Case<'c, 'a> {
    reach: &'c Reach<'c, 'a>,
    cx: &'c Context<'a>,
    rules: &'c Rules,
    statement: &'a Statement,
    piece: Piece,
    id: &'a str,
    part: usize,
}

type Judge = fn(Case<'_, '_>) -> Option<Idle>;

pub(super) fn report_idle_rules(cx: &Context<'_>, rules: &Rules) {
    if cx.is_quiet
        || cx.has_errors()
        || UNFOLLOWED.into_iter().any(|it| cx.latest_about(it).is_some())
        || rules.description.has_outside_supply
    {
        return;
    }
    let reach = Reach::new(cx, rules);
    for statement in cx.statements.0.iter().filter(|it| it.place.inherited.is_none()) {
        let found = match judge_of(statement.topic) {
            _ if removes(statement) => idle_removal(cx, statement).map(|it| (&statement.place, it)),
            Some(judge) => idle_for_pieces(&reach, statement, judge),
            None => idle_for_game(&reach, statement).map(|idle| (&statement.place, idle)),
        };
        if let Some((place, Idle { cause, help })) = found {
            let is_whole = std::ptr::eq(place, &statement.place)
                && parts(statement) == 1
                && statement.topic != Topic::Piece;
            let what = if is_whole { "this rule" } else { "part of this rule" };
            let warning = Diagnostic::warning(place, format!("{what} never applies: {cause}"));
            cx.report(warning.help(help));
        }
    }
}

fn judge_of(topic: Topic) -> Option<Judge> {
    Some(match topic {
        Topic::Piece => |case| movement::first_moves(case).or_else(|| promotion::spec_list(case)),
        Topic::ExtraMoves => movement::extra_moves,
        Topic::UnmovedSquares => movement::unmoved_squares,
        Topic::Confinement | Topic::HandBan | Topic::Survivors => |_| None,
        Topic::Promotion => promotion::list,
        Topic::PromotionZone => promotion::zone,
        Topic::CompulsoryPromotion => promotion::compulsion,
        Topic::PromotionLimit => promotion::limit,
        Topic::Drops => hands::drop_zone,
        Topic::DropSite
        | Topic::CompulsoryDrop
        | Topic::DropCheckBan
        | Topic::WingLimit
        | Topic::DropShades => hands::never_held,
        Topic::DeadDrops => hands::dead_drops,
        Topic::FileLimit => hands::file_limit,
        Topic::DropMateBan => hands::drop_mate_ban,
        Topic::Gating => hands::gating,
        Topic::CaptureBan => captures::capture_ban,
        Topic::HopBan => captures::hop_ban,
        Topic::ContinuedCapture => captures::never_captures,
        Topic::Goal => endings::goal,
        Topic::ClockReset => endings::clock_reset,
        _ => return None,
    })
}

fn idle_for_game(reach: &Reach<'_, '_>, statement: &Statement) -> Option<Idle> {
    let (cx, rules) = (reach.cx, reach.rules);
    let holds = |&side: &Side| cx.statements.holds(statement, side, "");
    let sides: Vec<Side> = Side::BOTH.into_iter().filter(holds).collect();
    match statement.topic {
        Topic::Royal | Topic::Extinction | Topic::Bonus if sides.is_empty() => beaten(),
        Topic::Castling => movement::castling(reach, statement),
        Topic::Facing => movement::facing(reach),
        Topic::CompulsoryCapture
        | Topic::CapturesToHand
        | Topic::Explosion
        | Topic::CapturerDeath => captures::nothing_captures(cx, rules),
        Topic::TradeBan => captures::trade_ban(cx, rules),
        Topic::Checkmate | Topic::PerpetualCheck | Topic::CheckCount => {
            endings::no_check(cx, rules)
        }
        Topic::Formation | Topic::Connection => endings::figure(rules, statement),
        Topic::RepetitionClaim | Topic::MoveLimitClaim => endings::claim(rules, statement.topic),
        Topic::Stalemate => endings::stalemate(rules),
        Topic::Royalty => endings::royalty(rules),
        Topic::Extinction => endings::extinction(cx, rules, statement, &sides),
        _ => None,
    }
}

fn idle_removal(cx: &Context<'_>, statement: &Statement) -> Option<Idle> {
    let topic = statement.topic;
    idle_if(
        LASTING_DEFAULTS.contains(&topic) && cx.statements.on(topic).all(removes),
        format!("it would restore the default {}, which already holds", topic.noun()),
        "state the rule that is wanted instead",
    )
}

fn beaten() -> Option<Idle> {
    idle_if(true, "narrower statements beat it everywhere", "leave it out")
}

/// The pieces that `statement` speaks of.
fn subject(statement: &Statement) -> &Subject {
    match (statement.topic, &statement.value) {
        (Topic::ClockReset, Value::Kinds(kinds))
        | (_, Value::Goal { kinds, .. } | Value::Gate(kinds, _)) => kinds,
        _ => &statement.subject,
    }
}

fn parts(statement: &Statement) -> usize {
    let count = match (statement.topic, &statement.value) {
        (_, Value::Moves(_, routes)) => routes.len(),
        (Topic::CaptureBan | Topic::HopBan, Value::Kinds(kinds)) => kinds.names().len(),
        _ => 1,
    };
    count.max(1)
}

/// A piece that `statement` names and does nothing for, or else a part of it that does nothing for any.
fn idle_for_pieces<'a>(
    reach: &Reach<'_, 'a>,
    statement: &'a Statement,
    judge: Judge,
) -> Option<(&'a Place, Idle)> {
    let (cx, subject, parts) = (reach.cx, subject(statement), parts(statement));
    let pieces_of = |subject: &Subject| -> Vec<Piece> {
        let kinds = cx.kind_set(subject);
        let is_meant = |it: &Piece| statement.side.is_none_or(|side| side == it.side);
        cx.pieces().filter(|piece| kinds.contains(piece.kind)).filter(is_meant).collect()
    };
    let all = pieces_of(subject);
    let is_general = matches!(subject, Subject::All);
    let idle = |pieces: &[Piece], parts| {
        let idle = idle_throughout(reach, statement, judge, pieces, parts)?;
        let cause = if is_general { "it affects no piece; for one, " } else { "" };
        Some(Idle { cause: format!("{cause}{}", idle.cause), ..idle })
    };
    let whole = (0..parts).find_map(|part| idle(&all, part..part + 1));
    whole.map(|idle| (&statement.place, idle)).or_else(|| {
        subject.names().iter().filter(|_| subject.names().len() > 1).find_map(|name| {
            let pieces = pieces_of(&Subject::Named(vec![name.clone()]));
            Some((&name.place, idle(&pieces, 0..parts)?))
        })
    })
}

/// Why `parts` of `statement` do nothing for the first of `pieces`, if they do nothing for any.
fn idle_throughout<'a>(
    reach: &Reach<'_, 'a>,
    statement: &'a Statement,
    judge: Judge,
    pieces: &[Piece],
    parts: std::ops::Range<usize>,
) -> Option<Idle> {
    let (cx, rules, mut first) = (reach.cx, reach.rules, None);
    for &piece in pieces {
        let id = cx.id(piece.kind);
        if !reach.spend(1 + cx.statements.0.len() / 8) {
            return None;
        }
        let holds = cx.statements.holds(statement, piece.side, id);
        for part in parts.clone().filter(|_| holds) {
            let idle = judge(Case { reach, cx, rules, statement, piece, id, part });
            first.get_or_insert(idle.filter(|_| reach.spend(SPENT_ON_A_CASE))?);
        }
    }
    first.or_else(beaten)
}
