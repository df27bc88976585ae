//! Moves in every [`Notation`], both ways.
//!
//! Reading defines each notation: a text stands for the legal move that fits it best. Writing tries
//! a move's spellings in order until one reads back, so no two moves can share a text.

mod error;
mod fit;
mod foreign;
mod loose;
mod read;
mod standalone;
mod syntax;
mod write;

use alloc::string::String;
use alloc::vec::Vec;

pub use error::{MoveTextError, MoveTextErrorKind};
#[cfg(feature = "std")]
pub(crate) use foreign::{kif_square, reads_otherwise};
use read::with_scratch;
use syntax::Grammar;
#[cfg(feature = "std")]
pub(crate) use syntax::is_null;
pub(crate) use write::{coordinates, route, san};

use crate::any::erased::{Erased, MoveQuery};
use crate::{AnyMove, Notation};

/// The legal move that `text` stands for. It is found in `scratch`, whose room is used again.
#[inline]
pub(crate) fn read<'a>(
    position: &dyn Erased,
    text: &[u8],
    notation: Notation,
    scratch: &'a mut Vec<AnyMove>,
) -> Result<&'a AnyMove, MoveTextError> {
    let index = match notation {
        Notation::Coordinates => read::read(position, text, Grammar::Coordinates, scratch),
        Notation::San | Notation::Lan => read::read(position, text, Grammar::San, scratch),
        _ => foreign::read(position, text, notation, scratch),
    };
    index.map(|index| &scratch[index])
}

/// The move that `text` stands for without the rules that a record may break with a warning.
#[cold]
pub(crate) fn read_leniently(
    position: &dyn Erased,
    text: &[u8],
    notation: Notation,
) -> Option<AnyMove> {
    let mut lenient = position.boxed();
    lenient.make_lenient();
    read(&*lenient, text, notation, &mut Vec::new()).ok().cloned()
}

/// The text of the legal move `mv`.
pub(crate) fn write(position: &dyn Erased, mv: &AnyMove, notation: Notation) -> String {
    match notation {
        Notation::Coordinates => coordinates(position, mv),
        Notation::San => san(position, mv),
        Notation::Lan => write::lan(position, mv),
        _ => foreign::write(position, mv, notation),
    }
}

/// Whether `text` stands for `mv`.
fn reads_as(position: &dyn Erased, text: &str, notation: Notation, mv: &AnyMove) -> bool {
    with_scratch(|scratch| read(position, text.as_bytes(), notation, scratch) == Ok(mv))
}

/// The legal move that `text` stands for, as `convert` makes it. White space around it is ignored.
pub(crate) fn parse<T>(
    position: &dyn Erased,
    text: &str,
    notation: Notation,
    convert: fn(&AnyMove) -> T,
) -> Result<T, MoveTextError> {
    with_scratch(|scratch| read(position, text.trim().as_bytes(), notation, scratch).map(convert))
}

/// Whether `mv` is a legal move, which it need not be of this position or even of its variant.
pub(crate) fn is_legal(position: &dyn Erased, mv: &AnyMove) -> bool {
    let is_on_board = crate::text::spelling::is_on_board(position.description(), mv.to);
    is_on_board
        && with_scratch(|moves| {
            moves.clear();
            position.moves(MoveQuery { to: Some(mv.to), ..MoveQuery::default() }, moves);
            moves.contains(mv)
        })
}
