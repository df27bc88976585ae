//! Draws a position of any variant, as text or as SVG.
//!
//! Nothing here needs escaping: IDs are letters and marks, and names are Rust identifiers.

mod art;
mod board;
mod figure;
mod ground;
mod scene;
mod set;
mod signs;
mod text;

use betza_runtime::{Description, Notation, Piece, Side};

pub use board::Svg;
pub use ground::Ground;
pub use set::PieceSet;
pub use text::TextBoard;

/// The side of a square, in the units of all pictures.
const SQUARE: usize = 100;

/// How the players of a variant are used to seeing it. Its notations tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tradition {
    Chess,
    Draughts,
    Shogi,
    Xiangqi,
    Janggi,
}

impl Tradition {
    fn of(description: &Description) -> Tradition {
        let of_notation = |notation: &Notation| match notation {
            Notation::Draughts => Some(Tradition::Draughts),
            Notation::Hodges | Notation::Usi | Notation::Kif => Some(Tradition::Shogi),
            Notation::Wxf | Notation::Chinese => Some(Tradition::Xiangqi),
            Notation::Janggi => Some(Tradition::Janggi),
            _ => None,
        };
        description.notations().iter().find_map(of_notation).unwrap_or(Tradition::Chess)
    }
}

/// The piece's ID as FEN has it.
pub fn piece_id(description: &Description, piece: Piece) -> String {
    let id = description.piece_id(piece.kind);
    if piece.side == Side::White { id.into() } else { id.to_ascii_lowercase() }
}

/// An SVG document of one square with `content`.
fn document(content: &str) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {SQUARE} {SQUARE}">{content}</svg>"#
    )
}

fn file_letter(file: u8) -> char {
    char::from(b'a' + file)
}
