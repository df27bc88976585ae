//! A progress bar that shows only on a terminal, and only once the work has run for a while.

use std::sync::Once;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const PATIENCE: Duration = Duration::from_secs(1);
const STEPS: u64 = 1000;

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
        Progress::styled(
            total,
            match total {
                Some(_) => "{wide_bar} {percent:>3}%, about {eta} left",
                None => "{spinner} {bytes} read",
            },
        )
    }

    /// One that is [told](Progress::show) how far the work is.
    pub fn with_message() -> Progress {
        Progress::styled(Some(STEPS), "{bar:24} {percent:>3}%  {wide_msg}")
    }

    /// Shows that this `share` of the work is done, and what goes on.
    pub fn show(&self, share: f64, message: String) {
        self.bar.set_message(message);
        self.advance(((share.min(1.0) * STEPS as f64) as u64).saturating_sub(self.bar.position()));
    }

    fn styled(total: Option<u64>, template: &str) -> Progress {
        let style = ProgressStyle::with_template(template);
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
