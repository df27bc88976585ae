//! A program that speaks XBoard's protocol.

use std::collections::HashMap;

use betza_runtime::{AnyGame, AnyMove, AnyPosition, Description, Notation, Side};

use super::player::{Allowance, Answer, Greeted, Player, Turn, their_name};
use super::process::{Process, READY};

/// On a board of so many ranks they count from 0.
const RANKS_FROM_ZERO: u8 = 10;
const SET_BOARD: &str = "setboard";

pub(super) struct XBoard {
    process: Process,
    features: HashMap<String, String>,
    variant: String,
    allowance: Allowance,
    /// The plies of the game that it has been told, or has made.
    known: usize,
}

impl XBoard {
    pub fn greet(
        mut process: Process,
        variant: (&Description, Option<&str>),
        options: &[(String, String)],
        allowance: Allowance,
    ) -> Result<Greeted, String> {
        if allowance.nodes.is_some() {
            return Err("XBoard's protocol has no limit on nodes".into());
        }
        let (mut features, mut offered) = (HashMap::new(), Vec::new());
        process.send("xboard\nprotover 2")?;
        process.wait_for(("`feature done=1`", READY), |line| {
            for (name, value) in pairs(line.strip_prefix("feature ")?) {
                offered.extend(
                    value.split_once(" -").filter(|_| name == "option").map(|it| it.0.to_owned()),
                );
                features.insert(name, value);
            }
            features.get("done").filter(|done| *done == "1").map(drop)
        })?;
        for (option, value) in options {
            match (&*option.to_lowercase(), &**value) {
                ("hash", _) => process.send(&format!("memory {value}")),
                ("threads", _) => process.send(&format!("cores {value}")),
                _ if offered.contains(option) => process.send(&format!("option {option}={value}")),
                _ => Err(format!("it has no option `{option}`")),
            }?;
        }
        let offered: Vec<&str> =
            features.get("variants").map_or("normal", String::as_str).split(',').collect();
        // A file that an option names may have brought more variants.
        let given = variant.1.filter(|_| !options.is_empty());
        let variant = given.map_or_else(|| their_name(&offered, variant), Ok)?.to_owned();
        Ok((
            features.get("myname").cloned(),
            Box::new(XBoard { process, features, variant, allowance, known: 0 }),
        ))
    }

    fn has(&self, feature: &str) -> bool {
        self.features.get(feature).is_some_and(|value| value == "1")
    }

    fn written(&self, position: &AnyPosition, mv: &AnyMove) -> String {
        if mv.is_castling() && position.description().is_shuffled() {
            // Programs do not agree on how that is written, and no position before it can come up again.
            let mut next = position.clone();
            next.play_unchecked(mv);
            return format!("{SET_BOARD} {next}");
        }
        let notation = match position.description().ranks() {
            _ if self.has("san") => Notation::XBoard,
            RANKS_FROM_ZERO => Notation::Ucci,
            _ => Notation::Coordinates,
        };
        format!(
            "{}{}",
            if self.has("usermove") { "usermove " } else { "" },
            position.write_move(mv, notation)
        )
    }

    /// Tells the moves that it has missed, and sets it thinking.
    fn ask(&mut self, turn: &Turn<'_>) -> Result<(), String> {
        let (game, side) = (turn.game, turn.game.position().side_to_move());
        let unknown = game.positions().iter().zip(game.moves()).skip(self.known);
        let moves: Vec<String> = unknown.map(|(position, mv)| self.written(position, mv)).collect();
        let is_playing = std::mem::replace(&mut self.known, game.moves().len() + 1) > 0;
        let times = if turn.allowance.clock.is_some() {
            Some([side, !side].map(|side| turn.clocks[side.index()].0.as_millis() / 10))
        } else {
            let fraction = turn.allowance.time.filter(|it| it.subsec_millis() > 0);
            fraction.map(|time| [time.as_millis().div_ceil(10); 2])
        };
        let times =
            times.map_or(String::new(), |[own, other]| format!("time {own}\notim {other}\n"));
        match &moves[..] {
            // An engine that has begun a turn of several moves makes the others unasked.
            [] if is_playing && game.position().moves_made() > 0 => Ok(()),
            // As XBoard does it. After a `go`, Fairy-Stockfish can forget a move that it has found at once.
            [reply] if is_playing && !reply.starts_with(SET_BOARD) => {
                self.process.send(&format!("{times}{reply}"))
            }
            _ => {
                let moves: String = moves.iter().flat_map(|it| [it, "\n"]).collect();
                self.process.send(&format!("force\n{moves}{times}go"))
            }
        }
    }
}

