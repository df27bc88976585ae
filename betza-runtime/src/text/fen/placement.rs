//! The first field of a FEN: the board and the hands.

use alloc::format;
use alloc::string::String;
use core::iter::repeat_n;

use super::{FenField, MalformedFen, waiting};
use crate::board::setup::{Cell, Setup};
use crate::description::HandUse;
use crate::text::spelling::{Quoted, kind_of, push_display, push_id, side_of, split_id};
use crate::{Description, Kind, Piece, Region, Side, Square};

/// Finds the kind that an ID stands for.
pub(crate) type Lookup = fn(&Description, &[u8]) -> Option<Kind>;

/// Reads the board, and the hands if they follow in brackets or as one more rank.
pub(super) fn read(
    description: &Description,
    text: &str,
    lookup: Lookup,
    setup: &mut Setup,
) -> Result<(), MalformedFen> {
    let ranks = usize::from(description.ranks);
    let (board, hands) = match (text.find('['), text.rsplit_once('/')) {
        (Some(bracket), _) => text.split_at(bracket),
        (None, Some(parts))
            if description.hand_use != HandUse::None && text.split('/').count() == ranks + 1 =>
        {
            parts
        }
        _ => (text, ""),
    };
    let board = waiting::read(description, board, lookup, setup)?;
    let found = board.split('/').count();
    if found != ranks {
        let cause = format!("expected {ranks} ranks, found {found}");
        return Err(MalformedFen::new(FenField::Board, cause));
    }
    for (row, rank) in board.split('/').zip((0..description.ranks).rev()) {
        read_rank(description, row.as_bytes(), rank, lookup, setup).map_err(|cause| {
            MalformedFen::new(FenField::Board, format!("rank {}: {cause}", rank + 1))
        })?;
    }
    // Programs without holes count them as empty squares.
    setup.walls = setup.walls | description.walls.map_or(Region::EMPTY, |walls| walls.holes);
    read_hands(description, hands, setup)
}

fn read_rank(
    description: &Description,
    mut text: &[u8],
    rank: u8,
    lookup: Lookup,
    setup: &mut Setup,
) -> Result<(), String> {
    let files = usize::from(description.files);
    let mut file = 0_usize;
    while !text.is_empty() {
        if let Some(run) = take_count(&mut text)? {
            file = file.saturating_add(run);
            continue;
        }
        if let Some(rest) = text.strip_prefix(b"*").filter(|_| description.has_walls()) {
            if file < files {
                setup.walls.insert(Square::new(file as u8, rank));
            }
            (text, file) = (rest, file.saturating_add(1));
            continue;
        }
        let on_second = text.strip_prefix(b"|").filter(|_| description.has_two_boards);
        text = on_second.unwrap_or(text);
        let piece = take_piece(description, &mut text, lookup)?;
        let origin = take_origin(description, &mut text)?;
        if file < files {
            setup.cells[Square::new(file as u8, rank).index()] = Some(Cell { piece, origin });
            if on_second.is_some() {
                setup.second_board.insert(Square::new(file as u8, rank));
            }
        }
        file = file.saturating_add(1);
    }
    if file == files { Ok(()) } else { Err(format!("expected {files} squares, found {file}")) }
}

/// Adds the pieces of `text`, with or without its brackets, to the hands.
pub(super) fn read_hands(
    description: &Description,
    text: &str,
    setup: &mut Setup,
) -> Result<(), MalformedFen> {
    let error = |cause: String| MalformedFen::new(FenField::Hands, cause);
    let inside = match text.strip_prefix('[') {
        Some(rest) => rest
            .strip_suffix(']')
            .ok_or_else(|| error(format!("{} does not end with `]`", Quoted(text))))?,
        None => text,
    };
    let mut rest = if inside == "-" { &[] } else { inside.as_bytes() };
    while !rest.is_empty() {
        let count = take_count(&mut rest).map_err(error)?.unwrap_or(1);
        let piece = take_piece(description, &mut rest, kind_of).map_err(error)?;
        let held = &mut setup.hands[piece.side.index()][piece.kind.index()];
        *held = u8::try_from(count.saturating_add(usize::from(*held)))
            .map_err(|_| error("a hand holds at most 255 pieces of a kind".into()))?;
    }
    Ok(())
}

