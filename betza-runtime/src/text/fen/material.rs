//! Refuses pieces and hands that a position has no room or rule for.

use alloc::format;
use alloc::string::String;

use super::{FenField, Flaw, UnplayableFen, waiting};
use crate::board::piece::MAX_KINDS;
use crate::board::setup::{Cell, Setup};
use crate::text::spelling::push_id;
use crate::{Description, Kind, Piece, Side, Square};

/// Checks the kinds, squares and numbers of the pieces of `setup`.
///
/// # Errors
/// If a position of the variant cannot hold them.
pub fn check_material(description: &Description, setup: &Setup) -> Result<(), UnplayableFen> {
    for square in description.squares() {
        if let Some(cell) = setup.cells[square.index()] {
            check_cell(description, square, cell)?;
        }
    }
    check_walls(description, setup)?;
    check_second_board(description, setup)?;
    waiting::check(description, setup)?;
    check_hands(description, setup)?;
    check_hand_room(description, setup)?;
    check_mobile(description, setup)?;
    check_royals(description, setup)
}

fn spelled(description: &Description, piece: Piece) -> String {
    let mut id = String::from('`');
    push_id(&mut id, description, piece.side, piece.kind);
    id + "`"
}

/// Each piece that a hand holds, with its count.
fn held(description: &Description, setup: &Setup) -> impl Iterator<Item = (Piece, usize)> {
    let pieces = description.kinds().flat_map(|kind| Side::BOTH.map(|side| Piece { side, kind }));
    pieces
        .map(|piece| (piece, usize::from(setup.hands[piece.side.index()][piece.kind.index()])))
        .filter(|&(_, count)| count > 0)
}

fn check_cell(description: &Description, square: Square, cell: Cell) -> Result<(), UnplayableFen> {
    let Piece { side, kind } = cell.piece;
    let refuse = |flaw, cause: &str| {
        let cause = format!("{} on {square} {cause}", spelled(description, cell.piece));
        Err(UnplayableFen::new(FenField::Board, flaw, cause))
    };
    let Some(sided) = description.sided(side, kind) else {
        return refuse(Flaw::ForeignPiece, &format!("is a piece that {side} does not have"));
    };
    if !sided.allowed.contains(square) {
        return refuse(Flaw::MisplacedPiece, "may not stand there");
    }
    // A piece may have changed sides since it promoted.
    let is_converted = description.convertible[side.index()].contains(kind);
    let promotes = |side, from| description.promotions(Piece { side, kind: from }).contains(&kind);
    let promotes_to_it = |from| promotes(side, from) || is_converted && promotes(!side, from);
    if cell.origin.is_some() && !description.kinds().any(promotes_to_it) {
        return refuse(Flaw::ForeignPiece, "is marked `~`, but nothing promotes to it");
    }
    Ok(())
}

fn check_walls(description: &Description, setup: &Setup) -> Result<(), UnplayableFen> {
    let Some(rule) = description.walls else { return Ok(()) };
    let (others, shifts) =
        (setup.walls - rule.holes, rule.placing.iter().flatten().any(|it| it.shifts));
    let (flaw, cause) =
        match (rule.holes.iter().find(|&it| setup.piece_at(it).is_some()), others.iter().next()) {
            (Some(hole), _) => {
                (Flaw::MisplacedPiece, format!("a piece stands on {hole}, which is a hole"))
            }
            (_, Some(wall)) if !rule.may_vary => {
                (Flaw::MisplacedPiece, format!("{wall} has a wall, and is no hole"))
            }
            _ if shifts && others.len() > 1 => (
                Flaw::TooManyPieces,
                format!("it has {} walls, and the variant only the one that moves", others.len()),
            ),
            _ => return Ok(()),
        };
    Err(UnplayableFen::new(FenField::Board, flaw, cause))
}

fn check_second_board(description: &Description, setup: &Setup) -> Result<(), UnplayableFen> {
    let is_amiss =
        |&square: &Square| !description.has_two_boards || setup.piece_at(square).is_none();
    let Some(square) = setup.second_board.iter().find(is_amiss) else { return Ok(()) };
    let cause = format!("{square} has no piece that could be on a second board");
    Err(UnplayableFen::new(FenField::Board, Flaw::MisplacedPiece, cause))
}

