//! Perft on several threads.

use betza_runtime::{AnyPosition, Leaves, Notation};
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::failure::Failure;
use crate::progress::Progress;

pub(super) use betza_kit::MAX_DEPTH;

/// Room for a move list of the largest variant at every ply. Only what is used costs memory.
const STACK_BYTES: usize = 64 << 20;

/// Subtrees differ widely in size, so each thread needs many for all to finish together.
const SUBTREES_PER_THREAD: usize = 128;

/// A subtree shallower than this costs more to hand over than to count.
const MIN_SUBTREE_DEPTH: u32 = 2;

pub(super) struct Counter {
    pool: ThreadPool,
    leaves: Leaves,
}

impl Counter {
    pub fn new(threads: Option<usize>, leaves: Leaves) -> Result<Counter, Failure> {
        let builder = ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0));
        let pool = builder.stack_size(STACK_BYTES).build();
        let refuse = |error| Failure::BadInput(format!("cannot start the threads: {error}"));
        Ok(Counter { pool: pool.map_err(refuse)?, leaves })
    }

    pub fn threads(&self) -> usize {
        self.pool.current_num_threads()
    }

    pub fn count(&self, position: &AnyPosition, depth: u32) -> u64 {
        self.count_each(vec![position.clone()], depth)[0]
    }

    /// Each first move with its share of the count, sorted by its text.
    pub fn divide(
        &self,
        position: &AnyPosition,
        depth: u32,
        notation: Notation,
    ) -> Vec<(String, u64)> {
        let Some(rest) = depth.checked_sub(1) else { return Vec::new() };
        let texts = position.legal_moves().into_iter().map(|mv| position.write_move(&mv, notation));
        let mut branches: Vec<_> = texts.zip(self.count_each(children(position), rest)).collect();
        branches.sort();
        branches
    }

    fn count_each(&self, roots: Vec<AnyPosition>, mut depth: u32) -> Vec<u64> {
        let mut counts = vec![0; roots.len()];
        let mut subtrees: Vec<(usize, AnyPosition)> = roots.into_iter().enumerate().collect();
        while depth > MIN_SUBTREE_DEPTH && subtrees.len() < SUBTREES_PER_THREAD * self.threads() {
            let split =
                |(root, position)| children(&position).into_iter().map(move |it| (root, it));
            subtrees = subtrees.into_iter().flat_map(split).collect();
            depth -= 1;
        }
        let progress = Progress::new(subtrees.len() as u64);
        let count = |(root, position): &(usize, AnyPosition)| {
            let nodes = position.perft(depth, self.leaves);
            progress.advance(1);
            (*root, nodes)
        };
        let shares: Vec<_> =
            self.pool.install(|| subtrees.par_iter().with_max_len(1).map(count).collect());
        shares.into_iter().for_each(|(root, nodes)| counts[root] += nodes);
        counts
    }
}

/// The position after each legal move, in the order of the moves.
fn children(position: &AnyPosition) -> Vec<AnyPosition> {
    let child = |mv| {
        let mut child = position.clone();
        child.play_unchecked(mv);
        child
    };
    position.legal_moves().iter().map(child).collect()
}
