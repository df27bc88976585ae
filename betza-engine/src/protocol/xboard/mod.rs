//! The XBoard protocol, version 2.

mod highlight;
mod names;
mod setup;
mod slots;
mod text;
mod timing;

use std::hash::{BuildHasher, RandomState};
use std::io;

use betza_runtime::{AnyGame, AnyMove, Outcome, Reason, Shuffle, Side, Square};

use super::input::excerpt;
use super::session::{Found, MAX_HASH_MEGABYTES, MAX_LINES, MAX_PLIES, Session};
use super::{NAME, Protocol, Timing};
use crate::{Analysis, Limits, Options, Score};
use timing::TimeControl;

const FEATURES: &str = "setboard=1 usermove=1 ping=1 playother=1 analyze=1 highlight=1 memory=1 smp=1 \
    sigint=0 sigterm=0 colors=0 nps=0";
/// Commands that need neither action nor reply.
const IGNORED: &str =
    "xboard accepted rejected random hard easy name rating ics otim hover . bk white black";
/// Commands that end a search without its move.
const INTERRUPTING: &str = "new force result quit setboard undo remove exit analyze";
/// What XBoard shows as a mate in no moves.
const MATE: i32 = 100_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Force,
    Play(Side),
    Analyze,
}

/// A command's fault, as the protocol's `Error` reply names it.
type Fault = &'static str;
const BAD_ARGUMENT: Fault = "bad argument";

pub(super) struct XBoard {
    mode: Mode,
    time: TimeControl,
    posts: bool,
    /// Whether the opponent is another engine, so that XBoard tests claims.
    faces_computer: bool,
    /// The reply that the last search expects, and the hash of the position that it is for.
    hint: Option<(u64, AnyMove)>,
    /// The piece that the user has lifted, and where the first leg of its move has ended.
    lifted: Option<(Square, Option<Square>)>,
    /// Whether the position or mode has changed, so that a search may be due.
    is_due: bool,
    /// Draws a shuffled start. XBoard keeps the first `setup` of a variant, so all must agree.
    seed: u64,
}

impl Default for XBoard {
    fn default() -> XBoard {
        let (mode, time) = (Mode::Play(Side::Black), TimeControl::default());
        XBoard {
            mode,
            time,
            posts: false,
            faces_computer: false,
            hint: None,
            lifted: None,
            is_due: false,
            seed: RandomState::new().hash_one(()),
        }
    }
}

fn is_among(commands: &str, command: &str) -> bool {
    commands.split_whitespace().any(|listed| listed == command)
}

impl Protocol for XBoard {
    fn timing(&self, command: &str, _: &Session) -> Timing {
        match command {
            _ if self.mode == Mode::Analyze || is_among(INTERRUPTING, command) => Timing::InTurn,
            "?" => Timing::AfterStopping,
            "post" | "nopost" | "." => Timing::AtOnce,
            _ => Timing::Afterwards,
        }
    }

    fn obey(&mut self, command: &str, arguments: &str, session: &mut Session) -> io::Result<()> {
        let was_searching = session.is_searching();
        if is_among(INTERRUPTING, command) {
            session.abandon();
        }
        if let Err(fault) = self.dispatch(command, arguments, session) {
            session.say(format_args!(
                "Error ({fault}): {}",
                excerpt(format!("{command} {arguments}").trim())
            ));
        }
        let is_due = std::mem::take(&mut self.is_due);
        match self.mode {
            _ if session.has_quit => Ok(()),
            Mode::Analyze if is_due || was_searching && !session.is_searching() => {
                session.start(Limits::default())
            }
            Mode::Play(side) if is_due && side == session.game.position().side_to_move() => {
                self.think(session)
            }
            _ => Ok(()),
        }
    }

    fn refuse(&self, cause: &str, session: &mut Session) {
        session.say(format_args!("Error ({cause}): ..."));
    }

    fn report(&mut self, analysis: &Analysis<AnyMove>, session: &mut Session) {
        if !self.posts && self.mode != Mode::Analyze {
            return;
        }
        let score = match analysis.score {
            Score::Centipawns(score) => score,
            Score::Mate(moves) => moves + moves.signum() * MATE,
        };
        let mut position = session.game.position().clone();
        let mut line = format!(
            "{} {score} {} {}",
            analysis.depth,
            analysis.time.as_millis() / 10,
            analysis.nodes
        );
        for mv in &analysis.line {
            line = line + " " + &text::write_move(&position, mv);
            position.play_unchecked(mv);
        }
        session.say(line);
    }

