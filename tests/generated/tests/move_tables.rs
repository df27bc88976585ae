//! Every row of the tables in `data`, through generated code.

use betza::AnyMove;

include!(concat!(env!("OUT_DIR"), "/move_tables.rs"));

#[test]
fn chained_specs_have_the_listed_moves() {
    check_table("chained", include_str!("../data/chained.tsv"));
}

#[test]
fn xbetza_specs_have_the_listed_moves() {
    check_table("xbetza", include_str!("../data/xbetza.tsv"));
}

fn check_table(table: &str, text: &str) {
    for row in text.lines().skip(1) {
        let [_, spec, side, board, moves] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("a row has five columns: {row}");
        };
        let &(_, _, variant, id) =
            SPECS.iter().find(|entry| (entry.0, entry.1) == (table, spec)).expect("it is declared");
        let board = board.replace('X', id).replace('x', &id.to_lowercase());
        let position =
            variant.parse_fen(&format!("{board} {side}")).expect("the board is playable");
        let mut found: Vec<_> = position.legal_moves().iter().map(spell).collect();
        let mut expected: Vec<_> = moves.split_whitespace().map(in_order).collect();
        found.sort();
        expected.sort();
        assert_eq!(found, expected, "{row}");
    }
}

/// The destination, then the squares of the pieces taken elsewhere.
fn spell(mv: &AnyMove) -> String {
    let victims: String = mv.side_captures().iter().map(|square| format!("/{square}")).collect();
    in_order(&format!("{}{victims}", mv.to()))
}

fn in_order(mv: &str) -> String {
    let mut squares: Vec<_> = mv.split('/').collect();
    squares[1..].sort_unstable();
    squares.join("/")
}
