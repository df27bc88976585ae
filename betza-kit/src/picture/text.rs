//! A board for the terminal.

use std::fmt;

use betza_runtime::{AnyPosition, Outcome, Side, Square};

use super::scene::Scene;
use super::{file_letter, piece_id};

/// Displays as the board from White's side with FEN's letters, any second board beside it, and the captions.
#[derive(Debug)]
pub struct TextBoard<'a>(Scene<'a>);

impl<'a> TextBoard<'a> {
    /// The whole of `position`.
    pub fn new(position: &'a AnyPosition, outcome: Option<Outcome>) -> TextBoard<'a> {
        TextBoard(Scene::new(position, outcome))
    }

    /// With a `viewer`, it shows only what that side can see.
    #[must_use]
    pub fn seen_by(self, viewer: Option<Side>) -> TextBoard<'a> {
        TextBoard(self.0.seen_by(viewer))
    }

    fn cell(&self, square: Square, is_second_board: bool) -> String {
        let Scene { position, setup, hidden, .. } = &self.0;
        let is_here = setup.second_board.contains(square) == is_second_board;
        match setup.piece_at(square) {
            Some(piece) if is_here => piece_id(position.description(), piece),
            _ if hidden.contains(square) => "?".into(),
            _ if setup.walls.contains(square) => "*".into(),
            _ => ".".into(),
        }
    }
}

impl fmt::Display for TextBoard<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let description = self.0.position.description();
        let width = 1 + description.pieces.iter().map(|piece| piece.id.len()).max().unwrap_or(1);
        let margin = description.ranks().to_string().len();
        let mut row = |label: &str, cell: &dyn Fn(u8, bool) -> String| {
            write!(f, "{label:>margin$}")?;
            for is_second in [false].into_iter().chain(description.has_two_boards().then_some(true))
            {
                write!(f, "{}", if is_second { "  |" } else { " " })?;
                (0..description.files())
                    .try_for_each(|file| write!(f, "{:>width$}", cell(file, is_second)))?;
            }
            writeln!(f)
        };
        for rank in (0..description.ranks()).rev() {
            row(&(rank + 1).to_string(), &|file, is_second| {
                self.cell(Square::new(file, rank), is_second)
            })?;
        }
        row("", &|file, _| file_letter(file).into())?;
        self.0.captions().iter().try_for_each(|caption| writeln!(f, "{caption}"))
    }
}
