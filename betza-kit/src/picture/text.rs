//! A board for the terminal.

use std::fmt;

use betza_runtime::{AnyPosition, Outcome, Square};

use super::{captions, file_letter, piece_id};

/// Displays as the board from White's side with FEN's letters, and then its captions.
#[derive(Debug)]
pub struct TextBoard<'a>(pub &'a AnyPosition, pub Option<Outcome>);

impl fmt::Display for TextBoard<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (position, description) = (self.0, self.0.description());
        let width = 1 + description.pieces.iter().map(|piece| piece.id.len()).max().unwrap_or(1);
        let margin = description.ranks().to_string().len();
        for rank in (0..description.ranks()).rev() {
            write!(f, "{:>margin$} ", rank + 1)?;
            for file in 0..description.files() {
                let square = Square::new(file, rank);
                let empty = if position.walls().contains(square) { "*" } else { "." };
                let piece = position.piece_at(square).map(|piece| piece_id(description, piece));
                write!(f, "{:>width$}", piece.as_deref().unwrap_or(empty))?;
            }
            writeln!(f)?;
        }
        write!(f, "{:margin$} ", "")?;
        (0..description.files()).try_for_each(|file| write!(f, "{:>width$}", file_letter(file)))?;
        writeln!(f)?;
        captions(position, self.1).iter().try_for_each(|caption| writeln!(f, "{caption}"))
    }
}
