//! Every square that a path might touch, relative to its origin. These are upper bounds.

use std::collections::BTreeSet;

use betza_runtime::Region;

use super::board::Board;
use super::route::{Link, Scope};
use crate::rules::{Actions, Leg, Length, Path};

/// Files and ranks from the origin, and whether the files count round the board.
type Offset = (i16, i16, bool);

/// Offsets from a square.
#[derive(Clone, Debug, Default)]
pub struct Offsets(BTreeSet<Offset>);

impl Offsets {
    /// For each square, the squares at these offsets, itself aside.
    pub fn table(&self, board: Board) -> Vec<Region> {
        board.table(|square| {
            let squares = self
                .0
                .iter()
                .filter_map(|&(files, ranks, wraps)| board.offset(square, (files, ranks), wraps));
            squares.filter(|&other| other != square).collect()
        })
    }

    /// The same, for a path with this scope.
    pub fn scoped_table(&self, board: Board, scope: Scope) -> Vec<Region> {
        let entries = board.squares().zip(self.table(board));
        entries
            .map(
                |(from, targets)| {
                    if scope.from.contains(from) { targets & scope.to } else { Region::EMPTY }
                },
            )
            .collect()
    }

    /// Whether each of these, the origin aside, is also one of `other`.
    pub fn is_within(&self, other: &Offsets) -> bool {
        self.0.iter().all(|offset| (offset.0, offset.1) == (0, 0) || other.0.contains(offset))
    }
}

/// What some paths might touch.
#[derive(Clone, Debug, Default)]
pub struct Footprint {
    /// The squares that they look at before their last.
    pub passed: Offsets,
    /// The squares where they end.
    pub ends: Offsets,
    /// The squares on which they pick up an enemy.
    pub victims: Offsets,
}

impl Footprint {
    pub fn of_routes<'a>(
        board: Board,
        routes: impl IntoIterator<Item = &'a Vec<Link>>,
    ) -> Footprint {
        let mut footprint = Footprint::default();
        for links in routes {
            let leg = |link: &Link| Leg {
                step: link.step.vector,
                length: Length::Steps { min: link.min, max: link.max },
                between: Actions::EMPTY,
                end: link.pass,
                wraps: link.step.wraps,
            };
            footprint.add(board, &links.iter().map(leg).collect::<Vec<_>>(), &[]);
        }
        footprint
    }

    pub fn of_paths<'a>(board: Board, paths: impl IntoIterator<Item = &'a Path>) -> Footprint {
        let mut footprint = Footprint::default();
        paths.into_iter().for_each(|path| footprint.add(board, &path.legs, &path.burst));
        footprint
    }

    /// Every square that they look at.
    pub fn visited(&self) -> Offsets {
        Offsets(&self.passed.0 | &self.ends.0)
    }

    fn add(&mut self, board: Board, legs: &[Leg], burst: &[Vec<Leg>]) {
        let wraps = legs.iter().chain(burst.iter().flatten()).any(|leg| leg.wraps);
        let ends = self.follow(board, legs, 0, BTreeSet::from([(0, 0, wraps)]));
        for way in burst {
            let mut blast = self.follow(board, &[legs, way].concat(), legs.len(), ends.clone());
            self.passed.0.append(&mut blast);
        }
        self.ends.0.extend(ends);
    }

    /// Walks the legs from index `first` on, and returns where they end.
    fn follow(
        &mut self,
        board: Board,
        legs: &[Leg],
        first: usize,
        mut places: BTreeSet<Offset>,
    ) -> BTreeSet<Offset> {
        for (index, leg) in legs.iter().enumerate().skip(first) {
            let length = if let Length::SameAs(earlier) = leg.length {
                legs[earlier].length
            } else {
                leg.length
            };
            let Length::Steps { min, max } = length else { continue };
            let mut ends = BTreeSet::new();
            for count in 1..=max {
                places = places.iter().map(|&place| advance(board, place, leg)).collect();
                let is_inside = |place: &Offset| {
                    place.0.abs() < board.files.into() && place.1.abs() < board.ranks.into()
                };
                if count >= min {
                    ends.extend(
                        places.iter().filter(|place| {
                            is_inside(place) || leg.end.contains(Actions::OFF_BOARD)
                        }),
                    );
                }
                places.retain(is_inside);
                if count < max {
                    self.note(&places, leg.between, true);
                }
            }
            self.note(&ends, leg.end, index + 1 < legs.len());
            places = ends;
        }
        places
    }

    fn note(&mut self, places: &BTreeSet<Offset>, actions: Actions, goes_on: bool) {
        if goes_on {
            self.passed.0.extend(places);
        }
        if actions.contains(Actions::TAKE_ENEMY) {
            self.victims.0.extend(places);
        }
    }
}

fn advance(board: Board, (files, ranks, wraps): Offset, leg: &Leg) -> Offset {
    let files = files + i16::from(leg.step.right);
    (
        if wraps { files.rem_euclid(board.files.into()) } else { files },
        ranks + i16::from(leg.step.forward),
        wraps,
    )
}
