//! Adds one written leg to a walk. A straight ride stays one leg; any other is unrolled step by step.

use super::atom::{Atom, Count};
use super::direction::Turns;
use super::expansion::{Expansion, Walk};
use super::feasible;
use crate::rules::{Actions, Leg, Length, Vector};

/// Whatever is on the square stays there.
pub(super) const ANYTHING: Actions = Actions::EMPTY.union(Actions::OVER);

/// A leg as it was written, but for its first direction.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ride {
    pub(super) atom: Atom,
    pub(super) count: Count,
    /// It has as many steps as the leg before, whatever `count` is.
    pub(super) echoes: bool,
    pub(super) between: Actions,
    pub(super) end: Actions,
    pub(super) wraps: bool,
    pub(super) course: Course,
    pub(super) gait: Gait,
    pub(super) hurdle: Hurdle,
}

/// How each step lies to the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Course {
    Turning(Turns),
    /// The atom's smallest turn, left and right by turns.
    Crooked,
    /// The atom's smallest turn, always to the same side.
    Circular,
}

/// What each step asks of the squares that it flies over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gait {
    Free,
    Lame,
    Jumping,
}

/// A square that the ride must pass before it may end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hurdle {
    None,
    /// One piece.
    Screen,
    /// One piece, right behind which it ends.
    LastScreen,
    /// Its first square, whatever is there.
    FirstSquare,
}

impl Ride {
    pub(super) fn new(atom: Atom, count: Count, end: Actions) -> Ride {
        Ride {
            atom,
            count,
            echoes: false,
            between: Actions::EMPTY,
            end,
            wraps: false,
            course: Course::Turning(Turns::STRAIGHT),
            gait: Gait::Free,
            hurdle: Hurdle::None,
        }
    }

    /// Whether it is one leg of a path.
    pub(super) fn is_plain(&self) -> bool {
        self.is_straight() && self.hurdle == Hurdle::None
    }

    fn is_straight(&self) -> bool {
        self.course == Course::Turning(Turns::STRAIGHT) && self.gait == Gait::Free
    }

    /// Every way to go on from `walk` with `step` first.
    pub(super) fn extend(&self, walk: &Walk, step: Vector, expansion: &mut Expansion) -> Vec<Walk> {
        let longest = expansion.board.longest_side();
        if self.echoes && !self.is_plain() {
            let mut walks = Vec::new();
            for (walk, count) in walk.with_exact_echo(longest) {
                let ride = Ride { count: Count::exactly(count), echoes: false, ..*self };
                walks.extend(ride.extend(&walk, step, expansion));
            }
            return walks;
        }
        let Some(mut walk) = expansion.fork(walk) else { return Vec::new() };
        if let Some(legs) = self.straight_legs(&walk, step, longest) {
            walk.head(step);
            walk.path.legs.extend(legs);
            let last = walk.path.legs.len() - 1;
            walk.echo = match walk.path.legs[last].length {
                Length::Steps { min, max } if min != max => Length::SameAs(last),
                length => length,
            };
            return vec![walk];
        }
        let mut unroller = Unroller { ride: self, expansion, visited: vec![(0, 0)], walks: vec![] };
        unroller.step(&walk, step, 0, self.hurdle == Hurdle::None);
        unroller.walks
    }

    /// The ride as one or two legs with ranges of lengths, if it can be had so.
    fn straight_legs(&self, walk: &Walk, step: Vector, longest: u8) -> Option<Vec<Leg>> {
        let Count { min, max } = self.count;
        if self.is_plain() {
            let length = if self.echoes { walk.echo } else { self.count.length() };
            return Some(vec![self.leg(step, length, self.end)]);
        }
        // A second leg round a cylinder would not know where the first began.
        if !self.is_straight() || self.wraps && step.forward == 0 || max < 2 {
            return None;
        }
        let shorter = if max == Length::UNLIMITED { max } else { max - 1 };
        let rest = Length::Steps { min: min.max(2) - 1, max: shorter };
        let (first, passed, second) = match self.hurdle {
            Hurdle::FirstSquare => (Length::ONE, ANYTHING, rest),
            Hurdle::LastScreen => (rest, Actions::OVER, Length::ONE),
            _ if min == 1 && max >= longest.saturating_sub(1) => {
                (Count::ANY.length(), Actions::OVER, Count::ANY.length())
            }
            _ => return None,
        };
        Some(vec![self.leg(step, first, passed), self.leg(step, second, self.end)])
    }

