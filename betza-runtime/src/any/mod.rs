//! Variants that are chosen at run time.

pub mod erased;
pub mod game;
pub mod moves;
pub mod position;
pub mod variant;
