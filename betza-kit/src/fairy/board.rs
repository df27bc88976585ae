//! A game, and what Fairy-Stockfish says of it.

use std::sync::Arc;

use betza_compiler::phrases::quoted;
use betza_runtime::__private::{AsErased, EnPassant, Facing, Reading, read_setup};
use betza_runtime::{
    AnyGame, AnyMove, AnyPosition, AnyVariant, Outcome, Piece, Reason, Region, Side,
};

use super::FairyVariant;
use super::fen::marked_promoted;
use crate::Error;
use crate::picture::piece_id;

/// The value of a won game for the side to move.
pub const MATE: i32 = 32_000;

/// A game of a [`FairyVariant`].
#[derive(Clone, Debug)]
pub struct FairyBoard {
    pub(super) variant: Arc<FairyVariant>,
    pub(super) game: AnyGame,
    /// Whether castling is written as in Chess960.
    pub(super) is_960: bool,
    /// The pieces that the first FEN marks with `~`.
    first_promoted: Region,
    /// Its capture en passant, legal or not.
    pub(super) first_en_passant: Option<EnPassant>,
}

impl FairyBoard {
    /// A game from `fen`, which may be `startpos`. The side that is not to move may be in check.
    pub fn new(variant: Arc<FairyVariant>, fen: &str, is_960: bool) -> Result<FairyBoard, Error> {
        let fen = if fen == "startpos" { variant.start_fen() } else { fen };
        let is_960 = is_960 || variant.has("chess960");
        let mut position = variant.rules.start_position();
        let mut first_en_passant = None;
        if fen != variant.start_fen() {
            let reading = if is_960 { Reading::Shuffled } else { Reading::Lenient };
            let (setup, _) = read_setup(variant.description(), fen, reading)?;
            position.erased_mut().load(&setup);
            first_en_passant = setup.en_passant;
        }
        let first_promoted = marked_promoted(variant.description(), fen);
        Ok(FairyBoard {
            variant,
            game: AnyGame::new(position),
            is_960,
            first_promoted,
            first_en_passant,
        })
    }

    /// Its variant.
    pub fn variant(&self) -> &Arc<FairyVariant> {
        &self.variant
    }

    /// Its positions and moves.
    pub fn game(&self) -> &AnyGame {
        &self.game
    }

    /// The present position.
    pub fn position(&self) -> &AnyPosition {
        self.game.position()
    }

    /// Whether castling is written as in Chess960.
    pub fn is_960(&self) -> bool {
        self.is_960
    }

    /// The legal move with these coordinates.
    pub fn read_move(&self, text: &str) -> Result<AnyMove, Error> {
        let refuse = |error| Error::Move(format!("Invalid move {}: {error}", quoted(text)));
        self.position().parse_move(text).map_err(refuse)
    }

    /// Plays the legal move `mv`.
    pub fn play(&mut self, mv: &AnyMove) {
        self.game.play_unchecked(mv);
    }

    /// Takes the last move back, if there is one.
    pub fn undo(&mut self) {
        self.game.undo();
    }

    /// The coordinates of each legal move.
    pub fn legal_moves(&self) -> Vec<String> {
        let position = self.position();
        position.legal_moves().iter().map(|mv| self.coordinates(position, mv)).collect()
    }

    /// The coordinates of the moves so far.
    pub fn moves(&self) -> Vec<String> {
        let played = self.game.positions().iter().zip(self.game.moves());
        played.map(|(position, mv)| self.coordinates(position, mv)).collect()
    }

    /// The plies since move 1.
    pub fn ply(&self) -> u32 {
        let position = self.position();
        let is_black = position.side_to_move() == Side::Black;
        position.fullmove_number().saturating_sub(1).saturating_mul(2) | u32::from(is_black)
    }

    /// Whether the kings face each other in a game where that must be answered.
    pub fn is_bikjang(&self) -> bool {
        let position = self.position();
        let [Some(white), Some(black)] = Side::BOTH.map(|side| position.royals(side).iter().next())
        else {
            return false;
        };
        let is_between = |it: betza_runtime::Square| {
            it.file() == white.file() && it > white.min(black) && it < white.max(black)
        };
        position.description().facing == Facing::MustBeAnswered
            && white.file() == black.file()
            && !position.occupied().iter().any(is_between)
    }

    /// Whether `side` has too little to win, by Fairy-Stockfish's rule of thumb.
    pub fn has_insufficient_material(&self, side: Side) -> bool {
        self.variant.material.is_insufficient(self.position(), side)
    }

    /// What the last move took, as it would go to a partner's hand; empty if it took nothing.
    pub fn piece_to_partner(&self) -> String {
        self.last_victim().map_or_else(String::new, |piece| {
            piece_id(self.variant.description(), piece).trim_start_matches('+').into()
        })
    }

