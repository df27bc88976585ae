//! The engine's own turn: its search, its move, and what it says of the result.

use std::io;

use betza_runtime::{AnyMove, AnyPosition, Outcome, Reason, Side};

use super::XBoard;
use super::game::play;
use super::notation::{Gui, write_move, write_move_without_legs};
use crate::analysis::{Analysis, Score};
use crate::limits::Limits;
use crate::protocol::session::{Session, WrittenMove};

impl XBoard {
    /// Searches for a move, unless the game is over.
    pub(super) fn think(&self, session: &mut Session) -> io::Result<()> {
        let position = session.game().position();
        let (side, outcome) = (position.side_to_move(), session.game().outcome());
        let is_stuck = outcome.is_some() && position.outcome().is_some();
        match outcome {
            Some(outcome) if self.may_announce(outcome, side) => announce(outcome, session),
            Some(outcome) if is_stuck && outcome.winner.is_none() => session.say("offer draw"),
            // With no move to make, a claim is all that is left.
            Some(outcome) if is_stuck => announce(outcome, session),
            _ => self
                .search(self.time.limits(session.game().turns(), position.moves_left()), session)?,
        }
        Ok(())
    }

    pub(super) fn search(&self, limits: Limits, session: &mut Session) -> io::Result<()> {
        let write: fn(&AnyPosition, &AnyMove) -> WrittenMove = match self.gui {
            Gui::XBoard => |position, mv| (mv.clone(), write_move(position, mv)),
            Gui::Referee => |position, mv| (mv.clone(), write_move_without_legs(position, mv)),
        };
        session.start(limits, write)
    }

    /// Plays the move that the search has `found` for `side`.
    pub(super) fn make_move(
        &mut self,
        side: Side,
        found: &Analysis<WrittenMove>,
        session: &mut Session,
    ) -> io::Result<()> {
        let (mv, legs) = found.best_move();
        let reply = format!("move {}", legs.replace(',', ",\nmove "));
        // XBoard takes an offer before a move for a claim, if the move brings about a draw. Any other move
        // goes out before the position after it is judged, which may be slow.
        let may_draw = found.depth > 0 && found.score == Score::Centipawns(0);
        if !may_draw {
            session.say(&reply);
            session.flush()?;
        }
        let played = play(mv, session);
        let outcome = played.ok().and_then(|()| session.game().outcome());
        if outcome.is_some_and(|outcome| outcome.winner.is_none()) && self.has_claims_tested() {
            session.say("offer draw");
        }
        if may_draw {
            session.say(&reply);
        }
        played.unwrap_or_else(|fault| session.say(format_args!("Error ({fault}): go")));
        let hash = session.game().position().zobrist();
        self.hint = found.line.get(1).map(|(_, text)| (hash, text.clone()));
        if let Some(outcome) = outcome.filter(|&outcome| self.may_announce(outcome, side)) {
            announce(outcome, session);
        }
        let is_mid_turn = session.game().position().moves_made() > 0;
        if is_mid_turn && outcome.is_none() && session.shares_game() {
            self.time.spend(found.time);
            self.think(session)
        } else {
            Ok(())
        }
    }

    /// Whether the GUI forfeits a claim that it cannot verify. XBoard does so between engines.
    fn has_claims_tested(&self) -> bool {
        self.faces_computer || self.gui == Gui::Referee
    }

    /// The loser's claim always stands.
    fn may_announce(&self, outcome: Outcome, own: Side) -> bool {
        !self.has_claims_tested()
            || outcome.winner == Some(!own)
            || outcome.reason == Reason::Checkmate
    }

    pub(super) fn give_hint(&self, session: &mut Session) {
        let position = session.game().position();
        if let Some((_, text)) = self.hint.as_ref().filter(|(hash, _)| *hash == position.zobrist())
        {
            session.say(format!("Hint: {text}"));
        }
    }
}

/// A draw is accepted only if the rules give one.
pub(super) fn answer_offer(session: &mut Session) {
    if session.game().outcome().is_some_and(|outcome| outcome.winner.is_none()) {
        session.say("offer draw");
    }
}

fn announce(outcome: Outcome, session: &mut Session) {
    session.say(format_args!("{} {{{outcome}}}", outcome.result()));
}
