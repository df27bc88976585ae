//! Compiles a chess variant, declared in Betza notation, into a fast legal move generator.

#![no_std]

pub use betza_runtime::*;
