//! Walks paths on a diagram's board, and marks the squares of every walk that can be completed.
//!
//! Unlike the interpreter it needs no variant, remembers what each square was used for, and can walk
//! a board whose pieces are left open.

use betza_runtime::{Side, Square};

use super::Refusal;
use super::figure::{Mark, Marks};
use super::scene::{Scene, side_of};
use crate::rules::{Actions, Leg, Length, Path};

/// The most steps that one explanation may take.
const MAX_STEPS: u32 = 500_000;

type Point = (i32, i32);

/// A walk so far. Other pieces are known by the squares where they stood.
#[derive(Clone, Default)]
struct Trail {
    at: Point,
    lengths: Vec<u8>,
    marks: Vec<(Square, Mark)>,
    /// Every piece that has been picked up, and where it was put down, if it was.
    lifted: Vec<(Square, Option<Square>)>,
    carried: Option<Square>,
}

impl Trail {
    fn lift(&mut self, piece: Square, put: Option<Square>) {
        self.lifted.retain(|&(other, _)| other != piece);
        self.lifted.push((piece, put));
        self.marks.extend(put.map(|square| (square, Mark::PutDown)));
    }

    fn unload(&mut self, square: Square) {
        if let Some(piece) = self.carried.take() {
            self.lift(piece, Some(square));
        }
    }
}

pub(super) struct Tracer<'a> {
    board: &'a Scene,
    marks: Marks,
    moves: Vec<String>,
    steps: u32,
}

