//! Lets a signal end the work early, with the results so far.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, LazyLock};

static FLAG: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Once it is set, all games that are being played are dropped, and no more are begun.
#[must_use]
pub fn flag() -> Arc<AtomicBool> {
    FLAG.clone()
}

/// Whether the [`flag`] is set.
#[must_use]
pub fn has_come() -> bool {
    FLAG.load(Relaxed)
}
