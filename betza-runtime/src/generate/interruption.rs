//! Breaks off a listing of moves that nobody waits for any more.
//!
//! A piece may have exponentially many moves. A part of the list would be a wrong list, so the listing
//! is left by unwinding. Where there is no unwinding, it runs to its end.

use alloc::boxed::Box;
use alloc::sync::Arc;
use core::cell::RefCell;
use core::sync::atomic::AtomicBool;
use core::sync::atomic::Ordering::Relaxed;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

std::thread_local!(static FLAG: RefCell<Option<Arc<AtomicBool>>> = const { RefCell::new(None) });

struct Interrupted;

/// What `job` gives, or `None` if it was in a long listing of moves after `flag` was set.
pub fn interruptible<T>(flag: &Arc<AtomicBool>, job: impl FnOnce() -> T) -> Option<T> {
    let outer = FLAG.replace(Some(flag.clone()));
    let result = catch_unwind(AssertUnwindSafe(job));
    FLAG.set(outer);
    match result {
        Err(cause) if !cause.is::<Interrupted>() => resume_unwind(cause),
        result => result.ok(),
    }
}

/// Leaves the job of [`interruptible`] if its flag is set. Only listings that have grown long ask.
#[cold]
pub(crate) fn poll() {
    let is_set = FLAG.try_with(|flag| flag.borrow().as_ref().is_some_and(|it| it.load(Relaxed)));
    if cfg!(panic = "unwind") && is_set == Ok(true) {
        resume_unwind(Box::new(Interrupted));
    }
}
