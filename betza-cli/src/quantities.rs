//! Times and numbers of threads, as options give them.

use std::num::NonZeroUsize;
use std::time::Duration;

/// More than a run can take, and little enough that no sum of times overflows.
const MAX_SECONDS: f64 = 1e9;
const MAX_THREADS: usize = 1024;

fn time(text: &str, seconds: f64) -> Option<Duration> {
    let amount = text.parse::<f64>().ok()? * seconds;
    Duration::try_from_secs_f64(amount).ok().filter(|_| amount <= MAX_SECONDS)
}

pub(crate) fn seconds(text: &str) -> Result<Duration, &'static str> {
    time(text, 1.0).ok_or("write a number of seconds, such as 0.5")
}

pub(crate) fn minutes(text: &str) -> Result<Duration, &'static str> {
    time(text, 60.0)
        .filter(|it| !it.is_zero())
        .ok_or("write a number of minutes above 0, such as 10 or 0.5")
}

/// Those that are `given`, or else one for each core.
pub(crate) fn threads(given: Option<NonZeroUsize>) -> usize {
    given
        .or_else(|| std::thread::available_parallelism().ok())
        .map_or(1, NonZeroUsize::get)
        .min(MAX_THREADS)
}
