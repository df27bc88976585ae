//! Long calls, during which other threads run and Ctrl-C is heeded.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, LazyLock, mpsc};
use std::time::Duration;
use std::{panic, thread};

use betza::__private::interruptible;
use pyo3::prelude::*;

/// The time between two looks at the signals.
const TICK: Duration = Duration::from_millis(20);
/// As that of a search's own threads. Only what is touched takes memory.
const STACK_BYTES: usize = 16 << 20;

/// What `job` gives on a thread of its own. If a signal's handler raises, the job's flag is set.
pub(crate) fn patiently<T: Send>(
    py: Python<'_>,
    job: impl FnOnce(&Arc<AtomicBool>) -> T + Send,
) -> PyResult<T> {
    let stop = &Arc::new(AtomicBool::new(false));
    py.detach(|| {
        thread::scope(|scope| {
            let (running, ended) = mpsc::channel::<()>();
            let work = move || (job(stop), drop(running)).0;
            let worker =
                thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work)?;
            while ended.recv_timeout(TICK) == Err(mpsc::RecvTimeoutError::Timeout) {
                Python::attach(|py| py.check_signals())
                    .inspect_err(|_| stop.store(true, Relaxed))?;
            }
            Ok(worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
        })
    })
}

/// What `job` gives: at once, or [`patiently`] if it turns out to list very many moves.
pub(crate) fn heedfully<T: Send>(py: Python<'_>, job: impl Fn() -> T + Sync) -> PyResult<T> {
    static SET: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(AtomicBool::new(true)));
    if let Some(quick) = interruptible(&SET, &job) {
        return Ok(quick);
    }
    let slow = patiently(py, |stop| interruptible(stop, &job))?;
    Ok(slow.expect("only a signal that raises sets the flag"))
}
