//! The `variant!` macro.
//!
//! A macro cannot read another item, so each variant comes with a hidden macro of the same name that
//! carries its declaration. A variant that extends it by path is handed to that macro, which hands
//! both back here.

mod item;

use proc_macro2::{Delimiter, Group, Ident, Span, TokenStream, TokenTree};
use quote::quote;

pub(crate) use self::item::variant_items;
use self::item::{carrier_macro, report};
use crate::diagnostic::{Diagnostic, Place};
use crate::family::{Family, Heritage, Parent};
use crate::syntax::declaration::Declaration;
use crate::syntax::parse_declarations;

/// Expands `CRATE [HERITAGE] DECLARATIONS`. `CRATE` is one token that names the `betza` crate.
/// `HERITAGE` is empty, except from a base's hidden macro: `sound` or `faulty`, then its bodies.
#[must_use]
pub fn expand(input: TokenStream) -> TokenStream {
    let mut tokens = input.into_iter();
    let (Some(betza), Some(TokenTree::Group(heritage))) =
        (tokens.next().and_then(ident), tokens.next())
    else {
        let place = Place::at(Span::call_site());
        return report(&Diagnostic::error(&place, "use this macro through `betza::variant!`"));
    };
    let (declarations, errors) = parse_declarations(tokens.collect(), Span::call_site());
    let mut output: TokenStream = errors.iter().map(report).collect();
    output.extend(expand_declarations(&declarations, read_heritage(&heritage), &betza));
    output
}

fn ident(token: TokenTree) -> Option<Ident> {
    match token {
        TokenTree::Ident(ident) => Some(ident),
        TokenTree::Group(group) => group.stream().into_iter().next().and_then(ident),
        _ => None,
    }
}

fn read_heritage(group: &Group) -> Option<Heritage> {
    let mut tokens = group.stream().into_iter();
    let is_faulty = tokens.next().and_then(ident)? == "faulty";
    let body = |token| match token {
        TokenTree::Group(body) if body.delimiter() == Delimiter::Brace => Some(body.stream()),
        _ => None,
    };
    Some(Heritage { bodies: tokens.filter_map(body).collect(), is_faulty })
}

fn expand_declarations(
    members: &[Declaration],
    given: Option<Heritage>,
    betza: &Ident,
) -> TokenStream {
    let parent = |member: &Declaration| match (&member.base, sibling(members, member)) {
        (_, Some(index)) => Parent::Member(index),
        (Some(_), None) => Parent::Given(given.clone().unwrap_or_default()),
        (None, None) => Parent::Given(Heritage::default()),
    };
    let mut family = Family::new(members, members.iter().map(parent).collect());
    let mut output = TokenStream::new();
    for (index, member) in members.iter().enumerate() {
        let root = &members[family.root(index)];
        let distant =
            root.base.as_ref().filter(|_| given.is_none() && sibling(members, root).is_none());
        let conditions = &member.conditions;
        match distant {
            None => {
                let compiled = family.compile(index);
                let reports = compiled.checked.diagnostics.iter().map(report);
                output.extend(quote!(#conditions const _: () = { #(#reports)* };));
                output.extend(variant_items(member, &compiled.checked, &betza.clone().into()));
                output.extend(carrier_macro(member, &compiled.heritage));
            }
            Some(base) if family.root(index) == index => {
                let heirs = (0..members.len()).filter(|&other| family.root(other) == index);
                let (path, heirs) = (&base.path, heirs.map(|other| &members[other].tokens));
                output.extend(quote!(#conditions #path! { #betza #(#heirs)* }));
            }
            // Its root takes it along.
            Some(_) => {}
        }
    }
    output
}

/// The one of `members` that `member` extends.
fn sibling(members: &[Declaration], member: &Declaration) -> Option<usize> {
    let base = member.base.as_ref().filter(|base| base.is_bare)?;
    members.iter().position(|other| other.name == base.name)
}
