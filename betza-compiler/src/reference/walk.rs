//! Walks a piece's paths square by square.

use betza_runtime::__private::Setup;
use betza_runtime::{Piece, Region, Square};

use super::{Interpreter, Point};
use crate::rules::{Actions, Leg, Length, Path, PieceRules};
use crate::work::Work;

/// What one step along a leg counts as [`Work`].
const STEP_COST: usize = 25;

/// What a move has done so far. Every other piece is known by the square where it stood before.
#[derive(Clone, Debug)]
pub(super) struct Walk {
    /// Where the mover is.
    at: Point,
    /// Pieces that have left their square, the mover among them.
    lifted: Region,
    carried: Option<Square>,
    /// Pieces that were put down, and where.
    pub placed: Vec<(Square, Square)>,
    pub captured: Region,
    /// The squares so far that had to be empty, while the path can be taken en passant.
    pub crossed: Option<Region>,
}

impl Walk {
    /// The piece on `origin` is about to move.
    pub fn new(origin: Square) -> Walk {
        Walk {
            at: Point::of(origin),
            lifted: Region::from_iter([origin]),
            carried: None,
            placed: Vec::new(),
            captured: Region::EMPTY,
            crossed: Some(Region::EMPTY),
        }
    }

    /// The piece on `origin` has captured `victims` by no path of its own.
    pub fn capturing(origin: Square, victims: Region) -> Walk {
        Walk { captured: victims, crossed: None, ..Walk::new(origin) }
    }

    fn lift(&mut self, piece: Square) {
        self.lifted.insert(piece);
        self.placed.retain(|&(placed, _)| placed != piece);
    }

    fn capture_carried(&mut self) {
        if let Some(piece) = self.carried.take() {
            self.captured.insert(piece);
        }
    }

    fn unload(&mut self, square: Square) {
        self.placed.extend(self.carried.take().map(|piece| (piece, square)));
    }

    fn cross(&mut self, square: Option<Square>, actions: Actions) {
        match (&mut self.crossed, square) {
            (Some(crossed), Some(square)) if actions == Actions::EMPTY => crossed.insert(square),
            _ if actions == Actions::EMPTY | Actions::OVER => {}
            _ => self.crossed = None,
        }
    }
}

/// One piece in one position.
pub(super) struct Walker<'a> {
    interpreter: Interpreter<'a>,
    setup: &'a Setup,
    mover: Piece,
    rules: &'a PieceRules,
    /// A square that counts as holding an enemy of no particular kind.
    dummy: Option<Square>,
    /// The only pieces that it may take, if it imitates.
    prey: Option<Region>,
}

/// The legs that are left, and what they need to know of the path.
#[derive(Clone, Copy)]
struct Route<'a> {
    legs: &'a [Leg],
    spares_royal: bool,
}

/// Receives a completed walk, and the number of steps of each of its legs.
type Sink<'s> = &'s mut dyn FnMut(Walk, &mut Vec<u8>);

