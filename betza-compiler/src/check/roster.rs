//! The kinds of piece that a variant has, and their constants.

use betza_runtime::__private::{Cow, MAX_KINDS, PieceInfo, SidedInfo};
use betza_runtime::{Kind, Piece, Region, Side};
use proc_macro2::Ident;

use super::book::removes;
use super::context::Context;
use crate::declaration::{SpecText, Statement, Text, Topic, Value};
use crate::diagnostic::Diagnostic;

pub(super) struct DeclaredKind<'a> {
    pub id: &'a str,
    pub sides: [Option<DeclaredPiece<'a>>; 2],
}

#[derive(Clone, Copy)]
pub(super) struct DeclaredPiece<'a> {
    pub statement: &'a Statement,
    pub name: &'a Text,
    pub spec: Option<&'a SpecText>,
}

/// A constant on the variant's type, such as `KNIGHT`.
pub(crate) struct KindConstant {
    pub name: Ident,
    pub kind: Kind,
    pub doc: String,
}

/// In the order in which their IDs were first declared.
pub(super) fn declared_kinds<'a>(cx: &Context<'a>) -> Vec<DeclaredKind<'a>> {
    let mut kinds: Vec<DeclaredKind<'a>> = Vec::new();
    for id in cx.book.on(Topic::Piece).flat_map(|statement| statement.subject.names()) {
        let sides = Side::BOTH.map(|side| {
            let statement = *cx.book.find(Topic::Piece, Some(side), &id.text).first()?;
            let Value::Piece { name, spec } = &statement.value else { return None };
            Some(DeclaredPiece { statement, name, spec: spec.as_ref() })
        });
        if kinds.iter().any(|kind| kind.id == id.text) || sides.iter().all(Option::is_none) {
            continue;
        }
        if kinds.len() == MAX_KINDS {
            let message = format!("a variant may have at most {MAX_KINDS} kinds of piece");
            cx.report(Diagnostic::error(&id.place, message));
            break;
        }
        kinds.push(DeclaredKind { id: &id.text, sides });
    }
    if kinds.is_empty() {
        let error = Diagnostic::error(&cx.place, "the variant has no pieces");
        cx.report_missing(error.help("declare one, as in `piece K King K;`"));
    }
    kinds
}

/// Checks the IDs that the variant's own statements are about.
pub(super) fn check_ids(cx: &Context<'_>) {
    for statement in cx.book.0.iter().filter(|it| it.place.inherited.is_none()) {
        for id in statement.subject.names() {
            match statement.topic {
                Topic::Region => {}
                Topic::Piece => check_removed_id(cx, statement, id),
                _ => check_owner(cx, statement.side, id),
            }
        }
    }
}

fn check_removed_id(cx: &Context<'_>, statement: &Statement, id: &Text) {
    let mut declared = cx.book.on(Topic::Piece).filter(|other| !removes(other));
    if removes(statement) && !declared.any(|other| other.subject.names()[0].text == id.text) {
        cx.report_missing(unknown_id(cx, id));
    }
}

/// Refuses an ID that is unknown, or that the side which its statement names does not have.
pub(super) fn check_owner(cx: &Context<'_>, side: Option<Side>, id: &Text) {
    if let Some((kind, side)) = cx.kind(id).zip(side)
        && !cx.has(Piece { side, kind })
        && id.place.inherited.is_none()
    {
        let error = Diagnostic::error(&id.place, format!("{side} has no piece `{}`", id.text));
        cx.report_missing(error.help(format!("it is declared for {} only", !side)));
    }
}

pub(super) fn unknown_id(cx: &Context<'_>, id: &Text) -> Diagnostic {
    let error = Diagnostic::error(&id.place, format!("no piece has the ID `{}`", id.text));
    error.help(declared_ids_help(cx, &id.text))
}

pub(super) fn declared_ids_help(cx: &Context<'_>, id: &str) -> String {
    let ids: Vec<&str> = cx.kinds.iter().map(|kind| kind.id).collect();
    format!("declare it with `piece {id} NAME MOVES;`, or use one of: {}", ids.join(" "))
}

pub(super) fn piece_infos(cx: &Context<'_>) -> Vec<PieceInfo> {
    let sided = |piece: DeclaredPiece<'_>| SidedInfo {
        name: piece.name.text.clone().into(),
        xbetza: None,
        mobile: false,
        allowed: cx.board,
        initial: Region::EMPTY,
        tracked: false,
        promotions: Cow::default(),
        zone: Region::EMPTY,
    };
    let info = |kind: &DeclaredKind<'_>| PieceInfo {
        id: kind.id.to_owned().into(),
        sides: kind.sides.map(|piece| piece.map(sided)),
        in_hand: None,
        resets_clock: false,
    };
    cx.kinds.iter().map(info).collect()
}

/// A constant for each name of each kind. Where IDs share a name, all but the first add their ID to it.
pub(super) fn kind_constants(cx: &Context<'_>) -> Vec<KindConstant> {
    let mut constants: Vec<KindConstant> = Vec::new();
    for (kind, declared) in cx.all_kinds().zip(&cx.kinds) {
        let mut names: Vec<&Text> = declared.sides.iter().flatten().map(|it| it.name).collect();
        names.dedup_by_key(|name| upper_snake_case(&name.text));
        for name in names {
            let mut text = upper_snake_case(&name.text);
            while constants.iter().any(|constant| constant.name == text) {
                text = format!("{text}_{}", spell_id(declared.id));
            }
            let doc = format!("The piece `{}`, whose ID is `{}`.", name.text, declared.id);
            match syn::parse_str(&text) {
                Ok(name) => constants.push(KindConstant { name, kind, doc }),
                Err(_) => cx.error(&name.place, "this cannot name a piece", "use a word: `Knight`"),
            }
        }
    }
    constants
}

fn upper_snake_case(name: &str) -> String {
    let mut text = String::new();
    let mut previous = '_';
    for letter in name.chars() {
        if letter.is_uppercase() && previous.is_lowercase() {
            text.push('_');
        }
        text.extend(letter.to_uppercase());
        previous = letter;
    }
    text
}

fn spell_id(id: &str) -> String {
    id.replace('+', "PLUS_").replace('\'', "_PRIME").replace('!', "_BANG")
}
