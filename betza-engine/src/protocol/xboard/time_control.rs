//! XBoard's time controls.

use std::time::Duration;

use crate::limits::{Clock, Limits};
use crate::protocol::session::{MOVE_OVERHEAD, less_overhead};

pub(super) struct TimeControl {
    /// The moves of a period; 0 if the first lasts the whole game.
    period: u32,
    /// The turns of the game before the first period began.
    pub origin: usize,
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
        TimeControl {
            period: 40,
            origin: 0,
            base,
            increment,
            per_move: None,
            depth: None,
            remaining: None,
        }
    }
}

impl TimeControl {
    /// Reads the arguments of `level`: moves, minutes with optional seconds, and seconds of increment.
    /// Its first period begins after `turns` of the game.
    pub fn set_level(&mut self, arguments: &str, turns: usize) -> Option<()> {
        let [period, base, increment] = *arguments.split_whitespace().collect::<Vec<_>>() else {
            return None;
        };
        // What follows the time is for later versions of the protocol, such as the next period's.
        let base = base.split(|it: char| !it.is_ascii_digit() && !".:".contains(it)).next()?;
        let (minutes, rest) = base.split_once(':').unwrap_or((base, "0"));
        let base = seconds(minutes)?.checked_mul(60)?.checked_add(seconds(rest)?)?;
        (self.period, self.increment) = (period.parse().ok()?, seconds(increment)?);
        (self.base, self.per_move, self.remaining) = (base, None, None);
        self.origin = turns;
        Some(())
    }

    /// The GUI tells the clock only once a turn.
    pub fn spend(&mut self, time: Duration) {
        self.remaining = Some(self.remaining.unwrap_or(self.base).saturating_sub(time));
    }

    /// The limits of a move that comes after `turns` of the game, with `moves_left` in its own. The GUI counts a turn as one move.
    pub fn limits(&self, turns: usize, moves_left: u8) -> Limits {
        let made = (turns.saturating_sub(self.origin) / 2) as u32;
        let clock = Clock {
            remaining: self.remaining.unwrap_or(self.base).saturating_sub(MOVE_OVERHEAD),
            increment: self.increment / moves_left.into(),
            byoyomi: Duration::ZERO,
            moves_to_go: made
                .checked_rem(self.period)
                .map(|made| (self.period - made).saturating_mul(moves_left.into())),
        };
        Limits {
            depth: self.depth,
            time: self.per_move.map(|time| less_overhead(time, MOVE_OVERHEAD)),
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_moves_of_a_turn_share_the_clock() {
        let (mut time, mut spent) = (TimeControl::default(), Duration::ZERO);
        time.set_level("1 0:02 0", 0).unwrap();
        for moves_left in (1..=11).rev() {
            let most = time.limits(0, moves_left).deadline().unwrap();
            time.spend(most);
            spent += most;
        }
        assert!(spent < Duration::from_secs(2), "{spent:?}");
    }

    #[test]
    fn a_period_counts_its_moves_from_the_level_command() {
        let mut time = TimeControl::default();
        time.set_level("40 0:02 0", 78).unwrap();
        let moves_to_go = |turns| time.limits(turns, 1).clock.unwrap().moves_to_go.unwrap();
        assert_eq!([78, 79, 80, 157, 158].map(moves_to_go), [40, 40, 39, 1, 40]);
    }
}