impl<'a> Walker<'a> {
    pub fn new(
        interpreter: Interpreter<'a>,
        setup: &'a Setup,
        mover: Piece,
        dummy: Option<Square>,
    ) -> Walker<'a> {
        let rules = interpreter.rules.piece(mover.side, mover.kind);
        Walker { interpreter, setup, mover, rules, dummy, prey: None }
    }

    pub fn taking_only(self, prey: Region) -> Walker<'a> {
        Walker { prey: Some(prey), ..self }
    }

    /// Reports every way to complete one of the piece's paths from where `start` has it, with the
    /// square where it ends.
    pub fn each_way(&self, start: &Walk, unmoved: bool, found: &mut dyn FnMut(Square, Walk)) {
        for (path, ends) in self.paths(start, unmoved) {
            self.walk(path, ends, start, found);
        }
    }

    /// Whether one of the piece's paths from `from` captures the piece on `target`.
    pub fn captures(&self, from: Square, unmoved: bool, target: Square) -> bool {
        let (start, mut captures) = (Walk::new(from), false);
        for (path, ends) in self.paths(&start, unmoved) {
            if !captures && !leads_away(path, from, target) {
                self.walk(path, ends, &start, &mut |_, walk| {
                    captures |= walk.captured.contains(target);
                });
            }
        }
        captures
    }

    fn walk(&self, path: &Path, ends: Region, start: &Walk, found: &mut dyn FnMut(Square, Walk)) {
        let route = Route { legs: &path.legs, spares_royal: path.spares_royal };
        self.follow(route, start, &mut Vec::new(), &mut |mut walk, lengths| {
            let to = self.interpreter.square_at(walk.at).filter(|&to| ends.contains(to));
            let Some(to) = to else { return };
            walk.capture_carried();
            self.burst(path, &mut walk, lengths);
            if !path.initial || !path.burst.is_empty() {
                walk.crossed = None;
            }
            found(to, walk);
        });
    }

    /// Reports every capture en passant.
    pub fn each_en_passant(
        &self,
        start: &Walk,
        unmoved: bool,
        found: &mut dyn FnMut(Square, Walk),
    ) {
        if self.setup.en_passant.is_none() {
            return;
        }
        for (path, ends) in self.paths(start, unmoved).filter(|(path, _)| path.en_passant) {
            let legs = [Leg { end: Actions::EMPTY, ..path.legs[0] }];
            let route = Route { legs: &legs, spares_royal: path.spares_royal };
            self.follow(route, start, &mut Vec::new(), &mut |mut walk, _| {
                let Some(to) = self.interpreter.square_at(walk.at) else { return };
                if let Some(victim) =
                    self.interpreter.en_passant_victim(self.setup, to).filter(|_| ends.contains(to))
                    && self.may_take(route, &walk, victim, Actions::TAKE_ENEMY)
                {
                    walk.lift(victim);
                    walk.captured.insert(victim);
                    found(to, walk);
                }
            });
        }
    }

    /// The paths that the piece has where it stands, each with the squares where it may end.
    fn paths(&self, start: &Walk, unmoved: bool) -> impl Iterator<Item = (&'a Path, Region)> {
        let from = self.interpreter.square_at(start.at);
        (self.interpreter.rules.movements_of(self.mover).iter())
            .filter(move |movement| from.is_some_and(|from| movement.from.contains(from)))
            .flat_map(|movement| movement.paths.iter().map(|path| (path, movement.to)))
            .filter(move |(path, _)| unmoved || !path.initial)
    }

    fn burst(&self, path: &Path, walk: &mut Walk, lengths: &mut Vec<u8>) {
        let mut victims = Region::EMPTY;
        for legs in &path.burst {
            let route = Route { legs, spares_royal: path.spares_royal };
            self.follow(route, walk, lengths, &mut |mut way, _| {
                way.capture_carried();
                victims = victims | way.captured;
            });
        }
        for victim in victims.iter() {
            walk.lift(victim);
            walk.captured.insert(victim);
        }
    }

    fn follow(&self, route: Route<'_>, walk: &Walk, lengths: &mut Vec<u8>, done: Sink<'_>) {
        if route.legs.is_empty() {
            done(walk.clone(), lengths);
        } else {
            self.step(route, walk.at, 1, walk, lengths, done);
        }
    }

    /// Makes step number `count` of the route's first leg, which began at `start`.
    fn step(
        &self,
        route: Route<'_>,
        start: Point,
        count: u8,
        walk: &Walk,
        lengths: &mut Vec<u8>,
        done: Sink<'_>,
    ) {
        if !Work::spend(STEP_COST) {
            return;
        }
        let (leg, rest) = (route.legs[0], Route { legs: &route.legs[1..], ..route });
        let (min, max) = match leg.length {
            Length::Steps { min, max } => (min, max),
            Length::SameAs(earlier) => (lengths[earlier], lengths[earlier]),
        };
        let mut at = walk.at.plus(leg.step);
        if leg.wraps {
            at.file = at.file.rem_euclid(self.interpreter.description.files.into());
            if at == start {
                return;
            }
        }
        let square = self.interpreter.square_at(at);
        if count >= min {
            self.enter(route, walk, at, leg.end, start, &mut |mut next| {
                if !rest.legs.is_empty() {
                    next.cross(square, leg.end);
                }
                lengths.push(count);
                self.follow(rest, &next, lengths, done);
                lengths.pop();
            });
        }
        if count < max {
            self.enter(route, walk, at, leg.between, start, &mut |mut next| {
                next.cross(square, leg.between);
                self.step(route, start, count + 1, &next, lengths, done);
            });
        }
    }

    /// Reports each of `actions` that is possible on `at`, in a leg that began at `start`.
    fn enter(
        &self,
        route: Route<'_>,
        walk: &Walk,
        at: Point,
        actions: Actions,
        start: Point,
        then: &mut dyn FnMut(Walk),
    ) {
        let arrived = || Walk { at, ..walk.clone() };
        let Some(square) = self.interpreter.square_at(at) else {
            if actions.contains(Actions::OFF_BOARD) {
                then(arrived());
            }
            return;
        };
        let stays = self.interpreter.description.victims_stay && self.rules.continues_capturing;
        if self.setup.walls.contains(square) && self.dummy != Some(square)
            || stays && walk.captured.contains(square)
        {
            if actions.contains(Actions::OVER_ENEMY) {
                then(arrived());
            }
            return;
        }
        let Some(occupant) = self.occupant(walk, square) else {
            if actions.contains(Actions::EMPTY) {
                let mut next = arrived();
                if actions.contains(Actions::UNLOAD) {
                    next.unload(square);
                }
                then(next);
            }
            return;
        };
        if self.may_hop(occupant, actions) {
            then(arrived());
        }
        if self.may_take(route, walk, occupant, actions)
            && let Some(next) = self.take(arrived(), occupant, square, actions, start)
        {
            then(next);
        }
    }

    fn take(
        &self,
        mut walk: Walk,
        occupant: Square,
        square: Square,
        actions: Actions,
        start: Point,
    ) -> Option<Walk> {
        if actions.contains(Actions::SWAP) {
            let start = self.interpreter.square_at(start)?;
            if self.occupant(&walk, start).is_some() || self.setup.walls.contains(start) {
                return None;
            }
            walk.lift(occupant);
            walk.placed.push((occupant, start));
            return Some(walk);
        }
        walk.lift(occupant);
        if actions.contains(Actions::UNLOAD) {
            walk.unload(square);
        }
        walk.capture_carried();
        walk.carried = Some(occupant);
        Some(walk)
    }

    /// The piece that is on `square` now.
    fn occupant(&self, walk: &Walk, square: Square) -> Option<Square> {
        if let Some(&(piece, _)) = walk.placed.iter().find(|&&(_, place)| place == square) {
            return Some(piece);
        }
        let was_occupied = self.dummy == Some(square) || self.setup.cells[square.index()].is_some();
        (was_occupied && !walk.lifted.contains(square)).then_some(square)
    }

    /// What `occupant` is; `None` for the dummy.
    fn piece(&self, occupant: Square) -> Option<Piece> {
        self.setup.piece_at(occupant).filter(|_| self.dummy != Some(occupant))
    }

    fn may_hop(&self, occupant: Square, actions: Actions) -> bool {
        let Some(piece) = self.piece(occupant) else {
            return actions.contains(Actions::OVER_ENEMY);
        };
        let is_friend = piece.side == self.mover.side;
        actions.contains(if is_friend { Actions::OVER_FRIEND } else { Actions::OVER_ENEMY })
            && !self.rules.cannot_hop.contains(piece.kind)
    }

    fn may_take(&self, route: Route<'_>, walk: &Walk, occupant: Square, actions: Actions) -> bool {
        if self.prey.is_some_and(|prey| !prey.contains(occupant)) {
            return false;
        }
        let Some(piece) = self.piece(occupant) else {
            return actions.contains(Actions::TAKE_ENEMY);
        };
        if self.rules.cannot_capture.contains(piece.kind)
            || route.spares_royal && self.interpreter.description.is_royal(piece)
        {
            return false;
        }
        if piece.side != self.mover.side {
            return actions.contains(Actions::TAKE_ENEMY);
        }
        actions.contains(Actions::TAKE_FRIEND)
            && (!actions.contains(Actions::UNMOVED_FRIEND)
                || !walk.lifted.contains(occupant)
                    && self.interpreter.is_unmoved(self.setup, occupant))
    }
}

/// Whether `path` is a single straight leg that does not point from `from` at `target`.
fn leads_away(path: &Path, from: Square, target: Square) -> bool {
    let ([leg], []) = (&path.legs[..], &path.burst[..]) else { return false };
    let (from, target) = (Point::of(from), Point::of(target));
    let (files, ranks) = (target.file - from.file, target.rank - from.rank);
    let (right, forward) = (i32::from(leg.step.right), i32::from(leg.step.forward));
    !leg.wraps && (files * forward != ranks * right || files * right + ranks * forward < 0)
}
