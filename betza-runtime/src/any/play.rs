//! The moves and outcomes of an [`AnyPosition`].

use alloc::vec::Vec;

use super::erased::MoveQuery;
use crate::game::{chances, claim, dead_material, impasse};
use crate::text::move_text;
use crate::{AnyMove, AnyPosition, IllegalMove, Leaves, Outcome, Region, Side};

impl AnyPosition {
    /// Every legal move.
    #[must_use]
    pub fn legal_moves(&self) -> Vec<AnyMove> {
        let mut moves = Vec::new();
        self.0.moves(MoveQuery::default(), &mut moves);
        moves
    }

    /// The legal moves that capture.
    #[must_use]
    pub fn captures(&self) -> Vec<AnyMove> {
        self.legal_moves().into_iter().filter(|mv| self.is_capture(mv)).collect()
    }

    /// The legal moves that do not capture, quiet promotions included.
    #[must_use]
    pub fn quiet_moves(&self) -> Vec<AnyMove> {
        self.legal_moves().into_iter().filter(|mv| !self.is_capture(mv)).collect()
    }

    /// The number of legal moves, without listing them.
    #[must_use]
    pub fn count_legal_moves(&self) -> usize {
        self.perft(1, Leaves::Count) as usize
    }

    /// Whether there is a legal move, without listing any.
    #[must_use]
    pub fn has_legal_moves(&self) -> bool {
        self.0.has_legal_moves()
    }

    /// Whether `mv` is legal here.
    #[must_use]
    pub fn is_legal(&self, mv: &AnyMove) -> bool {
        move_text::is_legal(&*self.0, mv)
    }

    /// Whether the legal move `mv` captures.
    #[must_use]
    pub fn is_capture(&self, mv: &AnyMove) -> bool {
        self.0.is_capture(mv)
    }

    /// The squares of the pieces that the legal move `mv` captures, without those of an explosion.
    #[must_use]
    pub fn captured(&self, mv: &AnyMove) -> Region {
        self.0.captured(mv)
    }

    /// Plays `mv` if it is legal.
    ///
    /// # Errors
    /// If it is not; the position is then unchanged.
    pub fn play(&mut self, mv: &AnyMove) -> Result<(), IllegalMove> {
        self.is_legal(mv).then(|| self.0.play(mv)).ok_or(IllegalMove)
    }

    /// Plays the legal move `mv`. An illegal one may panic or give a wrong position.
    pub fn play_unchecked(&mut self, mv: &AnyMove) {
        self.0.play(mv);
    }

    /// Gives the turn to the other side, as a search does to see a threat.
    ///
    /// # Errors
    /// If the side to move is in check; the position is then unchanged.
    pub fn play_null(&mut self) -> Result<(), IllegalMove> {
        (!self.is_check()).then(|| self.0.play_null()).ok_or(IllegalMove)
    }

    /// The legal move `mv` in 32 bits; see [`Position::pack`](crate::Position::pack).
    #[must_use]
    pub fn pack(&self, mv: &AnyMove) -> Option<u32> {
        self.0.pack(mv)
    }

    /// The move that [`pack`](AnyPosition::pack) gave this number for, if it is legal here.
    #[must_use]
    pub fn unpack(&self, packed: u32) -> Option<AnyMove> {
        self.0.unpack(packed)
    }

    /// The number of move sequences of length `depth`.
    #[must_use]
    pub fn perft(&self, depth: u32, leaves: Leaves) -> u64 {
        self.0.perft(depth, leaves)
    }

    /// The outcome that the position shows without its history or clocks.
    #[must_use]
    pub fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }

    /// The outcome if an ending of the variant's own has decided the position, without looking for mate.
    #[must_use]
    pub fn variant_outcome(&self) -> Option<Outcome> {
        self.0.variant_outcome()
    }

    /// The outcome if this position had come up for the last time that the rules allow; see
    /// [`Position::repetition_outcome`](crate::Position::repetition_outcome).
    #[must_use]
    pub fn repetition_outcome(&self, always_checked: [bool; 2]) -> Option<Outcome> {
        claim::repetition(&*self.0, always_checked)
    }

    /// The outcome if the halfmove clock has reached the move limit. Checkmate goes before it.
    #[must_use]
    pub fn move_limit_outcome(&self) -> Option<Outcome> {
        claim::move_limit(&*self.0).or_else(|| claim::count(&*self.0))
    }

    /// The outcome if neither side has the material to win.
    #[must_use]
    pub fn dead_material_outcome(&self) -> Option<Outcome> {
        dead_material::outcome(&*self.0)
    }

    /// See [`Position::impasse_outcome`](crate::Position::impasse_outcome).
    #[must_use]
    pub fn impasse_outcome(&self) -> Option<Outcome> {
        impasse::outcome(&*self.0)
    }

    /// See [`Position::outcome_without_moves`](crate::Position::outcome_without_moves).
    #[must_use]
    pub fn outcome_without_moves(&self) -> Option<Outcome> {
        self.0.outcome_without_moves()
    }

    /// See [`Position::can_win`](crate::Position::can_win).
    #[must_use]
    pub fn can_win(&self, side: Side) -> bool {
        chances::can_win(&*self.0, side)
    }

    /// The plies that a running count has reached, and its limit. Past that the game is drawn.
    #[must_use]
    pub fn running_count(&self) -> Option<(u8, u8)> {
        self.0.running_count()
    }
}
