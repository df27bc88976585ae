//! Every square that a path might touch, relative to its origin. These are upper bounds.

use super::offsets::{OffsetSet, Offsets};
use super::route::Link;
use crate::rules::{Actions, Leg, Length, Path};
use crate::work::Work;
use betza_runtime::__private::Grid;

/// More paths than this are taken to touch every square. Tracing them would take longer than it saves.
pub const MAX_TRACED: usize = 512;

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
        board: Grid,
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

    pub fn of_paths<'a>(board: Grid, paths: impl IntoIterator<Item = &'a Path>) -> Footprint {
        let mut footprint = Footprint::default();
        let paths: Vec<&Path> = paths.into_iter().collect();
        if paths.len() > MAX_TRACED {
            footprint.ends.add(&OffsetSet::ALL.inside(board), false);
            return Footprint {
                passed: footprint.ends.clone(),
                victims: footprint.ends.clone(),
                ..footprint
            };
        }
        paths.into_iter().for_each(|path| footprint.add(board, &path.legs, &path.burst));
        footprint
    }

    /// Every square that they look at.
    pub fn visited(&self) -> Offsets {
        self.passed.union(&self.ends)
    }

    fn add(&mut self, board: Grid, legs: &[Leg], burst: &[Vec<Leg>]) {
        if !Work::spend(1000 * (1 + burst.len())) {
            return;
        }
        let wraps = legs.iter().chain(burst.iter().flatten()).any(|leg| leg.wraps);
        let ends = self.follow(board, wraps, legs, 0, OffsetSet::origin());
        for way in burst {
            let blast = self.follow(board, wraps, &[legs, way].concat(), legs.len(), ends);
            self.passed.add(&blast, wraps);
        }
        self.ends.add(&ends, wraps);
    }

    /// Walks the legs from index `first` on, and returns where they end.
    fn follow(
        &mut self,
        board: Grid,
        wraps: bool,
        legs: &[Leg],
        first: usize,
        mut places: OffsetSet,
    ) -> OffsetSet {
        for (index, leg) in legs.iter().enumerate().skip(first) {
            let length = if let Length::SameAs(earlier) = leg.length {
                legs[earlier].length
            } else {
                leg.length
            };
            let Length::Steps { min, max } = length else { continue };
            let (mut between, mut ends) = (OffsetSet::default(), OffsetSet::default());
            for count in (1..=max).take_while(|_| Work::spend(300)) {
                let anywhere = places.stepped(board, leg.step, wraps);
                places = anywhere.inside(board);
                if count >= min {
                    ends.add(if leg.end.contains(Actions::OFF_BOARD) {
                        &anywhere
                    } else {
                        &places
                    });
                }
                if count < max {
                    between.add(&places);
                }
            }
            self.note(&between, wraps, leg.between, true);
            self.note(&ends, wraps, leg.end, index + 1 < legs.len());
            places = ends;
        }
        places
    }

    fn note(&mut self, places: &OffsetSet, wraps: bool, actions: Actions, goes_on: bool) {
        if goes_on {
            self.passed.add(places, wraps);
        }
        if actions.contains(Actions::TAKE_ENEMY) {
            self.victims.add(places, wraps);
        }
    }
}
