//! The start position. Its pieces are read first, since other rules depend on where they stand.

use betza_runtime::__private::{HandUse, Reading, read_setup, write_setup};
use betza_runtime::{FenError, FenField, FenStyle, Piece, Region, Side};

use super::context::Context;
use super::regions::stated_region;
use crate::declaration::{Text, Topic, Value};
use crate::diagnostic::Diagnostic;
use crate::interpreter::Interpreter;
use crate::rules::Rules;

pub(super) fn fen<'a>(cx: &Context<'a>) -> Option<&'a Text> {
    match &cx.book.rule(Topic::Start)?.value {
        Value::Texts(texts) => texts.first(),
        _ => None,
    }
}

/// The start position's castling field, if it has one.
pub(super) fn castling_field<'a>(cx: &Context<'a>) -> Option<&'a str> {
    let field = fen(cx)?.text.split_whitespace().nth(2);
    field.filter(|field| !field.starts_with(|it: char| it.is_ascii_digit()))
}

pub(super) fn start_squares(rules: &Rules, piece: Piece) -> Region {
    rules.start.pieces().filter(|&(_, it)| it == piece).map(|(square, _)| square).collect()
}

/// Reads the pieces on the board and in the hands, before any rule restricts them.
pub(super) fn check_start_board(cx: &Context<'_>, rules: &mut Rules) {
    let Some(fen) = fen(cx) else {
        let error = Diagnostic::error(&cx.place, "the start position is not stated");
        return cx.report_missing(error.help("add it as a FEN: `start \"…\";`"));
    };
    if !cx.has_board || cx.kinds.is_empty() {
        return;
    }
    let mut lax = rules.description.clone();
    (lax.hand_use, lax.hand_kinds) = (HandUse::Drop, cx.all_kinds().collect());
    // Which kinds a `~` can stand for is not known yet.
    let board = fen.text.split_whitespace().next().unwrap_or("").replace('~', "");
    match read_setup(&lax, &board, Reading::Lenient) {
        Ok((setup, _)) => {
            rules.start = setup;
            cx.has_start.set(true);
            check_confinement(cx, fen, rules);
        }
        Err(error) => cx.report_missing(fen_error(fen, &error)),
    }
}

fn check_confinement(cx: &Context<'_>, fen: &Text, rules: &Rules) {
    let stray = cx.pieces().find_map(|piece| {
        let home = stated_region(cx, Topic::Confinement, piece)?;
        Some((piece, (start_squares(rules, piece) - home).iter().next()?))
    });
    if let Some((Piece { side, kind }, square)) = stray {
        let id = cx.id(kind);
        let message = format!("{side}'s `{id}` starts on {square}, outside the region it stays in");
        cx.error(&fen.place, message, "regions are written for White, and mirrored for Black");
    }
}

/// Reads the whole FEN under the finished rules.
pub(super) fn check_start(cx: &Context<'_>, rules: &mut Rules) {
    let Some(fen) = fen(cx) else { return };
    let setup = match read_setup(&rules.description, &usable_fen(cx, fen, rules), Reading::Start) {
        Ok((setup, _)) => setup,
        Err(error) => return cx.report(fen_error(fen, &error)),
    };
    rules.start = setup;
    if castling_field(cx).is_none() {
        let all = rules.description.castling.iter().flat_map(|rules| rules.iter());
        rules.start.castling = all.flat_map(|rule| [rule.king_from, rule.partner_from]).collect();
    }
    rules.start = Interpreter::new(rules).with_legal_en_passant(&rules.start);
    let mover = rules.start.side_to_move;
    if Interpreter::new(rules).is_in_check(&rules.start, !mover) {
        let message = format!("{} is in check in the start position, and not to move", !mover);
        cx.error(&fen.place, message, format!("{mover} could take a royal piece at once"));
    }
    rules.description.start =
        write_setup(&rules.description, &rules.start, FenStyle::Standard).into();
}

/// The FEN without the rights of a side that cannot castle. Other marks there are needless anyway.
fn usable_fen(cx: &Context<'_>, fen: &Text, rules: &Rules) -> String {
    let Some(field) = castling_field(cx) else { return fen.text.clone() };
    let castles = |side: Side| !rules.description.castling[side.index()].is_empty();
    let mut is_kept = true;
    let kept: String = field
        .chars()
        .filter(|letter| {
            if letter.is_ascii_alphabetic() {
                is_kept = castles(if letter.is_uppercase() { Side::White } else { Side::Black });
            }
            is_kept
        })
        .collect();
    let lost = |letter| field.contains(letter) && !kept.contains(letter);
    if lost('Q') || lost('q') {
        let warning =
            Diagnostic::warning(&fen.place, "these castling rights have no castling rule");
        cx.report(warning.help("add `castle K e1 to g1 with R h1 to f1;`, or write `-` for them"));
    }
    let mut fields: Vec<&str> = fen.text.split_whitespace().collect();
    fields[2] = if kept.is_empty() { "-" } else { &kept };
    fields.join(" ")
}

fn fen_error(fen: &Text, error: &FenError) -> Diagnostic {
    let cause = match error {
        FenError::Malformed(error) => error.to_string(),
        FenError::Unplayable(error) => error.to_string(),
    };
    let diagnostic = Diagnostic::error(&fen.place, format!("in the start position's {cause}"));
    let index = match error.field() {
        FenField::SideToMove => 1,
        FenField::Castling => 2,
        FenField::EnPassant => 3,
        _ => return diagnostic,
    };
    let Some(field) = fen.text.split_whitespace().nth(index) else { return diagnostic };
    let start = field.as_ptr().addr() - fen.text.as_ptr().addr();
    diagnostic.caret(&fen.text, start..start + field.len())
}
