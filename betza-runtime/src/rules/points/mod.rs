//! The fixed points at which play calls the rules.
//!
//! Each point lists its rules in order, behind their switches. A rule that only says which moves are
//! allowed, or which squares it can change, is right without more: its moves are tested by playing them.

mod judging;
mod narrowing;
mod playing;

pub(crate) use judging::*;
pub use narrowing::*;
pub(crate) use playing::*;
