//! The XBoard protocol, version 2.

mod highlight;
mod names;
mod setup;
mod slots;
mod text;
mod timing;

use std::hash::{BuildHasher, RandomState};
use std::io;

use betza_runtime::{AnyMove, AnyPosition, Outcome, Reason, Shuffle, Side, Square};

use super::input::{excerpt, split_word};
use super::record::{MAX_PLIES, Record};
use super::session::{Found, MAX_HASH_MEGABYTES, MAX_LINES, Session, Written};
use super::{NAME, Protocol, Timing};
use crate::{Analysis, Limits, Options, Score};
use text::Gui;
use timing::TimeControl;

const FEATURES: &str = "setboard=1 usermove=1 ping=1 playother=1 analyze=1 highlight=1 memory=1 smp=1 name=1 \
    sigint=0 sigterm=0 colors=0 nps=0";
/// Commands that need neither action nor reply.
const IGNORED: &str = "xboard random hard easy name rating ics otim hover . bk white black";
/// Commands that end a search without its move.
const INTERRUPTING: &str = "new force result quit setboard edit undo remove exit analyze";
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
const NO_POSITION: Fault = "no position";

pub(super) struct XBoard {
    mode: Mode,
    time: TimeControl,
    posts: bool,
    gui: Gui,
    /// Whether the GUI has agreed to put `usermove` before its moves.
    marks_moves: bool,
    /// Whether the opponent is another engine.
    faces_computer: bool,
    /// The reply that the last search expects, and the hash of the position that it is for.
    hint: Option<(u64, String)>,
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
            gui: Gui::XBoard,
            marks_moves: false,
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
            _ if session.has_quit || !session.shares_game() => Ok(()),
            Mode::Analyze if is_due || was_searching && !session.is_searching() => {
                self.search(Limits::default(), session)
            }
            Mode::Play(side) if is_due && side == session.game().position().side_to_move() => {
                self.think(session)
            }
            _ => Ok(()),
        }
    }

    fn refuse_line(&self, start: &str, cause: &str, session: &mut Session) {
        let (command, _) = split_word(start);
        session.lacks_position |= matches!(command, "setboard" | "usermove");
        session.lacks_variant |= command == "variant";
        if !session.shares_game() {
            session.abandon();
        }
        session.say(format_args!("Error ({cause}): ..."));
    }

    fn report(&mut self, analysis: &Analysis<String>, session: &mut Session) {
        if !self.posts && self.mode != Mode::Analyze {
            return;
        }
        let score = match analysis.score {
            Score::Centipawns(score) => score,
            Score::Mate(moves) => moves + moves.signum() * MATE,
        };
        let Analysis { depth, nodes, time, line, .. } = analysis;
        let (centiseconds, line) = (time.as_millis() / 10, line.join(" "));
        session.say(format_args!("{depth} {score} {centiseconds} {nodes} {line}"));
    }

    fn conclude(&mut self, found: Found, session: &mut Session) -> io::Result<()> {
        let (Mode::Play(side), Some(found)) = (self.mode, found) else { return Ok(()) };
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
        Ok(())
    }
}

