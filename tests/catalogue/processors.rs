//! Every path that this processor has, against the portable one.

use std::sync::{Mutex, PoisonError};

use betza::{AnyPosition, Side};

use crate::both_forms;

/// Calls `test` with the name of each path, the portable one first. The whole process takes that path.
pub fn on_every_path(test: impl FnMut(&str)) {
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    betza::__private::on_every_cpu(test);
}

/// The moves in their order, and some attackers, along a seeded random game.
fn observations(mut position: AnyPosition) -> Vec<String> {
    let (mut rng, mut seen) = (fastrand::Rng::with_seed(7), Vec::new());
    let squares = Vec::from_iter(position.description().squares());
    for _ in 0..60 {
        let (moves, square) = (position.legal_moves(), squares[rng.usize(..squares.len())]);
        let packed = Vec::from_iter(moves.iter().map(|mv| position.pack(mv)));
        let attackers = Side::BOTH.map(|by| position.attackers(square, by));
        seen.push(format!("{position}: {packed:?} {} {attackers:?}", position.count_legal_moves()));
        let Some(mv) = rng.choice(&moves) else { break };
        position.play(mv).unwrap();
    }
    seen
}

/// A seeded game is the same on every machine.
#[test]
fn every_path_gives_the_same_moves_in_the_same_order() {
    let mut portable = None;
    on_every_path(|path| {
        let forms = betza_variants::ALL.iter().flat_map(|it| both_forms(it.description().name()));
        let seen = Vec::from_iter(forms.flat_map(|form| observations(form.start_position())));
        for (seen, expected) in seen.iter().zip(portable.get_or_insert_with(|| seen.clone())) {
            assert_eq!(seen, expected, "on the {path} path");
        }
    });
}
