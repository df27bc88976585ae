//! Dead positions. The answers are those of python-chess or pyffish, except where a comment says why.

use betza::{AnyGame, Reason, find_variant};

/// The variant, the board, and whether the position is dead.
const POSITIONS: &[(&str, &str, bool)] = &[
    ("atomic", "8/8/5k2/8/8/2N5/1N6/K7", true),
    ("atomic", "8/8/5k2/8/8/2N5/1n6/K7", false),
    ("atomic", "8/8/5k2/8/8/1NN5/1N6/K7", false),
    ("atomic", "8/8/4k3/8/8/8/1Bb5/K7", true),
    ("atomic", "8/8/4k3/8/8/8/1B1b4/K7", false),
    // Bishops on one shade never cover the squares beside the king.
    ("atomic", "8/8/4k3/8/8/8/1B1B4/K7", true),
    // Black's own bishops can wall its king in, on h8.
    ("atomic", "8/8/4k3/8/8/8/1Bb1b3/K7", false),
    ("antichess", "8/8/4b3/8/8/8/1B6/8", true),
    ("antichess", "8/8/2b1b3/8/8/8/1B1B4/8", true),
    ("antichess", "8/8/3b4/8/8/8/1B6/8", false),
    ("antichess", "8/8/4b3/8/8/8/1BB5/8", false),
    ("crazyhouse", "7k/8/8/8/8/8/8/K7[N]", true),
    ("crazyhouse", "7k/8/8/8/N7/8/8/K7[n]", false),
    ("crazyhouse", "7k/8/8/8/N~7/8/8/K7[]", false),
    ("makruk", "8/8/2k5/8/8/4N3/8/4K3", true),
    ("makruk", "7k/8/8/8/P7/8/8/K7", true),
    ("makruk", "7k/8/8/8/M1m5/8/8/K7", true),
    ("makruk", "7k/8/8/8/Mm6/8/8/K7", false),
    ("makruk", "7k/8/8/8/S7/8/8/K7", false),
    ("xiangqi", "3k5/4a4/9/9/9/9/9/4B4/9/4K4", true),
    ("xiangqi", "3k5/4a4/9/9/9/C8/9/9/9/4K4", false),
    ("xiangqi", "3k5/9/9/9/9/P8/9/9/9/4K4", false),
    ("manchu", "3k5/4a4/9/9/9/9/9/4B4/9/4K4", true),
    ("minixiangqi", "2k4/7/7/7/7/7/3K3", true),
    // Two passes end the game, and Black then wins on points.
    ("janggi", "3k5/9/9/9/9/9/9/9/9/4K4", false),
    ("knightmate", "7k/8/8/8/8/8/8/K7", true),
    // The king on e5 and the bishop on g7 mate a royal knight on h8.
    ("knightmate", "7k/8/8/8/B7/8/8/K7", false),
    ("hoppelpoppel", "7k/8/8/8/N7/8/8/K7", true),
    ("newzealand", "7k/8/8/8/R7/8/8/K7", true),
    ("shako", "9k/10/10/10/10/10/E1B7/10/10/K9", true),
];

#[test]
fn only_positions_that_nobody_can_win_are_dead() {
    for &(name, board, is_dead) in POSITIONS {
        let variant = find_variant(betza_variants::ALL, name).unwrap();
        let outcome = AnyGame::new(variant.parse_fen(board).unwrap()).outcome();
        let expected = is_dead.then_some(Reason::DeadMaterial);
        assert_eq!(outcome.map(|outcome| outcome.reason), expected, "{name} {board}");
    }
}
