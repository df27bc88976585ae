//! Writes a move in the first of its spellings that reads back as it.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use super::fit::{
    gains_plus, gate_square, has_side_effects, is_plus_form, promotion_sign, side_effects,
};
use super::read::reads_as;
use super::syntax::{Grammar, pawn};
use crate::any::erased::Erased;
use crate::any::moves::Manner;
use crate::text::spelling::{file_letter, push_display, push_id};
use crate::{AnyMove, Description, Kind, Piece, Reason, Side, Square};

/// The coordinate text of the legal move `mv`.
pub(crate) fn coordinates(position: &dyn Erased, mv: &AnyMove) -> String {
    let is_simple = mv.promotion.or(mv.gated).is_none() && mv.wall.is_none();
    if mv.manner == Manner::Plain && is_simple && !has_side_effects(mv) {
        let mut text = String::with_capacity(6);
        [mv.from, mv.to].into_iter().for_each(|square| push_square(&mut text, square));
        return text;
    }
    let mut spellings = coordinate_spellings(position, mv);
    let is_only = spellings.len() == 1;
    let fits = |text: &String| is_only || reads_as(position, text, Grammar::Coordinates, mv);
    let index = spellings.iter().position(fits);
    spellings.swap_remove(index.unwrap_or(0))
}

/// Several times as fast as formatting it.
fn push_square(out: &mut String, square: Square) {
    let number = square.rank() + 1;
    out.push(file_letter(square.file()));
    out.extend((number >= 10).then_some('1'));
    out.push(char::from(b'0' + number % 10));
}

/// The standard algebraic notation of the legal move `mv`.
pub(crate) fn san(position: &dyn Erased, mv: &AnyMove) -> String {
    algebraic(position, mv, false)
}

/// The same with the whole origin.
pub(super) fn lan(position: &dyn Erased, mv: &AnyMove) -> String {
    algebraic(position, mv, true)
}

fn algebraic(position: &dyn Erased, mv: &AnyMove, is_long: bool) -> String {
    let reads_back = |text: &String| reads_as(position, text, Grammar::San, mv);
    let Some(text) = san_spellings(position, mv, is_long).into_iter().find(reads_back) else {
        return coordinates(position, mv);
    };
    let Some(sign) = check_sign(position, mv) else { return text };
    Some(format!("{text}{sign}")).filter(reads_back).unwrap_or(text)
}

/// Every coordinate spelling of `mv`, the most usual first.
fn coordinate_spellings(position: &dyn Erased, mv: &AnyMove) -> Vec<String> {
    let description = position.description();
    let pair = |from: Square, to: Square| format!("{from}{to}");
    let routes = match mv.manner {
        Manner::Drop(kind) => vec![format!("{}@{}", description.piece_id(kind), mv.to)],
        Manner::Castling { partner, gate_on_partner: true, .. } => {
            vec![pair(partner, mv.from), legs(position, mv)]
        }
        Manner::Castling { partner, .. } if !description.is_shuffled_castling(mv.from, partner) => {
            vec![pair(mv.from, mv.to), pair(mv.from, partner), legs(position, mv)]
        }
        Manner::Castling { partner, .. } => {
            vec![pair(mv.from, partner), pair(mv.from, mv.to), legs(position, mv)]
        }
        _ if has_side_effects(mv) => vec![pair(mv.from, mv.to), legs(position, mv)],
        _ => vec![pair(mv.from, mv.to)],
    };
    let mut spellings = Vec::new();
    for mut text in routes {
        let wall = wall_leg(&text, mv);
        match (promotion_sign(position, mv), mv.promotion) {
            (Some(sign), _) => text.push(sign),
            (_, Some(kind)) => push_id(&mut text, description, Side::Black, kind),
            _ => {}
        }
        match mv.gated.map(|kind| description.piece_id(kind).to_ascii_lowercase()) {
            Some(id) => {
                spellings.extend([
                    format!("{text}{id}{wall}"),
                    format!("{text}/{id}{}{wall}", gate_square(mv)),
                ]);
            }
            None => spellings.push(text + &wall),
        }
    }
    spellings
}

/// The leg from the last square of `route` to the wall of `mv`, if it places one.
pub(super) fn wall_leg(route: &str, mv: &AnyMove) -> String {
    let last =
        route.rfind(|letter: char| letter.is_ascii_lowercase()).map_or("", |at| &route[at..]);
    mv.wall.map_or_else(String::new, |wall| format!(",{last}{wall}"))
}

/// `mv` leg by leg: through its victims, each time to the nearest, then through what it carries.
fn legs(position: &dyn Erased, mv: &AnyMove) -> String {
    legs_through(mv, side_effects(position, mv))
}

pub(super) fn legs_through(mv: &AnyMove, stops: (Vec<Square>, Vec<Square>)) -> String {
    let route = route_through(mv, stops);
    let legs: Vec<String> = route.windows(2).map(|leg| format!("{}{}", leg[0], leg[1])).collect();
    legs.join(",")
}

/// The squares that the legs of `mv` join.
pub(crate) fn route(position: &dyn Erased, mv: &AnyMove) -> Vec<Square> {
    route_through(mv, side_effects(position, mv))
}

