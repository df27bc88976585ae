//! `betza play`.

use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use betza_engine::{Analysis, AnyEngine, Limits};
use betza_runtime::{AnyGame, AnyMove, AnyPosition, AnyVariant, MoveTextError, Piece};
use betza_runtime::{Shuffle, Side, pgn};

use super::Context;
use crate::failure::{Failure, Status};
use crate::picture::TextBoard;
use crate::position::{read_fen_option, without_move_number};

const EXAMPLES: &str = "Examples:
  betza play capablanca
  betza play xiangqi --side black --time 5 --pgn game.pgn";

const HELP: &str = "Type a move, as SAN or coordinates, or one of these:
  moves       list the legal moves
  hint        show what the engine would play
  undo        take your last move back
  go          let the engine make this move, and take the other side
  pieces      list the pieces' letters and names
  board       show the board again
  fen         show the position as a FEN
  pgn         show the game as PGN
  save FILE   write the game to FILE as PGN
  resign      give the game up
  quit        leave";

/// The longest line that is read as one.
const MAX_LINE_BYTES: u64 = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Seat {
    White,
    Black,
    /// Two people play, and the engine only gives hints
    Both,
    /// The engine plays itself
    None,
}

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Options {
    /// The variant's name
    variant: String,
    /// The side that you play
    #[arg(long, value_enum, default_value = "white")]
    side: Seat,
    /// The position to start from; by default the start position, shuffled if the variant is
    #[arg(long)]
    fen: Option<String>,
    /// The engine's time for a move [default: 1, if there is no other limit]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, allow_negative_numbers = true)]
    time: Option<Duration>,
    /// The most plies that the engine looks ahead
    #[arg(long, value_name = "PLIES", value_parser = clap::value_parser!(u32).range(1..=100))]
    depth: Option<u32>,
    /// The most positions that the engine searches for a move
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    /// Write the game to this file when you leave
    #[arg(long, value_name = "FILE")]
    pgn: Option<PathBuf>,
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or("write a number of seconds, such as 0.5")
}

impl Options {
    pub fn run(self, context: &mut Context<'_>) -> Result<Status, Failure> {
        let engine = context.registry.engines(Some(&self.variant))?.swap_remove(0);
        let mut table = Table {
            game: AnyGame::new(self.start(engine.variant())?),
            engine,
            limits: self.limits(),
            is_human: [Seat::White, Seat::Black].map(|own| [own, Seat::Both].contains(&self.side)),
            resigned: None,
            out: context.out,
        };
        // A file that cannot be written is better found before the game than after it.
        if let Some(path) = &self.pgn {
            File::options()
                .append(true)
                .create(true)
                .open(path)
                .map_err(|error| unwritable(path, &error))?;
        }
        let played = table.play(&mut io::stdin().lock());
        if let Some(path) = &self.pgn {
            table.save(path).map_err(|error| unwritable(path, &error))?;
        }
        Ok(played.map(|()| Status::Success)?)
    }

    fn start(&self, variant: &dyn AnyVariant) -> Result<AnyPosition, Failure> {
        let drawn =
            || Shuffle::declared(variant.description()).seeded(RandomState::new().hash_one(()));
        let fen = self.fen.clone().or_else(|| variant.description().is_shuffled().then(drawn));
        fen.map_or_else(|| Ok(variant.start_position()), |fen| read_fen_option(variant, &fen))
    }

    fn limits(&self) -> Limits {
        let mut limits = Limits::default();
        let is_limited = self.depth.is_some() || self.nodes.is_some();
        limits.time = self.time.or((!is_limited).then_some(Duration::from_secs(1)));
        (limits.depth, limits.nodes) = (self.depth, self.nodes);
        limits
    }
}

fn unwritable(path: &Path, error: &io::Error) -> Failure {
    Failure::BadInput(format!("cannot write {}: {error}", path.display()))
}

/// The move that a person means, who may type its number too, or not mind the case of its letters.
fn read_typed_move(position: &AnyPosition, text: &str) -> Result<AnyMove, MoveTextError> {
    let text = without_move_number(text);
    position.parse_san(text).or_else(|error| {
        let lower = text.trim().to_ascii_lowercase();
        let mut capitalised = lower.clone();
        capitalised.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
        position.parse_san(&lower).or_else(|_| position.parse_san(&capitalised)).or(Err(error))
    })
}

/// A game and its players.
struct Table<'a> {
    game: AnyGame,
    engine: AnyEngine,
    limits: Limits,
    /// By side.
    is_human: [bool; 2],
    resigned: Option<Side>,
    out: &'a mut (dyn Write + Send),
}

