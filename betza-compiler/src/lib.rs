//! The compiler behind `betza::variant!`, as an ordinary library.
//!
//! This crate is internal. Its items are public for the other `betza` crates, which pin its exact
//! version, and any of them may change in any release.

mod check;
mod diagnostic;
mod emit;
mod expand;
pub mod explain;
mod family;
pub mod notation;
mod plan;
pub mod reference;
pub mod rules;
mod source;
mod syntax;
mod work;

pub use diagnostic::phrases;
pub use expand::expand;
pub use plan::plan;
pub use source::{Remark, Source, position_named, read_rules};
pub use work::Work;
