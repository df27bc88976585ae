//! The Universal Chess Interface, with variants as Fairy-Stockfish has them.

mod go;
mod options;
mod position;

use std::io;

use betza_runtime::{AnyMove, AnyPosition, FenStyle};

use super::handler::{Protocol, Timing};
use super::input::{excerpt, split_word};
use super::session::{BestLine, Session, WrittenMove};
use crate::analysis::{Analysis, Score};
use crate::limits::Limits;
use go::Go;
use options::UciOptions;
use position::set_position;

#[derive(Default)]
pub(super) struct Uci {
    options: UciOptions,
    /// Whether the best move must wait for `stop` or `ponderhit`.
    must_wait: bool,
    /// The result of a search that has ended too soon for that.
    withheld: Option<BestLine>,
    /// The limits that hold once the pondered move is played.
    after_hit: Option<Limits>,
}

impl Protocol for Uci {
    fn timing(&self, command: &str, session: &Session) -> Timing {
        match command {
            "isready" => Timing::AtOnce,
            "ponderhit" => Timing::InTurn,
            "stop" | "quit" => Timing::AfterStopping,
            "go" | "ucinewgame" if session.is_searching_endlessly() => Timing::AfterStopping,
            "go" | "ucinewgame" | "position" | "setoption" | "d" => Timing::Afterwards,
            _ => Timing::AtOnce,
        }
    }

    fn obey(&mut self, command: &str, arguments: &str, session: &mut Session) -> io::Result<()> {
        if matches!(command, "stop" | "quit" | "go" | "ucinewgame" | "position" | "setoption") {
            self.close(session);
        }
        let mut result = Ok(());
        match command {
            "uci" => self.options.introduce(session),
            "isready" => {
                session.prepare();
                session.say("readyok");
            }
            "setoption" => result = self.options.set_option(arguments, session),
            "ucinewgame" => session.engine().forget(),
            "position" => result = set_position(arguments, session),
            "go" => self.go(arguments, session)?,
            "ponderhit" => self.hit(session)?,
            "d" => {
                let style =
                    if self.options.is_chess960 { FenStyle::Shredder } else { FenStyle::Standard };
                session.say(format!("Fen: {}", session.game().position().fen(style)));
            }
            "quit" => session.has_quit = true,
            "stop" | "debug" | "register" => {}
            _ => result = Err(format!("unknown command `{}`", excerpt(command))),
        }
        result.unwrap_or_else(|cause| refuse(&cause, session));
        Ok(())
    }

    fn refuse_line(&self, start: &str, cause: &str, session: &mut Session) {
        let (command, arguments) = split_word(start);
        session.lacks_position |= command == "position";
        session.lacks_variant |=
            command == "setoption" && arguments.to_ascii_lowercase().contains("uci_variant");
        refuse(cause, session);
    }

    fn report(&mut self, analysis: &Analysis<String>, session: &mut Session) {
        let Analysis { depth, selective_depth, rank, nodes, time, .. } = analysis;
        let score = match analysis.score {
            Score::Centipawns(score) => format!("cp {score}"),
            Score::Mate(moves) => format!("mate {moves}"),
        };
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
        let position = session.game().position();
        let reply = match found.map(|found| found.line).as_deref() {
            Some([(_, best), (_, expected), ..]) => format!("bestmove {best} ponder {expected}"),
            Some([(_, best)]) => format!("bestmove {best}"),
            _ if !session.shares_game() => "bestmove (none)".into(),
            _ => {
                let winner = position.outcome().and_then(|outcome| outcome.winner);
                let score =
                    if winner == Some(!position.side_to_move()) { "mate 0" } else { "cp 0" };
                format!("info depth 0 score {score}\nbestmove (none)")
            }
        };
        session.say(reply);
    }
}

impl Uci {
    fn go(&mut self, arguments: &str, session: &mut Session) -> io::Result<()> {
        let Go { mut limits, is_infinite, ponders, fault } =
            Go::parse(arguments, session.game().position(), self.options.overhead);
        if let Some(fault) = fault {
            refuse(&format!("go: {fault}"), session);
            // A GUI waits for its move, but a mistyped limit should not start an endless search.
            if limits.is_endless() && !is_infinite {
                return Ok(());
            }
        }
        self.must_wait = is_infinite || ponders;
        self.after_hit = ponders.then(|| limits.clone());
        if ponders {
            limits = Limits { moves: limits.moves, ..Limits::default() };
        }
        self.search(limits, session)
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
                .start(limits, if self.options.is_chess960 { write_960_move } else { write_move });
        }
        let what = if session.lacks_variant { "variant" } else { "position" };
        refuse(&format!("go: the last {what} was refused"), session);
        self.conclude(None, session)
    }
}

fn refuse(cause: &str, session: &mut Session) {
    session.say(format_args!("info string error: {cause}"));
}

fn write_move(position: &AnyPosition, mv: &AnyMove) -> WrittenMove {
    (mv.clone(), position.move_text(mv))
}

/// Castling is written as king takes partner.
fn write_960_move(position: &AnyPosition, mv: &AnyMove) -> WrittenMove {
    let mut text = position.move_text(mv);
    if let (Some(king), Some(partner)) = (mv.from(), mv.castling_partner()) {
        text = text.replacen(&format!("{king}{}", mv.to()), &format!("{king}{partner}"), 1);
    }
    (mv.clone(), text)
}
