//! XBoard's time controls.

use std::time::Duration;

use crate::protocol::session::MOVE_OVERHEAD;
use crate::{Clock, Limits};

pub(super) struct TimeControl {
    /// The moves of a period; 0 if the first lasts the whole game.
    period: u32,
    base: Duration,
    increment: Duration,
    /// A fixed time for each move, in place of the clock.
    pub per_move: Option<Duration>,
    pub depth: Option<u32>,
    /// What the engine's clock was last said to show.
    pub remaining: Option<Duration>,
}

impl Default for TimeControl {
    /// XBoard's own default: 40 moves in 5 minutes.
    fn default() -> TimeControl {
        let (base, increment) = (Duration::from_secs(300), Duration::ZERO);
        TimeControl { period: 40, base, increment, per_move: None, depth: None, remaining: None }
    }
}

impl TimeControl {
    /// Reads the arguments of `level`: moves, minutes with optional seconds, and seconds of increment.
    pub fn set_level(&mut self, arguments: &str) -> Option<()> {
        let [period, base, increment] = *arguments.split_whitespace().collect::<Vec<_>>() else {
            return None;
        };
        let (minutes, rest) = base.split_once(':').unwrap_or((base, "0"));
        let base = seconds(minutes)?.checked_mul(60)?.checked_add(seconds(rest)?)?;
        (self.period, self.increment) = (period.parse().ok()?, seconds(increment)?);
        (self.base, self.per_move, self.remaining) = (base, None, None);
        Some(())
    }

    /// The limits of a move that comes after `plies` of the game.
    pub fn limits(&self, plies: usize) -> Limits {
        let clock = Clock {
            remaining: self.remaining.unwrap_or(self.base).saturating_sub(MOVE_OVERHEAD),
            increment: self.increment,
            moves_to_go: (plies as u32 / 2).checked_rem(self.period).map(|made| self.period - made),
        };
        Limits {
            depth: self.depth,
            time: self.per_move.map(|time| time - MOVE_OVERHEAD.min(time / 10)),
            clock: self.per_move.is_none().then_some(clock),
            ..Limits::default()
        }
    }
}

pub(super) fn seconds(text: &str) -> Option<Duration> {
    Duration::try_from_secs_f64(text.parse().ok()?).ok()
}

/// A clock that has run out is sent as a negative time.
pub(super) fn centiseconds(text: &str) -> Option<Duration> {
    let centiseconds = text.parse::<i64>().ok()?.max(0).unsigned_abs();
    Some(Duration::from_millis(centiseconds.saturating_mul(10)))
}
