//! Writes games in PGN's export format.

use alloc::format;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use std::io::{self, Write};

use crate::{AnyGame, AnyMove, AnyPosition, FenStyle, Notation, Outcome, Side};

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
    notation: Notation,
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
        let (line, notation) = (String::new(), Notation::San);
        Writer {
            out,
            notation,
            line,
            has_tags: false,
            is_interrupted: true,
            depth: 0,
            unwritten_openings: 0,
        }
    }

    /// Sets the notation of the moves. Any but SAN is named in a `Format` tag.
    #[must_use]
    pub fn notation(mut self, notation: Notation) -> Writer<W> {
        self.notation = notation;
        self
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
            let own = ["Result", "Variant", "SetUp", "FEN"];
            ROSTER.iter().any(|tag| tag.0 == name)
                || own.iter().any(|own| own.eq_ignore_ascii_case(name))
        };
        // A tag that names another notation than that of the moves would have them misread.
        let is_misleading = |&(name, value): &(&str, &str)| {
            name == "Format"
                && (self.notation != Notation::San || value.parse::<Notation>().is_ok())
        };
        let given = tags.iter().filter(|tag| !is_written(tag.0) && !is_misleading(tag));
        let mut others = self.start_tags(&game.positions()[0]);
        others.extend(given.map(|&(name, value)| (name, value.into())));
        others.sort_by_key(|tag| tag.0);
        others.iter().try_for_each(|(name, value)| self.tag(name, value))?;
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

    /// Writes the tags that tell a game's variant, first position and notation.
    pub fn start_position(&mut self, position: &AnyPosition) -> io::Result<()> {
        self.start_tags(position).iter().try_for_each(|(name, value)| self.tag(name, value))
    }

    /// In the order of their names.
    fn start_tags<'a>(&self, position: &AnyPosition) -> Vec<(&'a str, String)> {
        let (description, fen) = (position.description(), position.fen(FenStyle::Standard));
        let mut tags =
            vec![("Variant", description.aliases().next().unwrap_or(description.name()).into())];
        if description.is_shuffled() || fen != description.start_fen() {
            tags.extend([("SetUp", "1".into()), ("FEN", fen)]);
        }
        if self.notation != Notation::San {
            // As Chinese PGN has them: `WXF`, `ICCS`, `Chinese`.
            let name = self.notation.name();
            let (capitals, rest) = name.split_at(if name.len() > 4 { 1 } else { name.len() });
            tags.push(("Format", capitals.to_uppercase() + rest));
        }
        tags.sort();
        tags
    }

    /// Writes `mv`, a legal move of `position`, with its number.
    pub fn play(&mut self, position: &AnyPosition, mv: &AnyMove) -> io::Result<()> {
        let (number, san) = (position.fullmove_number(), position.write_move(mv, self.notation));
        let text = match position.side_to_move() {
            Side::White if position.moves_made() == 0 => format!("{number}. {san}"),
            _ if self.is_interrupted => format!("{number}... {san}"),
            _ => san,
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
