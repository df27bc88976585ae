//! The `variant!` macro. Use it through the `betza` crate.

use proc_macro::TokenStream;

/// What `betza::variant!` calls, with the path of the `betza` crate put first.
#[doc(hidden)]
#[proc_macro]
pub fn __variant(input: TokenStream) -> TokenStream {
    betza_compiler::expand(input.into()).into()
}