    fn leg(&self, step: Vector, length: Length, end: Actions) -> Leg {
        let between = if length == Length::ONE { Actions::EMPTY } else { self.between };
        Leg { step, length, between, end, wraps: self.wraps }
    }

    /// The ways to make one step. The last leg of each ends as the ride does.
    fn spell_out(&self, step: Vector) -> Vec<Vec<Leg>> {
        if self.gait == Gait::Free {
            return vec![vec![self.leg(step, Length::ONE, self.end)]];
        }
        let units = unit_steps(step);
        let way = |jumped: usize| {
            let legs = units.iter().enumerate().map(|(index, &unit)| {
                let end = match index {
                    _ if index + 1 == units.len() => self.end,
                    _ if index < jumped => Actions::EMPTY,
                    _ if index == jumped => Actions::OVER,
                    _ => ANYTHING,
                };
                self.leg(unit, Length::ONE, end)
            });
            legs.collect()
        };
        match self.gait {
            Gait::Jumping => (0..units.len() - 1).map(way).collect(),
            _ => vec![way(units.len())],
        }
    }

    /// The steps that may follow `step`, each with the side it turns to. `side` is the last one's.
    fn next_steps(&self, step: Vector, side: i8) -> Vec<(Vector, i8)> {
        let steps = self.atom.steps();
        let sides: &[i8] = match self.course {
            Course::Turning(turns) => {
                return turns.after(step, &steps).into_iter().map(|next| (next, 0)).collect();
            }
            _ if side == 0 => &[-1, 1],
            Course::Crooked => &[-side],
            Course::Circular => &[side],
        };
        let index = steps.iter().position(|&it| it == step).unwrap_or(0) + steps.len();
        let beside = |side: i8| steps[index.wrapping_add_signed(side.into()) % steps.len()];
        sides.iter().map(|&side| (beside(side), side)).collect()
    }
}

/// The king's steps that make up a leap: straight first, then diagonally.
pub(super) fn unit_steps(leap: Vector) -> Vec<Vector> {
    let (across, along) = (leap.right.abs(), leap.forward.abs());
    let unit = |left: i8| Vector {
        right: if left <= across { leap.right.signum() } else { 0 },
        forward: if left <= along { leap.forward.signum() } else { 0 },
    };
    (1..=across.max(along)).rev().map(unit).collect()
}

struct Unroller<'a, 'text> {
    ride: &'a Ride,
    expansion: &'a mut Expansion<'text>,
    /// The ride's start and the end of each step so far, to none of which it may return.
    visited: Vec<(i32, i32)>,
    walks: Vec<Walk>,
}

impl Unroller<'_, '_> {
    /// Makes `step`, and all that can follow it. `cleared` says that the hurdle is behind.
    fn step(&mut self, walk: &Walk, step: Vector, side: i8, cleared: bool) {
        let (x, y) = self.visited[self.visited.len() - 1];
        let mut square = (x + i32::from(step.right), y + i32::from(step.forward));
        if self.ride.wraps {
            square.0 = square.0.rem_euclid(i32::from(self.expansion.board.files.max(1)));
        }
        if self.visited.contains(&square) {
            return;
        }
        self.visited.push(square);
        for legs in self.ride.spell_out(step) {
            let Some(mut walk) = self.expansion.fork(walk) else { break };
            walk.head(step);
            walk.path.legs.extend(legs);
            self.end_or_go_on(walk, step, side, cleared);
        }
        self.visited.pop();
    }

    fn end_or_go_on(&mut self, mut walk: Walk, step: Vector, side: i8, cleared: bool) {
        let ride = self.ride;
        let count = u8::try_from(self.visited.len() - 1).unwrap_or(u8::MAX);
        walk.echo = Count::exactly(count).length();
        if cleared && count >= ride.count.min {
            self.walks.push(walk.clone());
        }
        let passes: &[(Actions, bool)] = match (ride.hurdle, cleared) {
            _ if count == ride.count.max => &[],
            (Hurdle::LastScreen, true) => &[],
            (_, true) => &[(ride.between, true)],
            (Hurdle::FirstSquare, false) => &[(ANYTHING, true)],
            (_, false) => &[(ride.between, false), (Actions::OVER, true)],
        };
        let last = walk.path.legs.len() - 1;
        for &(actions, cleared) in passes {
            walk.path.legs[last].end = actions;
            if !feasible::fits(&walk.path.legs, self.expansion.board) {
                return;
            }
            for (next, side) in ride.next_steps(step, side) {
                self.step(&walk, next, side, cleared);
            }
        }
    }
}
