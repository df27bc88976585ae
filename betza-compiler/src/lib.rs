//! The compiler behind `betza::variant!`, as an ordinary library. It has no stable interface.

pub mod interpreter;
pub mod notation;
pub mod rules;
