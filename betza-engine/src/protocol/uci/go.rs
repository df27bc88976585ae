//! The `go` command.

use std::time::Duration;

use betza_runtime::{AnyPosition, Side};

use crate::limits::{Clock, Limits};
use crate::protocol::input::excerpt;
use crate::protocol::session::less_overhead;

/// The arguments of `go`.
#[derive(Default)]
pub(super) struct Go {
    pub limits: Limits,
    pub is_infinite: bool,
    pub ponders: bool,
    /// The first argument that could not be read.
    pub fault: Option<String>,
}

impl Go {
    const NUMBERS: [&str; 9] =
        ["wtime", "btime", "winc", "binc", "movestogo", "depth", "nodes", "mate", "movetime"];

    pub fn parse(arguments: &str, position: &AnyPosition, overhead: Duration) -> Go {
        let (mut go, mut numbers, mut lists_moves) =
            (Go::default(), [None; Go::NUMBERS.len()], false);
        let mut words = arguments.split_whitespace();
        while let Some(word) = words.next() {
            let mut fault = None;
            match (word, Go::NUMBERS.iter().position(|&name| name == word)) {
                // Some GUIs send a clock that has run out as a negative time.
                (_, Some(index)) => match words.next().and_then(|text| text.parse::<i128>().ok()) {
                    Some(number) => numbers[index] = Some(number.clamp(0, u64::MAX.into()) as u64),
                    None => fault = Some(format!("{word} needs a whole number")),
                },
                ("infinite", _) => go.is_infinite = true,
                ("ponder", _) => go.ponders = true,
                ("searchmoves", _) => lists_moves = true,
                _ if lists_moves => match position.parse_move(word) {
                    Ok(mv) => go.limits.moves.push(mv),
                    Err(error) => fault = Some(error.to_string()),
                },
                _ => fault = Some(format!("unknown argument `{}`", excerpt(word))),
            }
            go.fault = go.fault.or(fault);
        }
        go.set_limits(numbers, position.side_to_move(), overhead);
        go
    }

    fn set_limits(
        &mut self,
        numbers: [Option<u64>; Go::NUMBERS.len()],
        side: Side,
        overhead: Duration,
    ) {
        let [.., moves_to_go, depth, nodes, mate, time] = numbers;
        let small = |number: u64| u32::try_from(number).unwrap_or(u32::MAX);
        let limits = &mut self.limits;
        (limits.depth, limits.mate, limits.nodes) = (depth.map(small), mate.map(small), nodes);
        // Cute Chess forfeits an engine whose move arrives after `movetime`.
        limits.time = time.map(|time| less_overhead(Duration::from_millis(time), overhead));
        // If only the other side's clock is given, it is the best guess at ours.
        limits.clock = numbers[side.index()].or(numbers[(!side).index()]).map(|remaining| Clock {
            remaining: Duration::from_millis(remaining).saturating_sub(overhead),
            increment: Duration::from_millis(numbers[2 + side.index()].unwrap_or(0)),
            moves_to_go: moves_to_go.filter(|&moves| moves > 0).map(small),
        });
    }
}
