//! Positions and moves behind one object-safe trait. The search sees only that, and so is compiled once.

mod candidate;
mod digest;
mod exchange;
mod stack;
mod typed;

pub(crate) use candidate::Candidate;
pub(crate) use stack::{Likeness, MAX_PLY, Node, PositionStack};
pub(crate) use typed::{Judge, TypedStack, downcast};
