//! A count of move sequences that can be broken off.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use betza_runtime::__private::interruptible;
use betza_runtime::{AnyPosition, Leaves};

use crate::Error;

/// The deepest count. Each ply takes a list of moves on the stack.
pub const MAX_DEPTH: u32 = 64;

/// The depth that is counted without a look at the flag.
const UNWATCHED: u32 = 2;

/// The number of move sequences of length `depth`. It means nothing once `stop` is set.
pub fn perft(position: &AnyPosition, depth: u32, stop: &Arc<AtomicBool>) -> Result<u64, Error> {
    if depth > MAX_DEPTH {
        return Err(Error::argument(format!("the depth is at most {MAX_DEPTH}")));
    }
    Ok(interruptible(stop, || count(position, depth, stop)).unwrap_or(0))
}

fn count(position: &AnyPosition, depth: u32, stop: &AtomicBool) -> u64 {
    if depth <= UNWATCHED {
        return position.perft(depth, Leaves::Count);
    }
    let mut next = position.clone();
    let moves = position.legal_moves().into_iter().take_while(|_| !stop.load(Relaxed));
    let below = |mv| {
        next.clone_from(position);
        next.play_unchecked(&mv);
        count(&next, depth - 1, stop)
    };
    moves.map(below).sum()
}
