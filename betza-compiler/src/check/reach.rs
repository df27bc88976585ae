//! The squares that each piece can come to in some game. Every answer may be too large, never too small.

use std::cell::{Cell, OnceCell};

use betza_runtime::{Piece, Region, Side};

use super::context::Context;
use super::geometry::{captures, paths};
use super::promotion::certain_squares;
use super::shuffle::shuffled_start_squares;
use crate::check::derive::placement::{arrivals, can_be_carried};
use crate::rules::{Actions, Leg, Length, Movement, Path, Rules};

/// The steps that are spent on one variant. Past them, every piece gets everywhere.
const BUDGET: usize = 500_000;

/// Finds the squares of a piece when they are first asked for.
pub(super) struct Reach<'c, 'a> {
    pub cx: &'c Context<'a>,
    pub rules: &'c Rules,
    squares: Vec<[OnceCell<Region>; 2]>,
    /// By side, whether its pieces can be carried.
    carried: [bool; 2],
    budget: Cell<usize>,
}

impl<'c, 'a> Reach<'c, 'a> {
    pub fn new(cx: &'c Context<'a>, rules: &'c Rules) -> Reach<'c, 'a> {
        let squares = vec![Default::default(); cx.kinds.len()];
        let carried = Side::BOTH.map(|side| can_be_carried(cx, rules, side, true));
        Reach { cx, rules, squares, carried, budget: Cell::new(BUDGET) }
    }

    /// Takes `steps` from the budget, and says whether it had them.
    pub fn spend(&self, steps: usize) -> bool {
        self.budget.set(self.budget.get().saturating_sub(steps));
        self.budget.get() > 0
    }

    /// Whether a game can have `piece` on the board.
    pub fn is_in_play(&self, piece: Piece) -> bool {
        !self.entries(piece).is_empty()
    }

    /// Where `piece` starts, or appears other than by a move of its own.
    fn entries(&self, piece: Piece) -> Region {
        let arrivals = arrivals(self.cx, self.rules, piece, self.carried[piece.side.index()]);
        shuffled_start_squares(self.rules, piece) | arrivals
    }

    /// The squares on which `piece` can stand. One that play never brings in may be set up anywhere.
    pub fn squares(&self, piece: Piece) -> Region {
        *self.squares[piece.kind.index()][piece.side.index()].get_or_init(|| {
            let (cx, rules) = (self.cx, self.rules);
            let mut seen = self.entries(piece);
            if seen.is_empty() {
                seen =
                    rules.description.sided(piece.side, piece.kind).map_or(seen, |it| it.allowed);
            }
            let promoted = certain_squares(cx, rules, piece);
            let mut new = seen;
            while !new.is_empty() {
                new = self.ends(piece, new, false) - promoted - seen;
                seen = seen | new;
            }
            seen
        })
    }

    /// Where the moves of `piece` from `origins` end, or only its captures.
    pub fn ends(&self, piece: Piece, origins: Region, captures_only: bool) -> Region {
        let wanted = paths(self.rules, piece).filter(|(_, path)| !captures_only || captures(path));
        wanted.fold(Region::EMPTY, |ends, way| ends | self.path_ends(piece, way, origins))
    }

    /// Where `piece` ends if it takes `path` from one of `origins`.
    pub fn path_ends(
        &self,
        piece: Piece,
        (movement, path): (&Movement, &Path),
        origins: Region,
    ) -> Region {
        let origins = origins & movement.from;
        let origins = if path.initial { origins & self.unmoved(piece) } else { origins };
        let mut squares = origins;
        for leg in path.legs.iter().take_while(|_| !origins.is_empty()) {
            if leg.end.contains(Actions::OFF_BOARD) || !self.spend(1) {
                return movement.to;
            }
            squares = self.ride(leg, squares);
        }
        squares & movement.to
    }

    /// The squares on which `piece` has its `i` moves.
    pub fn unmoved(&self, piece: Piece) -> Region {
        let info = self.rules.description.sided(piece.side, piece.kind);
        info.map_or(Region::EMPTY, |info| info.initial)
    }

    fn ride(&self, leg: &Leg, mut squares: Region) -> Region {
        let (min, max) = match leg.length {
            Length::Steps { min, max } => (min, max),
            Length::SameAs(_) => (1, Length::UNLIMITED),
        };
        let mut ends = Region::EMPTY;
        for length in 1..=max.min(self.cx.files.max(self.cx.ranks)) {
            squares = self.step(leg, squares);
            if squares.is_empty() {
                break;
            }
            ends = if length >= min { ends | squares } else { ends };
        }
        ends
    }

    /// Moves all of `squares` by one step, a rank at a time.
    fn step(&self, leg: &Leg, squares: Region) -> Region {
        self.spend(1);
        let (files, right) = (i32::from(self.cx.files), i32::from(leg.step.right));
        let mut moved = Region::EMPTY;
        for rank in 0..usize::from(self.cx.ranks) {
            let Some(to @ ..16) = rank.checked_add_signed(leg.step.forward.into()) else {
                continue;
            };
            let row = squares.0[rank / 4] >> (rank % 4 * 16) & 0xffff;
            let row = match (leg.wraps, right.rem_euclid(files)) {
                (true, right) => row << right | row >> (files - right),
                (false, _) if right < 0 => row >> -right,
                (false, _) => row << right,
            };
            moved.0[to / 4] |= (row & 0xffff) << (to % 4 * 16);
        }
        moved & self.cx.board
    }
}
