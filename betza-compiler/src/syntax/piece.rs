//! Piece IDs, Betza strings, and the `piece` statement.

use proc_macro2::{Delimiter, TokenTree};

use super::Clause;
use super::cursor::{Cursor, flatten, is_punct, string_value};
use crate::diagnostic::{Diagnostic, near_miss};
use crate::notation::{Dialect, looks_like_spec};
use crate::syntax::declaration::{SpecText, Subject, Text, Topic, Value};

/// Words that may follow a bare spec. None has an atom, so none could be part of one.
const AFTER_SPEC: [&str; 5] = ["from", "to", "within", "entering", "leaving"];

pub(super) fn id(cursor: &mut Cursor<'_>) -> Option<Text> {
    cursor.attempt(|cursor| {
        let start = cursor.position;
        let mut text = if cursor.takes_punct('+') { "+".to_owned() } else { String::new() };
        let quoted = cursor.peek().and_then(string_value);
        text += &quoted.or_else(|| cursor.peek_ident()).unwrap_or_default();
        let Some(letter) = letter_of(&text) else { return cursor.expected("a piece ID") };
        cursor.position += 1;
        if text.ends_with(letter) && cursor.takes_punct('!') {
            text.push('!');
        }
        let id = Text { text: text.to_ascii_uppercase(), place: cursor.since(start) };
        if letter.is_ascii_lowercase() && !cursor.lower_case_ids {
            let error = Diagnostic::error(&id.place, "a piece ID is written in upper case");
            let help = format!("write `{}`; begin with `black` to speak of Black alone", id.text);
            return cursor.refuse(error.help(help));
        }
        Some(id)
    })
}

fn letter_of(id: &str) -> Option<char> {
    match *id.strip_prefix('+').unwrap_or(id).as_bytes() {
        [letter] | [letter, b'\'' | b'!'] if letter.is_ascii_alphabetic() => Some(letter.into()),
        _ => None,
    }
}

/// One or more IDs, with or without commas.
pub(super) fn ids(cursor: &mut Cursor<'_>) -> Option<Vec<Text>> {
    let mut ids = vec![id(cursor)?];
    loop {
        let is_promised = cursor.takes_punct(',');
        match id(cursor) {
            Some(id) => ids.push(id),
            None => return (!is_promised).then_some(ids),
        }
    }
}

/// Some IDs, or `pieces` for all of them.
pub(super) fn kinds(cursor: &mut Cursor<'_>) -> Option<Subject> {
    if cursor.takes("pieces") { Some(Subject::All) } else { ids(cursor).map(Subject::Named) }
}

pub(super) fn spec(cursor: &mut Cursor<'_>) -> Option<SpecText> {
    refuse_misspelt_dialect(cursor)?;
    let is_xbetza = cursor.peek_ident().as_deref() == Some("xbetza");
    cursor.position += usize::from(is_xbetza);
    let dialect = if is_xbetza { Dialect::XBetza } else { Dialect::Chained };
    let mut spec = SpecText { text: String::new(), dialect, tokens: Vec::new(), quoted: false };
    while let Some(token) = cursor.peek().filter(|_| !ends_spec(cursor, &spec)) {
        append(&mut spec, token, cursor);
        cursor.position += 1;
    }
    if spec.tokens.is_empty() { cursor.expected("a move in Betza notation") } else { Some(spec) }
}

/// Fails on `xbeza FyafsF`, whose first word would be read as modifiers.
fn refuse_misspelt_dialect(cursor: &mut Cursor<'_>) -> Option<()> {
    let word = cursor.peek_ident().unwrap_or_default();
    if word == "xbetza" || cursor.rest().len() < 2 || near_miss(&word, ["xbetza"]).is_none() {
        return Some(());
    }
    let error =
        Diagnostic::error(&cursor.since(cursor.position), format!("`{word}` is no dialect"));
    cursor.refuse(error.help("write `xbetza`, or nothing for the chained dialect"))
}

/// Whether the next token follows a spec, or begins a statement after a forgotten semicolon.
fn ends_spec(cursor: &Cursor<'_>, spec: &SpecText) -> bool {
    let is_word = |token: &TokenTree| matches!(token, TokenTree::Ident(it) if it.to_string().chars().all(char::is_lowercase));
    let begins_statement = match cursor.rest() {
        [_, TokenTree::Group(_), ..] | [] | [_] => false,
        [first, second, ..] => is_word(first) || (is_word(second) && !spec.tokens.is_empty()),
    };
    cursor.peek_ident().is_some_and(|word| AFTER_SPEC.contains(&word.as_str()) || word == "piece")
        || (begins_statement && cursor.starts_line())
}

