//! Writes a plan as Rust: constant tables, and short unrolled functions named after the pieces.

mod description;
mod endings;
mod generator;
mod items;
mod lanes;
mod layout;
mod promotion;
mod reach;
mod special;
mod tables;
mod threats;
mod walks;

use proc_macro2::TokenStream;
use quote::quote;

use crate::plan::Plan;
use crate::rules::Rules;
use items::Emitter;

/// The implementation of `Variant` for the type `name`, with all that it needs hidden in an unnamed
/// constant. `betza` is the path of that crate.
#[must_use]
pub fn emit_variant(rules: &Rules, name: &syn::Ident, betza: &syn::Path) -> TokenStream {
    let plan = Plan::new(rules);
    let mut emitter = Emitter::new(&plan);
    let members = [
        emitter.layout(),
        emitter.generator(),
        emitter.threats(),
        emitter.special_rules(),
        emitter.endings(),
    ];
    let (bits, kinds, items) = (emitter.bits_type(), emitter.kind_constants(), &emitter.items);
    let (description, tables) = (description::emit(&rules.description), emitter.tables());
    // The alias is made outside the imports, which would hide a variant named like one of them.
    quote! {
        #[allow(
            dead_code, unused_imports, unused_mut, unused_parens, unused_variables, unreachable_patterns,
            clippy::inline_always, clippy::too_many_lines, clippy::unreadable_literal, clippy::wildcard_imports
        )]
        const _: () = {
            type __BetzaVariant = #name;
            use #betza::__private::generated as runtime;

            const _: () = {
                use runtime::*;

                type V = __BetzaVariant;
                type B = #bits;
                #kinds

                #[automatically_derived]
                impl Variant for V {
                    const DESCRIPTION: &'static Description = &DESCRIPTION;
                    #(#members)*
                }

                #(#items)*
                static DESCRIPTION: Description = #description;
                #tables
            };
        };
    }
}