pub(crate) fn take_count(text: &mut &[u8]) -> Result<Option<usize>, String> {
    let (digits, rest) = text.split_at(text.iter().take_while(|b| b.is_ascii_digit()).count());
    *text = rest;
    match digits {
        [] => Ok(None),
        [b'0', ..] => Err("a count cannot start with 0".into()),
        [_, _, _, _, ..] => Err(format!("{} is too large a count", Quoted(digits))),
        _ => Ok(Some(digits.iter().fold(0, |count, digit| count * 10 + usize::from(digit - b'0')))),
    }
}

pub(crate) fn take_piece(
    description: &Description,
    text: &mut &[u8],
    lookup: Lookup,
) -> Result<Piece, String> {
    let (id, rest) = match split_id(text) {
        Some(parts) => parts,
        None if text.is_empty() => return Err("expected a piece at the end".into()),
        None if text[0] == b'?' && description.has_fog => {
            return Err(
                "`?` is a square that one side cannot see, and a position needs them all".into()
            );
        }
        None if text[0] == b'*' => return Err(format!("{} has no walls (`*`)", description.name)),
        None => return Err(format!("expected a piece at {}", Quoted(text))),
    };
    let kind = lookup(description, id)
        .ok_or_else(|| format!("{} is not a piece of {}", Quoted(id), description.name))?;
    *text = rest;
    Ok(Piece { side: side_of(id), kind })
}

/// Reads the `~` marks after a piece. Where no rule asks what promoted, one is allowed and ignored.
fn take_origin(description: &Description, text: &mut &[u8]) -> Result<Option<Kind>, String> {
    let marks = text.iter().take_while(|&&byte| byte == b'~').count();
    *text = &text[marks..];
    let most = description.origins.len().max(1);
    if marks > most {
        return Err(format!("a piece has {marks} `~` marks, and may have {most}"));
    }
    Ok(marks.checked_sub(1).and_then(|index| description.origins.get(index).copied()))
}

pub(super) fn write_board(
    out: &mut String,
    description: &Description,
    setup: &Setup,
    hidden: Region,
) {
    for rank in (0..description.ranks).rev() {
        write_rank(out, description, setup, rank, hidden);
        if rank > 0 {
            out.push('/');
        }
    }
}

pub(super) fn write(out: &mut String, description: &Description, setup: &Setup, hidden: Region) {
    if description.has_waiting_pieces() {
        waiting::write_rank(out, description, setup, Side::Black);
        out.push('/');
    }
    write_board(out, description, setup, hidden);
    if description.has_waiting_pieces() {
        out.push('/');
        waiting::write_rank(out, description, setup, Side::White);
    }
    if !description.has_hands() {
        return;
    }
    out.push('[');
    for side in Side::BOTH {
        for kind in description.kinds() {
            for _ in 0..setup.hands[side.index()][kind.index()] {
                push_id(out, description, side, kind);
            }
        }
    }
    out.push(']');
}

fn write_rank(
    out: &mut String,
    description: &Description,
    setup: &Setup,
    rank: u8,
    hidden: Region,
) {
    let squares: [Square; 16] = core::array::from_fn(|file| Square::new(file as u8, rank));
    let squares = &squares[..usize::from(description.files)];
    let is_bare = |square| setup.is_empty(square) && !hidden.contains(square);
    for run in squares.chunk_by(|&left, &right| is_bare(left) && is_bare(right)) {
        let Some(Cell { piece, origin }) = setup.cells[run[0].index()] else {
            match is_bare(run[0]) {
                true => push_display(out, run.len()),
                false => out.push(if hidden.contains(run[0]) { '?' } else { '*' }),
            }
            continue;
        };
        out.extend(setup.second_board.contains(run[0]).then_some('|'));
        push_id(out, description, piece.side, piece.kind);
        if let Some(index) = description.origins.iter().position(|&kind| Some(kind) == origin) {
            out.extend(repeat_n('~', index + 1));
        }
    }
}
