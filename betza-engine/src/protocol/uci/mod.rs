//! The Universal Chess Interface, with variants as Fairy-Stockfish has them, and its dialects.

mod dialect;
mod go;
mod options;
mod perft;
mod position;
mod verdict;

use std::io;

use betza_runtime::{AnyMove, FenStyle, Reason};

use super::handler::{Protocol, Timing};
use super::input::{excerpt, split_word};
use super::session::{BestLine, Session};
use crate::analysis::{Analysis, Score};
use crate::limits::Limits;
use dialect::Dialect;
use go::Go;
use options::UciOptions;
use position::set_position;

/// The commands that wait for a search to be over. The first three begin a game.
const IN_ORDER: [&str; 10] = [
    "ucinewgame",
    "usinewgame",
    "uccinewgame",
    "go",
    "position",
    "banmoves",
    "setoption",
    "d",
    "usi",
    "ucci",
];
/// Those that cut it short.
const STOPPING: [&str; 3] = ["stop", "quit", "gameover"];
const OTHERS: [&str; 6] = ["uci", "isready", "ponderhit", "debug", "register", "probe"];

#[derive(Default)]
pub(super) struct Uci {
    options: UciOptions,
    /// Whether the best move must wait for `stop` or `ponderhit`.
    must_wait: bool,
    /// The result of a search that has ended too soon for that.
    withheld: Option<BestLine>,
    /// The limits that hold once the pondered move is played.
    after_hit: Option<Limits>,
    /// Whether the search is for the solution of a problem.
    solves: bool,
    /// The moves that UCCI's `banmoves` rules out in the present position.
    banned: Vec<AnyMove>,
}

impl Protocol for Uci {
    /// Unknown words before a command are passed over, as the protocol asks.
    fn command_in<'a>(&self, line: &'a str) -> &'a str {
        let is_command = |word| [&IN_ORDER[..], &STOPPING, &OTHERS].concat().contains(&word);
        let rests = std::iter::successors(Some(line), |rest| Some(split_word(rest).1));
        let mut rests = rests.take_while(|rest| !rest.is_empty() && !line.starts_with('#'));
        rests.find(|rest| is_command(split_word(rest).0)).unwrap_or(line)
    }

    fn timing(&self, command: &str, session: &Session) -> Timing {
        match command {
            "ponderhit" => Timing::InTurn,
            _ if STOPPING.contains(&command) => Timing::AfterStopping,
            _ if IN_ORDER[..4].contains(&command) && session.is_searching_endlessly() => {
                Timing::AfterStopping
            }
            _ if IN_ORDER.contains(&command) => Timing::Afterwards,
            _ => Timing::AtOnce,
        }
    }

    fn obey(&mut self, command: &str, arguments: &str, session: &mut Session) -> io::Result<()> {
        if command != "d" && (IN_ORDER.contains(&command) || STOPPING.contains(&command)) {
            self.close(session);
        }
        let mut result = Ok(());
        match command {
            "isready" => {
                self.options.equip(session);
                session.prepare();
                session.say("readyok");
            }
            "setoption" => result = self.options.set_option(arguments, session),
            _ if IN_ORDER[..3].contains(&command) => session.engine().forget(),
            "position" => {
                self.banned.clear();
                result = set_position(arguments, &self.options, session);
            }
            "banmoves" => result = self.ban(arguments, session),
            "go" => {
                self.options.equip(session);
                self.go(arguments, session)?
            }
            "ponderhit" => self.hit(session)?,
            "d" => {
                let style =
                    if self.options.is_chess960 { FenStyle::Shredder } else { FenStyle::Standard };
                session.say(format!("Fen: {}", session.game().position().fen(style)));
            }
            "probe" => session.say("pophash"),
            "quit" => {
                session.has_quit = true;
                if self.options.dialect == Dialect::Ucci {
                    session.say("bye");
                }
            }
            "stop" | "gameover" | "debug" | "register" => {}
            _ => match Dialect::opened_by(command) {
                Some(dialect) => self.options.introduce(dialect, session),
                None => result = Err(format!("unknown command `{}`", excerpt(command))),
            },
        }
        result.unwrap_or_else(|cause| refuse(&cause, session));
        Ok(())
    }

    fn refuse_line(&self, start: &str, cause: &str, session: &mut Session) {
        let (command, arguments) = split_word(start);
        session.lacks_position |= command == "position";
        session.lacks_variant |=
            command == "setoption" && arguments.to_ascii_lowercase().contains("_variant");
        refuse(cause, session);
    }

    fn report(&mut self, analysis: &Analysis<String>, session: &mut Session) {
        let Analysis { depth, selective_depth, rank, nodes, time, .. } = analysis;
        let mut score = self.options.dialect.score(analysis.score);
        if self.options.shows_chances {
            let [won, drawn, lost] = verdict::chances(analysis.score);
            score += &format!(" wdl {won} {drawn} {lost}");
        }
        let speed = u128::from(*nodes) * 1_000_000 / time.as_micros().max(1);
        let line = analysis.line.join(" ");
        session.say(format_args!(
            "info depth {depth} seldepth {selective_depth} multipv {rank} score {score} \
             nodes {nodes} nps {speed} time {} pv {line}",
            time.as_millis()
        ));
    }

    fn conclude(&mut self, found: BestLine, session: &mut Session) -> io::Result<()> {
        self.withheld = Some(found);
        if !self.must_wait {
            self.close(session);
        }
        Ok(())
    }

    fn close(&mut self, session: &mut Session) {
        let Some(found) = self.withheld.take() else { return };
        self.after_hit = None;
        let (game, dialect) = (session.game(), self.options.dialect);
        let (position, line) = (game.position(), found.map_or_else(Vec::new, |found| found.line));
        let may_declare = || {
            let outcome = game.outcome().filter(|outcome| outcome.reason == Reason::Impasse);
            outcome.is_some_and(|outcome| outcome.winner == Some(position.side_to_move()))
        };
        let reply = match &line[..] {
            _ if self.solves => format!("checkmate {}", verdict::solution(position, &line)),
            _ if !session.shares_game() => dialect.no_move().into(),
            _ if dialect == Dialect::Usi && may_declare() => "bestmove win".into(),
            [(_, best), (_, expected), ..] if position.moves_left() == 1 => {
                format!("bestmove {best} ponder {expected}")
            }
            [(_, best), ..] => format!("bestmove {best}"),
            [] if dialect != Dialect::Uci => dialect.no_move().into(),
            [] => {
                let winner = position.outcome().and_then(|outcome| outcome.winner);
                let has_lost = winner == Some(!position.side_to_move());
                let score = if has_lost { Score::Mate(0) } else { Score::Centipawns(0) };
                format!("info depth 0 score {}\n{}", dialect.score(score), dialect.no_move())
            }
        };
        session.say(reply);
    }
}

