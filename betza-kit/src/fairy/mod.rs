//! The answers of Fairy-Stockfish's libraries, pyffish and ffish.js, for programs that were written for them.
//!
//! Each variant is imported from its options, so it has that program's rules and not the catalogue's. What
//! differs beside the rules is here: the spelling of FEN and moves, and the judgement of material.

mod board;
mod fen;
mod material;
mod notation;
mod registry;
mod validation;
mod variant;

pub use board::{FairyBoard, MATE};
pub use fen::FenForm;
pub use notation::FairyNotation;
pub use registry::Registry;
pub use validation::{FenCode, validate};
pub use variant::FairyVariant;
