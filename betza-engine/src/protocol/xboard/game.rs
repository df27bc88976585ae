//! The commands that set up the game, and make or take back its moves.

use betza_runtime::{AnyMove, AnyPosition, Shuffle, Side};

use super::highlight::Lifted;
use super::{Fault, Mode, XBoard, names, notation, setup};
use crate::protocol::input::excerpt;
use crate::protocol::record::{GameRecord, MAX_PLIES};
use crate::protocol::session::Session;

impl XBoard {
    pub(super) fn begin(&mut self, session: &mut Session) {
        session.select(0);
        (session.lacks_variant, self.time.origin) = (false, 0);
        session.engine().forget();
        (self.time.depth, self.time.remaining, self.faces_computer) = (None, None, false);
        self.is_due = self.mode == Mode::Analyze;
        if !self.is_due {
            self.mode = Mode::Play(Side::Black);
        }
    }

    pub(super) fn choose_variant(
        &mut self,
        name: &str,
        session: &mut Session,
    ) -> Result<(), Fault> {
        let reserved =
            session.reserved_names().into_iter().find(|it| names::announced_by_name(it) == name);
        session.fetch(reserved.as_deref().unwrap_or(name));
        let announced =
            session.variants().iter().rposition(|it| names::announced(it.description()) == name);
        let found = announced.or_else(|| session.find(name));
        session.abandon();
        session.lacks_variant = found.is_none();
        session.select(found.ok_or("unknown variant")?);
        let variant = session.variant();
        let description = variant.description();
        let mut start = variant.start_position();
        if names::built_in(description).is_none() {
            if description.is_shuffled() {
                let fen = Shuffle::declared(description).seeded(self.seed);
                start = variant.parse_fen(&fen).unwrap_or(start);
            }
            for line in setup::describe(session.engine().profile(), &start) {
                session.say(line);
            }
        }
        if names::is_half_known(description) {
            session.say("telluser XBoard plays this variant only with legality testing off.");
        }
        self.start_from(start, session);
        Ok(())
    }

    fn start_from(&mut self, position: AnyPosition, session: &mut Session) {
        session.set_game(GameRecord::new(position, Vec::new()));
        (self.time.origin, self.is_due) = (0, self.mode == Mode::Analyze);
    }

    pub(super) fn set_board(&mut self, fen: &str, session: &mut Session) {
        match notation::read_fen(&*session.variant(), fen, self.gui) {
            Ok(position) => self.start_from(position, session),
            Err(error) => {
                session.lacks_position = true;
                session.say(format_args!("tellusererror Illegal position: {error}"));
            }
        }
    }

    /// Cute Chess sends `b2b3` before any position with Black to move, whatever the variant, and forfeits
    /// an engine that calls that illegal. Its real moves are marked.
    pub(super) fn take_bare_move(
        &mut self,
        text: &str,
        session: &mut Session,
    ) -> Result<(), Fault> {
        if self.marks_moves && read_move(text, session).is_none() {
            return Err("unknown command");
        }
        self.take_move(text, session)
    }

    /// A GUI takes back a move that is called illegal, so the game is still shared after that.
    pub(super) fn take_move(&mut self, text: &str, session: &mut Session) -> Result<(), Fault> {
        self.lifted = Lifted::default();
        let is_allowed = |mv: &AnyMove| session.game().latest().allows(mv);
        let Some(mv) = read_move(text, session).filter(is_allowed) else {
            session.say(format_args!("Illegal move: {}", excerpt(text)));
            return Ok(());
        };
        play(&mv, session)?;
        self.is_due = true;
        Ok(())
    }

    pub(super) fn take_back(&mut self, plies: usize, session: &mut Session) -> Result<(), Fault> {
        if session.game().plies() < plies {
            return Err("command not legal now");
        }
        (0..plies).for_each(|_| session.game_mut().undo());
        self.time.origin = self.time.origin.min(session.game().turns());
        self.is_due = self.mode == Mode::Analyze;
        Ok(())
    }
}

/// Without the GUI's position, no move is legal.
fn read_move(text: &str, session: &Session) -> Option<AnyMove> {
    notation::read_move(session.game().position(), text).ok().filter(|_| session.shares_game())
}

pub(super) fn play(mv: &AnyMove, session: &mut Session) -> Result<(), Fault> {
    if session.game().plies() >= MAX_PLIES {
        session.lacks_position = true;
        return Err("the game is too long");
    }
    session.game_mut().play(mv).or(Err("illegal move"))
}
