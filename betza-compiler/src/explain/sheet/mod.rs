//! A whole variant in pictures and words, for somebody who is about to play it.

mod endings;
mod pieces;
mod turns;
mod words;

use betza_runtime::{Piece, Side};

use super::figure::{self, Figure};
use super::svg;
use crate::rules::Rules;
use words::Words;

/// The rules of a variant.
#[derive(Clone, Debug)]
pub struct Sheet {
    /// Each kind once, or twice if the sides have it differently.
    pub pieces: Vec<PieceSheet>,
    /// A picture of each mark that the diagrams use, and its meaning.
    pub legend: Vec<(String, &'static str)>,
    /// The rules of play that belong to no one piece.
    pub rules: Vec<String>,
    /// How the game ends.
    pub endings: Vec<String>,
}

/// How one kind moves, as its owner sees it.
#[derive(Clone, Debug)]
pub struct PieceSheet {
    /// White's, unless it is only about Black's.
    pub piece: Piece,
    /// Its name, with its side if only one has it so.
    pub title: String,
    /// Its moves.
    pub diagrams: Vec<Diagram>,
    /// Its other rules.
    pub notes: Vec<String>,
}

/// Some of a piece's moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagram {
    /// An SVG document of a square board with the piece in its middle.
    pub svg: String,
    /// The squares on each side of that board.
    pub size: u8,
    /// A sentence for each family of paths.
    pub captions: Vec<String>,
}

impl Sheet {
    /// The sheet of `rules`.
    #[must_use]
    pub fn new(rules: &Rules) -> Sheet {
        let words = Words(&rules.description);
        let (mut pieces, mut figures) = (Vec::new(), Vec::<Figure>::new());
        for kind in rules.description.kinds() {
            let [white, black] =
                Side::BOTH.map(|side| pieces::describe(rules, Piece { side, kind }, &mut figures));
            let is_alike = |(white, black): (&PieceSheet, &PieceSheet)| {
                (&white.title, &white.diagrams, &white.notes)
                    == (&black.title, &black.diagrams, &black.notes)
            };
            if white.as_ref().zip(black.as_ref()).is_some_and(is_alike) {
                pieces.extend(white);
            } else {
                let sided = |it: PieceSheet| PieceSheet {
                    title: format!("{} ({})", it.title, it.piece.side),
                    ..it
                };
                pieces.extend(white.into_iter().chain(black).map(sided));
            }
        }
        let legend =
            figure::legend(&figures).map(|mark| (svg::key(mark), mark.meaning())).collect();
        Sheet { pieces, legend, rules: turns::describe(words), endings: endings::describe(words) }
    }
}
