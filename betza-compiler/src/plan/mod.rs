//! Decides how checked rules become code: classifies each path by what it does, shares work between
//! pieces, and computes the tables.

pub mod board;
mod bound;
pub mod chain;
mod footprint;
pub mod lanes;
mod legality;
mod offsets;
pub mod piece;
pub mod route;
pub mod shape;
mod special;
pub mod tables;
pub mod threat;
pub mod walk;

use betza_runtime::{Piece, Side};

use crate::rules::Rules;
use board::Board;
use piece::PiecePlan;
use special::Special;
use tables::Tables;
use threat::Threats;

/// Everything that the emitter needs.
pub struct Plan<'a> {
    pub rules: &'a Rules,
    pub board: Board,
    pub tables: Tables,
    /// Each kind of each side that has it, White's first.
    pub pieces: Vec<PiecePlan>,
    pub threats: Threats,
    pub special: Special,
}

impl<'a> Plan<'a> {
    pub fn new(rules: &'a Rules) -> Plan<'a> {
        let description = &rules.description;
        let board = Board { files: description.files, ranks: description.ranks };
        let mut tables = Tables::default();
        let mut pieces = Vec::new();
        for side in Side::BOTH {
            for kind in description.kinds() {
                if let Some(info) = description.sided(side, kind) {
                    pieces.push(piece::plan(
                        rules,
                        board,
                        &mut tables,
                        Piece { side, kind },
                        snake_case(&info.name),
                    ));
                }
            }
        }
        let threats = threat::plan(rules, board, &mut tables, &pieces);
        let special = special::plan(rules, board, &mut tables, &pieces);
        Plan { rules, board, tables, pieces, threats, special }
    }

    pub fn pieces_of(&self, side: Side) -> impl Iterator<Item = &PiecePlan> {
        self.pieces.iter().filter(move |plan| plan.piece.side == side)
    }

    /// If some move has side effects: the most pieces that one can put down.
    pub fn most_carried(&self) -> Option<usize> {
        let paths = self.pieces.iter().flat_map(|plan| &plan.paths.walks).map(|(_, path)| path);
        let carried =
            paths.filter(|path| walk::has_side_effects(path)).map(walk::most_carried).max();
        carried.or(self
            .pieces
            .iter()
            .any(|it| self.rules.piece(it.piece.side, it.piece.kind).continues_capturing)
            .then_some(0))
    }
}

/// A declared name as part of a Rust name.
fn snake_case(name: &str) -> String {
    let (mut snake, mut after_lower) = (String::new(), false);
    for letter in name.chars() {
        if letter.is_ascii_uppercase() && after_lower {
            snake.push('_');
        }
        after_lower = letter.is_ascii_lowercase();
        snake.push(if letter.is_ascii_alphanumeric() { letter.to_ascii_lowercase() } else { '_' });
    }
    if snake.starts_with(|first: char| first.is_ascii_lowercase()) {
        snake
    } else {
        format!("piece_{snake}")
    }
}
