//! What a search finds.

use std::fmt;
use std::time::Duration;

use betza_runtime::{AnyMove, AnyPosition};

/// How good a position is for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Score {
    /// An estimate, in which a chess pawn is about 100.
    Centipawns(i32),
    /// A forced win in this many turns, by checkmate or any other rule; if negative, a forced loss.
    Mate(i32),
}

/// Displays as `+0.35`, `#3` or `#-2`.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Score::Centipawns(score) => write!(f, "{:+.2}", f64::from(score) / 100.0),
            Score::Mate(moves) => write!(f, "#{moves}"),
        }
    }
}

/// A line of best play, in moves of type `M`, and what it took to find it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis<M> {
    /// The moves, of which there is at least one.
    pub line: Vec<M>,
    /// Where they lead.
    pub score: Score,
    /// 1 for the best line, 2 for the next best, and so on.
    pub rank: usize,
    /// The plies of the iteration that found the line; 0 if the search ended before any move had a score.
    pub depth: u32,
    /// The most plies of any line searched.
    pub selective_depth: u32,
    /// The positions searched by all threads.
    pub nodes: u64,
    /// The time since the search began.
    pub time: Duration,
}

impl<M> Analysis<M> {
    /// The first move of the line.
    #[must_use]
    pub fn best_move(&self) -> &M {
        &self.line[0]
    }

    /// A line of one move that nothing is known of.
    pub(crate) fn unsearched(mv: M, score: Score) -> Analysis<M> {
        let (line, time) = (vec![mv], Duration::ZERO);
        Analysis { line, score, rank: 1, depth: 0, selective_depth: 0, nodes: 0, time }
    }

    pub(crate) fn with_line<N>(&self, line: Vec<N>) -> Analysis<N> {
        let Analysis { score, rank, depth, selective_depth, nodes, time, .. } = *self;
        Analysis { line, score, rank, depth, selective_depth, nodes, time }
    }
}

impl Analysis<AnyMove> {
    /// The same with each move converted, given the position before it. The line starts in `root`.
    pub(crate) fn converted<M>(
        &self,
        root: &AnyPosition,
        convert: fn(&AnyPosition, &AnyMove) -> M,
    ) -> Analysis<M> {
        let mut position = root.clone();
        let play = |mv: &AnyMove| {
            let converted = convert(&position, mv);
            position.play_unchecked(mv);
            converted
        };
        self.with_line(self.line.iter().map(play).collect())
    }
}
