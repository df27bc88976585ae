//! What the `betza` command, the Python package and the npm package share, so that each is only a thin layer.
//!
//! This crate is internal. Any of its items may change in any release.

mod board;
mod editor;
mod error;
pub mod fairy;
pub mod files;
mod library;
mod loadable;
mod perft;
pub mod picture;
mod planes;
mod record;
mod search;

pub use betza_compiler::Remark;
pub use board::{Board, checked, fen_style, move_number};
pub use editor::{Draft, heir_of, review};
pub use error::Error;
pub use library::{Library, Origin, Variant};
pub use loadable::{Loadable, Shelf};
pub use perft::{MAX_DEPTH, perft};
pub use planes::Planes;
pub use record::Played;
pub use search::{Net, Search, Thinker, Verdict};
