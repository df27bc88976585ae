//! The compiler behind `betza::variant!`, as an ordinary library. It has no stable interface.

mod check;
mod declaration;
mod diagnostic;
mod emit;
mod expand;
pub mod explain;
mod family;
pub mod interpreter;
pub mod notation;
mod parse;
mod plan;
pub mod rules;
mod source;

pub use expand::expand;
pub use source::{Source, read_rules};
