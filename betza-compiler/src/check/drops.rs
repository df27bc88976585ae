//! Drops: where a piece from the hand may be put.

use betza_runtime::__private::{DropSite, KindSet};
use betza_runtime::{Piece, Region, Side};

use super::context::{Context, describe};
use super::geometry::dead_squares;
use super::hands::is_royal;
use super::moves::Specs;
use super::regions::{first_ranks, region, stated_region};
use crate::diagnostic::Diagnostic;
use crate::notation::Spec;
use crate::rules::{DropRule, Rules};
use crate::syntax::declaration::{Statement, Topic, Value};

/// The topics that give a variant drops.
pub(super) const ENABLING: [Topic; 4] =
    [Topic::Drops, Topic::DropSite, Topic::CompulsoryDrop, Topic::Endless];

/// The others that are about drops.
const LIMITING: [Topic; 9] = [
    Topic::DeadDrops,
    Topic::FileLimit,
    Topic::WingLimit,
    Topic::DropShades,
    Topic::DropMateBan,
    Topic::DropCheckBan,
    Topic::EitherFace,
    Topic::FirstDrops,
    Topic::DropReset,
];

pub(super) fn check_drops(cx: &Context<'_>, rules: &mut Rules) {
    if !rules.description.has_drops() {
        let example = if rules.description.has_gating() {
            "pieces drop anywhere;"
        } else {
            "captures go to hand;"
        };
        return LIMITING
            .into_iter()
            .for_each(|topic| cx.own_need(topic, "pieces to be dropped", example));
    }
    let faces: Vec<(Piece, Piece)> =
        cx.pieces().filter_map(|it| Some((it, other_face(cx, it)?))).collect();
    let is_fed = rules.description.captures_to_hand || rules.description.has_outside_supply;
    for piece in cx.pieces() {
        let Some(statement) = cx.about(Topic::Drops, piece).pop() else { continue };
        let is_named = !statement.subject.names().is_empty();
        if !faces.iter().any(|it| it.1 == piece)
            && (is_named || !(is_fed || is_royal(rules, piece.kind)))
        {
            rules.description.hand_kinds.insert(piece.kind);
        }
    }
    rules.description.hand_kinds.0 |= rules.description.endless.0;
    let held = rules.description.hand_kinds;
    for piece in cx.pieces().filter(|piece| held.contains(piece.kind)) {
        give_drop(cx, rules, piece, piece);
    }
    for (piece, face) in faces.into_iter().filter(|it| held.contains(it.0.kind)) {
        if let Some(statement) =
            cx.about(Topic::EitherFace, piece).pop().filter(|_| held.contains(face.kind))
        {
            let message = format!(
                "a hand holds `{}` itself, so it is no face of another piece",
                cx.id(face.kind)
            );
            cx.error(
                &statement.place,
                message,
                "let it go to hand unpromoted, or leave this rule out",
            );
        }
        // Drops are not tested for giving up a side's last royal piece.
        if rules.description.is_royal(face) || !rules.description.is_royal(piece) {
            give_drop(cx, rules, face, piece);
        }
    }
    rules.description.drops_reset_clock = cx.states(Topic::DropReset);
    rules.description.first_drops =
        Side::BOTH.map(|side| match cx.for_side(Topic::FirstDrops, side) {
            Some(statement @ Statement { value: Value::Area(area), .. }) => {
                region(cx, statement, area, side)
            }
            _ => Region::EMPTY,
        });
}

/// Adds the limits of XBetza's `@` to those that are stated.
pub(super) fn narrow_by_specs(cx: &Context<'_>, specs: &Specs, rules: &mut Rules) {
    for piece in cx.pieces() {
        let Some((Spec { drop: Some(limits), .. }, text)) = specs.of(cx, piece) else { continue };
        if !rules.description.has_drops() {
            let warning =
                Diagnostic::warning(&text.place_of(&limits.range), "no piece is ever dropped");
            cx.report(warning.help("add `captures go to hand;`, or leave the `@` out"));
        }
        let ranks = |count: u8| first_ranks(cx, piece.side, count.min(cx.ranks));
        describe(rules, piece, |info| {
            if let Some(rule) = &mut info.rules.drop {
                rule.region = (rule.region & ranks(limits.ranks)) - ranks(limits.skipped_ranks);
                rule.per_file = limits.per_file.or(rule.per_file);
                rule.on_both_shades |= limits.on_both_shades;
            }
        });
    }
}

pub(super) fn endless_kinds(cx: &Context<'_>, rules: &Rules) -> KindSet {
    let mut kinds = KindSet::EMPTY;
    for piece in cx.pieces() {
        let Some(statement) = cx.about(Topic::Endless, piece).pop() else { continue };
        if !is_royal(rules, piece.kind) {
            kinds.insert(piece.kind);
        } else if !statement.subject.names().is_empty() {
            let message =
                format!("`{}` is royal, so it cannot have an endless supply", cx.id(piece.kind));
            cx.error(&statement.place, message, "its side could never be mated");
        }
    }
    kinds
}

/// The `+` form as which `piece` may be dropped.
fn other_face(cx: &Context<'_>, piece: Piece) -> Option<Piece> {
    let statement = cx.about(Topic::EitherFace, piece).pop()?;
    let face =
        cx.plus_form(piece.kind).map(|kind| Piece { kind, ..piece }).filter(|&it| cx.has(it));
    if face.is_none()
        && !statement.subject.names().is_empty()
        && statement.place.inherited.is_none()
    {
        let id = cx.id(piece.kind);
        cx.error(
            &statement.place,
            format!("`{id}` has no other face"),
            format!("declare `+{id}`, or leave it out"),
        );
    }
    face
}

/// Lets `piece` be dropped from among the `held` ones. Where no statement is about it, theirs holds.
fn give_drop(cx: &Context<'_>, rules: &mut Rules, piece: Piece, held: Piece) {
    let model = |topic| if cx.about(topic, piece).is_empty() { held } else { piece };
    let value = |topic| cx.about(topic, model(topic)).pop().map(|statement| &statement.value);
    let limit = |topic| cx.number(topic, model(topic)).map(|limit| limit as u8);
    let zone = stated_region(cx, Topic::Drops, model(Topic::Drops)).unwrap_or(cx.board);
    let home = stated_region(cx, Topic::Confinement, piece).unwrap_or(cx.board);
    let dead = if value(Topic::DeadDrops).is_some() {
        Region::EMPTY
    } else {
        barred_as_dead(cx, rules, piece)
    };
    let rule = DropRule {
        held: held.kind,
        region: (zone & home) - dead,
        site: if let Some(&Value::DropSite(site)) = value(Topic::DropSite) {
            site
        } else {
            DropSite::Any
        },
        per_file: limit(Topic::FileLimit),
        per_wing: limit(Topic::WingLimit),
        on_both_shades: piece == held && value(Topic::DropShades).is_some(),
        may_check: value(Topic::DropCheckBan).is_none(),
        may_mate: value(Topic::DropMateBan).is_none(),
        is_compulsory: value(Topic::CompulsoryDrop).is_some(),
    };
    describe(rules, piece, |info| info.rules.drop = Some(rule));
}

/// The squares on which `piece` may be dropped only with `may drop on dead squares`.
pub(super) fn barred_as_dead(cx: &Context<'_>, rules: &Rules, piece: Piece) -> Region {
    let dead = dead_squares(cx, rules, piece, cx.board);
    // A piece that never moves is no worse off on one square than on another.
    if dead == cx.board { Region::EMPTY } else { dead }
}
