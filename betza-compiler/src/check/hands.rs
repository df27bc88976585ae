//! Hands: what goes into them, and how it comes out by drops or gating.

use betza_runtime::__private::{HandUse, KindSet};
use betza_runtime::{Kind, Piece, Side};

use super::book::removes;
use super::context::{Context, describe};
use super::geometry::dead_squares;
use super::regions::{region, stated_region};
use super::start_text::fen;
use crate::declaration::{Statement, Topic, Value};
use crate::diagnostic::Diagnostic;
use crate::rules::{DropRule, Rules};

/// The most kinds that a move has room to name as entering by a gate.
const MAX_GATED_KINDS: usize = 15;

/// The fewest mobile pieces a side for which a move list has room.
const MIN_MOBILE: usize = 16;

/// Room for a position that fills the hands without taking those pieces off the board.
const SPARE_IN_HAND: usize = 16;

pub(super) fn check_hands(cx: &Context<'_>, rules: &mut Rules) {
    let gating = Side::BOTH.map(|side| cx.book.find(Topic::Gating, Some(side), "").pop());
    let first_gating = gating.into_iter().flatten().next();
    let capturing = cx.book.rule(Topic::CapturesToHand);
    let dropping = cx.pieces().find_map(|piece| cx.about(Topic::Drops, piece).pop());
    let has_held = rules.start.hands.iter().flatten().any(|&count| count > 0);
    // An inherited drop zone is only a restriction, and lapses with the hands.
    let has_drops = dropping.is_some_and(|it| it.place.inherited.is_none() || has_held);
    rules.description.hand_use = match first_gating {
        Some(_) => HandUse::Gate,
        None if capturing.is_some() || has_drops => HandUse::Drop,
        None => HandUse::None,
    };
    if let Some(statement) = capturing {
        check_captures_to_hand(cx, statement, rules);
    }
    for (side, statement) in Side::BOTH.into_iter().zip(gating) {
        statement.into_iter().for_each(|statement| check_gating(cx, statement, side, rules));
    }
    check_start_hands(cx, rules);
    if rules.description.hand_use == HandUse::Drop {
        check_drops(cx, rules);
    } else {
        refuse_drop_statements(cx, first_gating.is_some());
    }
    if let Some(statement) = first_gating
        && rules.description.hand_kinds.iter().count() > MAX_GATED_KINDS
    {
        let message = format!("at most {MAX_GATED_KINDS} kinds of piece can enter by gates");
        cx.report(Diagnostic::error(&statement.place, message));
    }
    if let Some(statement) = cx.book.rule(Topic::HandBan)
        && capturing.is_none()
        && statement.place.inherited.is_none()
    {
        cx.needs(statement, "captured pieces to go to a hand", "captures go to hand;");
    }
}

fn is_royal(rules: &Rules, kind: Kind) -> bool {
    rules.description.royal.iter().any(|royal| royal.contains(kind))
}

fn check_captures_to_hand(cx: &Context<'_>, statement: &Statement, rules: &mut Rules) {
    let banned = cx.listed(cx.book.rule(Topic::HandBan));
    let in_hand: Vec<Option<Kind>> = (cx.all_kinds())
        .map(|kind| {
            let demoted = cx.id(kind).strip_prefix('+').and_then(|id| cx.kind_of(id));
            let held = demoted.unwrap_or(kind);
            let leaves = |kind| banned.contains(kind) || is_royal(rules, kind);
            (!leaves(held) && !leaves(kind)).then_some(held)
        })
        .collect();
    let origins = origins(cx, rules, &in_hand);
    let held: KindSet = in_hand.iter().flatten().chain(&origins).copied().collect();
    if let Some(kind) =
        held.iter().find(|it| cx.kinds[it.index()].sides.iter().any(Option::is_none))
    {
        let id = cx.id(kind);
        let message = format!("a captured `{id}` would go to a side that has no such piece");
        cx.error(&statement.place, message, format!("add `{id} cannot be held;`"));
    }
    let description = &mut rules.description;
    for (info, in_hand) in description.pieces.to_mut().iter_mut().zip(in_hand) {
        info.in_hand = in_hand;
    }
    description.captures_to_hand = true;
    description.hand_kinds = held;
    description.origins = origins.into();
}

/// The kinds that a promoted piece must remember, the most numerous first so that they get one `~`.
fn origins(cx: &Context<'_>, rules: &Rules, in_hand: &[Option<Kind>]) -> Vec<Kind> {
    let is_origin = |kind: &Kind| {
        let pieces = Side::BOTH.map(|side| Piece { side, kind: *kind });
        let mut choices = pieces.iter().flat_map(|&piece| rules.description.promotions(piece));
        in_hand[kind.index()].is_some()
            && choices.any(|&choice| cx.id(choice).strip_prefix('+') != Some(cx.id(*kind)))
    };
    let mut origins: Vec<Kind> = cx.all_kinds().filter(is_origin).collect();
    origins.sort_by_key(|&kind| std::cmp::Reverse(starting_count(rules, |it| it.kind == kind)));
    origins
}