impl Table<'_> {
    fn play(&mut self, input: &mut dyn BufRead) -> io::Result<()> {
        let has_human = self.is_human.contains(&true);
        if has_human {
            self.list_pieces()?;
            writeln!(self.out, "Type a move, or `help`.")?;
        }
        self.proceed()?;
        while let Some(line) = has_human.then(|| self.ask(input)).transpose()?.flatten() {
            let (command, argument) = line.split_once(' ').unwrap_or((&line, ""));
            let command = command.to_lowercase();
            if matches!(&*command, "quit" | "exit") {
                break;
            }
            self.obey(&command, argument.trim(), &line)?;
        }
        Ok(())
    }

    /// The user's next line; `None` once there is none.
    fn ask(&mut self, input: &mut dyn BufRead) -> io::Result<Option<String>> {
        if io::stdin().is_terminal() {
            write!(self.out, "> ")?;
        }
        self.out.flush()?;
        let mut line = Vec::new();
        let length = input.take(MAX_LINE_BYTES).read_until(b'\n', &mut line).unwrap_or(0);
        if length as u64 == MAX_LINE_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        let line = String::from_utf8_lossy(&line);
        Ok((length > 0).then(|| line.trim_start_matches('\u{feff}').trim().into()))
    }

    fn obey(&mut self, command: &str, argument: &str, line: &str) -> io::Result<()> {
        let turn = self.game.position().side_to_move();
        match command {
            "" => Ok(()),
            "help" | "?" => writeln!(self.out, "{HELP}"),
            "pieces" => self.list_pieces(),
            "board" => self.show(),
            "fen" => writeln!(self.out, "{}", self.game.position()),
            "pgn" => self.pgn().and_then(|text| self.out.write_all(&text)),
            "save" if argument.is_empty() => writeln!(self.out, "Name the file: save game.pgn"),
            "save" => match self.save(Path::new(argument)) {
                Ok(()) => writeln!(self.out, "Saved to {argument}"),
                Err(error) => writeln!(self.out, "Cannot write {argument}: {error}"),
            },
            "undo" => self.undo(),
            _ if self.is_over() => {
                writeln!(self.out, "The game is over. Type `undo`, `save FILE` or `quit`.")
            }
            "moves" => self.list_moves(),
            "hint" => self.search().map_or(Ok(()), |found| self.tell("Hint:", &found)),
            "go" => {
                self.is_human = Side::BOTH.map(|side| side != turn);
                self.proceed()
            }
            "resign" => {
                self.resigned = Some(turn);
                writeln!(self.out, "{turn} resigns. {}", self.result())
            }
            _ => self.take_move(line),
        }
    }

    fn take_move(&mut self, text: &str) -> io::Result<()> {
        match read_typed_move(self.game.position(), text) {
            Ok(mv) => {
                self.game.play(&mv).map_err(io::Error::other)?;
                self.proceed()
            }
            Err(error) => {
                writeln!(self.out, "{error}\nType `moves` for the legal moves, or `help`.")
            }
        }
    }

    /// Lets the engine move until it is a person's turn or the game is over, and shows the board.
    fn proceed(&mut self) -> io::Result<()> {
        while !self.is_over() && !self.is_human_to_move() {
            self.out.flush()?;
            let Some(found) = self.search() else { break };
            let position = self.game.position();
            let dots = if position.side_to_move() == Side::White { "." } else { "..." };
            self.tell(&format!("{}{dots}", position.fullmove_number()), &found)?;
            self.game.play(found.best_move()).map_err(io::Error::other)?;
        }
        self.show()
    }

    fn search(&mut self) -> Option<Analysis<AnyMove>> {
        self.engine.search(&self.game, &self.limits, |_| {})
    }

    fn tell(&mut self, lead: &str, found: &Analysis<AnyMove>) -> io::Result<()> {
        let san = self.game.position().san(found.best_move());
        writeln!(self.out, "{lead} {san}  ({}, depth {})", found.score, found.depth)
    }

    fn show(&mut self) -> io::Result<()> {
        write!(self.out, "\n{}", TextBoard(self.game.position()))?;
        match self.game.outcome() {
            // The board's caption has the endings that need no history.
            Some(outcome) if self.game.position().outcome().is_none() => {
                writeln!(self.out, "{outcome}\n{}", outcome.result())
            }
            Some(outcome) => writeln!(self.out, "{}", outcome.result()),
            None => Ok(()),
        }
    }

    fn list_pieces(&mut self) -> io::Result<()> {
        let description = self.game.position().description();
        let entry = |kind| {
            let names = Side::BOTH.map(|side| description.piece_name(Piece { side, kind }));
            let mut names: Vec<&str> = names.into_iter().flatten().collect();
            names.dedup();
            format!("{} {}", description.piece_id(kind), names.join(" or "))
        };
        let entries: Vec<String> = description.kinds().map(entry).collect();
        entries.chunks(6).try_for_each(|row| writeln!(self.out, "{}", row.join(", ")))
    }

    fn list_moves(&mut self) -> io::Result<()> {
        let position = self.game.position();
        let mut moves: Vec<String> =
            position.legal_moves().iter().map(|mv| position.san(mv)).collect();
        moves.sort();
        moves.chunks(10).try_for_each(|row| writeln!(self.out, "{}", row.join(" ")))
    }

    /// Takes back a resignation, or else all moves from a person's last one on.
    fn undo(&mut self) -> io::Result<()> {
        if self.resigned.take().is_none() {
            let played = &self.game.positions()[..self.game.moves().len()];
            let Some(ply) = played.iter().rposition(|it| self.is_human[it.side_to_move().index()])
            else {
                return writeln!(self.out, "You have no move to take back.");
            };
            while self.game.moves().len() > ply {
                self.game.undo();
            }
        }
        self.show()
    }

    fn is_human_to_move(&self) -> bool {
        self.is_human[self.game.position().side_to_move().index()]
    }

    fn is_over(&self) -> bool {
        self.result() != "*"
    }

    fn result(&self) -> &'static str {
        match self.resigned {
            Some(Side::White) => "0-1",
            Some(Side::Black) => "1-0",
            None => self.game.outcome().map_or("*", |outcome| outcome.result()),
        }
    }

    fn pgn(&self) -> io::Result<Vec<u8>> {
        let [white, black] =
            self.is_human.map(|is_human| if is_human { "Player" } else { "Betza" });
        let mut writer = pgn::Writer::new(Vec::new());
        writer
            .game(&self.game, &[("White", white), ("Black", black), ("Result", self.result())])?;
        Ok(writer.into_inner())
    }

    fn save(&self, path: &Path) -> io::Result<()> {
        std::fs::write(path, self.pgn()?)
    }
}
