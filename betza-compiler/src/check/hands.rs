//! Hands: what goes into them, and by which rule it comes out.

use std::cmp::Reverse;

use betza_runtime::__private::{HandUse, KindSet};
use betza_runtime::{Kind, Piece, Side};

use super::context::Context;
use super::moves::Specs;
use super::start_text::fen;
use super::{drops, gating};
use crate::diagnostic::Diagnostic;
use crate::rules::Rules;
use crate::syntax::declaration::{Statement, Topic, Value};

pub(super) fn check_hands(cx: &Context<'_>, specs: &Specs, rules: &mut Rules) {
    let capturing = cx.statements.rule(Topic::CapturesToHand);
    let has_held = rules.start.hands.iter().flatten().any(|&count| count > 0);
    rules.description.endless = drops::endless_kinds(cx, rules);
    // An inherited drop zone is only a restriction, and lapses with the hands.
    let dropping = drops::ENABLING
        .into_iter()
        .filter_map(|topic| cx.latest_about(topic))
        .max_by_key(|it| it.layer);
    let has_drops = dropping.is_some_and(|it| {
        it.place.inherited.is_none() || has_held || !rules.description.endless.is_empty()
    });
    if let Some(statement) = capturing {
        check_captures_to_hand(cx, statement, rules);
    } else {
        for topic in [Topic::HandBan, Topic::LastingPromotion] {
            cx.own_need(topic, "captured pieces to go to a hand", "captures go to hand;");
        }
    }
    rules.description.hand_use = match gating::latest(cx) {
        Some(gating)
            if dropping.is_some_and(|it| it.layer >= gating.layer)
                || gating::leaves_kinds_out(cx, rules) =>
        {
            HandUse::DropOrGate
        }
        Some(_) => HandUse::Gate,
        None if capturing.is_some() || has_drops => HandUse::Drop,
        None => HandUse::None,
    };
    gating::check_gating(cx, rules);
    check_start_hands(cx, rules);
    drops::check_drops(cx, rules);
    drops::narrow_by_specs(cx, specs, rules);
    gating::check_slots(cx, rules);
}

pub(super) fn is_royal(rules: &Rules, kind: Kind) -> bool {
    rules.description.royal.iter().any(|royal| royal.contains(kind))
}

fn check_captures_to_hand(cx: &Context<'_>, statement: &Statement, rules: &mut Rules) {
    let in_hand: Vec<Option<Kind>> = cx.all_kinds().map(|kind| held_as(cx, rules, kind)).collect();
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
    description.has_outside_supply = matches!(statement.value, Value::Elsewhere);
    description.captures_to_hand = !description.has_outside_supply;
    description.hand_kinds = held;
}

/// What a captured piece of `kind` is in a hand, if it does not leave the game.
fn held_as(cx: &Context<'_>, rules: &Rules, kind: Kind) -> Option<Kind> {
    let stated = |kind| {
        cx.about(Topic::HandBan, Piece { side: Side::White, kind }).pop().map(|it| &it.value)
    };
    let demoted = cx.id(kind).strip_prefix('+').filter(|_| !cx.states(Topic::LastingPromotion));
    let base = demoted.and_then(|id| cx.kind_of(id)).unwrap_or(kind);
    let held = match stated(kind).or(stated(base)) {
        Some(Value::Kinds(held)) => *cx.kind_list(held).first()?,
        None if !is_royal(rules, kind) && !is_royal(rules, base) => base,
        _ => return None,
    };
    (!rules.description.endless.contains(held)).then_some(held)
}

/// The kinds that a promoted piece must remember. The most numerous of those that a hand can hold come
/// first, so that they get one `~`.
fn origins(cx: &Context<'_>, rules: &Rules, in_hand: &[Option<Kind>]) -> Vec<Kind> {
    let choices = |kind: Kind| {
        let pieces = Side::BOTH.map(|side| Piece { side, kind });
        pieces
            .into_iter()
            .flat_map(|piece| rules.description.promotions(piece))
            .copied()
            .filter(move |&it| rules.description.pieces[kind.index()].other_face != Some(it))
    };
    let is_origin = |&kind: &Kind| match in_hand[kind.index()] {
        Some(_) => choices(kind).any(|it| cx.id(it).strip_prefix('+') != Some(cx.id(kind))),
        // Its promoted pieces leave the game as it does, also after a second promotion.
        None => choices(kind).any(|it| in_hand[it.index()].is_some() || choices(it).count() > 0),
    };
    let can_hold = in_hand.iter().any(Option::is_some) && !cx.states(Topic::LastingPromotion);
    let mut origins: Vec<Kind> = cx.all_kinds().filter(|it| can_hold && is_origin(it)).collect();
    origins.sort_by_cached_key(|&kind| {
        (in_hand[kind.index()].is_none(), Reverse(starting_count(rules, |it| it.kind == kind)))
    });
    origins
}

/// How many pieces of the start position, on the board, waiting or in hand, are `wanted`.
pub(super) fn starting_count(rules: &Rules, wanted: impl Fn(Piece) -> bool) -> usize {
    let kinds = rules.description.kinds();
    let pieces = kinds.flat_map(|kind| Side::BOTH.map(|side| Piece { side, kind }));
    let on_board = rules.start.pieces().filter(|&(_, piece)| wanted(piece)).count();
    let waiting = rules.start.waiting_pieces().filter(|&(_, piece)| wanted(piece)).count();
    on_board
        + waiting
        + pieces.filter(|&it| wanted(it)).map(|it| held_at_start(rules, it)).sum::<usize>()
}

pub(super) fn held_at_start(rules: &Rules, piece: Piece) -> usize {
    rules.start.hands[piece.side.index()][piece.kind.index()].into()
}

fn check_start_hands(cx: &Context<'_>, rules: &mut Rules) {
    let Some(fen) = fen(cx) else { return };
    let held: Vec<Piece> = cx.pieces().filter(|&piece| held_at_start(rules, piece) > 0).collect();
    for piece in held {
        match rules.description.hand_use {
            HandUse::None => {
                let message = "the start position has pieces in hand, and no rule brings them in";
                let help =
                    "add `pieces drop anywhere;`, `captures go to hand;` or a `gate` statement";
                return cx.report_missing(Diagnostic::error(&fen.place, message).help(help));
            }
            HandUse::Drop | HandUse::DropOrGate => rules.description.hand_kinds.insert(piece.kind),
            HandUse::Gate if gating::may_hold(cx, rules, piece) => {}
            HandUse::Gate => {
                let id = cx.id(piece.kind);
                let message = format!("the start position has `{id}` in hand, which does not gate");
                cx.error(&fen.place, message, format!("add `{id}` to the `gate` statement"));
            }
        }
    }
}