/// How many pieces of the start position, on the board or in hand, are `wanted`.
fn starting_count(rules: &Rules, wanted: impl Fn(Piece) -> bool) -> usize {
    let kinds = rules.description.kinds();
    let pieces = kinds.flat_map(|kind| Side::BOTH.map(|side| Piece { side, kind }));
    let held = |it: Piece| usize::from(rules.start.hands[it.side.index()][it.kind.index()]);
    let on_board = rules.start.pieces().filter(|&(_, piece)| wanted(piece)).count();
    on_board + pieces.filter(|&piece| wanted(piece)).map(held).sum::<usize>()
}

fn check_gating(cx: &Context<'_>, statement: &Statement, side: Side, rules: &mut Rules) {
    let Value::Gate(kinds, area) = &statement.value else { return };
    rules.description.gates[side.index()] = region(cx, statement, area, side);
    for kind in cx.kinds_of(side, kinds).iter() {
        hold(cx, statement, kind, rules);
    }
}

fn hold(cx: &Context<'_>, statement: &Statement, kind: Kind, rules: &mut Rules) {
    if is_royal(rules, kind) {
        let message = format!("a hand cannot hold `{}`, which is royal", cx.id(kind));
        cx.error(&statement.place, message, "a royal piece must start on the board");
    } else {
        rules.description.hand_kinds.insert(kind);
    }
}

fn check_start_hands(cx: &Context<'_>, rules: &mut Rules) {
    let Some((start, fen)) = cx.book.rule(Topic::Start).zip(fen(cx)) else { return };
    for Piece { side, kind } in cx.pieces() {
        if rules.start.hands[side.index()][kind.index()] == 0 {
            continue;
        }
        let id = cx.id(kind);
        if rules.description.hand_use == HandUse::None {
            let message = "the start position has pieces in hand, and no rule brings them in";
            let help = "add `pieces drop anywhere;`, `captures go to hand;` or a `gate` statement";
            return cx.report_missing(Diagnostic::error(&fen.place, message).help(help));
        } else if rules.description.hand_use == HandUse::Drop {
            hold(cx, start, kind, rules);
        } else if !rules.description.hand_kinds.contains(kind) {
            let message = format!("the start position has `{id}` in hand, which does not gate");
            cx.error(&fen.place, message, format!("add `{id}` to the `gate` statement"));
        }
    }
}

fn check_drops(cx: &Context<'_>, rules: &mut Rules) {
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
            let dead = dead_squares(cx, rules, piece, cx.board);
            // A piece that never moves is no worse off on one square than on another.
            if dead != cx.board {
                region = region - dead;
            }
        }
        let rule = DropRule {
            region,
            per_file: cx.number(Topic::FileLimit, piece).map(|limit| limit as u8),
            may_mate: cx.about(Topic::DropMateBan, piece).is_empty(),
        };
        describe(rules, piece, |info| info.rules.drop = Some(rule));
    }
}

fn refuse_drop_statements(cx: &Context<'_>, has_gating: bool) {
    for topic in [Topic::Drops, Topic::DeadDrops, Topic::FileLimit, Topic::DropMateBan] {
        for statement in cx.book.on(topic).filter(|it| it.place.inherited.is_none() && !removes(it))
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

/// Finds how many mobile pieces play can give a side.
pub(super) fn derive_capacity(rules: &mut Rules) {
    let description = &rules.description;
    let is_mobile = |side, kind| description.sided(side, kind).is_some_and(|info| info.mobile);
    let most = if description.captures_to_hand {
        // Through a hand a piece changes sides and kinds, so one that cannot move may come to.
        let may_move = |kind: Kind| Side::BOTH.iter().any(|&side| is_mobile(side, kind));
        let has_origins = !description.origins.is_empty();
        let count = starting_count(rules, |Piece { kind, .. }| {
            let in_hand = description.pieces[kind.index()].in_hand;
            may_move(kind) || in_hand.is_some_and(may_move) || has_origins
        });
        count.max(2 * MIN_MOBILE) + SPARE_IN_HAND
    } else {
        let count = |side| starting_count(rules, |it| it.side == side && is_mobile(side, it.kind));
        count(Side::White).max(count(Side::Black)).max(MIN_MOBILE)
    };
    rules.description.max_mobile = u16::try_from(most).unwrap_or(u16::MAX);
}