impl XBoard {
    fn dispatch(
        &mut self,
        command: &str,
        arguments: &str,
        session: &mut Session,
    ) -> Result<(), Fault> {
        let turn = session.game().position().side_to_move();
        match command {
            "protover" => introduce(session),
            "new" => self.begin(session),
            "variant" => self.choose_variant(arguments, session)?,
            "force" | "result" | "exit" => self.mode = Mode::Force,
            "go" | "undo" | "remove" | "hint" if !session.shares_game() => return Err(NO_POSITION),
            "go" => (self.mode, self.is_due) = (Mode::Play(turn), true),
            "playother" => self.mode = Mode::Play(!turn),
            "analyze" => (self.mode, self.is_due) = (Mode::Analyze, true),
            "usermove" => self.take_move(arguments, session)?,
            "setboard" => self.set_board(arguments, session),
            "edit" => {
                session.lacks_position = true;
                return Err("send setboard");
            }
            "undo" => self.take_back(1, session)?,
            "remove" => self.take_back(2, session)?,
            "ping" => {
                session.prepare();
                session.say(format_args!("pong {}", excerpt(arguments)));
            }
            "hint" => self.give_hint(session),
            "draw"
                if session.shares_game()
                    && session.game().outcome().is_some_and(|it| it.winner.is_none()) =>
            {
                session.say("offer draw")
            }
            "lift" | "put" if session.shares_game() => {
                self.handle_piece(command == "lift", arguments, session)
            }
            "quit" => session.has_quit = true,
            "draw" | "?" | "lift" | "put" => {}
            _ if is_among(IGNORED, command) => {}
            _ if arguments.is_empty() && looks_like_move(command) => {
                self.take_bare_move(command, session)?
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
            "accepted" => self.marks_moves |= arguments == "usermove",
            // Highlights came with the means to teach a variant, and only XBoard has either.
            "rejected" if arguments == "highlight" => self.gui = Gui::Referee,
            "rejected" => {}
            "level" => {
                self.time.set_level(arguments, session.game().plies()).ok_or(BAD_ARGUMENT)?
            }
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
        (session.lacks_variant, self.time.origin) = (false, 0);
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
        let found = announced.or_else(|| session.find(name));
        session.abandon();
        session.lacks_variant = found.is_none();
        session.select(found.ok_or("unknown variant")?);
        let (variant, description) = (session.variant(), session.variant().description());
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
        session.set_game(Record::new(position, Vec::new()));
        (self.time.origin, self.is_due) = (0, self.mode == Mode::Analyze);
    }

    fn set_board(&mut self, fen: &str, session: &mut Session) {
        match text::read_fen(session.variant(), fen, self.gui) {
            Ok(position) => self.start_from(position, session),
            Err(error) => {
                session.lacks_position = true;
                session.say(format_args!("tellusererror Illegal position: {error}"));
            }
        }
    }

    /// Cute Chess sends `b2b3` before any position with Black to move, whatever the variant, and forfeits
    /// an engine that calls that illegal. Its real moves are marked.
    fn take_bare_move(&mut self, text: &str, session: &mut Session) -> Result<(), Fault> {
        if self.marks_moves && read_move(text, session).is_none() {
            return Err("unknown command");
        }
        self.take_move(text, session)
    }

    /// A GUI takes back a move that is called illegal, so the game is still shared after that.
    fn take_move(&mut self, text: &str, session: &mut Session) -> Result<(), Fault> {
        self.lifted = None;
        let Some(mv) = read_move(text, session) else {
            session.say(format_args!("Illegal move: {}", excerpt(text)));
            return Ok(());
        };
        play(&mv, session)?;
        self.is_due = true;
        Ok(())
    }

    fn take_back(&mut self, plies: usize, session: &mut Session) -> Result<(), Fault> {
        if session.game().plies() < plies {
            return Err("command not legal now");
        }
        (0..plies).for_each(|_| session.game_mut().undo());
        self.time.origin = self.time.origin.min(session.game().plies());
        self.is_due = self.mode == Mode::Analyze;
        Ok(())
    }

    /// Searches for a move, unless the game is over.
    fn think(&self, session: &mut Session) -> io::Result<()> {
        let position = session.game().position();
        let (side, outcome) = (position.side_to_move(), session.game().outcome());
        let is_stuck = outcome.is_some() && position.outcome().is_some();
        match outcome {
            Some(outcome) if self.may_announce(outcome, side) => announce(outcome, session),
            Some(outcome) if is_stuck && outcome.winner.is_none() => session.say("offer draw"),
            // With no move to make, a claim is all that is left.
            Some(outcome) if is_stuck => announce(outcome, session),
            _ => self.search(self.time.limits(session.game().plies()), session)?,
        }
        Ok(())
    }

    fn search(&self, limits: Limits, session: &mut Session) -> io::Result<()> {
        let write: fn(&AnyPosition, &AnyMove) -> Written = match self.gui {
            Gui::XBoard => |position, mv| (mv.clone(), text::write_move(position, mv)),
            Gui::Referee => {
                |position, mv| (mv.clone(), text::write_move_without_legs(position, mv))
            }
        };
        session.start(limits, write)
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

    fn give_hint(&self, session: &mut Session) {
        let position = session.game().position();
        if let Some((_, text)) = self.hint.as_ref().filter(|(hash, _)| *hash == position.zobrist())
        {
            session.say(format!("Hint: {text}"));
        }
    }

    /// After a leg that ends on a cyan square, XBoard lifts the piece again from there.
    fn handle_piece(&mut self, lifts: bool, square: &str, session: &mut Session) {
        let position = session.game().position();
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

/// Without the GUI's position, no move is legal.
fn read_move(text: &str, session: &Session) -> Option<AnyMove> {
    text::read_move(session.game().position(), text).ok().filter(|_| session.shares_game())
}

fn play(mv: &AnyMove, session: &mut Session) -> Result<(), Fault> {
    if session.game().plies() >= MAX_PLIES {
        session.lacks_position = true;
        return Err("the game is too long");
    }
    session.game_mut().play(mv).or(Err("illegal move"))
}

fn announce(outcome: Outcome, session: &mut Session) {
    session.say(format_args!("{} {{{outcome}}}", outcome.result()));
}