fn route_through(mv: &AnyMove, (mut victims, carried): (Vec<Square>, Vec<Square>)) -> Vec<Square> {
    let mut route = vec![mv.from];
    let mut here = mv.from;
    while let Some(nearest) = (0..victims.len()).min_by_key(|&i| squared_distance(here, victims[i]))
    {
        here = victims.remove(nearest);
        route.push(here);
    }
    route.extend(carried);
    route.push(mv.to);
    route
}

fn squared_distance(from: Square, to: Square) -> u32 {
    let [files, ranks] = [from.file().abs_diff(to.file()), from.rank().abs_diff(to.rank())];
    u32::from(files).pow(2) + u32::from(ranks).pow(2)
}

/// Every SAN spelling of `mv`, the shortest first, without a sign of check.
fn san_spellings(position: &dyn Erased, mv: &AnyMove, is_long: bool) -> Vec<String> {
    let description = position.description();
    let stems = match (mv.manner, position.piece_at(mv.from)) {
        (Manner::Drop(kind), _) => vec![format!("{}@{}", description.piece_id(kind), mv.to)],
        (Manner::Pass, _) if mv.wall.is_none() => return vec!["--".into()],
        (Manner::Pass | Manner::Removal, _) | (_, None) => {
            return coordinate_spellings(position, mv);
        }
        (Manner::Castling { partner, .. }, _) => {
            vec![if partner > mv.from { "O-O" } else { "O-O-O" }.into()]
        }
        (_, Some(Piece { kind, .. })) => {
            let id = if is_unnamed(description, kind) { "" } else { description.piece_id(kind) };
            stems(position, mv, id, is_long)
        }
    };
    let mut suffix = String::new();
    match mv.promotion {
        Some(_) if gains_plus(position, mv) => suffix.push('+'),
        Some(kind) => push_display(&mut suffix, format_args!("={}", description.piece_id(kind))),
        None if declines_plus(position, mv) => suffix.push('='),
        None => {}
    }
    push_arrivals(&mut suffix, description, mv);
    stems.into_iter().map(|stem| stem + &suffix).collect()
}

/// Whether SAN leaves `kind` unnamed.
pub(super) fn is_unnamed(description: &Description, kind: Kind) -> bool {
    pawn(description) == Some(kind) && description.pieces[kind.index()].resets_clock
}

/// Appends the piece that `mv` gates and the wall that it places, as SAN has them.
pub(super) fn push_arrivals(out: &mut String, description: &Description, mv: &AnyMove) {
    if let Some(kind) = mv.gated {
        push_display(out, format_args!("/{}", description.piece_id(kind)));
        if mv.is_castling() {
            push_display(out, gate_square(mv));
        }
    }
    if let Some(wall) = mv.wall {
        push_display(out, format_args!(",{wall}"));
    }
}

/// A move on the board by the piece `id`, with ever more of its origin.
pub(super) fn stems(position: &dyn Erased, mv: &AnyMove, id: &str, is_long: bool) -> Vec<String> {
    let sign = match (position.is_capture(mv), is_long) {
        (true, _) => "x",
        (false, true) => "-",
        (false, false) => "",
    };
    let (from, to) = (mv.from, mv.to);
    let mut stems = Vec::new();
    if !is_long {
        if !id.is_empty() || sign.is_empty() {
            stems.push(format!("{id}{sign}{to}"));
        }
        stems.push(format!("{id}{}{sign}{to}", file_letter(from.file())));
        if !id.is_empty() {
            stems.push(format!("{id}{}{sign}{to}", from.rank() + 1));
        }
    }
    stems.push(format!("{id}{from}{sign}{to}"));
    if has_side_effects(mv) {
        stems.push(format!("{id}{}", legs(position, mv)));
    }
    stems
}

/// The `+` form that the piece on the origin of `mv` can promote to.
fn plus_form(position: &dyn Erased, mv: &AnyMove) -> Option<Kind> {
    let (description, piece) = (position.description(), position.piece_at(mv.from()?)?);
    let mut choices = description.promotions(piece).iter().copied();
    choices.find(|&choice| is_plus_form(description, choice, piece.kind))
}

/// Whether the same move could also promote to the piece's `+` form.
pub(super) fn declines_plus(position: &dyn Erased, mv: &AnyMove) -> bool {
    let promotion = plus_form(position, mv);
    promotion.is_some() && super::is_legal(position, &AnyMove { promotion, ..mv.clone() })
}

fn check_sign(position: &dyn Erased, mv: &AnyMove) -> Option<char> {
    // That a move would win may tell what is in the fog.
    if position.description().has_fog {
        return None;
    }
    let mover = position.side_to_move();
    let mut after = position.boxed();
    after.play(mv);
    let outcome = after.outcome();
    if outcome.is_some_and(|end| end.winner == Some(mover) && end.reason != Reason::Stalemate) {
        return Some('#');
    }
    // After a piece that has a `+` form, that sign means promotion.
    (after.is_in_check(!mover) && plus_form(position, mv).is_none()).then_some('+')
}
