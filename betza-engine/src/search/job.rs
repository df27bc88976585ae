//! One search, with all that it needs to outlive the call that began it.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use betza_runtime::__private::interruptible;
use betza_runtime::{AnyGame, AnyMove, AnyPosition};

use super::Instant;
use super::memory::{Memory, Requirements};
use super::root::{Finding, Root};
use super::shared::Shared;
use super::worker::Worker;
use crate::limits::Limits;

/// A search thread's stack. Only what it touches takes memory.
pub const STACK_BYTES: usize = 16 << 20;
/// The most plies of the game that are searched for repetitions.
pub(crate) const REMEMBERED_PLIES: usize = 400;

pub(super) struct Job {
    /// The last positions of the game. The root is the last of all.
    positions: Vec<AnyPosition>,
    pub limits: Limits,
    requirements: Requirements,
    pub started: Instant,
    pub is_over: Arc<AtomicBool>,
}

impl Job {
    pub fn new(game: &AnyGame, limits: &Limits, requirements: Requirements) -> Job {
        let (started, positions) = (Instant::now(), game.positions());
        let positions = positions[positions.len().saturating_sub(REMEMBERED_PLIES)..].to_vec();
        Job { positions, limits: limits.clone(), requirements, started, is_over: Arc::default() }
    }

    pub fn position(&self) -> &AnyPosition {
        &self.positions[self.positions.len() - 1]
    }

    pub fn run(&self, memory: Option<Memory>, tell: &mut dyn FnMut(Finding<AnyMove>)) -> Memory {
        let mut memory = self.requirements.meet(memory);
        interruptible(&self.is_over, || self.search(&mut memory, tell));
        memory
    }

    /// Lazy SMP: all threads search the same tree, and help each other through the table alone.
    fn search(&self, memory: &mut Memory, tell: &mut dyn FnMut(Finding<AnyMove>)) {
        let Memory { stack, table, histories, .. } = memory;
        table.begin_search();
        let shared =
            &Shared::new(table, &self.positions, &self.limits, self.started, &self.is_over);
        let (stack, (history, others)) = (&**stack, histories.split_at_mut(1));
        let Some(mut main) = Root::new(Worker::new(shared, stack.fork(), &mut history[0])) else {
            return tell(Finding::Final(None));
        };
        thread::scope(|scope| {
            let _stop_on_drop = StopOnDrop(self.is_over.clone());
            for (number, history) in (1..=shared.most_helpers()).zip(others) {
                let assist = move || {
                    let worker = Worker::new(shared, stack.fork(), history);
                    interruptible(&self.is_over, || Root::assist(worker, number))
                };
                // If the system refuses a thread, the others do without it.
                let _ = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, assist);
            }
            main.deepen(self.requirements.options, tell);
        });
    }
}

/// Ends a search's threads when it is dropped, even if a user's code has panicked.
pub(super) struct StopOnDrop(pub Arc<AtomicBool>);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}
