//! Forced wins near the start.

use std::ops::ControlFlow;

use betza_engine::{AnyEngine, Limits, Score};
use betza_runtime::{AnyGame, AnyMove, Side};

use crate::interruption;
use crate::parallel::in_order;

/// The search of the start has so many times a game's nodes, and those of all first moves together as many again.
const EFFORT: u64 = 1000;
/// The most first moves that are searched.
const MAX_FIRST_MOVES: usize = 200;

/// A win that nothing can prevent.
#[derive(Clone, Debug)]
pub struct ForcedWin {
    /// The first move that allows it; `None` if the start does.
    pub after: Option<AnyMove>,
    /// Who wins.
    pub winner: Side,
    /// In so many of its moves, or fewer.
    pub moves: u32,
    /// The play that the search expects, from the start.
    pub line: Vec<AnyMove>,
}

/// That of the start if there is one, and else those after each first move.
pub(super) fn find(
    new_engine: &(dyn Fn() -> AnyEngine + Sync),
    nodes: u64,
    threads: usize,
    tell: &mut dyn FnMut(),
) -> Vec<ForcedWin> {
    let start = AnyGame::new(new_engine().variant().start_position());
    let mut firsts = start.legal_moves();
    firsts.sort();
    firsts.truncate(MAX_FIRST_MOVES);
    let search = |engine: &mut AnyEngine, number: u64| {
        let after = (number as usize).checked_sub(1).map(|index| firsts[index].clone());
        let (mut game, shares) =
            (start.clone(), if after.is_some() { firsts.len() as u64 } else { 1 });
        after.iter().for_each(|mv| game.play_unchecked(mv));
        engine.forget();
        let limits = Limits::nodes(nodes.saturating_mul(EFFORT) / shares);
        let found = engine.search(&game, &interruption::heeded_by(limits), |_| {})?;
        let (Score::Mate(moves), side) = (found.score, game.position().side_to_move()) else {
            return None;
        };
        let line = [game.moves(), &found.line].concat();
        Some(ForcedWin {
            after,
            winner: if moves > 0 { side } else { !side },
            moves: moves.unsigned_abs(),
            line,
        })
    };
    let mut wins: Vec<ForcedWin> = Vec::new();
    in_order((threads, 1 + firsts.len() as u64), new_engine, search, |win| {
        wins.extend(win);
        tell();
        if wins.first().is_some_and(|it| it.after.is_none()) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    });
    wins
}
