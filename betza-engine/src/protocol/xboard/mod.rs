//! The XBoard protocol, version 2.

mod game;
mod highlight;
mod names;
mod notation;
mod setup;
mod slots;
mod thinking;
mod time_control;

use std::hash::{BuildHasher, RandomState};
use std::io;

use betza_runtime::Side;

use super::conventions::NAME;
use super::handler::{Protocol, Timing};
use super::input::{excerpt, split_word};
use super::session::{BestLine, MAX_HASH_MEGABYTES, MAX_LINES, NO_PATH, Session};
use crate::analysis::{Analysis, Score};
use crate::limits::{Limits, Options};
use highlight::Lifted;
use notation::Gui;
use thinking::answer_offer;
use time_control::{TimeControl, centiseconds, seconds};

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
const VARIANT_PATH: &str = "VariantPath=";
const SKILL: &str = "Skill Level=";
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
    lifted: Lifted,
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
            lifted: Lifted::default(),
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
        let (time, line) = (time.as_millis() / 10, line.join(" "));
        session.say(format_args!("{depth} {score} {time} {nodes} {line}"));
    }

    fn conclude(&mut self, found: BestLine, session: &mut Session) -> io::Result<()> {
        match (self.mode, found) {
            (Mode::Play(side), Some(found)) => self.make_move(side, &found, session),
            _ => Ok(()),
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
            "remove" => self.take_back(session.game().plies_of_last_round(), session)?,
            "ping" => {
                session.prepare();
                session.say(format_args!("pong {}", excerpt(arguments)));
            }
            "hint" => self.give_hint(session),
            "draw" if session.shares_game() => answer_offer(session),
            "lift" | "put" if session.shares_game() => {
                self.show_targets(command == "lift", arguments, session)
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
                self.time.set_level(arguments, session.game().turns()).ok_or(BAD_ARGUMENT)?
            }
            "st" => self.time.per_move = Some(seconds(arguments).ok_or(BAD_ARGUMENT)?),
            "sd" => self.time.depth = Some(arguments.parse().or(Err(BAD_ARGUMENT))?),
            "time" => self.time.remaining = Some(centiseconds(arguments).ok_or(BAD_ARGUMENT)?),
            "post" | "nopost" => self.posts = command == "post",
            "computer" => self.faces_computer = true,
            "memory" => session.options.hash_megabytes = number(arguments, MAX_HASH_MEGABYTES)?,
            "cores" => session.options.threads = number(arguments, Options::MAX_THREADS)?,
            "option" if arguments.starts_with(VARIANT_PATH) && session.reads_files() => {
                load_files(&arguments[VARIANT_PATH.len()..], session);
            }
            "option" if arguments.starts_with(SKILL) => {
                let skill: i32 = arguments[SKILL.len()..].trim().parse().or(Err(BAD_ARGUMENT))?;
                session.options.skill = skill.clamp(Options::MIN_SKILL, Options::MAX_SKILL);
            }
            "option" => {
                session.options.lines =
                    number(arguments.strip_prefix("MultiPV=").ok_or("unknown option")?, MAX_LINES)?;
                self.is_due = self.mode == Mode::Analyze;
            }
            _ => return Err("unknown command"),
        }
        Ok(())
    }

    fn show_targets(&mut self, lifts: bool, square: &str, session: &mut Session) {
        if let Some(reply) = self.lifted.follow(lifts, square, session.game().position()) {
            session.say(reply);
        }
    }
}

fn load_files(paths: &str, session: &mut Session) {
    for line in session.load_files(paths) {
        session.say(format_args!("# {line}"));
    }
    offer_variants(session);
}

fn offer_variants(session: &mut Session) {
    let mut names = session.names(names::announced, names::announced_by_name);
    // XBoard chooses `normal` by saying nothing, and then gets the default.
    let default = names[0].clone();
    names.retain(|name| name != "normal" || *name == default);
    session.say(format_args!("feature variants=\"{}\"", names.join(",")));
}

fn introduce(session: &mut Session) {
    session.say(format_args!("feature done=0 myname=\"{NAME}\" {FEATURES}"));
    offer_variants(session);
    if session.reads_files() {
        session.say(format_args!("feature option=\"VariantPath -file {NO_PATH}\""));
    }
    session
        .say(format!("feature option=\"MultiPV -spin {} 1 {MAX_LINES}\"", session.options.lines));
    let (skill, least, most) = (session.options.skill, Options::MIN_SKILL, Options::MAX_SKILL);
    session.say(format_args!("feature option=\"Skill Level -spin {skill} {least} {most}\""));
    session.say("feature done=1");
}

/// Without the `usermove` feature, moves come as commands of their own.
fn looks_like_move(word: &str) -> bool {
    word.contains(|letter: char| letter.is_ascii_digit() || letter == '@')
        || word.starts_with("O-O")
}