fn append(spec: &mut SpecText, token: &TokenTree, cursor: &Cursor<'_>) {
    let push = |spec: &mut SpecText, text: &str, span| {
        let start = spec.text.len();
        spec.text.push_str(text);
        spec.tokens.push((start..spec.text.len(), cursor.place_of(span)));
    };
    if let TokenTree::Group(group) = token {
        let (open, close) = match group.delimiter() {
            Delimiter::Brace => ("{", "}"),
            Delimiter::Bracket => ("[", "]"),
            Delimiter::Parenthesis | Delimiter::None => ("(", ")"),
        };
        push(spec, open, group.span_open());
        flatten(group.stream()).iter().for_each(|inner| append(spec, inner, cursor));
        push(spec, close, group.span_close());
    } else {
        let quoted = string_value(token);
        spec.quoted |= quoted.is_some();
        push(spec, &quoted.unwrap_or_else(|| token.to_string()), token.span());
    }
}

/// `piece ID NAME SPEC`.
pub(super) fn piece(cursor: &mut Cursor<'_>) -> Option<Clause> {
    cursor.words("piece")?;
    let Some(id) = id(cursor) else { return refuse_id(cursor) };
    refuse_missing_name(cursor, &id)?;
    let start = cursor.position;
    refuse_compound_name(cursor)?;
    let Some(name) = cursor.peek_ident() else { return cursor.expected("the piece's name") };
    cursor.position += 1;
    let name = Text { text: name.trim_start_matches("r#").to_owned(), place: cursor.since(start) };
    let spec = if cursor.peek().is_some() { Some(spec(cursor)?) } else { None };
    let subject = Subject::Named(vec![id]);
    Some(Clause { topic: Topic::Piece, subject, adds: false, value: Value::Piece { name, spec } })
}

fn refuse_id<T>(cursor: &mut Cursor<'_>) -> Option<T> {
    let place = cursor.since(cursor.position);
    let rule = "an ID is one letter, with an optional `+` before it and `'` or `!` after it";
    let error = match cursor.peek_ident() {
        Some(side) if side == "white" || side == "black" => {
            Diagnostic::error(&place, format!("`{side}` comes before `piece`"))
                .help(format!("write it like `{side} piece N Knight N;`"))
        }
        Some(name) if name.len() > 2 => {
            let letter = name.chars().find(char::is_ascii_alphabetic).unwrap_or('X');
            let letter = letter.to_ascii_uppercase();
            Diagnostic::error(&place, format!("the piece `{name}` lacks its ID"))
                .help(format!("put its FEN letter first, as in `piece {letter} {name} …;`"))
        }
        _ => Diagnostic::error(&place, "expected a piece ID")
            .help(format!("{rule}: `N`, `+P`, `\"L'\"`")),
    };
    cursor.refuse(error)
}

/// Fails on `piece A BN;`, which would otherwise declare a piece named BN that never moves.
fn refuse_missing_name(cursor: &mut Cursor<'_>, id: &Text) -> Option<()> {
    let start = cursor.position;
    let may_be_spec = match cursor.rest() {
        [] => false,
        [TokenTree::Ident(word), ..] if word == "xbetza" => true,
        [TokenTree::Ident(word), TokenTree::Group(_), ..] => {
            let word = word.to_string();
            looks_like_spec(&word) || !word.contains(char::is_uppercase)
        }
        [TokenTree::Ident(_), TokenTree::Ident(_) | TokenTree::Literal(_), ..] => false,
        _ => true,
    };
    let rest = if may_be_spec { cursor.attempt(spec) } else { None };
    cursor.position = start;
    let is_spec = |spec: &SpecText| spec.dialect == Dialect::XBetza || looks_like_spec(&spec.text);
    let Some(spec) = rest.filter(is_spec) else { return Some(()) };
    let message =
        format!("`{}` reads as a move, so the piece's name seems to be missing", spec.text);
    let help = format!("name it first, as in `piece {} Name {};`", id.text, spec.text);
    cursor.refuse(Diagnostic::error(&spec.place(), message).help(help))
}

/// Fails on `"Dragon King"`, and on `Dragon King RF` and `Dragon-king RF`, in which the second word
/// would be read as moves.
fn refuse_compound_name(cursor: &mut Cursor<'_>) -> Option<()> {
    let is_name = |word: &str| {
        let mut letters = word.chars();
        word.len() > 2
            && letters.next().is_some_and(char::is_uppercase)
            && letters.all(char::is_lowercase)
    };
    let length = match cursor.rest() {
        [name, ..] if string_value(name).is_some() => 1,
        [_, hyphen, TokenTree::Ident(_), ..] if is_punct(hyphen, '-') => 3,
        // Letters after an atom are valid before a group or a number.
        [_, TokenTree::Ident(word)] | [_, TokenTree::Ident(word), TokenTree::Ident(_), ..]
            if is_name(&word.to_string()) =>
        {
            2
        }
        [_, TokenTree::Ident(word), next, ..]
            if is_name(&word.to_string()) && string_value(next).is_some() =>
        {
            2
        }
        _ => return Some(()),
    };
    let place = cursor.since(cursor.position).through(&cursor.since(cursor.position + length - 1));
    let error = Diagnostic::error(&place, "a piece's name is one word, without quotes");
    cursor.refuse(error.help("its moves follow in Betza notation: `piece D DragonKing RF;`"))
}
