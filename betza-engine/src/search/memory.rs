//! What lasts from one search to the next.

use std::sync::Arc;

use super::history::History;
use super::table::Table;
use crate::board::PositionStack;
use crate::limits::Options;

pub(super) struct Memory {
    /// Each thread forks its own from it.
    pub stack: Box<dyn PositionStack>,
    pub table: Table,
    hash_megabytes: usize,
    /// One for each thread.
    pub histories: Vec<History>,
}

impl Memory {
    pub fn forget(&mut self) {
        self.table.clear();
        self.histories.iter_mut().for_each(History::clear);
    }
}

/// What a search needs of its [`Memory`].
#[derive(Clone)]
pub(crate) struct Requirements {
    /// Derives the evaluation, which takes a while.
    pub new_stack: Arc<dyn Fn() -> Box<dyn PositionStack> + Send + Sync>,
    pub options: Options,
}

impl Requirements {
    /// `memory`, with whatever it lacks.
    pub(super) fn meet(&self, memory: Option<Memory>) -> Memory {
        let mut memory = memory.unwrap_or_else(|| Memory {
            stack: (self.new_stack)(),
            table: Table::new(0),
            hash_megabytes: 0,
            histories: Vec::new(),
        });
        // The old tables go first, so that they never take memory together with the new.
        if memory.hash_megabytes != self.options.hash_megabytes {
            memory.hash_megabytes = self.options.hash_megabytes;
            memory.table = Table::new(0);
            memory.table = Table::new(memory.hash_megabytes);
        }
        let threads = self.options.threads.clamp(1, Options::MAX_THREADS);
        if memory.histories.len() != threads {
            memory.histories.clear();
            memory.histories.resize_with(threads, || History::new(threads));
        }
        memory
    }
}
