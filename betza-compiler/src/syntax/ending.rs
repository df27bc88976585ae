//! The parts of statements on how games end.

use betza_runtime::__private::{Directions, Figure, Payoff, Proviso};

use super::area::{area, located};
use super::cursor::Cursor;
use super::phrase::{half_points, side};
use super::piece::{ids, kinds};
use crate::syntax::declaration::{Subject, Value};

/// The most moves that a count may run to: twice as many plies and one more fit a byte.
const MAX_COUNT: u16 = 127;

/// `wins`, `loses for white`, `draws` or `counts points`.
pub(super) fn payoff(cursor: &mut Cursor<'_>) -> Option<Payoff> {
    let payoff = cursor.one_of(&[
        ("wins|win", Payoff::Wins),
        ("loses|lose", Payoff::Loses),
        ("draws|draw", Payoff::Draws),
        ("counts|count points", Payoff::Points),
        ("goes|go to more pieces", Payoff::MorePieces),
        ("goes|go to fewer pieces", Payoff::FewerPieces),
    ])?;
    if !matches!(payoff, Payoff::Wins | Payoff::Loses) || !cursor.takes("for") {
        return Some(payoff);
    }
    side(cursor).map(|side| Payoff::WinFor(if payoff == Payoff::Wins { side } else { !side }))
}

fn count(cursor: &mut Cursor<'_>, least: u16) -> Option<u8> {
    cursor.number("this count", least..=255).map(|count| count as u8)
}

/// The IDs after `phrase`, or none if that does not come next.
fn ids_after(cursor: &mut Cursor<'_>, phrase: &'static str) -> Option<Subject> {
    if cursor.takes(phrase) { ids(cursor).map(Subject::Named) } else { Some(Subject::NONE) }
}

/// `K reaching last rank wins if safe`, or `7 P reaching camp win or fewer if it is full`.
pub(super) fn goal(cursor: &mut Cursor<'_>) -> Option<Value> {
    let count = cursor.attempt(|cursor| count(cursor, 1)).unwrap_or(1);
    let kinds = kinds(cursor)?;
    cursor.words("reaching")?;
    let (area, payoff) = (area(cursor)?, payoff(cursor)?);
    let may_fill = count > 1 && cursor.takes("or fewer if it is full");
    let provisos = [
        ("unless black follows", Proviso::BlackMayFollow),
        ("if safe or it|they lasts|last a move", Proviso::SafeOrLasts),
        ("if safe", Proviso::Safe),
        ("if it|they lasts|last a move", Proviso::Lasts),
    ];
    let proviso = cursor.one_of(&provisos).unwrap_or(Proviso::None);
    Some(Value::Goal { kinds, area, count, may_fill, proviso, payoff })
}

/// `any of K Q loses`, or `K loses against 2`.
pub(super) fn extinction(cursor: &mut Cursor<'_>) -> Option<Value> {
    let each = cursor.takes("any of");
    let kinds = kinds(cursor)?;
    shortage(cursor, kinds, each, 0)
}

/// `2 K loses`, or `1 piece loses against 2 after a reply`.
pub(super) fn down_to(cursor: &mut Cursor<'_>) -> Option<Value> {
    let most = count(cursor, 1)?;
    let kinds = if cursor.takes("piece") { Subject::All } else { kinds(cursor)? };
    shortage(cursor, kinds, false, most)
}

fn shortage(cursor: &mut Cursor<'_>, kinds: Subject, each: bool, most: u8) -> Option<Value> {
    let payoff = payoff(cursor)?;
    let against = if cursor.takes("against") { count(cursor, 0)? } else { 0 };
    let reply = cursor.takes("after a reply");
    Some(Value::Extinction { kinds, each, most, against, reply, payoff })
}

/// `loses unless against P I not counting P L on last rank`.
pub(super) fn bare_king(cursor: &mut Cursor<'_>) -> Option<Value> {
    let (payoff, trifles) = (payoff(cursor)?, ids_after(cursor, "unless against")?);
    let stranded = ids_after(cursor, "not counting")?;
    let area = if stranded.names().is_empty() { None } else { Some(located(cursor)?) };
    Some(Value::BareKing { payoff, trifles, stranded, area })
}

