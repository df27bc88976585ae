//! Finds the legal move that a text stands for.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::syntax::{self, Action, Grammar, Request, Travel};
use super::{MoveTextError, MoveTextErrorKind, coordinates, loose};
use crate::any::erased::{Erased, MoveQuery};
use crate::text::spelling::Quoted;
use crate::{AnyMove, Kind, Piece};

/// Where in `scratch` the legal move is that `text` stands for.
#[inline]
pub(super) fn read(
    position: &dyn Erased,
    text: &[u8],
    grammar: Grammar,
    scratch: &mut Vec<AnyMove>,
) -> Result<usize, MoveTextError> {
    match find(position, text, grammar, scratch) {
        Some(index) => Ok(index),
        None => loose::read(position, text, grammar, scratch),
    }
}

/// As [`read`], for a text that keeps to the grammar.
#[inline]
pub(super) fn find(
    position: &dyn Erased,
    text: &[u8],
    grammar: Grammar,
    scratch: &mut Vec<AnyMove>,
) -> Option<usize> {
    let request = syntax::parse(position, text, grammar).ok()?;
    gather(position, &request, scratch);
    choose(position, &request, scratch)
}

/// Whether `text` stands for `mv` by the grammar alone.
pub(super) fn reads_as(position: &dyn Erased, text: &str, grammar: Grammar, mv: &AnyMove) -> bool {
    with_scratch(|moves| {
        find(position, text.as_bytes(), grammar, moves).is_some_and(|it| moves[it] == *mv)
    })
}

/// Why [`find`] finds no move for `text`, which the user wrote as `written`.
#[cold]
pub(super) fn refusal(
    position: &dyn Erased,
    text: &[u8],
    grammar: Grammar,
    written: &[u8],
) -> MoveTextError {
    match syntax::parse(position, text, grammar) {
        Ok(request) => {
            let mut moves = Vec::new();
            gather(position, &request, &mut moves);
            explain(position, &request, written, &moves)
        }
        Err(fault) => MoveTextError::new(MoveTextErrorKind::Malformed, written, fault),
    }
}

/// Lends a list for candidate moves, which with `std` keeps its room from one call to the next.
pub(super) fn with_scratch<T>(work: impl FnOnce(&mut Vec<AnyMove>) -> T) -> T {
    #[cfg(feature = "std")]
    {
        use core::cell::Cell;
        std::thread_local!(static SCRATCH: Cell<Vec<AnyMove>> = const { Cell::new(Vec::new()) });
        let mut scratch = SCRATCH.try_with(Cell::take).unwrap_or_default();
        let result = work(&mut scratch);
        // This fails only while the thread ends, when nothing needs to be kept.
        let _ = SCRATCH.try_with(|cell| cell.set(scratch));
        result
    }
    #[cfg(not(feature = "std"))]
    work(&mut Vec::new())
}

/// Generates a few moves, among which are all that could fit.
#[inline]
fn gather(position: &dyn Erased, request: &Request<'_>, out: &mut Vec<AnyMove>) {
    out.clear();
    let any = MoveQuery::default();
    match request.action {
        Action::Travel(travel) => {
            let any = MoveQuery { kind: travel.kind.filter(|_| travel.namesakes.is_none()), ..any };
            let Some(origin) = travel.origin() else {
                return position.moves(MoveQuery { to: Some(travel.to), ..any }, out);
            };
            position.moves(MoveQuery { from: Some(origin), ..any }, out);
            // Gating on the partner's square is written from the partner to the king.
            if position.description().has_gating() && origin != travel.to {
                position.moves(MoveQuery { from: Some(travel.to), ..any }, out);
            }
        }
        Action::Drop(kind, to) => {
            position.moves(MoveQuery { kind: Some(kind), to: Some(to), ..any }, out);
        }
        Action::Castle { .. } => {
            let rules = &position.description().castling[position.side_to_move().index()];
            if let Some(rule) = rules.first() {
                position.moves(MoveQuery { kind: Some(rule.king), ..any }, out);
            }
        }
        Action::Pass => position.moves(any, out),
    }
}

/// The index of the one move that fits best.
#[inline]
pub(super) fn choose(
    position: &dyn Erased,
    request: &Request<'_>,
    moves: &[AnyMove],
) -> Option<usize> {
    let mut fitting = (0..moves.len()).filter(|&index| request.admits(position, &moves[index]));
    let first = fitting.next()?;
    if fitting.next().is_none() {
        return Some(first);
    }
    let mut best = best_fits(position, request, moves);
    let only = best.next().filter(|_| best.next().is_none())?;
    moves.iter().position(|mv| mv == only)
}

fn best_fits<'a>(
    position: &dyn Erased,
    request: &Request<'_>,
    moves: &'a [AnyMove],
) -> impl Iterator<Item = &'a AnyMove> {
    let best = moves.iter().filter_map(|mv| request.fit(position, mv)).min();
    moves.iter().filter(move |mv| best.is_some() && request.fit(position, mv) == best)
}

