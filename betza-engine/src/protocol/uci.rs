//! The Universal Chess Interface, with variants as Fairy-Stockfish has them.

use std::io;
use std::ops::RangeInclusive;
use std::time::Duration;

use betza_runtime::{AnyMove, AnyPosition, FenStyle, Side};

use super::input::{excerpt, split_word};
use super::record::{MAX_PLIES, Record};
use super::session::{
    Found, MAX_HASH_MEGABYTES, MAX_LINES, MOVE_OVERHEAD, Session, Written, less_overhead,
};
use super::{NAME, Protocol, Timing, completed_fen, hand_size, has_plus_forms};
use crate::{Analysis, Clock, Limits, Options, Score};

const MAX_OVERHEAD_MILLISECONDS: usize = 5000;

pub(super) struct Uci {
    /// The index of the variant that `UCI_Variant` names.
    chosen: usize,
    is_chess960: bool,
    overhead: Duration,
    /// Whether the best move must wait for `stop` or `ponderhit`.
    must_wait: bool,
    /// The result of a search that has ended too soon for that.
    withheld: Option<Found>,
    /// The limits that hold once the pondered move is played.
    after_hit: Option<Limits>,
}

impl Default for Uci {
    fn default() -> Uci {
        Uci {
            chosen: 0,
            is_chess960: false,
            overhead: MOVE_OVERHEAD,
            must_wait: false,
            withheld: None,
            after_hit: None,
        }
    }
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
            "uci" => self.introduce(session),
            "isready" => {
                session.prepare();
                session.say("readyok");
            }
            "setoption" => result = self.set_option(arguments, session),
            "ucinewgame" => session.engine().forget(),
            "position" => result = set_position(arguments, session),
            "go" => self.go(arguments, session)?,
            "ponderhit" => self.hit(session)?,
            "d" => {
                let style = if self.is_chess960 { FenStyle::Shredder } else { FenStyle::Standard };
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

    fn conclude(&mut self, found: Found, session: &mut Session) -> io::Result<()> {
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
    fn introduce(&self, session: &mut Session) {
        let names: Vec<&str> =
            session.variants().iter().map(|it| it.description().name()).collect();
        let Options { hash_megabytes, threads, lines } = session.options;
        session.say(format_args!("id name {NAME}\nid author the Betza contributors"));
        for (name, default, least, most) in [
            ("Hash", hash_megabytes, 1, MAX_HASH_MEGABYTES),
            ("Threads", threads, 1, Options::MAX_THREADS),
            ("MultiPV", lines, 1, MAX_LINES),
            ("Move Overhead", self.overhead.as_millis() as usize, 0, MAX_OVERHEAD_MILLISECONDS),
        ] {
            session.say(format_args!(
                "option name {name} type spin default {default} min {least} max {most}"
            ));
        }
        session.say("option name Clear Hash type button");
        session.say("option name Ponder type check default false");
        session.say("option name UCI_Chess960 type check default false");
        let (default, all) = (names[0], names.join(" var "));
        session.say(format_args!(
            "option name UCI_Variant type combo default {default} var {all}\nuciok"
        ));
    }

    fn set_option(&mut self, arguments: &str, session: &mut Session) -> Result<(), String> {
        let ("name", rest) = split_word(arguments) else {
            return Err("setoption: write `setoption name NAME value VALUE`".into());
        };
        let (name, value) = split_at_word(rest, "value");
        let fault =
            |wanted: &str| format!("setoption: {name} must be {wanted}, not `{}`", excerpt(value));
        let number = |range: RangeInclusive<usize>| {
            let number = value.parse().ok().filter(|number| range.contains(number));
            number.ok_or_else(|| fault(&format!("from {} to {}", range.start(), range.end())))
        };
        let flag =
            || value.to_ascii_lowercase().parse::<bool>().map_err(|_| fault("true or false"));
        match name.to_ascii_lowercase().as_str() {
            "hash" => session.options.hash_megabytes = number(1..=MAX_HASH_MEGABYTES)?,
            "threads" => session.options.threads = number(1..=Options::MAX_THREADS)?,
            "multipv" => session.options.lines = number(1..=MAX_LINES)?,
            "move overhead" => {
                self.overhead = Duration::from_millis(number(0..=MAX_OVERHEAD_MILLISECONDS)? as u64)
            }
            "clear hash" => session.engine().forget(),
            "ponder" => drop(flag()?),
            "uci_chess960" => {
                self.is_chess960 = flag()?;
                self.select(session);
            }
            "uci_variant" => {
                let found = session.find(value);
                session.lacks_variant = found.is_none();
                self.chosen = found.ok_or_else(|| fault("one of the variants"))?;
                self.select(session);
                describe_variant(session.variants()[self.chosen].start_position(), session);
            }
            _ => return Err(format!("setoption: there is no option `{}`", excerpt(name))),
        }
        Ok(())
    }

    /// With `UCI_Chess960` a variant stands for its shuffled form, if there is one.
    fn select(&self, session: &mut Session) {
        let variants = session.variants();
        let chosen = variants[self.chosen].description();
        let shuffled =
            variants.iter().position(|variant| variant.description().is_shuffle_of(chosen));
        session.select(shuffled.filter(|_| self.is_chess960).unwrap_or(self.chosen));
    }

    fn go(&mut self, arguments: &str, session: &mut Session) -> io::Result<()> {
        let Go { mut limits, is_infinite, ponders, fault } =
            Go::parse(arguments, session.game().position(), self.overhead);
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
                .start(limits, if self.is_chess960 { write_960_move } else { write_move });
        }
        let what = if session.lacks_variant { "variant" } else { "position" };
        refuse(&format!("go: the last {what} was refused"), session);
        self.conclude(None, session)
    }
}

fn refuse(cause: &str, session: &mut Session) {
    session.say(format_args!("info string error: {cause}"));
}

fn write_move(position: &AnyPosition, mv: &AnyMove) -> Written {
    (mv.clone(), position.move_text(mv))
}

/// Castling is written as king takes partner.
fn write_960_move(position: &AnyPosition, mv: &AnyMove) -> Written {
    let mut text = position.move_text(mv);
    if let (Some(king), Some(partner)) = (mv.from(), mv.castling_partner()) {
        text = text.replacen(&format!("{king}{}", mv.to()), &format!("{king}{partner}"), 1);
    }
    (mv.clone(), text)
}

/// What comes before the first `word` of `text`, and what comes after it.
fn split_at_word<'a>(text: &'a str, word: &str) -> (&'a str, &'a str) {
    let mut rest = text;
    while !rest.is_empty() {
        let (first, after) = split_word(rest);
        if first == word {
            return (text[..text.len() - rest.len()].trim(), after);
        }
        rest = after;
    }
    (text, "")
}

