//! Hashes and packed moves, which users store. The rows of `tests/data/frozen.tsv` record what the first
//! release gave: add rows, but never change one.

use betza::{Position, Variant};
use betza_variants::{
    Chess, Chess960, ChuShogi, Crazyhouse, Janggi, Seirawan, Shogi, Terachess, ThreeCheck,
};

/// The position's hash and the packed move, as the table has them.
fn numbers<V: Variant>(fen: &str, text: &str) -> String {
    let position: Position<V> = fen.parse().unwrap();
    let packed = position.pack(position.parse_move(text).unwrap()).unwrap();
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
        let found = match variant {
            "3check" => numbers::<ThreeCheck>(fen, text),
            "chess" => numbers::<Chess>(fen, text),
            "chess960" => numbers::<Chess960>(fen, text),
            "chushogi" => numbers::<ChuShogi>(fen, text),
            "crazyhouse" => numbers::<Crazyhouse>(fen, text),
            "janggi" => numbers::<Janggi>(fen, text),
            "seirawan" => numbers::<Seirawan>(fen, text),
            "shogi" => numbers::<Shogi>(fen, text),
            "terachess" => numbers::<Terachess>(fen, text),
            _ => panic!("no type is listed for {variant}"),
        };
        if found != stored {
            changed += &format!("{row} is now {found}\n");
        }
    }
    assert!(changed.is_empty(), "\n{changed}");
}
