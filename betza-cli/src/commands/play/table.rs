//! The course of a game in the terminal.

use std::io::{self, BufRead, IsTerminal, Write};
use std::path::Path;

use betza_engine::{Analysis, AnyEngine, Limits};
use betza_runtime::{AnyGame, AnyMove, Notation, Piece, Side, pgn};

use super::keeper::{Keeper, Record};
use super::typing;
use betza_kit::picture::TextBoard;

const HELP: &str = "Type a move, in any notation, or one of these:
  moves       list the legal moves
  hint        show what the engine would play
  undo        take your last move back
  go          let the engine make this move, and take the other side
  pieces      list the pieces' letters and names
  board       show the board again
  fen         show the position as a FEN
  pgn         show the game as PGN
  save FILE   add the game to the PGN in FILE
  resign      give the game up
  quit        leave";

/// A game and its players.
pub(super) struct Table<'a> {
    pub game: AnyGame,
    pub engine: AnyEngine,
    pub limits: Limits,
    pub notation: Notation,
    /// By side.
    pub is_human: [bool; 2],
    pub resigned: Option<Side>,
    pub keeper: Keeper,
    pub out: &'a mut (dyn Write + Send),
}

impl Table<'_> {
    pub fn play(&mut self, input: &mut dyn BufRead) -> io::Result<()> {
        let has_human = self.is_human.contains(&true);
        if has_human {
            self.list_pieces()?;
            writeln!(self.out, "Type a move, or `help`.")?;
        }
        if let Some(path) = self.keeper.followed() {
            writeln!(self.out, "Adding the game to {}", path.display())?;
        }
        self.proceed()?;
        while let Some(line) = has_human.then(|| self.ask(input)).transpose()?.flatten() {
            let (command, argument) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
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
        typing::read_line(input)
    }

    fn obey(&mut self, command: &str, argument: &str, line: &str) -> io::Result<()> {
        let turn = self.game.position().side_to_move();
        match command {
            "" => Ok(()),
            "help" | "?" => writeln!(self.out, "{HELP}"),
            "pieces" => self.list_pieces(),
            "board" => self.show(),
            "fen" => match self.viewer() {
                Some(side) => writeln!(self.out, "{}", self.game.position().fen_seen_by(side)),
                None => writeln!(self.out, "{}", self.game.position()),
            },
            "pgn" if self.viewer().is_some() => {
                writeln!(self.out, "The moves are in the fog until the game is over.")
            }
            "pgn" => self.record().and_then(|record| self.out.write_all(&record.pgn)),
            "save" if argument.is_empty() => writeln!(self.out, "Name the file: save game.pgn"),
            "save" => self.save(&typing::read_path(argument)),
            "undo" => self.undo(),
            _ if self.is_over() => {
                writeln!(self.out, "The game is over. Type `undo`, `save FILE` or `quit`.")
            }
            "moves" => self.list_moves(),
            "hint" => self.search().map_or(Ok(()), |found| self.tell("Hint:", &found)),
            "go" => {
                self.is_human = Side::BOTH.map(|side| side != turn);
                self.keep()?;
                self.proceed()
            }
            "resign" => {
                self.resigned = Some(turn);
                self.keep()?;
                writeln!(self.out, "{turn} resigns. {}", self.result())
            }
            _ => self.take_move(line),
        }
    }

    fn take_move(&mut self, text: &str) -> io::Result<()> {
        match typing::read_move(self.game.position(), text, self.notation) {
            Ok(mv) if !self.game.allows(&mv) => {
                writeln!(self.out, "That would repeat a position too often.")
            }
            Ok(mv) => {
                self.make(&mv)?;
                self.proceed()
            }
            Err(error) => {
                writeln!(self.out, "{error}\nType `moves` for the legal moves, or `help`.")
            }
        }
    }

    fn make(&mut self, mv: &AnyMove) -> io::Result<()> {
        self.game.play(mv).map_err(io::Error::other)?;
        self.keep()
    }

    /// Lets the engine move until it is a person's turn or the game is over, and shows the board.
    fn proceed(&mut self) -> io::Result<()> {
        while !self.is_over() && !self.is_human_to_move() {
            self.out.flush()?;
            let Some(found) = self.search() else { break };
            let position = self.game.position();
            let dots = if position.side_to_move() == Side::White { "." } else { "..." };
            let lead = format!("{}{dots}", position.fullmove_number());
            match self.viewer() {
                Some(_) => writeln!(self.out, "{lead} ?"),
                None => self.tell(&lead, &found),
            }?;
            self.make(found.best_move())?;
        }
        self.show()
    }

    fn search(&mut self) -> Option<Analysis<AnyMove>> {
        self.engine.search(&self.game, &self.limits, |_| {})
    }

    fn tell(&mut self, lead: &str, found: &Analysis<AnyMove>) -> io::Result<()> {
        let text = self.game.position().write_move(found.best_move(), self.notation);
        writeln!(self.out, "{lead} {text}  ({}, depth {})", found.score, found.depth)
    }

    fn show(&mut self) -> io::Result<()> {
        let board =
            TextBoard::new(self.game.position(), self.game.outcome()).seen_by(self.viewer());
        write!(self.out, "\n{board}")?;
        self.game.outcome().map_or(Ok(()), |outcome| writeln!(self.out, "{}", outcome.result()))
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
        let mut moves: Vec<String> = self
            .game
            .legal_moves()
            .iter()
            .map(|mv| position.write_move(mv, self.notation))
            .collect();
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
        self.keep()?;
        self.show()
    }

    /// The person from whom the fog hides something. Of two, it is the one to move.
    fn viewer(&self) -> Option<Side> {
        let turn = self.game.position().side_to_move();
        let is_foggy = self.game.position().description().has_fog() && !self.is_over();
        [turn, !turn].into_iter().find(|side| is_foggy && self.is_human[side.index()])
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

    pub fn record(&self) -> io::Result<Record> {
        let [white, black] =
            self.is_human.map(|is_human| if is_human { "Player" } else { "Betza" });
        let mut writer = pgn::Writer::new(Vec::new()).notation(self.notation);
        writer
            .game(&self.game, &[("White", white), ("Black", black), ("Result", self.result())])?;
        Ok(Record { pgn: writer.into_inner(), moves: self.game.moves().to_vec() })
    }

    /// Tells the keeper of a change to the game, before the player sees it.
    fn keep(&self) -> io::Result<()> {
        self.record().map(|record| self.keeper.update(record))
    }

    fn save(&mut self, path: &Path) -> io::Result<()> {
        self.out.flush()?;
        match self.keeper.save(path) {
            Ok(saved) => writeln!(self.out, "{saved} {}", path.display()),
            Err(error) => writeln!(self.out, "Cannot write {}: {error}", path.display()),
        }
    }
}
