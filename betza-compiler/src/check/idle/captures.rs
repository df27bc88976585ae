//! Rules about captures and hops that no piece makes.

use betza_runtime::{Kind, Piece, Side};

use super::{Case, Idle, idle_if};
use crate::check::context::Context;
use crate::check::geometry::{captures, captures_on_the_way, paths};
use crate::rules::{Actions, Rules};
use crate::syntax::declaration::{Subject, Value};

/// Whether one of `actions` may happen on some path of `piece`, or in its explosion.
pub(super) fn can(rules: &Rules, piece: Piece, actions: Actions) -> bool {
    paths(rules, piece).any(|(_, path)| {
        let mut legs = path.legs.iter().chain(path.burst.iter().flatten());
        legs.any(|leg| (leg.between | leg.end).intersects(actions))
            || path.en_passant && actions.contains(Actions::TAKE_ENEMY)
    })
}

pub(super) fn captures_any(rules: &Rules, piece: Piece) -> bool {
    paths(rules, piece).any(|(_, path)| captures(path))
}

pub(super) fn never_captures(Case { rules, piece, id, .. }: Case<'_, '_>) -> Option<Idle> {
    idle_if(!captures_any(rules, piece), format!("`{id}` never captures"), "leave it out")
}

/// The pieces of the banned kinds that the case's piece may meet with `on_enemy` or `on_friend`.
fn banned(case: Case<'_, '_>, on_enemy: Actions, on_friend: Actions) -> Vec<Piece> {
    let Case { cx, rules, statement, piece, part, .. } = case;
    let is_banned = |kind: Kind| match &statement.value {
        Value::Kinds(Subject::Named(ids)) => ids[part].text == cx.id(kind),
        _ => true,
    };
    let [meets_enemy, meets_friend] = [on_enemy, on_friend].map(|it| can(rules, piece, it));
    let is_met = |it: &Piece| if it.side == piece.side { meets_friend } else { meets_enemy };
    cx.pieces().filter(|other| is_banned(other.kind)).filter(is_met).collect()
}

pub(super) fn capture_ban(case: Case<'_, '_>) -> Option<Idle> {
    let Case { reach, cx, rules, piece, id, .. } = case;
    never_captures(case).or_else(|| {
        let takes_afar =
            paths(rules, piece).any(|(_, it)| captures_on_the_way(it) || it.en_passant);
        let attacked = match takes_afar {
            true => cx.board,
            false => reach.ends(piece, reach.squares(piece), true),
        };
        let victims = banned(case, Actions::TAKE_ENEMY, Actions::TAKE_FRIEND);
        idle_if(
            victims.into_iter().all(|victim| (reach.squares(victim) & attacked).is_empty()),
            format!("`{id}` could never capture such a piece anyway"),
            "leave it out",
        )
    })
}

pub(super) fn hop_ban(case: Case<'_, '_>) -> Option<Idle> {
    let Case { rules, piece, id, .. } = case;
    let help = "only `p`, `g`, `j` and `t` hop; a leap ignores the pieces in its way";
    idle_if(!can(rules, piece, Actions::OVER), format!("`{id}` never hops"), help).or_else(|| {
        idle_if(
            banned(case, Actions::OVER_ENEMY, Actions::OVER_FRIEND).is_empty(),
            format!("`{id}` could never hop such a piece anyway"),
            "leave it out",
        )
    })
}

pub(super) fn nothing_captures(cx: &Context<'_>, rules: &Rules) -> Option<Idle> {
    idle_if(
        !cx.pieces().any(|piece| captures_any(rules, piece)),
        "no piece captures",
        "a move with `m` and without `c` only goes to empty squares",
    )
}

pub(super) fn trade_ban(cx: &Context<'_>, rules: &Rules) -> Option<Idle> {
    let kinds = rules.description.trade_ban?.kinds;
    let lacks = |&side: &Side| !kinds.iter().any(|kind| cx.has(Piece { side, kind }));
    nothing_captures(cx, rules).or_else(|| {
        let side = Side::BOTH.into_iter().find(lacks)?;
        idle_if(true, format!("{side} has none of these kinds to trade"), "list some of each side")
    })
}
