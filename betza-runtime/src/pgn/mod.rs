//! Reading and writing PGN, for any variant.
//!
//! Reading has three stages, so that they can run on different threads: a [`Reader`] splits a stream
//! into [`RawGame`]s, [`RawGame::tokens`] takes one apart, and a [`Replayer`] plays its moves.

mod error;
mod lexeme;
mod lexer;
mod raw_game;
mod reader;
mod replay;
mod shortcut;
mod split;
mod tokens;
mod writer;

pub use error::{Error, ErrorKind};
pub use raw_game::{RawGame, Text};
pub use reader::Reader;
pub use replay::{Replayer, Step};
pub use tokens::{Token, Tokens};
pub use writer::Writer;

/// The most bytes that one game may have.
pub const MAX_GAME_BYTES: usize = 4 << 20;

/// The most moves that one game may have, counting each side's and those of its variations.
pub const MAX_MOVES: usize = 100_000;

/// How deep variations may nest.
pub const MAX_NESTING: usize = 255;
