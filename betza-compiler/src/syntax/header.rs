//! Splits an invocation into declarations: `#[attributes] pub Name: Base { … }`.

use proc_macro2::{Delimiter, Group, Ident, Span, TokenStream, TokenTree};
use quote::quote;

use super::cursor::{Cursor, flatten, is_punct, string_value};
use super::is_block;
use crate::diagnostic::{Diagnostic, Place};
use crate::syntax::declaration::{Base, Declaration};

/// The deepest nesting of brackets in an invocation. It bounds every recursion over tokens.
const MAX_NESTING: usize = 128;

const EXAMPLE: &str = "pub MyChess { board 8x8; … }";

/// The declarations that could be read, and an error for each of the others.
pub(crate) fn parse_declarations(
    input: TokenStream,
    invocation: Span,
) -> (Vec<Declaration>, Vec<Diagnostic>) {
    if let Some(error) = nesting_error(&input) {
        return (Vec::new(), vec![error]);
    }
    let (mut declarations, mut errors) = (Vec::new(), Vec::new());
    if input.is_empty() {
        let error = Diagnostic::error(&Place::at(invocation), "`variant!` declares nothing");
        errors.push(error.help(format!("write it like `{EXAMPLE}`")));
    }
    for tokens in flatten(input).split_inclusive(is_block) {
        let separators = tokens.iter().take_while(|it| is_punct(it, ';') || is_punct(it, ','));
        let tokens = &tokens[separators.count()..];
        if tokens.is_empty() {
            continue;
        }
        let mut cursor = Cursor::new(tokens, None);
        cursor.example = EXAMPLE;
        match declaration(&mut cursor, &mut errors) {
            Some(declaration) => match duplicate(&declarations, &declaration) {
                Some(error) => errors.push(error),
                None => declarations.push(declaration),
            },
            None => errors.push(cursor.into_error(0)),
        }
    }
    (declarations, errors)
}

/// Two of one name are only of use if `cfg` chooses between them.
fn duplicate(earlier: &[Declaration], later: &Declaration) -> Option<Diagnostic> {
    let is_twin = |it: &Declaration| it.name == later.name && it.conditions.is_empty();
    (later.conditions.is_empty() && earlier.iter().any(is_twin)).then(|| {
        let message = format!("the variant `{}` is declared twice", later.name);
        Diagnostic::error(&Place::at(later.name.span()), message).help("give each its own name")
    })
}

fn nesting_error(input: &TokenStream) -> Option<Diagnostic> {
    let mut open = vec![input.clone().into_iter()];
    while let Some(innermost) = open.last_mut() {
        match innermost.next() {
            Some(TokenTree::Group(group)) if open.len() > MAX_NESTING => {
                let message = format!("brackets may be nested at most {MAX_NESTING} deep");
                return Some(Diagnostic::error(&Place::at(group.span_open()), message));
            }
            Some(TokenTree::Group(group)) => open.push(group.stream().into_iter()),
            Some(_) => {}
            None => drop(open.pop()),
        }
    }
    None
}

fn declaration(cursor: &mut Cursor<'_>, errors: &mut Vec<Diagnostic>) -> Option<Declaration> {
    let tokens = cursor.rest().iter().cloned().collect();
    let (mut attributes, mut conditions, mut docs) = (Vec::new(), TokenStream::new(), Vec::new());
    while cursor.takes_punct('#') {
        let group = cursor.group(Delimiter::Bracket, "`[`")?;
        match &flatten(group.stream())[..] {
            [TokenTree::Ident(key), _, text] if key == "doc" => docs.extend(string_value(text)),
            [TokenTree::Ident(key), ..] if key == "cfg" || key == "allow" => {
                conditions.extend(quote!(# #group))
            }
            _ => {}
        }
        attributes.push(quote!(# #group));
    }
    let visibility = visibility(cursor);
    errors.extend(skip_item_keyword(cursor));
    let name = type_name(cursor)?;
    let base = if cursor.takes_punct(':') { Some(base(cursor)?) } else { None };
    let body = cursor.group(Delimiter::Brace, "`{`").map(Group::stream)?;
    let docs = docs.join("\n");
    let allows_warnings = conditions.to_string().contains("deprecated");
    Some(Declaration {
        attributes,
        conditions,
        allows_warnings,
        docs,
        visibility,
        name,
        base,
        body,
        tokens,
    })
}

fn visibility(cursor: &mut Cursor<'_>) -> TokenStream {
    let length = match cursor.rest() {
        [TokenTree::Ident(word), TokenTree::Group(scope), ..]
            if word == "pub" && scope.delimiter() == Delimiter::Parenthesis =>
        {
            2
        }
        [TokenTree::Ident(word), ..] if word == "pub" => 1,
        _ => 0,
    };
    let tokens = cursor.rest()[..length].iter().cloned().collect();
    cursor.position += length;
    tokens
}

/// Passes the keyword in `pub struct Name`, so that the type is declared in spite of the error.
fn skip_item_keyword(cursor: &mut Cursor<'_>) -> Option<Diagnostic> {
    let [TokenTree::Ident(word), TokenTree::Ident(_), ..] = cursor.rest() else { return None };
    ["struct", "enum", "type", "variant"].iter().any(|keyword| word == keyword).then(|| {
        cursor.position += 1;
        let message = format!("a variant is declared without `{word}`");
        Diagnostic::error(&Place::at(word.span()), message)
            .help(format!("write it like `{EXAMPLE}`"))
    })
}

fn type_name(cursor: &mut Cursor<'_>) -> Option<Ident> {
    let name = cursor.peek().and_then(|token| syn::parse2::<Ident>(token.clone().into()).ok());
    let Some(name) = name else { return cursor.expected("the variant's name") };
    cursor.position += 1;
    Some(name)
}

fn base(cursor: &mut Cursor<'_>) -> Option<Base> {
    let (start, tokens) = (cursor.position, cursor.rest());
    let separator = |cursor: &mut Cursor<'_>| {
        cursor.attempt(|it| (it.takes_punct(':') && it.takes_punct(':')).then_some(())).is_some()
    };
    separator(cursor);
    loop {
        let Some(name) = cursor.peek_ident() else {
            return cursor.expected("the path of the variant to extend");
        };
        cursor.position += 1;
        if !separator(cursor) {
            let length = cursor.position - start;
            let path = tokens[..length].iter().cloned().collect();
            return Some(Base { path, name, is_bare: length == 1, place: cursor.since(start) });
        }
    }
}
