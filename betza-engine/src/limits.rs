//! When a search ends, and what it may use.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use betza_runtime::AnyMove;

/// When a search ends: at the first limit that it reaches. The default has none.
///
/// Times and the flag hold to about 10 ms, however slow a position is to list or evaluate. A thread that
/// is still in such a position is left to finish it, and the engine's next search waits for that.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Limits {
    /// The depth in plies.
    pub depth: Option<u32>,
    /// The nodes of all threads together. They are counted in steps of 64.
    pub nodes: Option<u64>,
    /// The time for this move. In an engine's first search it includes deriving the evaluation.
    pub time: Option<Duration>,
    /// The clock of the side to move, of which the search takes a share.
    pub clock: Option<Clock>,
    /// A win in this many turns or fewer. The search then prunes nothing, so it finds any such win.
    pub mate: Option<u32>,
    /// A flag that another thread sets to end the search.
    pub stop: Option<Arc<AtomicBool>>,
    /// If any of these moves is legal, no others are considered.
    pub moves: Vec<AnyMove>,
}

impl Limits {
    /// A search to `plies`.
    #[must_use]
    pub fn depth(plies: u32) -> Limits {
        Limits { depth: Some(plies), ..Limits::default() }
    }

    /// A search of `count` nodes. On one thread it gives the same result every time.
    #[must_use]
    pub fn nodes(count: u64) -> Limits {
        Limits { nodes: Some(count), ..Limits::default() }
    }

    /// A search that takes `time`.
    #[must_use]
    pub fn time(time: Duration) -> Limits {
        Limits { time: Some(time), ..Limits::default() }
    }

    /// A search that takes a share of `clock`.
    #[must_use]
    pub fn clock(clock: Clock) -> Limits {
        Limits { clock: Some(clock), ..Limits::default() }
    }

    /// The time at which to break off.
    pub(crate) fn deadline(&self) -> Option<Duration> {
        self.clock.map(|clock| clock.budget().1).into_iter().chain(self.time).min()
    }

    /// The time that a search of a plain position takes.
    pub(crate) fn usual_time(&self) -> Option<Duration> {
        let share = self.clock.map(|clock| clock.budget().0.saturating_add(clock.byoyomi));
        share.into_iter().chain(self.time).min()
    }

    /// Whether only the flag is sure to end the search.
    pub(crate) fn is_endless(&self) -> bool {
        let has_time = self.time.is_some() || self.clock.is_some();
        !has_time && self.depth.is_none() && self.nodes.is_none() && self.mate.is_none()
    }
}

/// A player's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clock {
    /// The time left.
    pub remaining: Duration,
    /// The time gained with each move.
    pub increment: Duration,
    /// The time that each move may take once none is left. What a move leaves of it is lost.
    pub byoyomi: Duration,
    /// The moves to make before the clock is refilled, if it ever is.
    pub moves_to_go: Option<u32>,
}

impl Clock {
    /// A clock for the rest of the game.
    #[must_use]
    pub const fn new(remaining: Duration, increment: Duration) -> Clock {
        Clock { remaining, increment, byoyomi: Duration::ZERO, moves_to_go: None }
    }

    /// The time after which no new iteration should start, byoyomi aside, and the time at which to break off.
    pub(crate) fn budget(self) -> (Duration, Duration) {
        const LONGEST: Duration = Duration::from_secs(1 << 30);
        let moves = self.moves_to_go.map_or(28, |moves| moves.clamp(1, 36) + 1);
        let remaining = self.remaining.min(LONGEST);
        let share = remaining / moves + self.increment.min(LONGEST) * 3 / 4;
        let most = (share * 3).min(remaining * 2 / 3);
        ((share * 2 / 3).min(most), most + self.byoyomi.min(LONGEST))
    }
}

/// What an engine may use, and how much it reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The size of the hash table in MiB: 16 by default. If that much cannot be had, it is less.
    pub hash_megabytes: usize,
    /// The threads that search: 1 by default, and at most [`Options::MAX_THREADS`].
    pub threads: usize,
    /// How many of the best moves get a line and a score: 1 by default.
    pub lines: usize,
    /// How well it plays, from [`Options::MIN_SKILL`] to the default, [`Options::MAX_SKILL`]. Below that it
    /// looks less far ahead and chooses among its better moves at random.
    pub skill: i32,
}

impl Options {
    /// The most threads. With this many, all but the hash table still fits in 50 MB.
    pub const MAX_THREADS: usize = 32;
    /// The skill at which the engine plays nearly at random.
    pub const MIN_SKILL: i32 = -20;
    /// The skill at which it plays its best.
    pub const MAX_SKILL: i32 = 20;
}

impl Default for Options {
    fn default() -> Options {
        Options { hash_megabytes: 16, threads: 1, lines: 1, skill: Options::MAX_SKILL }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_never_takes_the_whole_clock() {
        for remaining in [0, 1, 50, 60_000, u64::MAX].map(Duration::from_millis) {
            for increment in [Duration::ZERO, Duration::from_secs(30), Duration::MAX] {
                for moves_to_go in [None, Some(0), Some(1), Some(u32::MAX)] {
                    let (soft, hard) =
                        Clock { moves_to_go, ..Clock::new(remaining, increment) }.budget();
                    assert!(soft <= hard && hard <= remaining / 3 * 2 + Duration::from_nanos(2));
                }
            }
        }
    }
}
