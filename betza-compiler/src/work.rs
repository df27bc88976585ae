//! A limit on the work that a stranger's text can cause.
//!
//! Work is counted, not timed, so that a text gets the same answer on every machine and in every build.
//! The loops that can run long count their steps here, and end early once there are none left. What they
//! then give is incomplete, and is thrown away.

use std::cell::Cell;

/// The steps of one job. A step takes up to about a nanosecond in an optimised build.
const LIMIT: u64 = 1_000_000_000;

thread_local! {
    static LEFT: Cell<u64> = const { Cell::new(u64::MAX) };
}

/// The count of the work on this thread. There is no limit outside [`Work::limited`].
pub struct Work;

impl Work {
    /// What `job` gives, unless it runs out of steps. Inside another job, its steps count for both.
    pub fn limited<T>(job: impl FnOnce() -> T) -> Option<T> {
        let spare = LEFT.get().saturating_sub(LIMIT);
        LEFT.set(LEFT.get() - spare);
        let result = job();
        let left = LEFT.replace(LEFT.get() + spare);
        (left > 0).then_some(result)
    }

    /// Whether the job has run out of steps.
    #[must_use]
    pub fn is_spent() -> bool {
        LEFT.get() == 0
    }

    /// Counts `steps`, and tells whether the job may go on.
    pub(crate) fn spend(steps: usize) -> bool {
        LEFT.set(LEFT.get().saturating_sub(steps as u64));
        !Work::is_spent()
    }
}
