//! Does numbered jobs on several threads.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc;
use std::thread;

use betza_engine::__private::STACK_BYTES;

use crate::interruption;

/// Does the jobs below `count`, each thread with a state of its own, and hands `take` their results in the order
/// of their numbers until it breaks or is interrupted. So what it sees does not depend on the number of threads.
pub(crate) fn in_order<S, T: Send>(
    (threads, count): (usize, u64),
    new_state: impl Fn() -> S + Sync,
    job: impl Fn(&mut S, u64) -> T + Sync,
    mut take: impl FnMut(T) -> ControlFlow<()>,
) {
    let next = &AtomicU64::new(0);
    let (new_state, job) = (&new_state, &job);
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for _ in 0..count.min(threads as u64) {
            let sender = sender.clone();
            let work = move || {
                let mut state = new_state();
                let mut numbers = std::iter::repeat_with(|| next.fetch_add(1, Relaxed))
                    .take_while(|&it| it < count && !interruption::has_come());
                let _ = numbers.try_for_each(|number| {
                    sender.send((number, job(&mut state, number))).map_err(drop)
                });
            };
            let spawned = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work);
            spawned.expect("the system should start a thread");
        }
        drop(sender);
        let (mut early, mut due) = (BTreeMap::new(), 0);
        for (number, result) in results {
            early.insert(number, result);
            while let Some(result) = early.remove(&due) {
                due += 1;
                if interruption::has_come() || take(result).is_break() {
                    return;
                }
            }
        }
    });
}