    fn conclude(&mut self, found: Found, session: &mut Session) {
        let (Mode::Play(side), Some(found)) = (self.mode, found) else { return };
        let legs = text::write_move(session.game.position(), found.best_move());
        if let Err(fault) = play(found.best_move(), session) {
            return session.say(format_args!("Error ({fault}): go"));
        }
        self.hint = found.line.get(1).map(|mv| (session.game.position().zobrist(), mv.clone()));
        let outcome = session.game.outcome();
        // XBoard takes an offer before a move for a claim, if the move brings about a draw.
        if outcome.is_some_and(|outcome| outcome.winner.is_none()) && self.faces_computer {
            session.say("offer draw");
        }
        session.say(format_args!("move {}", legs.replace(',', ",\nmove ")));
        if let Some(outcome) = outcome.filter(|&outcome| self.may_announce(outcome, side)) {
            announce(outcome, session);
        }
    }
}

impl XBoard {
    fn dispatch(
        &mut self,
        command: &str,
        arguments: &str,
        session: &mut Session,
    ) -> Result<(), Fault> {
        let turn = session.game.position().side_to_move();
        match command {
            "protover" => introduce(session),
            "new" => self.begin(session),
            "variant" => self.choose_variant(arguments, session)?,
            "force" | "result" | "exit" => self.mode = Mode::Force,
            "go" => (self.mode, self.is_due) = (Mode::Play(turn), true),
            "playother" => self.mode = Mode::Play(!turn),
            "analyze" => (self.mode, self.is_due) = (Mode::Analyze, true),
            "usermove" => self.take_move(arguments, session)?,
            "setboard" => self.set_board(arguments, session),
            "undo" => self.take_back(1, session)?,
            "remove" => self.take_back(2, session)?,
            "ping" => {
                session.prepare();
                session.say(format_args!("pong {}", excerpt(arguments)));
            }
            "hint" => self.give_hint(session),
            "draw" if session.game.outcome().is_some_and(|it| it.winner.is_none()) => {
                session.say("offer draw")
            }
            "lift" | "put" => self.handle_piece(command == "lift", arguments, session),
            "quit" => session.has_quit = true,
            "draw" | "?" => {}
            _ if is_among(IGNORED, command) => {}
            _ if arguments.is_empty() && looks_like_move(command) => {
                self.take_move(command, session)?
            }
            _ => self.configure(command, arguments, session)?,
        }
        Ok(())
    }

    fn configure(
        &mut self,
        command: &str,
        arguments: &str,
        session: &mut Session,
    ) -> Result<(), Fault> {
        let number = |text: &str, most: usize| {
            text.parse().map(|it: usize| it.clamp(1, most)).or(Err(BAD_ARGUMENT))
        };
        match command {
            "level" => self.time.set_level(arguments).ok_or(BAD_ARGUMENT)?,
            "st" => self.time.per_move = Some(timing::seconds(arguments).ok_or(BAD_ARGUMENT)?),
            "sd" => self.time.depth = Some(arguments.parse().or(Err(BAD_ARGUMENT))?),
            "time" => {
                self.time.remaining = Some(timing::centiseconds(arguments).ok_or(BAD_ARGUMENT)?)
            }
            "post" | "nopost" => self.posts = command == "post",
            "computer" => self.faces_computer = true,
            "memory" => session.options.hash_megabytes = number(arguments, MAX_HASH_MEGABYTES)?,
            "cores" => session.options.threads = number(arguments, Options::MAX_THREADS)?,
            "option" => {
                session.options.lines =
                    number(arguments.strip_prefix("MultiPV=").ok_or("unknown option")?, MAX_LINES)?;
                self.is_due = self.mode == Mode::Analyze;
            }
            _ => return Err("unknown command"),
        }
        Ok(())
    }

    fn begin(&mut self, session: &mut Session) {
        session.select(0);
        session.engine().forget();
        (self.time.depth, self.time.remaining, self.faces_computer) = (None, None, false);
        self.is_due = self.mode == Mode::Analyze;
        if !self.is_due {
            self.mode = Mode::Play(Side::Black);
        }
    }

    fn choose_variant(&mut self, name: &str, session: &mut Session) -> Result<(), Fault> {
        let announced =
            session.variants().iter().position(|it| names::announced(it.description()) == name);
        session.select(announced.or_else(|| session.find(name)).ok_or("unknown variant")?);
        let (variant, description) = (session.variant(), session.variant().description());
        let mut start = variant.start_position();
        if names::built_in(description).is_none() {
            if description.is_shuffled() {
                let fen = Shuffle::declared(description).seeded(self.seed);
                start = variant.parse_fen(&fen).unwrap_or(start);
            }
            for line in setup::describe(session.engine().prepare().profile(), &start) {
                session.say(line);
            }
        }
        if names::is_half_known(description) {
            session.say("telluser XBoard plays this variant only with legality testing off.");
        }
        *session.game_mut() = AnyGame::new(start);
        self.is_due = self.mode == Mode::Analyze;
        Ok(())
    }

