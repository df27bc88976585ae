//! Moves, squares and positions as XBoard writes them.

use betza_runtime::{
    AnyMove, AnyPosition, AnyVariant, Description, FenError, FenStyle, MoveTextError, Square,
};

use super::names::built_in;
use crate::protocol::conventions::shot_text;

const PASS: &str = "@@@@";

/// The programs that speak the protocol differ in what they know.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Gui {
    /// It can be taught a variant, and takes moves of several legs.
    XBoard,
    /// It plays by rules of its own and tests every claim by them, as Cute Chess does.
    Referee,
}

/// `text` with `offset` added to each rank, if XBoard counts this board's ranks from 0.
fn renumbered(description: &Description, text: &str, offset: i64) -> String {
    if description.ranks() != 10 {
        return text.into();
    }
    let runs = text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let renumber = |run| {
        let run = String::from_utf8_lossy(run);
        let rank = run.parse::<u32>().ok().filter(|_| !run.starts_with('+'));
        rank.map_or(run.to_string(), |rank| (i64::from(rank) + offset).to_string())
    };
    runs.map(renumber).collect()
}

pub(super) fn read_square(description: &Description, text: &str) -> Option<Square> {
    renumbered(description, text, 1).parse().ok()
}

fn is_pass(position: &AnyPosition, mv: &AnyMove) -> bool {
    mv.from() == Some(mv.to())
        && !mv.is_castling()
        && !mv.is_removal()
        && mv.promotion().is_none()
        && !position.is_capture(mv)
        && !position.move_text(mv).contains(',')
}

pub(super) fn read_move(position: &AnyPosition, text: &str) -> Result<AnyMove, MoveTextError> {
    if text == PASS {
        let pass = position.legal_moves().into_iter().find(|mv| is_pass(position, mv));
        return pass.map_or_else(|| position.parse_san("--"), Ok);
    }
    if text.starts_with(['O', '0']) && text.contains('-') {
        return position.parse_san(text);
    }
    let text = renumbered(position.description(), text, 1);
    position.parse_move(&text).or_else(|error| match without_empty_stop(position, &text) {
        Some(direct) => position.parse_move(&direct).map_err(|_| error),
        None if text.contains(',') => Err(error),
        None => position.parse_san(&text).or(Err(error)),
    })
}

/// As [`write_move`], for a GUI that knows no legs.
pub(super) fn write_move_without_legs(position: &AnyPosition, mv: &AnyMove) -> String {
    let shot = shot_text(position, mv).map(|text| renumbered(position.description(), &text, -1));
    shot.unwrap_or_else(|| write_move(position, mv))
}

/// A move of two legs as one, if the square between them is empty: our moves name only their victims.
fn without_empty_stop(position: &AnyPosition, text: &str) -> Option<String> {
    let has_legs = !position.description().places_walls(position.side_to_move());
    let (first, second) = text.split_once(',').filter(|_| has_legs)?;
    let (origin, stop) = first.split_at(first.rfind(|letter: char| letter.is_ascii_lowercase())?);
    let is_empty = position.piece_at(stop.parse().ok()?).is_none();
    second.strip_prefix(stop).filter(|_| is_empty).map(|rest| format!("{origin}{rest}"))
}

/// The legs are separated by commas.
pub(super) fn write_move(position: &AnyPosition, mv: &AnyMove) -> String {
    let (text, to) = (position.move_text(mv), mv.to());
    let from = mv.from().unwrap_or(to);
    let direct = text.strip_prefix(&format!("{from}{to}"));
    let text = match (mv.castling_partner(), direct) {
        _ if is_pass(position, mv) => return PASS.into(),
        (Some(partner), _)
            if mv.gated().is_none()
                && (direct.is_none() || position.description().is_shuffled()) =>
        {
            return if partner > from { "O-O" } else { "O-O-O" }.into();
        }
        // XBoard removes a victim away from the destination only if a leg ends on it.
        (None, Some(suffix)) if !text.contains(',') && !mv.side_captures().is_empty() => {
            let mut victims = mv.side_captures().to_vec();
            victims.sort_by_key(|at| {
                at.file().abs_diff(from.file()) + at.rank().abs_diff(from.rank())
            });
            let stops: String = victims.iter().map(|stop| format!("{stop},{stop}")).collect();
            format!("{from}{stops}{to}{suffix}")
        }
        _ => text,
    };
    renumbered(position.description(), &text, -1)
}

/// The fields of `fen` after its first, with the ranks of the en passant squares moved by `offset`.
fn renumbered_fields(description: &Description, fields: &str, offset: i64) -> String {
    let renumber = |field: &str| {
        let names_square =
            field.starts_with(char::is_alphabetic) && field.ends_with(char::is_numeric);
        if names_square { renumbered(description, field, offset) } else { field.into() }
    };
    fields.split_whitespace().map(renumber).collect::<Vec<String>>().join(" ")
}

pub(super) fn read_fen(
    variant: &dyn AnyVariant,
    fen: &str,
    gui: Gui,
) -> Result<AnyPosition, FenError> {
    let description = variant.description();
    let fen = fen.replacen(" [", "[", 1);
    let (board, fields) = fen.split_once(' ').unwrap_or((&fen, ""));
    // XBoard also keeps hands where they only show what has been captured.
    let has_hands = description.has_hands();
    let board = board.split_once('[').filter(|_| !has_hands).map_or(board, |(squares, _)| squares);
    let is_xiangqi = built_in(description) == Some("xiangqi");
    let our_letter = |letter| match "HEhe".find(letter).filter(|_| is_xiangqi) {
        Some(index) => char::from(b"NBnb"[index]),
        None => letter,
    };
    let board: String = board.chars().map(our_letter).collect();
    // Cute Chess counts ten ranks from 0 in moves, but from 1 in a FEN.
    let offset = i64::from(gui == Gui::XBoard);
    let fen = format!("{board} {}", renumbered_fields(description, fields, offset));
    let (position, _) = variant.parse_fen_lenient(&fen)?;
    // XBoard passes our `setup` on to a second engine without the rights of pieces that it does not take
    // for a king and rooks.
    let start = variant.start_position();
    let is_start = gui == Gui::XBoard && fen.starts_with(&format!("{} - ", first_fields(&start)));
    Ok(if is_start && built_in(description).is_none() { start } else { position })
}

/// The board and the side to move, as XBoard writes them.
fn first_fields(position: &AnyPosition) -> String {
    write_fen(position).split(' ').take(2).collect::<Vec<&str>>().join(" ")
}

pub(super) fn write_fen(position: &AnyPosition) -> String {
    let description = position.description();
    let fen = position.fen(if description.is_shuffled() {
        FenStyle::Shredder
    } else {
        FenStyle::Standard
    });
    let (board, fields) = fen.split_once(' ').unwrap_or((&fen, ""));
    format!("{} {}", board.replace("[]", "[-]"), renumbered_fields(description, fields, -1))
}
