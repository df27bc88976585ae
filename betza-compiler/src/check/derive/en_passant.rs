//! The first moves that can be taken en passant.

use std::collections::BTreeSet;

use betza_runtime::__private::EnPassantRoute;
use betza_runtime::{Piece, Region};

use crate::check::context::Context;
use crate::check::geometry::{paths, ways};
use crate::rules::{Actions, Path, Rules};

/// The most ways in which one side's pieces of one kind may make such moves.
const MAX_ROUTES: usize = 4096;

pub(in crate::check) fn derive_en_passant(cx: &Context<'_>, rules: &mut Rules) {
    if !cx.pieces().any(|piece| paths(rules, piece).any(|(_, path)| path.en_passant)) {
        return;
    }
    for piece in cx.pieces() {
        match routes(cx, rules, piece) {
            Some(routes) => rules.description.en_passant_routes.to_mut().extend(routes),
            None => report_too_many(cx, piece),
        }
    }
    let routes = rules.description.en_passant_routes.to_mut();
    routes.sort_by_key(|route| (route.to, route.from, route.piece));
}

/// A route for each way, since one may be open while another to the same square is blocked.
fn routes(cx: &Context<'_>, rules: &Rules, piece: Piece) -> Option<Vec<EnPassantRoute>> {
    let description = &rules.description;
    let info = description.sided(piece.side, piece.kind).filter(|_| !description.is_royal(piece));
    let initial = info.map_or(Region::EMPTY, |info| info.initial);
    let has_hop_ban = !rules.piece(piece.side, piece.kind).cannot_hop.is_empty();
    let mut routes = BTreeSet::new();
    for (movement, path) in paths(rules, piece).filter(|(_, path)| is_open_to_en_passant(path)) {
        for from in initial & movement.from {
            for (to, [mut crossed, mut hopped]) in ways(cx, path, from, MAX_ROUTES, has_hop_ban)? {
                crossed.remove(to);
                hopped.remove(to);
                if to != from && movement.to.contains(to) && !crossed.is_empty() {
                    routes.insert((from, to, crossed, hopped));
                }
            }
            if routes.len() > MAX_ROUTES {
                return None;
            }
        }
    }
    Some(
        routes
            .into_iter()
            .map(|(from, to, crossed, hopped)| EnPassantRoute { piece, from, to, crossed, hopped })
            .collect(),
    )
}

fn is_open_to_en_passant(path: &Path) -> bool {
    let is_plain = |actions| actions == Actions::EMPTY || actions == Actions::EMPTY | Actions::OVER;
    let Some((last, earlier)) = path.legs.split_last() else { return false };
    path.initial
        && path.burst.is_empty()
        && last.end.contains(Actions::EMPTY)
        && path.legs.iter().all(|leg| is_plain(leg.between))
        && earlier.iter().all(|leg| is_plain(leg.end))
}

fn report_too_many(cx: &Context<'_>, piece: Piece) {
    let declared = cx.kinds[piece.kind.index()].sides[piece.side.index()].as_ref();
    cx.error(
        declared.map_or(&cx.place, |declared| &declared.name.place),
        format!(
            "`{}` has over {MAX_ROUTES} ways to make a first move that can be taken en passant",
            cx.id(piece.kind)
        ),
        "give its `i` moves fewer legs, or let them leap, so that they cross no square",
    );
}
