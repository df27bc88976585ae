//! A compiled variant against the same rules loaded.

use betza::__private::AsErased;
use betza::{AnyMove, AnyPosition, AnyVariant, LoadedVariant};

use crate::probe::sample;

/// Panics unless `loaded` has the same FEN, hash, moves and packed moves in the position `compiled`.
pub fn assert_twins(compiled: &AnyPosition, loaded: &LoadedVariant) {
    assert!(compiled.description() == loaded.description(), "the descriptions differ");
    let mut twin = loaded.start_position();
    twin.erased_mut().load(&compiled.erased().setup());
    let state = |it: &AnyPosition| (it.to_string(), it.zobrist(), it.is_check(), it.outcome());
    assert_eq!(state(&twin), state(compiled), "the loaded position");
    let moves = sorted_moves(compiled);
    assert_eq!(sorted_moves(&twin), moves, "the loaded moves");
    for mv in sample(&moves) {
        let played = |position: &AnyPosition| {
            let mut next = position.clone();
            next.play_unchecked(mv);
            (position.pack(mv), next.zobrist(), next.halfmove_clock())
        };
        assert_eq!(played(&twin), played(compiled), "the loaded {mv:?}");
    }
}

fn sorted_moves(position: &AnyPosition) -> Vec<AnyMove> {
    let mut moves = position.legal_moves();
    moves.sort();
    moves
}
