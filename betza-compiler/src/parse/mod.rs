//! From tokens to declarations and their statements.

mod area;
mod cursor;
mod forms;
mod header;
mod phrase;
mod piece;
#[cfg(test)]
mod tests;

use betza_runtime::Side;
use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};

use self::cursor::{Cursor, flatten, is_punct};
pub(crate) use self::header::parse_declarations;
use crate::declaration::{Statement, Subject, Topic, Value};
use crate::diagnostic::{Diagnostic, Place};

/// The most statements in one body.
const MAX_STATEMENTS: usize = 1000;

/// The statements of a variant and all its bases, oldest first.
#[derive(Default)]
pub(crate) struct Parsed {
    pub statements: Vec<Statement>,
    pub errors: Vec<Diagnostic>,
}

/// What a form reads: a statement without its context.
struct Clause {
    topic: Topic,
    subject: Subject,
    adds: bool,
    value: Value,
}

/// Parses `bodies`, of which all but the last are inherited through the path at `base`.
pub(crate) fn parse_bodies(bodies: &[TokenStream], base: &Place) -> Parsed {
    let mut parsed = Parsed::default();
    for (layer, body) in bodies.iter().enumerate() {
        let tokens = flatten(body.clone());
        let is_inherited = layer + 1 < bodies.len();
        for (index, tokens) in split_statements(&tokens).into_iter().enumerate() {
            if index == MAX_STATEMENTS {
                let message = format!("a variant may have at most {MAX_STATEMENTS} statements");
                parsed.errors.push(Diagnostic::error(&Place::at(tokens[0].span()), message));
                break;
            }
            let inherited = is_inherited
                .then(|| Place { inherited: Some(statement_text(tokens).into()), ..base.clone() });
            match parse_statement(Cursor::new(tokens, inherited), layer) {
                Ok(statement) if is_inherited && !statement.topic.is_inherited() => {}
                Ok(statement) => parsed.statements.push(statement),
                Err(error) => parsed.errors.push(error),
            }
        }
    }
    parsed
}

/// A statement ends at a semicolon, or with a block.
fn split_statements(tokens: &[TokenTree]) -> Vec<&[TokenTree]> {
    tokens
        .split(|token| is_punct(token, ';'))
        .flat_map(|run| run.split_inclusive(is_block))
        .map(without_doc_comments)
        .filter(|statement| !statement.is_empty())
        .collect()
}

/// A doc comment on a statement is only a comment, though it reaches a macro as `#[doc = …]`.
fn without_doc_comments(mut tokens: &[TokenTree]) -> &[TokenTree] {
    while let [hash, TokenTree::Group(group), rest @ ..] = tokens
        && is_punct(hash, '#')
        && matches!(flatten(group.stream()).first(), Some(TokenTree::Ident(word)) if word == "doc")
    {
        tokens = rest;
    }
    tokens
}

fn is_block(token: &TokenTree) -> bool {
    matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace)
}

fn parse_statement(mut cursor: Cursor<'_>, layer: usize) -> Result<Statement, Diagnostic> {
    let side = phrase::side(&mut cursor);
    cursor.lower_case_ids = side == Some(Side::Black);
    let start = cursor.position;
    let clause = forms::FORMS.iter().find_map(|&(example, read)| {
        cursor.example = example;
        cursor.attempt(|cursor| read(cursor).filter(|_| cursor.end().is_some()))
    });
    let Some(Clause { topic, subject, adds, value }) = clause else {
        return Err(cursor.into_error(start));
    };
    if side.is_some() && !topic.is_sided() {
        cursor.position = start;
        let message = format!("the {} cannot differ between the sides", topic.noun());
        return Err(Diagnostic::error(&cursor.since(0), message).help("leave this word out"));
    }
    Ok(Statement { layer, side, topic, subject, adds, value, place: cursor.since(0) })
}

/// The statement much as a person would space it.
fn statement_text(tokens: &[TokenTree]) -> String {
    let mut text = String::new();
    let mut is_glued = true;
    for token in tokens {
        let punct = match token {
            TokenTree::Punct(punct) => Some(punct),
            _ => None,
        };
        if !is_glued && punct.is_none_or(|punct| punct.as_char() == '+') {
            text.push(' ');
        }
        text.push_str(&token.to_string());
        is_glued = punct.is_some_and(|it| it.as_char() != '!' || it.spacing() == Spacing::Joint);
    }
    text + ";"
}