fn describe_variant(start: AnyPosition, session: &mut Session) {
    let description = start.description();
    let (name, files, ranks) = (description.name(), description.files(), description.ranks());
    let pocket = hand_size(description);
    let template = if has_plus_forms(description) { "shogi" } else { "fairy" };
    session.say(format_args!(
        "info string variant {name} files {files} ranks {ranks} pocket {pocket} template {template} startpos {start}"
    ));
}

fn set_position(arguments: &str, session: &mut Session) -> Result<(), String> {
    session.lacks_position = true;
    let (start, texts) = split_at_word(arguments, "moves");
    let (first, dropped) = match split_word(start) {
        ("startpos", "") => (session.variant().start_position(), Vec::new()),
        ("fen", fen) => session
            .variant()
            .parse_fen_lenient(&completed_fen(fen))
            .map_err(|error| format!("position: {error}"))?,
        _ => {
            return Err(
                "position: write `startpos` or `fen FEN`, then `moves` and any moves".into()
            );
        }
    };
    let (mut position, mut moves) = (first.clone(), Vec::new());
    for (number, text) in (1..).zip(texts.split_whitespace()) {
        if number > MAX_PLIES {
            return Err(format!("position: a game may have at most {MAX_PLIES} plies"));
        }
        let mv = position
            .parse_move(text)
            .map_err(|error| format!("position: move {number}: {error}"))?;
        position.play_unchecked(&mv);
        moves.push(mv);
    }
    for right in dropped {
        session.say(format_args!("info string warning: {right}; it is dropped"));
    }
    session.set_game(Record::new(first, moves));
    Ok(())
}

/// The arguments of `go`.
#[derive(Default)]
struct Go {
    limits: Limits,
    is_infinite: bool,
    ponders: bool,
    /// The first argument that could not be read.
    fault: Option<String>,
}

impl Go {
    const NUMBERS: [&str; 9] =
        ["wtime", "btime", "winc", "binc", "movestogo", "depth", "nodes", "mate", "movetime"];

    fn parse(arguments: &str, position: &AnyPosition, overhead: Duration) -> Go {
        let (mut go, mut numbers, mut lists_moves) =
            (Go::default(), [None; Go::NUMBERS.len()], false);
        let mut words = arguments.split_whitespace();
        while let Some(word) = words.next() {
            let mut fault = None;
            match (word, Go::NUMBERS.iter().position(|&name| name == word)) {
                // Some GUIs send a clock that has run out as a negative time.
                (_, Some(index)) => match words.next().and_then(|text| text.parse::<i128>().ok()) {
                    Some(number) => numbers[index] = Some(number.clamp(0, u64::MAX.into()) as u64),
                    None => fault = Some(format!("{word} needs a whole number")),
                },
                ("infinite", _) => go.is_infinite = true,
                ("ponder", _) => go.ponders = true,
                ("searchmoves", _) => lists_moves = true,
                _ if lists_moves => match position.parse_move(word) {
                    Ok(mv) => go.limits.moves.push(mv),
                    Err(error) => fault = Some(error.to_string()),
                },
                _ => fault = Some(format!("unknown argument `{}`", excerpt(word))),
            }
            go.fault = go.fault.or(fault);
        }
        go.set_limits(numbers, position.side_to_move(), overhead);
        go
    }

    fn set_limits(
        &mut self,
        numbers: [Option<u64>; Go::NUMBERS.len()],
        side: Side,
        overhead: Duration,
    ) {
        let [.., moves_to_go, depth, nodes, mate, time] = numbers;
        let small = |number: u64| u32::try_from(number).unwrap_or(u32::MAX);
        let limits = &mut self.limits;
        (limits.depth, limits.mate, limits.nodes) = (depth.map(small), mate.map(small), nodes);
        // Cute Chess forfeits an engine whose move arrives after `movetime`.
        limits.time = time.map(|time| less_overhead(Duration::from_millis(time), overhead));
        // If only the other side's clock is given, it is the best guess at ours.
        limits.clock = numbers[side.index()].or(numbers[(!side).index()]).map(|remaining| Clock {
            remaining: Duration::from_millis(remaining).saturating_sub(overhead),
            increment: Duration::from_millis(numbers[2 + side.index()].unwrap_or(0)),
            moves_to_go: moves_to_go.filter(|&moves| moves > 0).map(small),
        });
    }
}
