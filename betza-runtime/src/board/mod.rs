//! The nouns of a board: squares, sets of them, pieces, and a position as plain data.

pub mod grid;
pub mod piece;
pub mod region;
pub mod setup;
pub mod square;
pub mod square_set;
