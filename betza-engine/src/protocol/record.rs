//! The GUI's game. A position can take kilobytes, so only the latest are kept.

use betza_runtime::{AnyGame, AnyMove, AnyPosition, IllegalMove, Outcome};

use crate::search::REMEMBERED_PLIES;

/// The most plies of a game, which keeps its moves within the promised memory.
pub(super) const MAX_PLIES: usize = 12_000;
/// The plies that can be played or taken back before the latest positions are worked out again.
const SLACK: usize = 100;

#[derive(Clone)]
pub(super) struct GameRecord {
    first: AnyPosition,
    moves: Vec<AnyMove>,
    /// The end of the game: at least [`REMEMBERED_PLIES`] of it, or all.
    latest: AnyGame,
}

impl GameRecord {
    /// The game of the legal `moves` from `first`.
    pub fn new(first: AnyPosition, moves: Vec<AnyMove>) -> GameRecord {
        let mut record = GameRecord { latest: AnyGame::new(first.clone()), first, moves };
        record.replay();
        record
    }

    pub fn latest(&self) -> &AnyGame {
        &self.latest
    }

    pub fn position(&self) -> &AnyPosition {
        self.latest.position()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.latest.outcome()
    }

    pub fn plies(&self) -> usize {
        self.moves.len()
    }

    /// How often the turn has changed.
    pub fn turns(&self) -> usize {
        let number =
            |it: &AnyPosition| 2 * u64::from(it.fullmove_number()) + it.side_to_move() as u64;
        match self.first.description().has_long_turns() {
            true => number(self.position()).saturating_sub(number(&self.first)) as usize,
            false => self.plies(),
        }
    }

    /// The plies since the side to move began its last turn.
    pub fn plies_of_last_round(&self) -> usize {
        let side = self.position().side_to_move();
        let mut earlier = self.latest.positions().iter().rev().skip(1);
        earlier
            .position(|it| it.side_to_move() == side && it.moves_made() == 0)
            .map_or(2, |back| back + 1)
    }

    pub fn play(&mut self, mv: &AnyMove) -> Result<(), IllegalMove> {
        self.latest.play(mv)?;
        self.moves.push(mv.clone());
        if self.latest.moves().len() > REMEMBERED_PLIES + 2 * SLACK {
            self.replay();
        }
        Ok(())
    }

    pub fn undo(&mut self) {
        self.moves.pop();
        self.latest.undo();
        if self.latest.moves().len() < REMEMBERED_PLIES.min(self.moves.len()) {
            self.replay();
        }
    }

    fn replay(&mut self) {
        let (early, late) =
            self.moves.split_at(self.moves.len().saturating_sub(REMEMBERED_PLIES + SLACK));
        let mut position = self.first.clone();
        early.iter().for_each(|mv| position.play_unchecked(mv));
        self.latest = AnyGame::new(position);
        for mv in late {
            // The GUI may have let a position be repeated where the rules forbid that.
            if self.latest.play(mv).is_err() {
                let text = self.latest.position().move_text(mv);
                self.latest
                    .play_recorded(&text)
                    .expect("the recorded moves are legal in their positions");
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use betza_runtime::AnyVariant;
    use betza_variants::Chess;

    use super::*;

    #[test]
    fn a_long_game_keeps_few_positions_and_can_be_taken_back_to_its_start() {
        let mut record = GameRecord::new(Chess.start_position(), Vec::new());
        let kept = REMEMBERED_PLIES..=REMEMBERED_PLIES + 2 * SLACK;
        let assert_at = |record: &GameRecord, plies: usize| {
            assert_eq!(record.position().fullmove_number() as usize, 1 + plies / 2);
            let latest = record.latest().moves().len();
            assert!(kept.contains(&latest) || latest == plies && plies < REMEMBERED_PLIES);
        };
        for (plies, text) in (1..=2000).zip(["g1f3", "g8f6", "f3g1", "f6g8"].iter().cycle()) {
            record.play(&record.position().parse_move(text).unwrap()).unwrap();
            assert_at(&record, plies);
        }
        for plies in (0..2000).rev() {
            record.undo();
            assert_at(&record, plies);
        }
        assert_eq!(*record.position(), Chess.start_position());
    }
}