fn check_hands(description: &Description, setup: &Setup) -> Result<(), UnplayableFen> {
    for (piece, _) in held(description, setup) {
        let Piece { side, kind } = piece;
        if !description.can_hold(kind) || description.sided(side, kind).is_none() {
            let cause = format!("{side} cannot hold {}", spelled(description, piece));
            return Err(UnplayableFen::new(FenField::Hands, Flaw::ForeignPiece, cause));
        }
    }
    Ok(())
}

/// One hand may come to hold every piece of a kind, and counts it in a byte.
fn check_hand_room(description: &Description, setup: &Setup) -> Result<(), UnplayableFen> {
    if !description.captures_to_hand || !description.endless.is_empty() {
        return Ok(());
    }
    let mut totals = [0; MAX_KINDS];
    held(description, setup).for_each(|(piece, count)| totals[piece.kind.index()] += count);
    for cell in setup.cells.iter().flatten() {
        if let Some(kind) = in_hand(description, *cell) {
            totals[kind.index()] += 1;
        }
    }
    let Some(kind) = description.kinds().find(|kind| totals[kind.index()] > 255) else {
        return Ok(());
    };
    let id = spelled(description, Piece { side: Side::White, kind });
    let cause = format!("a hand could come to hold more than 255 of {id}");
    Err(UnplayableFen::new(FenField::Hands, Flaw::TooManyPieces, cause))
}

/// What the piece becomes when it is captured, if it goes to a hand.
fn in_hand(description: &Description, cell: Cell) -> Option<Kind> {
    description.pieces[cell.origin.unwrap_or(cell.piece.kind).index()].in_hand
}

/// Whether the piece can move, or could after a stay in a hand.
fn may_move(description: &Description, cell: Cell) -> bool {
    let is_mobile = |side, kind| description.sided(side, kind).is_some_and(|sided| sided.mobile);
    let in_hand = in_hand(description, cell);
    is_mobile(cell.piece.side, cell.piece.kind)
        || in_hand.is_some_and(|kind| Side::BOTH.into_iter().any(|side| is_mobile(side, kind)))
}

fn check_mobile(description: &Description, setup: &Setup) -> Result<(), UnplayableFen> {
    let on_board = setup.cells.iter().flatten().map(|&cell| (cell, 1));
    let waiting = setup.waiting_pieces().map(|(_, piece)| (piece, 1));
    let in_hand =
        held(description, setup).chain(waiting).map(|(piece, n)| (Cell { piece, origin: None }, n));
    let mut counts = [0; 2];
    for (cell, count) in on_board.chain(in_hand).filter(|&(cell, _)| may_move(description, cell)) {
        counts[cell.piece.side.index()] += count;
    }
    let (owner, count) = match counts {
        [white, black] if description.captures_to_hand => ("the two sides have", white + black),
        [white, black] if white >= black => ("White has", white),
        [_, black] => ("Black has", black),
    };
    let most = description.max_mobile;
    if count <= usize::from(most) {
        return Ok(());
    }
    let cause = format!("{owner} {count} pieces that can move, and the variant allows {most}");
    Err(UnplayableFen::new(FenField::Board, Flaw::TooManyPieces, cause))
}

/// The number of royal pieces that `side` has on the board and in hand.
pub(super) fn count_royals(description: &Description, setup: &Setup, side: Side) -> usize {
    let pieces = setup.pieces().map(|(_, piece)| (piece, 1)).chain(held(description, setup));
    pieces
        .filter(|&(piece, _)| piece.side == side && description.is_royal(piece))
        .map(|it| it.1)
        .sum()
}

fn check_royals(description: &Description, setup: &Setup) -> Result<(), UnplayableFen> {
    // The mating problems of games with drops leave out the attacker's king.
    let is_problem =
        |side: Side| description.captures_to_hand && count_royals(description, setup, !side) > 0;
    for side in Side::BOTH {
        let Some(kind) = description.royal[side.index()].iter().next() else { continue };
        let (flaw, count) = match count_royals(description, setup, side) {
            0 if !description.royal_can_be_lost && !is_problem(side) => (Flaw::MissingRoyal, "no"),
            2.. if description.has_one_royal[side.index()] => (Flaw::ExtraRoyal, "more than one"),
            _ => continue,
        };
        let id = spelled(description, Piece { side, kind });
        let cause = format!("{side} has {count} royal piece ({id})");
        return Err(UnplayableFen::new(FenField::Board, flaw, cause));
    }
    Ok(())
}