#[cold]
fn explain(
    position: &dyn Erased,
    request: &Request<'_>,
    text: &[u8],
    moves: &[AnyMove],
) -> MoveTextError {
    let rivals: Vec<&AnyMove> = best_fits(position, request, moves).collect();
    if !rivals.is_empty() {
        let cause = format!("it could be {}", listed(position, &rivals));
        return MoveTextError::new(MoveTextErrorKind::Ambiguous, text, &cause);
    }
    let near: Vec<&AnyMove> =
        moves.iter().filter(|mv| request.shape(position, mv).is_some()).collect();
    let cause = if let Some(outcome) = position.outcome() {
        format!("the game is over ({outcome})")
    } else if near.is_empty() {
        obstacle(position, request.action)
    } else if near.iter().all(|mv| mv.wall != request.wall) {
        let fault = request
            .wall
            .map_or("it must place a wall".into(), |it| format!("it cannot place a wall on {it}"));
        format!("{fault}; try {}", listed(position, &near))
    } else if request.suffix.is_empty() {
        format!("it must promote, as in {}", listed(position, &near))
    } else {
        format!("it cannot end in {}; try {}", Quoted(request.suffix), listed(position, &near))
    };
    MoveTextError::new(MoveTextErrorKind::Illegal, text, &cause)
}

pub(super) fn listed(position: &dyn Erased, moves: &[&AnyMove]) -> String {
    const MOST: usize = 6;
    let mut texts: Vec<String> =
        moves.iter().take(MOST).map(|mv| coordinates(position, mv)).collect();
    texts.sort();
    texts.join(" or ") + if moves.len() > MOST { " or others" } else { "" }
}

/// Why no move has the squares that `action` asks for.
fn obstacle(position: &dyn Erased, action: Action<'_>) -> String {
    let side = position.side_to_move();
    let cause = match action {
        Action::Travel(travel) => match missing_mover(position, &travel) {
            Some(cause) => return cause,
            None => travel_obstacle(position, &travel),
        },
        Action::Drop(kind, _) if !has_in_hand(position, kind) => {
            return format!("{side} has no {} in hand", name(position, kind));
        }
        Action::Drop(kind, to) => format!("no {} can be dropped on {to}", name(position, kind)),
        Action::Castle { .. } => format!("{side} cannot castle on that side"),
        Action::Pass => format!("{side} cannot pass"),
    };
    if position.is_in_check(side) {
        format!("{cause} ({side} is in check)")
    } else if !matches!(action, Action::Drop(..)) && must_drop(position) {
        format!("{cause} ({side} must drop a piece)")
    } else if position.description().must_capture && can_capture(position) {
        format!("{cause} ({side} must capture)")
    } else {
        cause
    }
}

fn missing_mover(position: &dyn Erased, travel: &Travel<'_>) -> Option<String> {
    let (side, origin) = (position.side_to_move(), travel.origin()?);
    match (position.piece_at(origin), travel.kind) {
        (piece, _) if position.description().has_fog && piece.is_none_or(|it| it.side != side) => {
            Some(format!("{side} has no piece on {origin}"))
        }
        (None, _) => Some(format!("there is no piece on {origin}")),
        (Some(piece), _) if piece.side != side => {
            Some(format!("the piece on {origin} is {}'s, and {side} is to move", !side))
        }
        (Some(piece), Some(kind)) if piece.kind != kind => {
            Some(format!("there is no {} on {origin}", name(position, kind)))
        }
        _ => None,
    }
}

fn travel_obstacle(position: &dyn Erased, travel: &Travel<'_>) -> String {
    let (side, to) = (position.side_to_move(), travel.to);
    let way = if travel.legs.is_empty() { "" } else { " that way" };
    let mover = travel.origin().and_then(|origin| Some((origin, position.piece_at(origin)?)));
    match (mover, travel.kind) {
        (Some((origin, piece)), _) => {
            format!("the {} on {origin} cannot move to {to}{way}", name(position, piece.kind))
        }
        (None, kind) => {
            let name = kind.map_or("piece", |kind| name(position, kind));
            let place =
                if travel.file.is_some() || travel.rank.is_some() { " from there" } else { "" };
            format!("no {name} of {side} can move to {to}{place}")
        }
    }
}

pub(super) fn has_in_hand(position: &dyn Erased, kind: Kind) -> bool {
    let (description, side) = (position.description(), position.side_to_move());
    let held = description.piece_rules(side, kind).drop.map_or(kind, |rule| rule.held);
    description.endless.contains(held) || position.setup().hands[side.index()][held.index()] > 0
}

fn must_drop(position: &dyn Erased) -> bool {
    let mut moves = Vec::new();
    position.moves(MoveQuery::default(), &mut moves);
    let rule = |kind| position.description().piece_rules(position.side_to_move(), kind).drop;
    moves.iter().filter_map(|mv| rule(mv.dropped()?)).any(|rule| rule.is_compulsory)
}

fn can_capture(position: &dyn Erased) -> bool {
    let mut moves = Vec::new();
    position.moves(MoveQuery::default(), &mut moves);
    moves.iter().any(|mv| position.is_capture(mv))
}

fn name(position: &dyn Erased, kind: Kind) -> &str {
    let description = position.description();
    let piece = Piece { side: position.side_to_move(), kind };
    description.piece_name(piece).unwrap_or(description.piece_id(kind))
}
