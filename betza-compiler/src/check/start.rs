//! The start position. Its pieces are read first, since other rules depend on where they stand.

use betza_runtime::__private::{HandUse, Reading, Setup, Walls, read_setup, write_setup};
use betza_runtime::{FenError, FenField, FenStyle, Piece, Region, Side};

use super::context::{Context, describe};
use super::regions::stated_region;
use super::roster::{may_be_unread, piece_template};
use super::start_text::{castling_field, fen, fen_error, placement, point_at, written_ids};
use crate::diagnostic::Diagnostic;
use crate::reference::Interpreter;
use crate::rules::Rules;
use crate::syntax::declaration::{Text, Topic};
use crate::work::Work;

pub(super) fn start_squares(rules: &Rules, piece: Piece) -> Region {
    rules.start.pieces().filter(|&(_, it)| it == piece).map(|(square, _)| square).collect()
}

/// Reads the pieces on the board and in the hands, before any rule restricts them.
pub(super) fn check_start_board(cx: &Context<'_>, rules: &mut Rules) {
    let Some(fen) = fen(cx) else {
        let error = Diagnostic::error(&cx.place, "the start position is not stated");
        return cx.report_missing(error.help("add it as a FEN: `start \"…\";`"));
    };
    if !cx.has_board || cx.kinds.is_empty() || !check_written_ids(cx, fen) {
        return;
    }
    let mut lax = rules.description.clone();
    (lax.hand_use, lax.hand_kinds) = (HandUse::Drop, cx.all_kinds().collect());
    lax.walls = Some(Walls {
        holes: Region::EMPTY,
        may_vary: true,
        placing: [None; 2],
        cannot_parry: false,
    });
    // Which kinds a `~` can stand for is not known yet.
    let board = placement(fen).replace('~', "");
    match read_setup(&lax, &board, Reading::Lenient) {
        Ok((setup, _)) => {
            rules.start = setup;
            cx.has_start.set(true);
            check_confinement(cx, fen, rules);
        }
        Err(error) => cx.report(fen_error(cx, fen, &error)),
    }
}

/// Reports each piece of `fen` that its side does not have, and says whether there is none.
fn check_written_ids(cx: &Context<'_>, fen: &Text) -> bool {
    let mut faulty: Vec<String> = Vec::new();
    for written in written_ids(placement(fen)) {
        let id = written.to_ascii_uppercase();
        let (side, kind) = (if id == written { Side::White } else { Side::Black }, cx.kind_of(&id));
        if faulty.contains(&id) || kind.is_some_and(|kind| cx.has(Piece { side, kind })) {
            continue;
        }
        let (fault, prefix) = match kind {
            Some(_) => {
                (format!("only {} has such a piece", !side), format!("{side} ").to_lowercase())
            }
            None => ("no piece has that ID".to_owned(), String::new()),
        };
        if !may_be_unread(cx, &id) {
            let message = format!("the start position has `{written}`, but {fault}");
            let error = point_at(fen, written, Diagnostic::error(&fen.place, message));
            let help =
                format!("declare it with `{prefix}{}`, or start without it", piece_template(&id));
            cx.report(error.help(help));
        }
        faulty.push(id);
    }
    faulty.is_empty()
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
    rules.start = match read_start(cx, fen, rules) {
        Ok(setup) => setup,
        Err(error) => return cx.report(fen_error(cx, fen, &error)),
    };
    if castling_field(cx).is_none() {
        let all = rules.description.castling.iter().flat_map(|rules| rules.iter());
        let stands = |square, kind| rules.start.piece_at(square).is_some_and(|it| it.kind == kind);
        let all =
            all.filter(|it| stands(it.king_from, it.king) && stands(it.partner_from, it.partner));
        rules.start.castling = all.flat_map(|rule| [rule.king_from, rule.partner_from]).collect();
    }
    derive_presumed(cx, fen, rules);
    rules.description.names_king_by_file = names_king_by_file(cx, rules);
    check_play(cx, fen, rules);
    rules.description.start =
        write_setup(&rules.description, &rules.start, FenStyle::Standard).into();
}

/// Asks the interpreter what the FEN alone does not tell. Continued captures can make that endless.
fn check_play(cx: &Context<'_>, fen: &Text, rules: &mut Rules) {
    let (interpreter, mover) = (Interpreter::new(rules), rules.start.side_to_move);
    let answers = Work::limited(|| {
        let start = interpreter.with_legal_en_passant(&rules.start);
        (interpreter.is_in_check(&start, !mover), start)
    });
    match answers {
        Some((false, start)) => rules.start = start,
        Some((true, _)) => {
            let message = format!("{} is in check in the start position, and not to move", !mover);
            cx.error(&fen.place, message, format!("{mover} could take a royal piece at once"));
        }
        None => {
            let message = "the start position has too many ways to capture to tell who is in check";
            cx.error(
                &fen.place,
                message,
                "start with fewer pieces in reach of a continued capture",
            );
        }
    }
}

/// Finds the kinds whose unmoved pieces the declared FEN does not list. The variant's other FENs will
/// be written in the same way, and must not cost them their first moves.
fn derive_presumed(cx: &Context<'_>, fen: &Text, rules: &mut Rules) {
    let Ok((listed, _)) = read_setup(&rules.description, &fen.text, Reading::Lenient) else {
        return;
    };
    let unlisted = rules.start.unmoved - listed.unmoved - rules.start.castling;
    for piece in cx.pieces() {
        let is_unlisted = !(start_squares(rules, piece) & unlisted).is_empty();
        describe(rules, piece, |info| info.presumed_unmoved |= info.tracked && is_unlisted);
    }
}

/// Whether the declared FEN lists an unmoved royal piece by its file. The variant's other FENs follow it.
fn names_king_by_file(cx: &Context<'_>, rules: &Rules) -> bool {
    let field = castling_field(cx).unwrap_or_default().to_ascii_lowercase();
    let mut royals = rules.start.pieces().filter(|&(_, piece)| rules.description.is_royal(piece));
    !field.contains('k')
        && royals.any(|(square, _)| field.contains(char::from(b'a' + square.file())))
}

/// A FEN that was copied from another game often has `KQkq`, though nothing here castles. It is read
/// without them, and so are the variant's other FENs, which will be written the same way.
fn read_start(cx: &Context<'_>, fen: &Text, rules: &mut Rules) -> Result<Setup, FenError> {
    let description = &mut rules.description;
    match read_setup(description, &fen.text, Reading::Start) {
        Err(FenError::Unplayable(error)) if error.field() == FenField::Castling => {}
        read => return Ok(read?.0),
    }
    description.has_idle_rights = true;
    let (setup, _) = read_setup(description, &fen.text, Reading::Start)?;
    // `no castling;` under an inherited start is no such habit.
    description.has_idle_rights = fen.place.inherited.is_none();
    let notice = Diagnostic::notice(&fen.place, "these castling rights have no castling rule");
    let help = "add `castle K e1 to g1 with R h1 to f1;` and the like, or write `-` for them";
    cx.report(notice.help(help));
    Ok(setup)
}
