//! The `variant!` macro. Use it through the `betza` crate.
