//! The items that a declaration becomes, around the code of the emitter.

use std::sync::atomic::{AtomicUsize, Ordering};

use proc_macro2::{Group, Ident, Literal, Punct, Spacing, Span, TokenStream, TokenTree};
use quote::{format_ident, quote};
use syn::parse::Parser;
use syn::punctuated::Punctuated;
use syn::token::Comma;

use crate::check::{Checked, KindConstant};
use crate::diagnostic::{Diagnostic, Severity};
use crate::emit::emit_variant;
use crate::family::{Heritage, compile};
use crate::plan::plan;
use crate::rules::Rules;
use crate::syntax::declaration::Declaration;
use crate::syntax::parse_declarations;

/// The variant's type, its constants and its implementation.
pub(crate) fn variant_items(
    declaration: &Declaration,
    checked: &Checked,
    betza: &syn::Path,
) -> TokenStream {
    let Declaration { attributes, conditions, visibility, name, .. } = declaration;
    let constants = checked.constants.iter().map(|KindConstant { name, kind, doc }| {
        let index = Literal::u8_unsuffixed(kind.0);
        quote!(#[doc = #doc] pub const #name: #betza::Kind = #betza::Kind(#index);)
    });
    let stub = checked.rules.is_none().then(stub_rules).flatten();
    let code =
        checked.rules.iter().chain(&stub).map(|rules| emit_variant(&plan(rules), name, betza));
    let derives = missing_derives(attributes);
    quote! {
        #(#attributes)*
        #[derive(#(#derives),*)]
        #visibility struct #name;

        #conditions
        #[allow(dead_code)]
        impl #name { #(#constants)* }

        #(#conditions #code)*
    }
}

/// The traits that every variant has, less those that its own `attributes` derive.
fn missing_derives(attributes: &[TokenStream]) -> Vec<TokenStream> {
    let attributes = syn::Attribute::parse_outer.parse2(quote!(#(#attributes)*));
    let derived: Vec<syn::Path> = (attributes.iter().flatten())
        .filter(|attribute| attribute.path().is_ident("derive"))
        .filter_map(|it| it.parse_args_with(Punctuated::<_, Comma>::parse_terminated).ok())
        .flatten()
        .collect();
    let is_derived =
        |name| derived.iter().filter_map(|path| path.segments.last()).any(|it| it.ident == name);
    let traits = [
        ("clone", "Clone"),
        ("marker", "Copy"),
        ("fmt", "Debug"),
        ("default", "Default"),
        ("cmp", "PartialEq"),
        ("cmp", "Eq"),
        ("hash", "Hash"),
    ];
    let path = |(module, name)| {
        let [module, name] = [module, name].map(|it: &str| format_ident!("{it}"));
        quote!(::core::#module::#name)
    };
    traits.into_iter().filter(|&(_, name)| !is_derived(name)).map(path).collect()
}

/// What a variant with errors plays, so that the uses of its type raise no further ones.
fn stub_rules() -> Option<Rules> {
    let stub = quote!(Stub { board 2x2; start "1k/K1"; piece K King W; });
    let (declarations, _) = parse_declarations(stub, Span::call_site());
    compile(declarations.first()?, Heritage::default()).checked.rules
}

/// The hidden macro through which other declarations extend this one.
pub(super) fn carrier_macro(declaration: &Declaration, heritage: &Heritage) -> TokenStream {
    // An exported macro lives at its crate's root, where two variants may well have one name.
    static SERIAL: AtomicUsize = AtomicUsize::new(0);
    let Declaration { conditions, visibility, name, .. } = declaration;
    let carrier = format_ident!("__betza_variant_{}", SERIAL.fetch_add(1, Ordering::Relaxed));
    let export = (visibility.to_string() == "pub").then(|| quote!(#[macro_export]));
    let state = if heritage.is_faulty { quote!(faulty) } else { quote!(sound) };
    let bodies = heritage.bodies.iter().cloned().map(without_dollars);
    quote! {
        #conditions
        #[doc(hidden)]
        #[allow(unused_macros, non_local_definitions)]
        #export
        macro_rules! #carrier {
            ($betza:tt $($heirs:tt)*) => {
                $betza::__variant! { $betza [#state #({ #bodies })*] $($heirs)* }
            };
        }

        #conditions
        #[doc(hidden)]
        #[allow(unused_imports)]
        #visibility use #carrier as #name;
    }
}

/// Only a faulty statement has a `$`, which `macro_rules!` would take for its own.
fn without_dollars(tokens: TokenStream) -> TokenStream {
    let keep = |token| match token {
        TokenTree::Punct(punct) if punct.as_char() == '$' => None,
        TokenTree::Group(group) => {
            Some(Group::new(group.delimiter(), without_dollars(group.stream())).into())
        }
        token => Some(token),
    };
    tokens.into_iter().filter_map(keep).collect()
}

/// An item that makes rustc show `diagnostic`.
pub(super) fn report(diagnostic: &Diagnostic) -> TokenStream {
    let (text, place) = (diagnostic.text(), &diagnostic.place);
    if diagnostic.severity == Severity::Error {
        let ends = [place.first, place.last].map(|span| {
            let mut token = Punct::new('.', Spacing::Alone);
            token.set_span(span);
            token
        });
        return syn::Error::new_spanned(quote!(#(#ends)*), text).into_compile_error();
    }
    // Stable Rust gives a macro no way to warn but this.
    let note = format!("{text}\nnote: `no warnings;` in the declaration silences this");
    let name = Ident::new("BETZA_WARNING", place.first);
    let level = (diagnostic.severity == Severity::Notice).then(|| quote!(#[warn(warnings)]));
    quote! {
        #level
        const _: () = {
            #[deprecated(note = #note)]
            const #name: () = ();
            #name
        };
    }
}
