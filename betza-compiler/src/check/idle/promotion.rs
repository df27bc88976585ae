//! Promotions that never happen.

use betza_runtime::{Piece, Region};

use super::{Case, Idle, idle_if};
use crate::check::regions::{ends, region};
use crate::rules::Trigger;
use crate::syntax::declaration::{Route, Topic, Value};

/// Where the moves end on which the piece meets `trigger`.
fn landings(Case { reach, piece, .. }: Case<'_, '_>, trigger: &Trigger) -> Region {
    reach.ends(piece, reach.squares(piece) & trigger.from, trigger.captures_only) & trigger.to
}

/// Where the piece can promote.
fn all_landings(case: Case<'_, '_>) -> Region {
    let promotion = case.rules.piece(case.piece.side, case.piece.kind).promotion.iter();
    let triggers = promotion.flat_map(|promotion| promotion.triggers.iter());
    triggers.fold(Region::EMPTY, |squares, trigger| squares | landings(case, trigger))
}

fn has_no_choice(Case { rules, piece, id, .. }: Case<'_, '_>) -> Option<Idle> {
    idle_if(
        rules.description.promotions(piece).is_empty(),
        format!("`{id}` has nothing to promote to"),
        "a side leaves out the kinds that it lacks",
    )
}

/// The list after the `=` of a spec.
pub(super) fn spec_list(case: Case<'_, '_>) -> Option<Idle> {
    let Value::Piece { spec: Some(spec), .. } = &case.statement.value else { return None };
    let is_in_force = spec.text.contains('=') && has_no_choice(case).is_none();
    is_in_force.then(|| list(case))?
}

pub(super) fn list(case: Case<'_, '_>) -> Option<Idle> {
    let Case { reach, cx, rules, piece, id, .. } = case;
    let description = &rules.description;
    let is_only_royal =
        description.is_royal(piece) && description.has_one_royal[piece.side.index()];
    // A zone that names the piece is warned of by itself.
    let zones = cx.about(Topic::PromotionZone, piece);
    let has_own_zone =
        zones.iter().any(|it| it.place.inherited.is_none() && !it.subject.names().is_empty());
    has_no_choice(case)
        .or_else(|| {
            let cause = format!("`{id}` cannot promote, since its side must keep a royal piece");
            idle_if(is_only_royal, cause, "list what it promotes to as `royal` too")
        })
        .or_else(|| {
            idle_if(
                !has_own_zone && reach.is_in_play(piece) && all_landings(case).is_empty(),
                format!("`{id}` can never reach its promotion zone"),
                format!("give it one that it can, as in `{id} promotes on last 3 ranks;`"),
            )
        })
}

/// One course may well be idle: under `must promote`, a piece is never in the zone that it could leave.
pub(super) fn zone(case: Case<'_, '_>) -> Option<Idle> {
    let Case { cx, statement, piece, id, .. } = case;
    let Value::Routes(routes) = &statement.value else { return None };
    let is_idle = |route: &Route| {
        let (from, to) = ends(cx, statement, &route.course, piece.side);
        landings(case, &Trigger { from, to, captures_only: route.captures_only }).is_empty()
    };
    let manner = if routes.iter().all(|route| route.captures_only) { "capture" } else { "move" };
    has_no_choice(case).or_else(|| {
        idle_if(
            routes.iter().all(is_idle),
            format!("`{id}` can never make such a {manner}"),
            "regions are written for White, and mirrored for Black",
        )
    })
}

pub(super) fn compulsion(case: Case<'_, '_>) -> Option<Idle> {
    let Case { cx, statement, piece, id, .. } = case;
    has_no_choice(case).or_else(|| {
        let Value::Area(area) = &statement.value else { return None };
        idle_if(
            (all_landings(case) & region(cx, statement, area, piece.side)).is_empty(),
            format!("`{id}` may never promote there"),
            format!("this does not widen its zone; `{id} promotes on …;` does"),
        )
    })
}

pub(super) fn limit(Case { cx, rules, statement, piece, id, .. }: Case<'_, '_>) -> Option<Idle> {
    let Value::Number(limit) = statement.value else { return None };
    let promotes_to_it =
        |kind| rules.description.promotions(Piece { kind, ..piece }).contains(&piece.kind);
    let help = "a limit restricts promotion only";
    let room = cx.board.len().min(rules.description.max_mobile.into());
    let is_mobile = !rules.movements_of(piece).is_empty();
    idle_if(!cx.all_kinds().any(promotes_to_it), format!("nothing promotes to `{id}`"), help)
        .or_else(|| {
            let cause = "no side can have so many pieces and one more to promote";
            idle_if(is_mobile && limit as usize >= room, cause, "lower the limit, or leave it out")
        })
}