impl<'a> Tracer<'a> {
    pub fn new(board: &'a Scene) -> Tracer<'a> {
        Tracer { board, marks: Marks::default(), moves: Vec::new(), steps: 0 }
    }

    /// The marks since the last call.
    pub fn take_marks(&mut self) -> Marks {
        std::mem::take(&mut self.marks)
    }

    /// Each move so far: its destination, `/e5` for a piece taken elsewhere, `/e1>c1` for one carried.
    pub fn take_moves(&mut self) -> Vec<String> {
        std::mem::take(&mut self.moves)
    }

    pub fn trace(&mut self, path: &Path) -> Result<(), Refusal> {
        let origin = self.board.origin;
        let start = Trail { at: (origin.file().into(), origin.rank().into()), ..Trail::default() };
        for mut trail in self.follow(&path.legs, &start)? {
            trail.carried = None;
            let before = trail.clone();
            for way in &path.burst {
                for blast in self.follow(way, &before)? {
                    trail.marks.extend(&blast.marks[before.marks.len()..]);
                    let taken = blast.lifted.iter().filter(|it| !before.lifted.contains(it));
                    taken.for_each(|&(piece, _)| trail.lift(piece, None));
                }
            }
            self.finish(path, &trail);
        }
        if path.en_passant {
            self.trace_en_passant(path, &start)?;
        }
        Ok(())
    }

    fn trace_en_passant(&mut self, path: &Path, start: &Trail) -> Result<(), Refusal> {
        let back = if self.board.side == Side::White { -1 } else { 1 };
        for mut trail in self.follow(&[Leg { end: Actions::EMPTY, ..path.legs[0] }], start)? {
            let to = self.board.square_at(trail.at);
            let victim = self.board.square_at((trail.at.0, trail.at.1 + back));
            let victim =
                victim.filter(|&it| self.board.letter_at(it).is_some() && !self.is_friend(it));
            match (to, victim) {
                (Some(to), _) if self.board.pieces.is_none() => self.marks.add(to, Mark::Capture),
                (_, Some(victim)) if to == self.board.en_passant => {
                    trail.lift(victim, None);
                    trail.marks.push((victim, Mark::Victim));
                    self.finish(path, &trail);
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn finish(&mut self, path: &Path, trail: &Trail) {
        let Some(to) = self.board.square_at(trail.at) else { return };
        let end = path.legs[path.legs.len() - 1].end;
        let (moves, captures) = match self.board.pieces {
            Some(_) => (!trail.lifted.contains(&(to, None)), trail.lifted.contains(&(to, None))),
            None => (end.contains(Actions::EMPTY), end.intersects(Actions::TAKE)),
        };
        let landings = [(moves, Mark::Move), (captures, Mark::Capture)];
        let landings = landings.into_iter().filter(|it| it.0).map(|(_, mark)| (to, mark));
        for (square, mark) in trail.marks.iter().copied().chain(landings) {
            if square != self.board.origin {
                self.marks.add(square, mark);
            }
        }
        if self.board.pieces.is_some() {
            self.moves.push(move_text(to, &trail.lifted));
        }
    }

    /// Every way to complete `legs`.
    fn follow(&mut self, legs: &[Leg], start: &Trail) -> Result<Vec<Trail>, Refusal> {
        let mut trails = vec![start.clone()];
        for (index, leg) in legs.iter().enumerate() {
            let mut longer = Vec::new();
            for trail in trails {
                self.ride(leg, index + 1 == legs.len(), trail, &mut longer)?;
            }
            trails = longer;
        }
        Ok(trails)
    }

    /// The fewest and most steps of `leg` to try.
    fn lengths(&self, leg: &Leg, is_last: bool, trail: &Trail) -> (u8, u8) {
        let needs_piece =
            !is_last && leg.end != Actions::EMPTY || !leg.between.contains(Actions::EMPTY);
        match leg.length {
            Length::SameAs(earlier) => (trail.lengths[earlier], trail.lengths[earlier]),
            // One place for a piece that the path needs is example enough.
            Length::Steps { min, max } if self.board.pieces.is_none() && needs_piece => {
                (2.clamp(min, max), 2.clamp(min, max))
            }
            Length::Steps { min, max } => (min, max),
        }
    }

    fn ride(
        &mut self,
        leg: &Leg,
        is_last: bool,
        trail: Trail,
        ends: &mut Vec<Trail>,
    ) -> Result<(), Refusal> {
        let (min, max) = self.lengths(leg, is_last, &trail);
        let (start, mut at, mut riding) = (trail.at, trail.at, vec![trail]);
        for count in 1..=max {
            at = (at.0 + i32::from(leg.step.right), at.1 + i32::from(leg.step.forward));
            if leg.wraps {
                at.0 = at.0.rem_euclid(self.board.files.into());
            }
            if at == start || riding.is_empty() {
                break;
            }
            for trail in std::mem::take(&mut riding) {
                self.steps += 1 + trail.marks.len() as u32 / 16;
                if self.steps > MAX_STEPS {
                    return Err(Refusal::TooManyWays);
                }
                if count >= min {
                    let mut ended = self.enter(&trail, at, leg.end, start);
                    ended.iter_mut().for_each(|trail| trail.lengths.push(count));
                    ends.extend(ended);
                }
                if count < max {
                    riding.extend(self.enter(&trail, at, leg.between, start));
                }
            }
        }
        Ok(())
    }

    /// What each of `actions` that is possible on `at` makes of `trail`, in a leg from `start`.
    fn enter(&mut self, trail: &Trail, at: Point, actions: Actions, start: Point) -> Vec<Trail> {
        let mut next = Trail { at, ..trail.clone() };
        let Some(square) = self.board.square_at(at) else {
            return Vec::from_iter(actions.contains(Actions::OFF_BOARD).then_some(next));
        };
        let Some((piece, possible)) = self.occupant(trail, square, actions) else {
            if actions == Actions::EMPTY && self.board.pieces.is_none() {
                next.marks.push((square, Mark::Blocks));
            } else if actions.contains(Actions::UNLOAD) {
                next.unload(square);
            }
            return Vec::from_iter(actions.contains(Actions::EMPTY).then_some(next));
        };
        let mut trails = Vec::new();
        if possible.is_empty() && actions.contains(Actions::EMPTY) {
            self.marks.add(square, Mark::Blocks);
        }
        if possible.intersects(Actions::OVER) {
            trails.push(next.clone());
            trails[0]
                .marks
                .extend((!actions.contains(Actions::EMPTY)).then_some((square, Mark::Screen)));
        }
        if possible.intersects(Actions::TAKE) {
            trails.extend(self.take(next, piece, square, actions, start));
        }
        trails
    }

    fn take(
        &self,
        mut trail: Trail,
        piece: Square,
        square: Square,
        actions: Actions,
        start: Point,
    ) -> Option<Trail> {
        trail.marks.push((square, Mark::Victim));
        if actions.contains(Actions::SWAP) {
            let start = self.board.square_at(start)?;
            let is_free = self.occupant(&trail, start, Actions::EMPTY).is_none();
            trail.lift(piece, Some(start));
            return is_free.then_some(trail);
        }
        if actions.contains(Actions::UNLOAD) {
            trail.unload(square);
        }
        trail.lift(piece, None);
        trail.carried = Some(piece);
        Some(trail)
    }

    /// The piece that is on `square` now, and those of `actions` that it allows.
    fn occupant(
        &self,
        trail: &Trail,
        square: Square,
        actions: Actions,
    ) -> Option<(Square, Actions)> {
        let placed = trail.lifted.iter().find(|it| it.1 == Some(square)).map(|it| it.0);
        let vacated = square == self.board.origin || trail.lifted.iter().any(|it| it.0 == square);
        let piece = placed.or((!vacated).then_some(square))?;
        if self.board.pieces.is_none() {
            // An open square holds a piece if that shows more than an empty one would.
            let takes = actions.intersects(Actions::TAKE)
                && !actions.contains(Actions::UNLOAD | Actions::EMPTY);
            let shown = if takes { Actions::TAKE } else { Actions::OVER | Actions::TAKE };
            return (takes || !actions.contains(Actions::EMPTY))
                .then_some((piece, actions & shown));
        }
        self.board.letter_at(piece)?;
        let was_carried = placed.is_some() && actions.contains(Actions::UNMOVED_FRIEND);
        let allowed = match self.is_friend(piece) {
            true if was_carried => Actions::OVER_FRIEND,
            true => Actions::OVER_FRIEND | Actions::TAKE_FRIEND,
            false => Actions::OVER_ENEMY | Actions::TAKE_ENEMY,
        };
        Some((piece, actions & allowed))
    }

    fn is_friend(&self, piece: Square) -> bool {
        self.board.letter_at(piece).is_some_and(|letter| side_of(letter) == self.board.side)
    }
}

fn move_text(to: Square, lifted: &[(Square, Option<Square>)]) -> String {
    let mut effects = Vec::new();
    for &(piece, put) in lifted {
        match put {
            None if piece != to => effects.push(format!("/{piece}")),
            Some(square) if square != piece => effects.push(format!("/{piece}>{square}")),
            _ => {}
        }
    }
    effects.sort();
    format!("{to}{}", effects.concat())
}
