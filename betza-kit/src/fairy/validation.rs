//! Fairy-Stockfish's number for what is wrong with a FEN.

use betza_runtime::__private::{Reading, Setup, read_setup};
use betza_runtime::{FenError, FenField, Flaw, Side, Square};

use super::FairyVariant;

/// What is wrong with a FEN. It converts to Fairy-Stockfish's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is a part of a FEN")]
pub enum FenCode {
    Sound = 1,
    Empty = 0,
    MoveNumber = -1,
    Clock = -2,
    Kings = -3,
    EnPassant = -4,
    Castling = -5,
    SideToMove = -6,
    Hands = -7,
    Board = -8,
    TouchingKings = -9,
    Character = -10,
    Fields = -11,
    PromotedPiece = -12,
    Checks = -13,
    Count = -14,
}

/// The first fault of `fen`. One that is `Sound` can be played.
pub fn validate(variant: &FairyVariant, fen: &str, is_960: bool) -> FenCode {
    let fields: Vec<&str> = fen.split_terminator(' ').collect();
    let Some(board) = fields.first() else { return FenCode::Empty };
    if fields.len() > 6 + usize::from(variant.has("checkCounting")) {
        return FenCode::Fields;
    } else if let Some(code) = spelling_fault(variant, board) {
        return code;
    }
    let is_960 = is_960 || variant.has("chess960");
    let reading = if is_960 { Reading::Shuffled } else { Reading::Lenient };
    match read_setup(variant.description(), fen, reading) {
        Err(error) => code_of(variant, &error),
        Ok((setup, _)) if kings_touch(variant, &setup) => FenCode::TouchingKings,
        Ok((_, dropped)) => {
            let is_idle = !variant.has("castling");
            let has_false_right = dropped.iter().any(|it| it.flaw() == Flaw::ImpossibleRight);
            if has_false_right && !is_idle { FenCode::Castling } else { FenCode::Sound }
        }
    }
}

fn spelling_fault(variant: &FairyVariant, board: &str) -> Option<FenCode> {
    let description = variant.description();
    let has_faces = description.kinds().any(|kind| description.piece_id(kind).starts_with('+'));
    let is_known = |letter: char| match letter {
        '0'..='9' | '/' => true,
        '+' => has_faces,
        '~' => variant.has("promotionPieceTypesWhite") || variant.has("promotionPieceTypesBlack"),
        '[' | ']' | '-' => variant.has("pieceDrops") || variant.has("seirawanGating"),
        '*' => description.has_walls(),
        _ => description.pieces.iter().any(|piece| {
            let letter = letter.to_ascii_uppercase();
            piece.id.ends_with(letter) || piece.letter == Some(letter)
        }),
    };
    let is_face = |(at, _): (usize, &str)| {
        board.get(at..at + 2).is_some_and(|id| description.piece_by_id(id).is_some())
    };
    if !board.chars().all(is_known) {
        Some(FenCode::Character)
    } else {
        (!board.match_indices('+').all(is_face)).then_some(FenCode::PromotedPiece)
    }
}

fn code_of(variant: &FairyVariant, error: &FenError) -> FenCode {
    let flaw = if let FenError::Unplayable(error) = error { Some(error.flaw()) } else { None };
    match error.field() {
        _ if matches!(flaw, Some(Flaw::MissingRoyal | Flaw::ExtraRoyal)) => FenCode::Kings,
        FenField::Hands => FenCode::Hands,
        FenField::SideToMove => FenCode::SideToMove,
        FenField::Castling => FenCode::Castling,
        FenField::EnPassant if variant.has("countingRule") => FenCode::Count,
        FenField::EnPassant => FenCode::EnPassant,
        FenField::Checks => FenCode::Checks,
        FenField::HalfmoveClock => FenCode::Clock,
        FenField::FullmoveNumber => FenCode::MoveNumber,
        _ => FenCode::Board,
    }
}

fn kings_touch(variant: &FairyVariant, setup: &Setup) -> bool {
    let description = variant.description();
    let king = |side: Side| {
        let (square, piece) = setup.pieces().find(|(_, piece)| {
            piece.side == side && variant.type_of(piece.kind).is_among("king")
        })?;
        (description.xbetza(piece) == Some("K")).then_some(square)
    };
    let touch = |(white, black): (Square, Square)| {
        white.file().abs_diff(black.file()).max(white.rank().abs_diff(black.rank())) == 1
    };
    king(Side::White).zip(king(Side::Black)).is_some_and(touch)
}
