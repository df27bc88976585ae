//! Paths while they grow, and the limits on that growth.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::atom::Count;
use super::direction;
use super::fault::{Fault, Report};
use super::{MAX_LEGS, MAX_PATH_LEGS, MAX_PATH_RIDES, MAX_PATHS};
use crate::rules::{Actions, Leg, Length, Path, Vector};
use crate::work::Work;

/// What making a walk costs beside its legs.
const WALK_COST: usize = 16;
/// Bounds the work on walks that are never finished. The finished ones cost less than half of it.
const WORK_LIMIT: usize = 5 * (MAX_PATHS * WALK_COST + MAX_LEGS);

/// The beginning of a path.
#[derive(Clone, Debug)]
pub(super) struct Walk {
    pub(super) path: Path,
    /// The last step as it was written, however its legs spell it out.
    pub(super) heading: Option<Vector>,
    /// The sense of the last turn, or 0 before the first.
    pub(super) turn: i32,
    /// How long a leg is that has as many steps as the one before: exact, or [`Length::SameAs`].
    pub(super) echo: Length,
}

impl Walk {
    pub(super) fn start() -> Walk {
        let (legs, burst) = (Vec::new(), Vec::new());
        let path = Path { legs, burst, initial: false, en_passant: false, spares_royal: false };
        Walk { path, heading: None, turn: 0, echo: Length::ONE }
    }

    pub(super) fn head(&mut self, step: Vector) {
        let turn = self.heading.map_or(0, |previous| direction::sense(previous, step));
        if turn != 0 {
            self.turn = turn;
        }
        self.heading = Some(step);
    }

    /// The walk once for each length that its echo can have, with that length.
    pub(super) fn with_exact_echo(&self, longest: u8) -> Vec<(Walk, u8)> {
        let Count { min, max } = count_of(self.echo, &self.path.legs);
        let pinned = |count| {
            let mut walk = self.clone();
            for (index, leg) in walk.path.legs.iter_mut().enumerate() {
                let is_source = self.echo == Length::SameAs(index);
                if is_source || min != max && leg.length == self.echo {
                    leg.length = Count::exactly(count).length();
                    leg.between = if count == 1 { Actions::EMPTY } else { leg.between };
                }
            }
            (walk, count)
        };
        (min..=max.min(longest).max(min)).map(pinned).collect()
    }
}

/// The fewest and most steps of a leg of this length, among `legs`.
pub(super) fn count_of(length: Length, legs: &[Leg]) -> Count {
    match length {
        Length::Steps { min, max } => Count { min, max },
        Length::SameAs(index) => count_of(legs[index].length, legs),
    }
}

/// The size of a board.
#[derive(Clone, Copy)]
pub(super) struct BoardSize {
    pub(super) files: u8,
    pub(super) ranks: u8,
}

impl BoardSize {
    pub(super) fn longest_side(self) -> u8 {
        self.files.max(self.ranks)
    }
}

/// Everything that reading one spec accumulates.
pub(super) struct Expansion<'a> {
    pub(super) text: &'a str,
    pub(super) board: BoardSize,
    pub(super) report: Report,
    pub(super) paths: BTreeSet<Path>,
    /// For the letters that begin at each byte: their fault, as long as they have left no direction.
    dead_ends: BTreeMap<usize, Option<Fault>>,
    work: usize,
    ways: usize,
    legs: usize,
    excess: Option<String>,
    refused: bool,
}

impl<'a> Expansion<'a> {
    pub(super) fn new(text: &'a str, files: u8, ranks: u8) -> Expansion<'a> {
        Expansion {
            text,
            board: BoardSize { files, ranks },
            report: Report::default(),
            paths: BTreeSet::new(),
            dead_ends: BTreeMap::new(),
            work: 0,
            ways: 0,
            legs: 0,
            excess: None,
            refused: false,
        }
    }

    /// Whether a limit has been passed, after which no walk is made.
    pub(super) fn is_exhausted(&self) -> bool {
        self.excess.is_some()
    }

    /// A copy of `walk` to extend, unless that passes a limit.
    pub(super) fn fork(&mut self, walk: &Walk) -> Option<Walk> {
        self.limit_legs(walk.path.legs.len());
        self.spend(WALK_COST + walk.path.legs.len());
        (!self.is_exhausted()).then(|| walk.clone())
    }

    pub(super) fn spend(&mut self, work: usize) {
        self.work += work;
        self.limit(!Work::spend(40 * work) || self.work > WORK_LIMIT, MAX_PATHS, "paths");
    }

    /// Adds a finished path, and says whether it is new.
    pub(super) fn keep(&mut self, path: Path) -> bool {
        Work::spend(1000 + 100 * path.legs.len());
        self.limit_legs(path.legs.len() + path.burst.iter().map(Vec::len).max().unwrap_or(0));
        let varies = |leg: &&Leg| matches!(leg.length, Length::Steps { min, max } if min < max);
        let rides = |legs: &[Leg]| {
            let is_line = legs.iter().all(|leg| leg.step == legs[0].step);
            if is_line { 1 } else { legs.iter().filter(varies).count() }
        };
        let rides = rides(&path.legs) + path.burst.iter().map(|way| rides(way)).max().unwrap_or(0);
        self.limit(rides > MAX_PATH_RIDES, MAX_PATH_RIDES, "rides in one bent path");
        let ways = 1 + path.burst.len();
        let legs = path.legs.len() + path.burst.iter().map(Vec::len).sum::<usize>();
        let is_new = self.paths.insert(path);
        if is_new {
            self.ways += ways;
            self.legs += legs;
            self.limit(self.ways > MAX_PATHS, MAX_PATHS, "paths");
            self.limit(self.legs > MAX_LEGS, MAX_LEGS, "legs");
        }
        is_new
    }

    fn limit_legs(&mut self, legs: usize) {
        self.limit(legs > MAX_PATH_LEGS, MAX_PATH_LEGS, "legs in one path");
    }

    fn limit(&mut self, passed: bool, limit: usize, what: &str) {
        if passed && self.excess.is_none() {
            self.excess = Some(format!("this takes the spec past the limit of {limit} {what}"));
        }
    }

    /// Notes whether the letters at byte `at` left a direction. They are at fault if they never do.
    pub(super) fn note_directions(&mut self, at: usize, any: bool, fault: impl FnOnce() -> Fault) {
        if any {
            self.dead_ends.insert(at, None);
        } else {
            self.dead_ends.entry(at).or_insert_with(|| Some(fault()));
        }
    }

    /// Reports what can only be known once the move at `range` is expanded.
    pub(super) fn end_move(&mut self, range: &Range<usize>) {
        let dead_ends = std::mem::take(&mut self.dead_ends);
        match &self.excess {
            None => dead_ends.into_values().flatten().for_each(|fault| self.report.error(fault)),
            Some(message) if !self.refused => {
                self.refused = true;
                let help = excess_help(&self.text[range.clone()]);
                self.report.error(Fault::new(range.clone(), message, help));
            }
            Some(_) => {}
        }
    }
}

/// What to write for a move that is past a limit.
fn excess_help(written: &str) -> String {
    let help = "allow fewer repeats, or fewer directions at each turn";
    let repeats_captures =
        written.contains('c') && written.contains(|it: char| it.is_ascii_digit());
    match repeats_captures {
        true => format!(
            "{help}. For captures without end, give the piece one, and state that it `continues capturing`"
        ),
        false => help.to_owned(),
    }
}
