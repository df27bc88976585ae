//! A program that speaks UCI.

use std::fmt::Write;

use betza_runtime::{AnyGame, Description, FenStyle};

use super::player::{Allowance, Answer, Greeted, Player, Turn, their_name};
use super::process::{Process, READY};

/// What a program plays that has no option for its variant.
const USUAL: [&str; 2] = ["chess", "chess960"];

pub(super) struct Uci(Process);

impl Uci {
    pub fn greet(
        mut process: Process,
        variant: (&Description, Option<&str>),
        options: &[(String, String)],
    ) -> Result<Greeted, String> {
        let (name, offered) = introduction(&mut process)?;
        let find = |wanted: &str| offered.iter().find(|it| it.0.eq_ignore_ascii_case(wanted));
        for (option, value) in options {
            find(option).ok_or_else(|| format!("it has no option `{option}`"))?;
            process.send(&format!("setoption name {option} value {value}"))?;
        }
        // A file that an option names may have brought more variants.
        let offered = if options.is_empty() { offered } else { introduction(&mut process)?.1 };
        let choices = offered.iter().find(|it| it.0 == "UCI_Variant");
        let names = choices.map_or(USUAL.to_vec(), |it| it.1.split(" var ").skip(1).collect());
        let chosen = their_name(&names, variant)?;
        if choices.is_some() {
            process.send(&format!("setoption name UCI_Variant value {chosen}"))?;
        }
        if variant.0.is_shuffled() {
            process.send("setoption name UCI_Chess960 value true")?;
        }
        Ok((name, Box::new(Uci(process))))
    }
}

/// The program's name, and the name and the details of each option.
type Introduction = (Option<String>, Vec<(String, String)>);

fn introduction(process: &mut Process) -> Result<Introduction, String> {
    let (mut name, mut options) = (None, Vec::new());
    process.send("uci")?;
    process.wait_for(("`uciok`", READY), |line| {
        name = name.take().or(line.strip_prefix("id name ").map(String::from));
        let option = line.strip_prefix("option name ").and_then(|it| it.split_once(" type "));
        options.extend(option.map(|(name, details)| (name.to_owned(), details.to_owned())));
        verdict(line, "uciok")
    })??;
    Ok((name, options))
}

/// Success if `line` is the `wanted` one. An error fails, since the program would else play without a setting.
fn verdict(line: &str, wanted: &str) -> Option<Result<(), String>> {
    let remark =
        line.strip_prefix("info string ").filter(|it| it.to_lowercase().starts_with("error"));
    remark
        .map(|it| Err(format!("it says: {}", it.escape_debug())))
        .or((line == wanted).then_some(Ok(())))
}

impl Player for Uci {
    fn begin(&mut self, _: &AnyGame) -> Result<(), String> {
        self.0.send("ucinewgame\nisready")?;
        self.0.wait_for(("`readyok`", READY), |line| verdict(line, "readyok"))?
    }

    fn answer(&mut self, turn: &Turn<'_>) -> Result<Answer, String> {
        let (game, start) = (turn.game, turn.game.positions()[0].fen(FenStyle::Standard));
        let is_usual = start == game.position().description().start_fen();
        let mut command = if is_usual {
            "position startpos moves".into()
        } else {
            format!("position fen {start} moves")
        };
        for (position, mv) in game.positions().iter().zip(game.moves()) {
            let _ = write!(command, " {}", position.move_text(mv));
        }
        command += "\ngo";
        let (Allowance { depth, nodes, time, clock }, [white, black]) =
            (turn.allowance, turn.clocks);
        let clocks = [("wtime", white.0), ("btime", black.0), ("winc", white.1), ("binc", black.1)];
        let times =
            clocks.into_iter().filter(|_| clock.is_some()).chain(time.map(|it| ("movetime", it)));
        let limits = [("depth", depth.map(u128::from)), ("nodes", nodes.map(u128::from))];
        for (word, number) in
            limits.into_iter().chain(times.map(|(word, time)| (word, Some(time.as_millis()))))
        {
            command.extend(number.map(|number| format!(" {word} {number}")));
        }
        self.0.send(&command)?;
        let best = |line: &str| {
            Some(line.strip_prefix("bestmove")?.split_whitespace().next().unwrap_or("").to_owned())
        };
        let text = self.0.wait_for(("a move", turn.patience()), best)?;
        game.position().parse_move(&text).map(Answer::Move).map_err(|error| error.to_string())
    }
}
