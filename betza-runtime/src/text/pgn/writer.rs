//! Writes games in PGN's export format.

use alloc::format;
use alloc::string::String;
use std::io::{self, Write};

use crate::{AnyGame, AnyMove, AnyPosition, FenStyle, Outcome, Side};

/// The width that lines of moves keep to where they can.
const WIDTH: usize = 79;

/// The tags that every game has, in order, with the values that say nothing.
const ROSTER: [(&str, &str); 6] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
];

/// Writes games: whole with [`game`](Writer::game), or part by part for one with annotations.
///
/// Every method fails if the output does. It makes many small writes, so buffer a file.
#[derive(Debug)]
pub struct Writer<W> {
    out: W,
    /// The line of moves that is being filled.
    line: String,
    has_tags: bool,
    /// Whether a move by Black needs its number, as something stands between it and White's.
    is_interrupted: bool,
    /// Variations that are open, and how many of them have nothing in them yet.
    depth: usize,
    unwritten_openings: usize,
}

impl<W: Write> Writer<W> {
    /// A writer to `out`.
    pub fn new(out: W) -> Writer<W> {
        let line = String::new();
        Writer { out, line, has_tags: false, is_interrupted: true, depth: 0, unwritten_openings: 0 }
    }

    /// The output.
    pub fn into_inner(self) -> W {
        self.out
    }

    /// Writes `game` with the seven standard tags, its variant, its first position unless that is
    /// the usual one, and `tags`. The result is the game's outcome, unless `tags` has a `Result`.
    pub fn game(&mut self, game: &AnyGame, tags: &[(&str, &str)]) -> io::Result<()> {
        let given = |wanted: &str| tags.iter().find(|(name, _)| *name == wanted).map(|tag| tag.1);
        let result = given("Result").unwrap_or(game.outcome().map_or("*", Outcome::result));
        check_result(result)?;
        tags.iter().try_for_each(|(name, _)| check_name(name))?;
        for (name, unknown) in ROSTER {
            self.tag(name, given(name).unwrap_or(unknown))?;
        }
        self.tag("Result", result)?;
        let is_written = |name: &str| {
            ROSTER.iter().any(|tag| tag.0 == name)
                || ["Result", "Variant", "SetUp", "FEN"]
                    .iter()
                    .any(|own| own.eq_ignore_ascii_case(name))
        };
        for (name, value) in tags.iter().filter(|(name, _)| !is_written(name)) {
            self.tag(name, value)?;
        }
        self.start_position(&game.positions()[0])?;
        for (position, mv) in game.positions().iter().zip(game.moves()) {
            self.play(position, mv)?;
        }
        self.end_game(result)
    }

    /// Writes a tag, before the game's first move. The value is escaped; a name that is not letters,
    /// digits and `_` is an error.
    pub fn tag(&mut self, name: &str, value: &str) -> io::Result<()> {
        check_name(name)?;
        let value = value.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ");
        self.has_tags = true;
        writeln!(self.out, "[{name} \"{value}\"]")
    }

    /// Writes the tags that tell a game's variant and first position.
    pub fn start_position(&mut self, position: &AnyPosition) -> io::Result<()> {
        let description = position.description();
        self.tag("Variant", description.aliases().next().unwrap_or(description.name()))?;
        let fen = position.fen(FenStyle::Standard);
        if description.is_shuffled() || fen != description.start_fen() {
            self.tag("SetUp", "1")?;
            self.tag("FEN", &fen)?;
        }
        Ok(())
    }

    /// Writes `mv`, a legal move of `position`, with its number.
    pub fn play(&mut self, position: &AnyPosition, mv: &AnyMove) -> io::Result<()> {
        let (number, san) = (position.fullmove_number(), position.san(mv));
        let text = match position.side_to_move() {
            Side::White => format!("{number}. {san}"),
            Side::Black if self.is_interrupted => format!("{number}... {san}"),
            Side::Black => san,
        };
        self.is_interrupted = false;
        self.word(&text)
    }

    /// Writes a comment. PGN cannot escape braces, so they become parentheses.
    pub fn comment(&mut self, text: &str) -> io::Result<()> {
        let text = text.replace('{', "(").replace('}', ")").replace(char::is_control, " ");
        self.is_interrupted = true;
        format!("{{ {text} }}").split_whitespace().try_for_each(|word| self.word(word))
    }

    /// Writes a numeric annotation glyph, such as 1 for a good move.
    pub fn glyph(&mut self, number: u8) -> io::Result<()> {
        self.word(&format!("${number}"))
    }

    /// Starts a line that replaces the last move.
    pub fn begin_variation(&mut self) {
        self.depth += 1;
        self.unwritten_openings += 1;
        self.is_interrupted = true;
    }

    /// Ends the innermost variation, if one is open. An empty one leaves no trace.
    pub fn end_variation(&mut self) {
        if self.unwritten_openings > 0 {
            self.unwritten_openings -= 1;
        } else if self.depth > 0 {
            self.line.push(')');
        }
        self.depth = self.depth.saturating_sub(1);
        self.is_interrupted = true;
    }

    /// Ends any open variations, and the game. `result` must be `1-0`, `0-1`, `1/2-1/2` or `*`.
    pub fn end_game(&mut self, result: &str) -> io::Result<()> {
        check_result(result)?;
        while self.depth > 0 {
            self.end_variation();
        }
        self.word(result)?;
        self.is_interrupted = true;
        writeln!(self.out, "{}\n", core::mem::take(&mut self.line))
    }

    fn word(&mut self, word: &str) -> io::Result<()> {
        if core::mem::take(&mut self.has_tags) {
            writeln!(self.out)?;
        }
        let openings = core::mem::take(&mut self.unwritten_openings);
        // At the start of a line, many readers take these for an escape or a tag.
        let may_start_line = !word.starts_with(['%', '[']);
        let is_full = self.line.len() + 1 + openings + word.len() + self.depth > WIDTH;
        if !self.line.is_empty() && is_full && may_start_line {
            writeln!(self.out, "{}", core::mem::take(&mut self.line))?;
        } else if !self.line.is_empty() {
            self.line.push(' ');
        }
        self.line.extend(core::iter::repeat_n('(', openings));
        self.line.push_str(word);
        Ok(())
    }
}

fn check_name(name: &str) -> io::Result<()> {
    if !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_') {
        return Ok(());
    }
    let cause = format!("the tag name {name:?} is not letters, digits and `_`");
    Err(io::Error::new(io::ErrorKind::InvalidInput, cause))
}

fn check_result(result: &str) -> io::Result<()> {
    if matches!(result, "1-0" | "0-1" | "1/2-1/2" | "*") {
        return Ok(());
    }
    let cause = format!("the result {result:?} is not `1-0`, `0-1`, `1/2-1/2` or `*`");
    Err(io::Error::new(io::ErrorKind::InvalidInput, cause))
}
