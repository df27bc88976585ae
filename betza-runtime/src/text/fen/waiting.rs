//! The ranks at either end of a FEN's board that show the pieces which wait.

use alloc::format;
use alloc::string::String;

use super::placement::{Lookup, take_count, take_piece};
use super::{FenField, Flaw, MalformedFen, UnplayableFen};
use crate::board::setup::Setup;
use crate::text::spelling::{file_letter, push_id};
use crate::{Description, Side};

/// Reads those ranks if `board` has them, and gives the ranks between.
pub(super) fn read<'a>(
    description: &Description,
    board: &'a str,
    lookup: Lookup,
    setup: &mut Setup,
) -> Result<&'a str, MalformedFen> {
    let has_them = description.has_waiting_pieces()
        && board.split('/').count() == usize::from(description.ranks) + 2;
    let ends =
        board.split_once('/').and_then(|(black, rest)| Some((black, rest.rsplit_once('/')?)));
    let Some((black, (board, white))) = ends.filter(|_| has_them) else { return Ok(board) };
    for (side, rank) in [(Side::White, white), (Side::Black, black)] {
        read_rank(description, side, rank.as_bytes(), lookup, setup).map_err(|cause| {
            MalformedFen::new(FenField::Board, format!("the rank behind {side}: {cause}"))
        })?;
    }
    Ok(board)
}

fn read_rank(
    description: &Description,
    side: Side,
    mut text: &[u8],
    lookup: Lookup,
    setup: &mut Setup,
) -> Result<(), String> {
    let (files, mut file) = (usize::from(description.files), 0_usize);
    while !text.is_empty() {
        let mut width = 1;
        if let Some(rest) = text.strip_prefix(b"*") {
            text = rest;
        } else if let Some(run) = take_count(&mut text)? {
            width = run;
        } else {
            let piece = take_piece(description, &mut text, lookup)?;
            if piece.side != side {
                return Err(format!("it has a piece of {}", !side));
            }
            setup.waiting[side.index()]
                .get_mut(file)
                .into_iter()
                .for_each(|it| *it = Some(piece.kind));
        }
        file = file.saturating_add(width);
    }
    if file == files { Ok(()) } else { Err(format!("expected {files} squares, found {file}")) }
}

pub(super) fn write_rank(out: &mut String, description: &Description, setup: &Setup, side: Side) {
    for kind in &setup.waiting[side.index()][..description.files.into()] {
        match *kind {
            Some(kind) => push_id(out, description, side, kind),
            None => out.push('*'),
        }
    }
}

/// Refuses a piece that cannot wait, or has no friend in front of it.
pub(super) fn check(description: &Description, setup: &Setup) -> Result<(), UnplayableFen> {
    for (file, piece) in setup.waiting_pieces() {
        let front = setup.piece_at(description.first_square(piece.side, file));
        let (flaw, fault) = if !description.waiting[piece.side.index()].contains(piece.kind) {
            (Flaw::ForeignPiece, "is no kind that waits")
        } else if front.is_none_or(|it| it.side != piece.side) {
            (Flaw::MisplacedPiece, "has no friend in front of it")
        } else {
            continue;
        };
        let (side, id, file) = (piece.side, description.piece_id(piece.kind), file_letter(file));
        return Err(UnplayableFen::new(
            FenField::Board,
            flaw,
            format!("{side}'s `{id}` behind file {file} {fault}"),
        ));
    }
    Ok(())
}
