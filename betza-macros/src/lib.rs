//! The procedural macro behind `betza::variant!`.
//!
//! This crate is internal, and may change in any release. Depend on `betza`.

use proc_macro::TokenStream;

/// What `betza::variant!` calls, with the path of the `betza` crate put first.
#[doc(hidden)]
#[proc_macro]
pub fn __variant(input: TokenStream) -> TokenStream {
    betza_compiler::expand(input.into()).into()
}