/// `4 pieces in a row along ranks and files win`, `3 M on a line lose` or `4 P in a square win`.
pub(super) fn formation(cursor: &mut Cursor<'_>) -> Option<Value> {
    let start = cursor.position;
    cursor.skip_number()?;
    let kinds = kinds(cursor)?;
    let row: fn(u8) -> Figure<()> = Figure::Row;
    let figure = cursor.one_of(&[
        ("in a row", row),
        ("on a line", Figure::Line),
        ("in a square", Figure::Square),
    ])?;
    let is_square = matches!(figure(0), Figure::Square(_));
    let lines = if is_square { ALL_LINES } else { lines(cursor)? };
    let payoff = payoff(cursor)?;
    let count = cursor.number_at(start, "this count", 1..=if is_square { 256 } else { 16 })?;
    if is_square && count.isqrt().pow(2) != count {
        return cursor
            .refuse_at(start, "a square has 4, 9, 16 or more pieces: its side times itself");
    }
    let figure = figure(if is_square { count.isqrt() } else { count } as u8);
    Some(Value::Formation { kinds, figure, ends: Vec::new(), lines, payoff })
}

/// `P connecting file a to file i along ranks and files wins`.
pub(super) fn chain(cursor: &mut Cursor<'_>) -> Option<Value> {
    let kinds = kinds(cursor)?;
    cursor.words("connecting")?;
    let first = area(cursor)?;
    cursor.words("to")?;
    let (ends, lines) = (vec![first, area(cursor)?], lines(cursor)?);
    Some(Value::Formation {
        kinds,
        figure: Figure::Chain([[(); 2]; 2]),
        ends,
        lines,
        payoff: payoff(cursor)?,
    })
}

const ALL_LINES: Directions = Directions { ranks: true, files: true, diagonals: true };

/// `along ranks and files`, or nothing for all lines.
pub(super) fn lines(cursor: &mut Cursor<'_>) -> Option<Directions> {
    if !cursor.takes("along") {
        return Some(ALL_LINES);
    }
    let mut named = [false; 3];
    loop {
        named[cursor.one_of(&[("ranks", 0), ("files", 1), ("diagonals", 2)])?] = true;
        if !(cursor.takes_punct(',') | cursor.takes("and")) {
            let [ranks, files, diagonals] = named;
            return Some(Directions { ranks, files, diagonals });
        }
    }
}

/// `N R loses`, with `phrase` between the kinds and the result.
pub(super) fn judged(cursor: &mut Cursor<'_>, phrase: Option<&'static str>) -> Option<Value> {
    let kinds = Subject::Named(ids(cursor)?);
    phrase.map_or(Some(()), |phrase| cursor.words(phrase))?;
    Some(Value::Judged(kinds, payoff(cursor)?))
}

/// `loses except for K A`.
pub(super) fn with_exceptions(cursor: &mut Cursor<'_>) -> Option<Value> {
    let payoff = payoff(cursor)?;
    Some(Value::Judged(ids_after(cursor, "except for")?, payoff))
}

/// `without P with at most 3 pieces to 64`, or for a bare side
/// `without P from the number of pieces to 8 against 2 R or 64`.
pub(super) fn counting(cursor: &mut Cursor<'_>, is_bare: bool) -> Option<Value> {
    let (without, mut most_pieces) = (ids_after(cursor, "without")?, u8::MAX);
    if !is_bare && cursor.takes("with at most") {
        most_pieces = count(cursor, 2).filter(|_| cursor.takes("pieces"))?;
    }
    let from_pieces = is_bare && cursor.takes("from the number of pieces");
    cursor.words("to")?;
    let mut limits = Vec::new();
    while limits.is_empty() || cursor.takes("or") {
        let moves = cursor.number("this count", 1..=MAX_COUNT)? as u8;
        limits.push(match cursor.takes("against") {
            true => (
                moves,
                cursor.attempt(|it| count(it, 1)).unwrap_or(1),
                Subject::Named(ids(cursor)?),
            ),
            false => (moves, 0, Subject::NONE),
        });
    }
    Some(Value::Counting { limits, without, most_pieces, from_pieces })
}

/// `wins with 28 points and 10 pieces in camp`.
pub(super) fn impasse(cursor: &mut Cursor<'_>) -> Option<Value> {
    let payoff = payoff(cursor)?;
    cursor.words("with")?;
    let half_points = half_points(cursor)?;
    cursor.words("and")?;
    let pieces = count(cursor, 0).filter(|_| cursor.takes("pieces|piece"))?;
    Some(Value::Impasse { area: located(cursor)?, pieces, half_points, payoff })
}
