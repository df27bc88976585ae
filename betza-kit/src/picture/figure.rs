//! A figure that shows how a piece moves: a dot for each leap and a spoke for each ride, around its letter.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use betza_runtime::{AnyPosition, Piece, Region, Square};

/// Files to the right, and ranks up the board.
type Offset = (i8, i8);

/// How far from the middle the marks stand that are one, two, and more squares away.
const RINGS: [f32; 3] = [21.0, 30.5, 35.0];
const CAPTURE: &str = "#e2483d";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Modes {
    moves: bool,
    captures: bool,
}

/// What a piece can do somewhere on an empty board, or over one other piece.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Figure {
    leaps: BTreeMap<Offset, Modes>,
    rides: BTreeMap<Offset, Modes>,
    hops: BTreeSet<Offset>,
}

impl Figure {
    pub fn new(position: &AnyPosition, piece: Piece) -> Figure {
        let description = position.description();
        let (mut figure, squares) = (Figure::default(), description.allowed_squares(piece));
        for from in squares {
            let (quiet, attacks) = position.reach(piece, from, Region::EMPTY, Region::EMPTY);
            for to in (quiet | attacks).iter().filter(|&to| to != from) {
                let modes = figure.leaps.entry(offset(from, to)).or_default();
                modes.moves |= quiet.contains(to);
                modes.captures |= attacks.contains(to);
            }
            for screen in description.squares().filter(|&it| length(offset(from, it)) == 1) {
                let (step, enemies) = (offset(from, screen), Region::from_iter([screen]));
                let (over, beyond) = position.reach(piece, from, Region::EMPTY, enemies);
                let mut gained = ((over - quiet) | (beyond - attacks)).iter();
                figure
                    .hops
                    .extend(gained.any(|to| offset(from, to) == times(step, 2)).then_some(step));
            }
        }
        figure.find_rides();
        figure
    }

    /// Turns each line of leaps into a ride, and drops the leaps that are too long to show.
    fn find_rides(&mut self) {
        let steps: Vec<Offset> = self.leaps.keys().copied().filter(|&it| length(it) <= 3).collect();
        for reach in 1..=3 {
            for &step in steps.iter().filter(|&&it| length(it) == reach) {
                let needed = if reach == 1 { 4 } else { 3 };
                if (1..=needed).all(|count| self.leaps.contains_key(&times(step, count))) {
                    let ride = self.leaps[&times(step, needed)];
                    self.rides.insert(step, ride);
                    self.leaps.retain(|&leap, modes| {
                        *modes != ride || (1..16).all(|count| leap != times(step, count))
                    });
                }
            }
        }
        self.leaps.retain(|&leap, _| length(leap) <= 4);
    }

    /// The marks in `ink` on `fill`, around the point 50, 50, and upside down if `is_turned`.
    pub fn shapes(&self, (fill, ink): (&str, &str), is_turned: bool) -> String {
        let at = |(right, up): Offset, distance: f32| {
            let scale =
                distance / f32::from(right).hypot(up.into()) * if is_turned { -1.0 } else { 1.0 };
            (50.0 + f32::from(right) * scale, 50.0 - f32::from(up) * scale)
        };
        let colour = |modes: Modes| if modes.moves { ink } else { CAPTURE };
        let mut out = String::new();
        for (&step, &modes) in &self.rides {
            let [(x1, y1), (x2, y2)] =
                [if length(step) == 1 { 19.0 } else { 26.0 }, 35.0].map(|it| at(step, it));
            let (colour, width) = (colour(modes), if modes.captures { 5.5 } else { 2.5 });
            let _ = write!(
                out,
                r#"<path d="M{x1:.1} {y1:.1} {x2:.1} {y2:.1}" stroke="{colour}" stroke-width="{width}" stroke-linecap="round"/>"#
            );
        }
        for &step in &self.hops {
            let (x, y) = at(step, 30.0);
            let _ = write!(
                out,
                r#"<path d="M{x:.1} {y:.1}m0-5.5l5.5 5.5-5.5 5.5-5.5-5.5z" fill="{fill}" stroke="{CAPTURE}" stroke-width="2.5"/>"#
            );
        }
        for (&leap, &modes) in &self.leaps {
            let (x, y) = at(leap, RINGS[usize::from(length(leap).min(3)) - 1]);
            let (colour, inside) =
                (colour(modes), if modes.captures { colour(modes) } else { fill });
            let _ = write!(
                out,
                r#"<circle cx="{x:.1}" cy="{y:.1}" r="3.2" fill="{inside}" stroke="{colour}" stroke-width="1.8"/>"#
            );
        }
        out
    }
}

fn offset(from: Square, to: Square) -> Offset {
    (to.file() as i8 - from.file() as i8, to.rank() as i8 - from.rank() as i8)
}

fn length((right, up): Offset) -> u8 {
    right.unsigned_abs().max(up.unsigned_abs())
}

fn times((right, up): Offset, count: i8) -> Offset {
    (right * count, up * count)
}
