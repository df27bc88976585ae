//! Hashes and packed moves, which users store. The rows of `tests/data/frozen.tsv` record what the first
//! release gave: add rows, but never change one.

use betza::AnyVariant;

use crate::both_forms;

/// The position's hash and the packed move, as the table has them.
fn numbers(variant: &dyn AnyVariant, fen: &str, text: &str) -> String {
    let position = variant.parse_fen(fen).unwrap();
    let packed = position.pack(&position.parse_move(text).unwrap()).unwrap();
    format!("{:016x} {packed:08x}", position.zobrist())
}

#[test]
fn stored_numbers_keep_their_meaning() {
    let table = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/frozen.tsv");
    let mut changed = String::new();
    for row in std::fs::read_to_string(table).unwrap().lines().skip(1) {
        let [variant, fen, text, stored] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("a row has four columns: {row}");
        };
        for found in both_forms(variant).map(|variant| numbers(variant, fen, text)) {
            if found != stored {
                changed += &format!("{row} is now {found}\n");
            }
        }
    }
    assert!(changed.is_empty(), "\n{changed}");
}