/// The names and values of a `feature` command. A value with spaces stands in quotes.
fn pairs(mut text: &str) -> impl Iterator<Item = (String, String)> {
    std::iter::from_fn(move || {
        let (name, rest) = text.split_once('=')?;
        let (rest, end) = rest.strip_prefix('"').map_or((rest, ' '), |quoted| (quoted, '"'));
        let value;
        (value, text) = rest.split_once(end).unwrap_or((rest, ""));
        Some((name.trim().to_owned(), value.to_owned()))
    })
}

impl Player for XBoard {
    fn can_play_again(&self) -> bool {
        self.has("ping")
    }

    fn begin(&mut self, opening: &AnyGame) -> Result<(), String> {
        self.known = 0;
        self.process.send(&format!("new\nvariant {}\neasy\nnopost\nforce", self.variant))?;
        let start = &opening.positions()[0];
        if start.to_string() != start.description().start_fen() || start.description().is_shuffled()
        {
            self.has("setboard").then_some(()).ok_or("it cannot be given a position")?;
            self.process.send(&format!("{SET_BOARD} {start}"))?;
        }
        let Allowance { depth, time, clock, .. } = self.allowance;
        let level = clock.map(|(base, increment)| {
            let seconds = base.as_millis().div_ceil(1000);
            format!("level 0 {}:{:02} {}", seconds / 60, seconds % 60, increment.as_secs_f64())
        });
        // `st` takes whole seconds. For less, each move is a time control of its own, which `time` shortens.
        let each = time.map(|it| match it.subsec_millis() {
            0 => format!("st {}", it.as_secs()),
            _ => format!("level 1 0:{:02} 0", it.as_secs() + 1),
        });
        let limits = [level.or(each), depth.map(|it| format!("sd {it}"))];
        limits.iter().flatten().try_for_each(|limit| self.process.send(limit))?;
        if self.has("ping") {
            self.process.send("ping 1")?;
            self.process.wait_for(("`pong`", READY), |line| (line == "pong 1").then_some(()))?;
        }
        Ok(())
    }

    fn answer(&mut self, turn: &Turn<'_>) -> Result<Answer, String> {
        let (game, side) = (turn.game, turn.game.position().side_to_move());
        self.ask(turn)?;
        let (mut legs, lost) = (String::new(), if side == Side::White { "0-1" } else { "1-0" });
        self.process.wait_for(("a move", turn.patience()), |line| {
            match line.split_once(' ').unwrap_or((line, "")) {
                ("move", leg) if leg.ends_with(',') => (None, legs += leg).0,
                ("move", leg) => {
                    let read = game.position().read_move(&format!("{legs}{leg}"), Notation::XBoard);
                    Some(read.map(Answer::Move).map_err(|error| error.to_string()))
                }
                (word, _) if word == "resign" || word == lost => Some(Ok(Answer::Resignation)),
                ("1-0" | "0-1" | "1/2-1/2", _) => {
                    Some(Err("it claimed a result that the rules do not give".into()))
                }
                ("Illegal", _) => Some(Err(format!("it refused a legal move: {line}"))),
                _ => None,
            }
        })?
    }
}
