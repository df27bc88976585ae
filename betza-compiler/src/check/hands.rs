//! Hands: what goes into them, and by which rule it comes out.

use std::cmp::Reverse;

use betza_runtime::__private::{HandUse, KindSet};
use betza_runtime::{Kind, Piece, Side};

use super::context::Context;
use super::start_text::fen;
use super::{drops, gating};
use crate::diagnostic::Diagnostic;
use crate::rules::Rules;
use crate::syntax::declaration::{Statement, Topic};

pub(super) fn check_hands(cx: &Context<'_>, rules: &mut Rules) {
    let capturing = cx.statements.rule(Topic::CapturesToHand);
    let has_held = rules.start.hands.iter().flatten().any(|&count| count > 0);
    // An inherited drop zone is only a restriction, and lapses with the hands.
    let has_drops =
        cx.latest_about(Topic::Drops).is_some_and(|it| it.place.inherited.is_none() || has_held);
    rules.description.hand_use = match () {
        () if gating::has_gating(cx) => HandUse::Gate,
        () if capturing.is_some() || has_drops => HandUse::Drop,
        () => HandUse::None,
    };
    match (capturing, cx.latest_about(Topic::HandBan)) {
        (Some(statement), _) => check_captures_to_hand(cx, statement, rules),
        (None, Some(ban)) if ban.place.inherited.is_none() => {
            cx.needs(ban, "captured pieces to go to a hand", "captures go to hand;");
        }
        (None, _) => {}
    }
    gating::check_gating(cx, rules);
    check_start_hands(cx, rules);
    drops::check_drops(cx, rules);
}

pub(super) fn is_royal(rules: &Rules, kind: Kind) -> bool {
    rules.description.royal.iter().any(|royal| royal.contains(kind))
}

fn check_captures_to_hand(cx: &Context<'_>, statement: &Statement, rules: &mut Rules) {
    let banned = cx.kinds_under(Topic::HandBan);
    let in_hand: Vec<Option<Kind>> = (cx.all_kinds())
        .map(|kind| {
            let demoted = cx.id(kind).strip_prefix('+').and_then(|id| cx.kind_of(id));
            let held = demoted.unwrap_or(kind);
            let leaves = |kind| banned.contains(kind) || is_royal(rules, kind);
            (!leaves(held) && !leaves(kind)).then_some(held)
        })
        .collect();
    let held: KindSet = in_hand.iter().flatten().copied().collect();
    if let Some(kind) =
        held.iter().find(|it| cx.kinds[it.index()].sides.iter().any(Option::is_none))
    {
        let id = cx.id(kind);
        let message = format!("a captured `{id}` would go to a side that has no such piece");
        cx.error(&statement.place, message, format!("add `{id} cannot be held;`"));
    }
    rules.description.origins = origins(cx, rules, &in_hand).into();
    let description = &mut rules.description;
    for (info, in_hand) in description.pieces.to_mut().iter_mut().zip(in_hand) {
        info.in_hand = in_hand;
    }
    description.captures_to_hand = true;
    description.hand_kinds = held;
}

/// The kinds that a promoted piece must remember. The most numerous of those that a hand can hold come
/// first, so that they get one `~`.
fn origins(cx: &Context<'_>, rules: &Rules, in_hand: &[Option<Kind>]) -> Vec<Kind> {
    let choices = |kind: Kind| {
        let pieces = Side::BOTH.map(|side| Piece { side, kind });
        pieces.into_iter().flat_map(|piece| rules.description.promotions(piece)).copied()
    };
    let is_origin = |&kind: &Kind| match in_hand[kind.index()] {
        Some(_) => choices(kind).any(|it| cx.id(it).strip_prefix('+') != Some(cx.id(kind))),
        // Its promoted pieces leave the game as it does, also after a second promotion.
        None => choices(kind).any(|it| in_hand[it.index()].is_some() || choices(it).count() > 0),
    };
    let can_hold = in_hand.iter().any(Option::is_some);
    let mut origins: Vec<Kind> = cx.all_kinds().filter(|it| can_hold && is_origin(it)).collect();
    origins.sort_by_cached_key(|&kind| {
        (in_hand[kind.index()].is_none(), Reverse(starting_count(rules, |it| it.kind == kind)))
    });
    origins
}

/// How many pieces of the start position, on the board or in hand, are `wanted`.
pub(super) fn starting_count(rules: &Rules, wanted: impl Fn(Piece) -> bool) -> usize {
    let kinds = rules.description.kinds();
    let pieces = kinds.flat_map(|kind| Side::BOTH.map(|side| Piece { side, kind }));
    let on_board = rules.start.pieces().filter(|&(_, piece)| wanted(piece)).count();
    on_board + pieces.filter(|&it| wanted(it)).map(|it| held_at_start(rules, it)).sum::<usize>()
}

pub(super) fn held_at_start(rules: &Rules, piece: Piece) -> usize {
    rules.start.hands[piece.side.index()][piece.kind.index()].into()
}

/// Makes room for `kind` in the hands, as `statement` asks.
pub(super) fn hold(cx: &Context<'_>, statement: &Statement, kind: Kind, rules: &mut Rules) {
    if is_royal(rules, kind) {
        let message = format!("a hand cannot hold `{}`, which is royal", cx.id(kind));
        cx.error(&statement.place, message, "a royal piece must start on the board");
    } else {
        rules.description.hand_kinds.insert(kind);
    }
}

fn check_start_hands(cx: &Context<'_>, rules: &mut Rules) {
    let Some((start, fen)) = cx.statements.rule(Topic::Start).zip(fen(cx)) else { return };
    let held: Vec<Piece> = cx.pieces().filter(|&piece| held_at_start(rules, piece) > 0).collect();
    for piece in held {
        match rules.description.hand_use {
            HandUse::None => {
                let message = "the start position has pieces in hand, and no rule brings them in";
                let help =
                    "add `pieces drop anywhere;`, `captures go to hand;` or a `gate` statement";
                return cx.report_missing(Diagnostic::error(&fen.place, message).help(help));
            }
            HandUse::Drop => hold(cx, start, piece.kind, rules),
            HandUse::Gate if gating::may_hold(cx, rules, piece) => {}
            HandUse::Gate => {
                let id = cx.id(piece.kind);
                let message = format!("the start position has `{id}` in hand, which does not gate");
                cx.error(&fen.place, message, format!("add `{id}` to the `gate` statement"));
            }
        }
    }
}
