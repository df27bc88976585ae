//! Keeps the time of a search that runs on another thread, and the best line that it has told of.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::Instant;
use super::job::{Job, StopOnDrop};
use super::root::Finding;
use crate::analysis::Analysis;

/// How long a search that should end is waited for. It is less than a GUI's usual overhead for a move.
const GRACE: Duration = Duration::from_millis(8);
/// The time between two looks at a flag.
const TICK: Duration = Duration::from_millis(2);

pub(super) struct Watch<M> {
    started: Instant,
    /// The time since `started` after which nothing more is waited for.
    cutoff: Duration,
    stop: Option<Arc<AtomicBool>>,
    best: Option<Analysis<M>>,
    /// Whether `best` is the search's last word.
    is_final: bool,
    _stop_on_drop: StopOnDrop,
}

impl<M> Watch<M> {
    pub fn new(job: &Job) -> Watch<M> {
        Watch {
            started: job.started,
            cutoff: job.limits.deadline().unwrap_or(Duration::MAX).saturating_add(GRACE),
            stop: job.limits.stop.clone(),
            best: None,
            is_final: false,
            _stop_on_drop: StopOnDrop(job.is_over.clone()),
        }
    }

    /// The time until the next look at the limits; `None` if they have run out.
    fn patience(&mut self) -> Option<Duration> {
        let elapsed = self.started.elapsed();
        if self.is_final || self.stop.as_ref().is_some_and(|stop| stop.load(Relaxed)) {
            self.cutoff = self.cutoff.min(elapsed + GRACE);
        }
        self.cutoff.checked_sub(elapsed).map(|left| left.min(TICK))
    }

    /// Whether `is_ready` comes true in time.
    pub fn wait_until(&mut self, is_ready: impl Fn() -> bool) -> bool {
        while !is_ready() {
            let Some(patience) = self.patience() else { return false };
            thread::sleep(patience);
        }
        true
    }

    /// Passes the search's lines on to `progress`. Returns whether its thread has ended in time.
    pub fn follow(
        &mut self,
        findings: &Receiver<Finding<M>>,
        progress: &mut dyn FnMut(&Analysis<M>),
    ) -> bool {
        while let Some(patience) = self.patience() {
            match findings.recv_timeout(patience) {
                Ok(Finding::Provisional(line)) => self.best = Some(line),
                Ok(Finding::Line(line)) => {
                    progress(&line);
                    if line.rank == 1 {
                        self.best = Some(line);
                    }
                }
                Ok(Finding::Final(line)) => (self.best, self.is_final) = (line, true),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return true,
            }
        }
        false
    }

    /// The best line. If the search has not told of any, it is the one that `guess` gives.
    pub fn conclude(
        self,
        progress: &mut dyn FnMut(&Analysis<M>),
        guess: impl FnOnce() -> Option<Analysis<M>>,
    ) -> Option<Analysis<M>> {
        if self.is_final {
            return self.best;
        }
        let best = Analysis { time: self.started.elapsed(), ..self.best.or_else(guess)? };
        progress(&best);
        Some(best)
    }
}