    /// The value for the side to move if an ending of the variant's own has decided the game.
    pub fn immediate_end(&self) -> Option<i32> {
        self.position().variant_outcome().map(|outcome| self.value(outcome))
    }

    /// The value for the side to move if it has no move.
    pub fn result(&self) -> i32 {
        let outcome = self.position().variant_outcome();
        outcome.or_else(|| self.position().outcome_without_moves()).map_or(0, |it| self.value(it))
    }

    /// The value for the side to move if the game is over, by too little material too.
    pub fn end(&self, with_claims: bool) -> Option<i32> {
        let is_dead = || Side::BOTH.iter().all(|&side| self.has_insufficient_material(side));
        (self.immediate_end())
            .or_else(|| is_dead().then_some(0))
            .or_else(|| (!self.position().has_legal_moves()).then(|| self.result()))
            .or_else(|| with_claims.then(|| self.optional_end(0))?)
    }

    /// The value for the side to move if a player can claim a result. `count_started` is as in [`FenForm`](super::FenForm).
    pub fn optional_end(&self, count_started: i32) -> Option<i32> {
        let position = self.position();
        let claimed = match position.outcome() {
            None => self.game.outcome(),
            Some(_) if position.is_check() => return None,
            Some(_) => position.move_limit_outcome(),
        };
        let is_counted_out = self.count(count_started).is_some_and(|(limit, count)| count > limit);
        let claimed = claimed.filter(|outcome| outcome.reason != Reason::Counting);
        claimed.map(|outcome| self.value(outcome)).or(is_counted_out.then_some(0))
    }

    /// The limit and the count, in plies, if one runs. A player may have started it later than it could be.
    pub(super) fn count(&self, started: i32) -> Option<(i64, i64)> {
        const BOARD_LIMIT: i64 = 126;
        let position = self.position();
        let (count, limit) =
            position.running_count().map(|it| (i64::from(it.0), i64::from(it.1)))?;
        let chosen = match started {
            0 => count,
            ..0 => 0,
            _ => (i64::from(self.ply()) + 1 - i64::from(started)).max(0),
        };
        if self.variant.options.text("countingRule") == "cambodian"
            && BOARD_LIMIT - chosen < limit - count
        {
            return Some((BOARD_LIMIT, chosen));
        }
        let has_pawn =
            position.occupied().iter().any(|square| self.is_pawn(position.piece_at(square)));
        let is_bare = Side::BOTH.iter().any(|&side| position.by_side(side).len() <= 1);
        Some((limit, if is_bare && !has_pawn { count } else { chosen }))
    }

    pub(super) fn is_pawn(&self, piece: Option<Piece>) -> bool {
        piece.is_some_and(|piece| self.variant.type_of(piece.kind).is_among("pawn"))
    }

    /// The pieces that have promoted, after the first `plies` moves. Most variants need not remember them.
    pub(super) fn promoted(&self, plies: usize) -> Region {
        let mut promoted = self.first_promoted;
        let played = self.game.moves()[..plies].iter().zip(&self.game.positions()[1..]);
        for (mv, after) in played {
            let was_promoted = mv.from().is_some_and(|from| promoted.contains(from));
            mv.from().into_iter().chain([mv.to()]).for_each(|square| promoted.remove(square));
            if was_promoted || mv.promotion().is_some() {
                promoted.insert(mv.to());
            }
            promoted = promoted & after.occupied();
        }
        promoted
    }

    /// The last position but one, and the move from it.
    pub(super) fn last_move(&self) -> Option<(&AnyPosition, &AnyMove)> {
        let moves = self.game.moves();
        Some((&self.game.positions()[moves.len().checked_sub(1)?], moves.last()?))
    }

    fn last_victim(&self) -> Option<Piece> {
        let (before, mv) = self.last_move().filter(|(before, mv)| before.is_capture(mv))?;
        let square = if mv.is_en_passant() { before.captured(mv).iter().next()? } else { mv.to() };
        let victim = before.piece_at(square)?;
        let description = self.variant.description();
        let has_no_face = !description.piece_id(victim.kind).starts_with('+');
        let was_pawn = has_no_face && self.promoted(self.game.moves().len() - 1).contains(square);
        let promotes = |&kind: &_| {
            let option = format!("promotionPawnTypes{}", victim.side);
            self.variant.options.lists(&option, self.variant.type_of(kind))
        };
        let pawn = description.kinds().find(promotes).filter(|_| was_pawn);
        Some(Piece { kind: pawn.unwrap_or(victim.kind), ..victim })
    }

    fn value(&self, outcome: Outcome) -> i32 {
        let side = self.position().side_to_move();
        outcome.winner.map_or(0, |winner| if winner == side { MATE } else { -MATE })
    }
}