    fn set_board(&mut self, fen: &str, session: &mut Session) {
        match text::read_fen(session.variant(), fen) {
            Ok(position) => *session.game_mut() = AnyGame::new(position),
            Err(error) => session.say(format_args!("tellusererror Illegal position: {error}")),
        }
        self.is_due = self.mode == Mode::Analyze;
    }

    fn take_move(&mut self, text: &str, session: &mut Session) -> Result<(), Fault> {
        self.lifted = None;
        let Ok(mv) = text::read_move(session.game.position(), text) else {
            session.say(format_args!("Illegal move: {}", excerpt(text)));
            return Ok(());
        };
        play(&mv, session)?;
        self.is_due = true;
        Ok(())
    }

    fn take_back(&mut self, plies: usize, session: &mut Session) -> Result<(), Fault> {
        if session.game.moves().len() < plies {
            return Err("command not legal now");
        }
        (0..plies).for_each(|_| drop(session.game_mut().undo()));
        self.is_due = self.mode == Mode::Analyze;
        Ok(())
    }

    /// Searches for a move, unless the game is over.
    fn think(&self, session: &mut Session) -> io::Result<()> {
        let position = session.game.position();
        let (side, is_stuck) = (position.side_to_move(), position.outcome().is_some());
        match session.game.outcome() {
            Some(outcome) if self.may_announce(outcome, side) => announce(outcome, session),
            Some(outcome) if is_stuck && outcome.winner.is_none() => session.say("offer draw"),
            // With no move to make, a claim is all that is left.
            Some(outcome) if is_stuck => announce(outcome, session),
            _ => session.start(self.time.limits(session.game.moves().len()))?,
        }
        Ok(())
    }

    /// Between engines XBoard forfeits a claim that it cannot verify, unless it is the loser's.
    fn may_announce(&self, outcome: Outcome, own: Side) -> bool {
        !self.faces_computer || outcome.winner == Some(!own) || outcome.reason == Reason::Checkmate
    }

    fn give_hint(&self, session: &mut Session) {
        let position = session.game.position();
        if let Some((_, mv)) = self.hint.as_ref().filter(|(hash, _)| *hash == position.zobrist()) {
            session.say(format!("Hint: {}", text::write_move(position, mv)));
        }
    }

    /// After a leg that ends on a cyan square, XBoard lifts the piece again from there.
    fn handle_piece(&mut self, lifts: bool, square: &str, session: &mut Session) {
        let position = session.game.position();
        // XBoard also reports pieces that are lifted from a hand, beside the board.
        let Some(square) = text::read_square(position.description(), square) else { return };
        let origin = self.lifted.filter(|_| !lifts).map(|(from, _)| from);
        let choices =
            origin.map_or(String::new(), |from| highlight::choices(position, from, square));
        if !choices.is_empty() {
            return session.say(format_args!("choice {choices}"));
        }
        self.lifted = match self.lifted {
            Some((from, None)) if !lifts && highlight::goes_on(position, from, square) => {
                Some((from, Some(square)))
            }
            Some((_, Some(stop))) if lifts && stop == square => self.lifted,
            _ => lifts.then_some((square, None)),
        };
        if let Some((from, stop)) = self.lifted {
            session.say(format!("highlight {}", highlight::colours(position, from, stop)));
        }
    }
}

fn introduce(session: &mut Session) {
    let mut names: Vec<String> =
        session.variants().iter().map(|it| names::announced(it.description())).collect();
    // XBoard chooses `normal` by saying nothing, and then gets the default.
    let default = names[0].clone();
    names.retain(|name| name != "normal" || *name == default);
    session.say(format_args!("feature done=0 myname=\"{NAME}\" {FEATURES}"));
    session.say(format_args!("feature variants=\"{}\"", names.join(",")));
    session
        .say(format!("feature option=\"MultiPV -spin {} 1 {MAX_LINES}\"", session.options.lines));
    session.say("feature done=1");
}

/// Without the `usermove` feature, moves come as commands of their own.
fn looks_like_move(word: &str) -> bool {
    word.contains(|letter: char| letter.is_ascii_digit() || letter == '@')
        || word.starts_with("O-O")
}

fn play(mv: &AnyMove, session: &mut Session) -> Result<(), Fault> {
    if session.game.moves().len() >= MAX_PLIES {
        return Err("the game is too long");
    }
    session.game_mut().play(mv).or(Err("illegal move"))
}

fn announce(outcome: Outcome, session: &mut Session) {
    session.say(format_args!("{} {{{outcome}}}", outcome.result()));
}
