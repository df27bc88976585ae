//! A board for the terminal.

use std::fmt;

use betza_runtime::{AnyPosition, Square};

use super::{captions, file_letter, id};

/// Displays as the board from White's side with FEN's letters, and then its captions.
pub(crate) struct TextBoard<'a>(pub &'a AnyPosition);

impl fmt::Display for TextBoard<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (position, description) = (self.0, self.0.description());
        let width = 1 + description.pieces.iter().map(|piece| piece.id.len()).max().unwrap_or(1);
        let margin = description.ranks().to_string().len();
        for rank in (0..description.ranks()).rev() {
            write!(f, "{:>margin$} ", rank + 1)?;
            for file in 0..description.files() {
                let piece = position.piece_at(Square::new(file, rank));
                write!(f, "{:>width$}", piece.map_or(".".into(), |piece| id(position, piece)))?;
            }
            writeln!(f)?;
        }
        write!(f, "{:margin$} ", "")?;
        (0..description.files()).try_for_each(|file| write!(f, "{:>width$}", file_letter(file)))?;
        writeln!(f)?;
        captions(position).iter().try_for_each(|caption| writeln!(f, "{caption}"))
    }
}