impl Uci {
    fn ban(&mut self, texts: &str, session: &Session) -> Result<(), String> {
        let read = |text| {
            session.game().position().read_move(text, self.options.moves_dialect().notation())
        };
        let moves: Result<Vec<AnyMove>, _> = texts.split_whitespace().map(read).collect();
        self.banned = moves.map_err(|error| format!("banmoves: {error}"))?;
        Ok(())
    }

    fn go(&mut self, arguments: &str, session: &mut Session) -> io::Result<()> {
        let Go { mut limits, is_infinite, ponders, solves, perft, fault } =
            Go::parse(arguments, session.game().position(), &self.options);
        if let Some(fault) = fault {
            refuse(&format!("go: {fault}"), session);
            // A GUI waits for its move, but a mistyped limit should not start an endless search.
            if limits.is_endless() && !is_infinite {
                return Ok(());
            }
        }
        if let Some(depth) = perft {
            return self.count(depth, session);
        }
        (self.must_wait, self.solves) = (is_infinite || ponders, solves);
        if !self.banned.is_empty() {
            if limits.moves.is_empty() {
                limits.moves = session.game().position().legal_moves();
            }
            limits.moves.retain(|mv| !self.banned.contains(mv));
            if limits.moves.is_empty() {
                return self.conclude(None, session);
            }
        }
        self.after_hit = ponders.then(|| limits.clone());
        if ponders {
            limits = Limits { moves: limits.moves, ..Limits::default() };
        }
        self.search(limits, session)
    }

    fn count(&self, depth: u64, session: &mut Session) -> io::Result<()> {
        if !session.shares_game() {
            refuse("go: the last variant or position was refused", session);
        } else if !(1..=perft::MAX_DEPTH).contains(&depth) {
            refuse(&format!("go: perft must be from 1 to {}", perft::MAX_DEPTH), session);
        } else {
            perft::divide(
                depth as u32,
                self.options.moves_dialect().writer(self.options.is_chess960),
                session,
            )?;
        }
        Ok(())
    }

    /// Starts afresh on the clock; the hash table has what pondering found.
    fn hit(&mut self, session: &mut Session) -> io::Result<()> {
        let Some(limits) = self.after_hit.take() else { return Ok(()) };
        (self.must_wait, self.withheld) = (false, None);
        self.search(limits, session)
    }

    /// A GUI waits for `bestmove` even if its position was refused, and is told that there is none.
    fn search(&mut self, limits: Limits, session: &mut Session) -> io::Result<()> {
        if session.shares_game() {
            return session
                .start(limits, self.options.moves_dialect().writer(self.options.is_chess960));
        }
        let what = if session.lacks_variant { "variant" } else { "position" };
        refuse(&format!("go: the last {what} was refused"), session);
        self.conclude(None, session)
    }
}

fn refuse(cause: &str, session: &mut Session) {
    session.say(format_args!("info string error: {cause}"));
}
