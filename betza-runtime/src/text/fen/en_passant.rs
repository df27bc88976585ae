//! The en passant field: the capturer's targets, with the victim's square where they do not tell it.

use alloc::format;
use alloc::string::String;

use super::{FenField, Flaw, MalformedFen, UnplayableFen, long_turn};
use crate::board::setup::{Cell, EnPassant, Setup};
use crate::description::EnPassantRoute;
use crate::text::spelling::{Quoted, is_on_board, push_display, split_square};
use crate::{Description, Region};

pub(super) fn parse(description: &Description, word: &str) -> Result<Region, MalformedFen> {
    let mut squares = Region::EMPTY;
    let mut text = if word == "-" { &[] } else { word.as_bytes() };
    while !text.is_empty() {
        let Some((square, rest)) = split_square(text).filter(|s| is_on_board(description, s.0))
        else {
            let cause = format!("expected `-` or a square of the board, found {}", Quoted(word));
            return Err(MalformedFen::new(FenField::EnPassant, cause));
        };
        squares.insert(square);
        text = rest;
    }
    Ok(squares)
}

/// The capture that the field's `squares` stand for on the board of `setup`.
pub(super) fn resolve(
    description: &Description,
    setup: &Setup,
    squares: Region,
) -> Result<Option<EnPassant>, UnplayableFen> {
    // Some programs write the square after any double step, even where nothing can ever use it.
    if squares.is_empty() || description.en_passant_routes.is_empty() {
        return Ok(None);
    }
    if description.has_long_turns() {
        return if setup.moves_made > 0 {
            Ok(None)
        } else {
            long_turn::captures(description, setup, squares)
        };
    }
    let mut captures = routes_just_taken(description, setup).filter_map(|route| {
        let mut targets = squares;
        targets.remove(route.to);
        let fits = !targets.is_empty() && (targets - route.crossed).is_empty();
        fits.then_some(EnPassant { targets, victim: route.to })
    });
    let mut field = String::new();
    squares.iter().for_each(|square| push_display(&mut field, square));
    let Some(capture) = captures.next() else {
        let mover = !setup.side_to_move;
        return Err(impossible(format!("no piece of {mover} can just have crossed {field}")));
    };
    match captures.find(|other| other.victim != capture.victim) {
        None => Ok(Some(capture)),
        Some(other) => Err(impossible(format!(
            "the pieces on {} and {} may both have crossed {field}; add the victim's square",
            capture.victim, other.victim
        ))),
    }
}

/// Gives `setup` what the field's `squares` stand for.
pub(super) fn apply(
    description: &Description,
    setup: &mut Setup,
    squares: Region,
) -> Result<(), UnplayableFen> {
    if setup.moves_made > 0 && !description.en_passant_routes.is_empty() {
        setup.passers = long_turn::passers(description, setup, squares)?;
    }
    setup.en_passant = resolve(description, setup, squares)?;
    Ok(())
}

pub(super) fn impossible(cause: String) -> UnplayableFen {
    UnplayableFen::new(FenField::EnPassant, Flaw::ImpossibleEnPassant, cause)
}

/// The moves that the board allows to have been the last, each with the squares of all its open routes.
fn routes_just_taken(
    description: &Description,
    setup: &Setup,
) -> impl Iterator<Item = EnPassantRoute> {
    let is_open = move |route: &&EnPassantRoute| {
        let side = route.piece.side;
        let is_left = |square| {
            setup.piece_at(square).is_none_or(|piece| {
                let is_gate = description.gates[side.index()].contains(square)
                    || description.waiting[side.index()].contains(piece.kind);
                square == route.from && is_gate && piece.side == side
            })
        };
        side != setup.side_to_move
            && setup.piece_at(route.to) == Some(route.piece)
            && is_left(route.from)
            && route.crossed.iter().all(is_left)
    };
    let key = |route: &EnPassantRoute| (route.piece, route.from, route.to);
    description.en_passant_routes.chunk_by(move |a, b| key(a) == key(b)).filter_map(move |routes| {
        let open = routes.iter().filter(is_open).copied();
        open.reduce(|a, b| EnPassantRoute { crossed: a.crossed | b.crossed, ..a })
    })
}

/// The boards that there may have been before the move that allows `capture`.
pub(super) fn boards_before<'a>(
    description: &'a Description,
    setup: &'a Setup,
    capture: EnPassant,
) -> impl Iterator<Item = Setup> {
    routes_just_taken(description, setup)
        .filter(move |route| {
            route.to == capture.victim && (capture.targets - route.crossed).is_empty()
        })
        .map(|route| {
            let mut before = setup.clone();
            before.cells[route.to.index()] = None;
            before.cells[route.from.index()] = Some(Cell { piece: route.piece, origin: None });
            before.side_to_move = route.piece.side;
            before.en_passant = None;
            before
        })
}

pub(super) fn write(out: &mut String, description: &Description, setup: &Setup) {
    let Some(EnPassant { targets: mut squares, victim }) = setup.en_passant else {
        setup.passers.iter().for_each(|square| push_display(out, square));
        return out.extend(setup.passers.is_empty().then_some('-'));
    };
    let is_ambiguous = !description.has_long_turns()
        && description.en_passant_routes.iter().any(|route| {
            route.piece.side != setup.side_to_move
                && route.to != victim
                && !(route.crossed & squares).is_empty()
        });
    if is_ambiguous {
        squares.insert(victim);
    }
    squares.iter().for_each(|square| push_display(out, square));
}
