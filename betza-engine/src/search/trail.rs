//! The positions of the game and of the present line, as far as repetitions need them.

use betza_runtime::{AnyPosition, Side};

use crate::board::{MAX_PLY, Node};

/// What a repetition is judged by.
#[derive(Clone, Copy, Default)]
struct Footprint {
    hash: u64,
    /// The side to move, if it begins its turn and is not in check.
    unchecked: Option<Side>,
    /// The plies since a null move or the start of the game.
    ancestors: usize,
}

pub(super) struct Repetition {
    /// How often the position has come up, this time included.
    pub count: usize,
    /// Whether it last came up at the root or after it.
    pub is_since_root: bool,
    /// By side: whether it has checked in every turn since the first time.
    pub always_checked: [bool; 2],
}

pub(super) struct Trail {
    footprints: Vec<Footprint>,
    /// The index of the root.
    root: usize,
    /// The fewest plies until the same side is to move.
    stride: usize,
}

impl Trail {
    /// The root is the last of `positions`.
    pub fn new(positions: &[AnyPosition]) -> Trail {
        let footprint = |(ancestors, position): (usize, &AnyPosition)| Footprint {
            hash: position.zobrist(),
            unchecked: Some(position.side_to_move())
                .filter(|_| position.moves_made() == 0 && !position.is_check()),
            ancestors,
        };
        let mut footprints: Vec<Footprint> = positions.iter().enumerate().map(footprint).collect();
        footprints.resize(positions.len() + MAX_PLY, Footprint::default());
        let stride = if positions[0].description().has_long_turns() { 1 } else { 2 };
        Trail { footprints, root: positions.len() - 1, stride }
    }

    /// Puts `node` at `ply`. Unless it `follows_move`, it follows a null move, and repeats nothing.
    pub fn enter(&mut self, ply: usize, node: &Node, follows_move: bool) {
        let here = self.root + ply;
        let ancestors = if follows_move { self.footprints[here - 1].ancestors + 1 } else { 0 };
        let unchecked = Some(node.side).filter(|_| !node.is_mid_turn && !node.in_check);
        self.footprints[here] = Footprint { hash: node.hash, unchecked, ancestors };
    }

    /// `None` unless `node`, which is at `ply`, has come up in the `window` plies before.
    pub fn repetition(&self, ply: usize, node: &Node, window: usize) -> Option<Repetition> {
        let (here, footprints) = (self.root + ply, &self.footprints);
        let earliest = here - window.min(footprints[here].ancestors);
        let same_side =
            std::iter::successors(here.checked_sub(2), |at| at.checked_sub(self.stride))
                .take_while(|&at| at >= earliest);
        let mut earlier = same_side.filter(|&at| footprints[at].hash == node.hash);
        let latest = earlier.next()?;
        let (count, first) = earlier.fold((2, latest), |(count, _), at| (count + 1, at));
        let since = &footprints[first + 1..=here];
        let always_checked =
            Side::BOTH.map(|side| since.iter().all(|it| it.unchecked != Some(!side)));
        Some(Repetition { count, is_since_root: latest >= self.root, always_checked })
    }
}
