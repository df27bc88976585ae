//! What a FEN says of a turn of several moves: how far it has got, and who can be taken en passant.

use alloc::format;

use super::en_passant::impossible;
use super::{FenField, Flaw, UnplayableFen};
use crate::board::setup::{EnPassant, Setup};
use crate::{Description, Region, Square};

pub(super) fn check_progress(
    description: &Description,
    setup: &Setup,
) -> Result<(), UnplayableFen> {
    let length = description.turn_length(setup.side_to_move, setup.fullmove_number);
    if setup.moves_made < length {
        return Ok(());
    }
    let cause =
        format!("this turn has no move {}, but only {length}", u16::from(setup.moves_made) + 1);
    Err(UnplayableFen::new(FenField::SideToMove, Flaw::ImpossibleTurn, cause))
}

/// The pieces that the en passant field names in the middle of a turn.
pub(super) fn passers(
    description: &Description,
    setup: &Setup,
    squares: Region,
) -> Result<Region, UnplayableFen> {
    let has_passed = |square: Square| {
        let piece = setup.piece_at(square).filter(|piece| piece.side == setup.side_to_move);
        description.en_passant_routes.iter().any(|it| it.to == square && Some(it.piece) == piece)
    };
    match squares.iter().find(|&square| !has_passed(square)) {
        None => Ok(squares),
        Some(square) => Err(impossible(format!(
            "in the middle of a turn it names the pieces that have stepped far, and {square} has none"
        ))),
    }
}

/// The captures that it stands for at the start of a turn. It may name their victims too.
pub(super) fn captures(
    description: &Description,
    setup: &Setup,
    squares: Region,
) -> Result<Option<EnPassant>, UnplayableFen> {
    let mover = !setup.side_to_move;
    let victim = |target: Square| {
        let route = description.passer(mover, target, |at| setup.piece_at(at))?;
        setup.is_empty(target).then_some(route.to)
    };
    let targets: Region = squares.iter().filter(|&square| victim(square).is_some()).collect();
    match (squares - targets - targets.iter().filter_map(victim).collect()).iter().next() {
        None => Ok(targets.iter().find_map(victim).map(|victim| EnPassant { targets, victim })),
        Some(square) => {
            Err(impossible(format!("no piece of {mover} can just have crossed {square}")))
        }
    }
}
