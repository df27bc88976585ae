//! Lets a signal end the work early, with the results so far.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, LazyLock};

use betza_engine::Limits;

/// A search that heeds a flag takes a thread of its own, which does not pay for one as short as this.
const FEW_NODES: u64 = 100_000;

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

/// `limits` for a search that ends soon after the [`flag`] is set.
pub(crate) fn heeded_by(mut limits: Limits) -> Limits {
    limits.stop = limits.nodes.is_none_or(|nodes| nodes > FEW_NODES).then(flag);
    limits
}
