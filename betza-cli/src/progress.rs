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
        let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%, about {eta} left");
        let bar = ProgressBar::with_draw_target(Some(total), ProgressDrawTarget::hidden());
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
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
