//! Counts the tree of legal moves.

use core::hint::black_box;

use crate::Position;
use crate::backend::Backend;
use crate::moves::Buffer;

/// What perft does at its last ply.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Leaves {
    /// Counts sets of targets.
    #[default]
    Count,
    /// Writes every move to a list.
    List,
    /// Plays every move.
    Play,
}

/// The number of sequences of `depth` legal moves from `position`, on one thread and with no hash table.
///
/// ```
/// use betza::Position;
/// use betza_variants::Chess;
///
/// assert_eq!(betza::perft(&Position::<Chess>::start(), 3), 8902);
/// ```
#[must_use]
pub fn perft<V: Backend>(position: &Position<V>, depth: u32) -> u64 {
    descend(position, depth, &|leaf: &Position<V>| leaf.count_legal_moves())
}

pub(crate) fn perft_with<V: Backend>(position: &Position<V>, depth: u32, leaves: Leaves) -> u64 {
    match leaves {
        Leaves::Count => perft(position, depth),
        Leaves::List => {
            descend(position, depth, &|leaf: &Position<V>| {
                // A list that is returned and then hidden from the optimiser may be copied in full.
                let mut list = V::Buffer::new();
                leaf.select_into(V::ALL_MOVES, &mut list);
                black_box(&list).moves().len()
            })
        }
        Leaves::Play => descend(position, depth, &|leaf: &Position<V>| {
            let moves = leaf.legal_moves();
            for &mv in &moves {
                leaf.with_successor(mv, |next| _ = black_box(next));
            }
            moves.len()
        }),
    }
}

fn descend<V: Backend>(
    position: &Position<V>,
    depth: u32,
    last_ply: &impl Fn(&Position<V>) -> usize,
) -> u64 {
    if depth <= 1 {
        return if depth == 0 { 1 } else { last_ply(position) as u64 };
    }
    let mut nodes = 0;
    for &mv in &position.legal_moves() {
        nodes += position.with_successor(mv, |next| {
            if depth == 2 { last_ply(next) as u64 } else { descend(next, depth - 1, last_ply) }
        });
    }
    nodes
}
