//! What follows from all the rules together: where a piece may stand, and where it counts as unmoved.

use betza_runtime::{Piece, Region, Side, Square};

use crate::check::context::{Context, describe};
use crate::check::geometry::{dead_squares, destinations, may, paths, steps_forward, walk};
use crate::check::promotion::certain_squares;
use crate::check::regions::{first_ranks, stated_region};
use crate::check::shuffle::shuffled_start_squares;
use crate::check::{rebirth, waiting};
use crate::rules::{Actions, Path, Rules};
use crate::syntax::declaration::Topic;

pub(in crate::check) fn derive_placement(cx: &Context<'_>, rules: &mut Rules) {
    let probed = Side::BOTH.map(|side| touched(cx, rules, side, Actions::UNMOVED_FRIEND));
    let carried =
        Side::BOTH.map(|side| [false, true].map(|it| can_be_carried(cx, rules, side, it)));
    let pieces: Vec<(Piece, Region, Region, bool)> = (cx.pieces())
        .map(|piece| {
            let start = shuffled_start_squares(rules, piece);
            let stated = stated_region(cx, Topic::UnmovedSquares, piece);
            let is_probed = !(stated.unwrap_or(start) & probed[piece.side.index()]).is_empty();
            let is_asked = is_probed || paths(rules, piece).any(|(_, path)| path.initial);
            let initial = if is_asked { stated.unwrap_or(start) } else { Region::EMPTY };
            let arrivals =
                arrivals(cx, rules, piece, carried[piece.side.index()][usize::from(is_probed)]);
            let is_disturbed = !cx.about(Topic::Disturbance, piece).is_empty();
            let tracked = is_asked
                && stated.is_none()
                && (is_disturbed || can_return(cx, rules, piece, start, arrivals));
            let allowed = (home(cx, rules, piece, initial) | start | arrivals) & cx.board;
            (piece, allowed, initial, tracked)
        })
        .collect();
    for (piece, allowed, initial, tracked) in pieces {
        describe(rules, piece, |it| {
            (it.allowed, it.initial, it.tracked) = (allowed, initial, tracked)
        });
    }
}

/// Whether `piece` promotes, and no leg of its moves goes back.
fn is_pawn_like(rules: &Rules, piece: Piece) -> bool {
    rules.piece(piece.side, piece.kind).promotion.is_some()
        && paths(rules, piece).all(|(_, path)| steps_forward(path, piece.side))
}

/// The squares on which some path of `side` may take `action`.
fn touched(cx: &Context<'_>, rules: &Rules, side: Side, action: Actions) -> Region {
    let mut squares = Region::EMPTY;
    for piece in cx.pieces().filter(|piece| piece.side == side) {
        for (movement, path) in paths(rules, piece) {
            let mut burst = path.burst.iter().flatten();
            if burst.any(|leg| (leg.between | leg.end).contains(action)) {
                return cx.board;
            }
            if !may(path, action) {
                continue;
            }
            let unmoved = || {
                stated_region(cx, Topic::UnmovedSquares, piece)
                    .unwrap_or_else(|| shuffled_start_squares(rules, piece))
            };
            let origins = if path.initial { movement.from & unmoved() } else { movement.from };
            for from in origins.iter() {
                walk(cx, path, from, &mut |square, actions| {
                    if actions.contains(action) {
                        squares.insert(square);
                    }
                });
            }
        }
    }
    squares
}

/// The squares on which `piece` can appear other than by a move of its own.
pub(in crate::check) fn arrivals(
    cx: &Context<'_>,
    rules: &Rules,
    piece: Piece,
    is_carried: bool,
) -> Region {
    let imitates = !rules.piece(piece.side, piece.kind).indirect.imitates.is_empty();
    if is_carried
        || imitates
        || rules.description.convertible[piece.side.index()].contains(piece.kind)
    {
        return cx.board;
    }
    let (Piece { side, kind }, description) = (piece, &rules.description);
    let mut squares = rules.piece(side, kind).drop.map_or(Region::EMPTY, |drop| drop.region);
    squares = squares | rebirth::homes(rules, piece) | waiting::entries(cx, rules, piece);
    if description.gated[side.index()].contains(kind) {
        squares = squares | description.gates[side.index()];
    }
    let promotions = cx.all_kinds().filter_map(|other| rules.piece(side, other).promotion.as_ref());
    for promotion in promotions.filter(|promotion| promotion.choices.contains(&kind)) {
        if promotion.in_place.is_some() {
            return cx.board;
        }
        squares = promotion.triggers.iter().fold(squares, |squares, trigger| squares | trigger.to);
    }
    for rule in description.castling[side.index()].iter() {
        let parts = [(rule.king, rule.king_to), (rule.partner, rule.partner_to)];
        parts.into_iter().filter(|part| part.0 == kind).for_each(|part| squares.insert(part.1));
    }
    squares
}

/// Whether some path can move a piece of `side`. One that `is_probed` may also be taken as an unmoved friend.
pub(in crate::check) fn can_be_carried(
    cx: &Context<'_>,
    rules: &Rules,
    side: Side,
    is_probed: bool,
) -> bool {
    cx.pieces().any(|carrier| {
        let lifts = |actions: Actions| match carrier.side == side {
            true if actions.contains(Actions::UNMOVED_FRIEND) => is_probed,
            true => actions.contains(Actions::TAKE_FRIEND),
            false => actions.contains(Actions::TAKE_ENEMY),
        };
        paths(rules, carrier).any(|(_, path)| puts_down(path, lifts))
    })
}

/// Whether `path` may put a piece down again that it picked up by an action that `lifts`.
fn puts_down(path: &Path, lifts: impl Fn(Actions) -> bool) -> bool {
    // The actions between steps may happen more than once.
    let squares = path.legs.iter().flat_map(|leg| [leg.between, leg.between, leg.end]);
    let mut later = squares.clone().skip_while(|&actions| !lifts(actions)).skip(1);
    later.any(|actions| actions.contains(Actions::UNLOAD))
        || squares.into_iter().any(|actions| actions.contains(Actions::SWAP) && lifts(actions))
}

/// Whether a piece that has moved, or a new one, can come to stand on one of the `start` squares.
fn can_return(
    cx: &Context<'_>,
    rules: &Rules,
    piece: Piece,
    start: Region,
    arrivals: Region,
) -> bool {
    if !(arrivals & start).is_empty() {
        return true;
    }
    let mut seen = start | arrivals;
    let mut open: Vec<Square> = seen.iter().collect();
    while let Some(from) = open.pop() {
        for path in paths(rules, piece).filter(|(_, path)| !path.initial || start.contains(from)) {
            // A piece that ends where it began has not moved.
            let reached = destinations(cx, path, from) - Region::from_iter([from]);
            if !(reached & start).is_empty() {
                return true;
            }
            open.extend((reached - seen).iter());
            seen = seen | reached;
        }
    }
    false
}

/// The squares on which the moves of `piece` could leave it, or on which it does no harm.
fn home(cx: &Context<'_>, rules: &Rules, piece: Piece, initial: Region) -> Region {
    let mut home = stated_region(cx, Topic::Confinement, piece).unwrap_or(cx.board);
    home = home - dead_squares(cx, rules, piece, certain_squares(cx, rules, piece));
    // From behind its start a pawn would walk onto it, and count as unmoved.
    if !initial.is_empty() && is_pawn_like(rules, piece) {
        home = home - (first_ranks(cx, piece.side, 1) - initial);
    }
    home
}
