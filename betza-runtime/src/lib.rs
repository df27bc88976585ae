//! The runtime of `betza`: everything that is the same for all variants.
//!
//! This crate is internal. Depend on `betza`, which re-exports all that is promised; how the items are
//! divided among crates may change in any release.

#![no_std]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

mod any_game;
mod any_move;
mod any_position;
mod any_variant;
mod bits;
mod claim;
mod description;
mod ending;
mod erased;
mod facts;
mod fen;
mod game;
mod generate;
mod history;
mod move_text;
mod moves;
mod outcome;
mod pattern;
mod perft;
#[cfg(feature = "std")]
pub mod pgn;
mod piece;
mod position;
mod position_text;
mod region;
#[cfg(feature = "serde")]
mod serialize;
mod setup;
mod shuffle;
mod spelling;
mod square;
mod square_set;
mod variant;
mod variant_visitor;

pub use any_game::AnyGame;
pub use any_move::AnyMove;
pub use any_position::AnyPosition;
pub use any_variant::{AnyVariant, find_variant};
pub use description::{Description, ShuffleStep};
pub use fen::{Fen, FenError, FenField, FenStyle, Flaw, MalformedFen, Right, UnplayableFen};
pub use game::Game;
pub use move_text::{MoveTextError, MoveTextErrorKind};
pub use moves::{Move, MoveList};
pub use outcome::{Outcome, Reason};
pub use pattern::{Pattern, PatternError, Transform};
pub use perft::{Leaves, perft};
pub use piece::{Kind, Piece, Side};
pub use position::{IllegalMove, MoveSet, Position};
pub use region::Region;
pub use shuffle::{Shuffle, ShuffleError, ShuffleList};
pub use square::{ParseSquareError, Square};
pub use square_set::SquareSet;
pub use variant::Variant;
pub use variant_visitor::VariantVisitor;

/// The iterators of this crate's collections.
pub mod iter {
    pub use crate::moves::Moves;
    pub use crate::region::RegionSquares;
    pub use crate::square_set::Squares;
}

#[doc(hidden)]
#[path = "private.rs"]
pub mod __private;
