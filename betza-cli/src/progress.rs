//! A progress bar that shows only on a terminal, and only once the work has run for a while.

use std::sync::Once;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const PATIENCE: Duration = Duration::from_secs(1);

/// It is cleared when dropped.
pub(crate) struct Progress {
    bar: ProgressBar,
    shown: Once,
}

impl Progress {
    pub fn new(total: u64) -> Progress {
        Progress::of_bytes(Some(total))
    }

    /// Without a total, it shows how many bytes are done.
    pub fn of_bytes(total: Option<u64>) -> Progress {
        let style = ProgressStyle::with_template(match total {
            Some(_) => "{wide_bar} {percent:>3}%, about {eta} left",
            None => "{spinner} {bytes} read",
        });
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden());
        bar.set_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
        Progress { bar, shown: Once::new() }
    }

    /// Counts `amount` of the total as done.
    pub fn advance(&self, amount: u64) {
        if !self.shown.is_completed() && self.bar.elapsed() > PATIENCE {
            // This target draws nothing unless standard error is a terminal.
            self.shown.call_once(|| self.bar.set_draw_target(ProgressDrawTarget::stderr()));
        }
        self.bar.inc(amount);
    }

    /// Hides the bar while `write` prints to the terminal.
    pub fn suspend<T>(&self, write: impl FnOnce() -> T) -> T {
        self.bar.suspend(write)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
