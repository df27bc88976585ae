//! The declaration language: its errors, what it derives, extension, and the catalogue's table.

mod catalogue;
mod dead_material;
mod derived;
mod errors;
mod expansion;
mod extension;
mod idle_rules;
mod inheritance;
mod meetings;
mod oddities;
mod pairs;
mod property;
mod surroundings;

use betza_compiler::rules::{PieceRules, Rules};
use renamed::__private::SidedInfo;
use renamed::{Kind, Region, Side};

/// The rules of the last of `declarations`.
fn rules(declarations: &str) -> Rules {
    let text = format!("variant! {{ {declarations} }}");
    let variants = betza_compiler::read_rules(&text, betza_variants::SOURCES);
    variants.unwrap_or_else(|errors| panic!("{errors}")).pop().unwrap().1
}

/// The reports on `declarations`, which must have an error.
fn error_of(declarations: &str) -> String {
    let text = format!("variant! {{ {declarations} }}");
    betza_compiler::read_rules(&text, betza_variants::SOURCES).unwrap_err()
}

/// The rules of chess with `statements` added.
fn chess(statements: &str) -> Rules {
    rules(&format!("Test: Chess {{ {statements} }}"))
}

/// The piece that FEN writes as `id`.
fn piece(rules: &Rules, id: &str) -> (Side, Kind) {
    let side = if id.contains(char::is_lowercase) { Side::Black } else { Side::White };
    let index = rules.description.pieces.iter().position(|it| it.id.eq_ignore_ascii_case(id));
    (side, Kind(index.unwrap() as u8))
}

fn info<'a>(rules: &'a Rules, id: &str) -> &'a SidedInfo {
    let (side, kind) = piece(rules, id);
    rules.description.sided(side, kind).unwrap()
}

fn own<'a>(rules: &'a Rules, id: &str) -> &'a PieceRules {
    let (side, kind) = piece(rules, id);
    rules.piece(side, kind)
}

fn ids(rules: &Rules, kinds: impl IntoIterator<Item = Kind>) -> String {
    kinds.into_iter().map(|kind| &*rules.description.pieces[kind.index()].id).collect()
}

fn squares(names: &str) -> Region {
    names.split_whitespace().map(|name| name.parse().unwrap()).collect()
}

/// Those ranks of the board, counted from 1.
fn ranks(rules: &Rules, numbers: impl std::ops::RangeBounds<u8>) -> Region {
    rules.description.squares().filter(|square| numbers.contains(&(square.rank() + 1))).collect()
}
