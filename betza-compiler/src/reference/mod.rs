//! The reference interpreter: plays [`Rules`] on a plain [`Setup`] in the most obvious way.
//!
//! It walks each path square by square, makes the move on a copy, and looks whether a royal piece can
//! then be taken. It shares no move logic with the planner, the emitter or the runtime, so that tests
//! can hold generated code against it.

mod aftermath;
mod attack;
mod boards;
mod castling;
mod conversion;
mod counting;
mod drop_site;
mod figure;
mod hand;
mod indirect;
mod long_turn;
mod outcome;
mod paralysis;
mod piece_move;
mod royal_ban;
mod turn;
mod waiting;
mod walk;
mod wall;

use betza_runtime::__private::{Passing, Setup};
use betza_runtime::{Description, Kind, Piece, Region, Side, Square};

use crate::rules::{Rules, Vector};

const STRAIGHT: [(i8, i8); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const COMPASS: [(i8, i8); 8] =
    [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];

/// Plays one variant. Positions are passed in, and must be playable.
#[derive(Clone, Copy, Debug)]
pub struct Interpreter<'a> {
    rules: &'a Rules,
    description: &'a Description,
}

/// Where the piece of a move comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Origin {
    /// From this square. A side's pass is made from that of its first royal piece, or else its first piece.
    Board(Square),
    /// From the hand.
    Hand(Kind),
}

/// A legal move.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Transition {
    /// Where the piece comes from; in castling, the king.
    pub source: Origin,
    /// Where it ends.
    pub to: Square,
    /// How many pieces of either side it captures, without those of a blast.
    pub victims: usize,
    /// The position afterwards.
    pub result: Setup,
}

impl<'a> Interpreter<'a> {
    /// The interpreter of `rules`.
    #[must_use]
    pub fn new(rules: &'a Rules) -> Interpreter<'a> {
        Interpreter { rules, description: &rules.description }
    }

    /// The legal moves. A position that a lost royal piece or a decisive ending settles has none.
    #[must_use]
    pub fn legal_moves(&self, setup: &Setup) -> Vec<Transition> {
        if self.decision(setup).is_some() { Vec::new() } else { self.moves_despite_endings(setup) }
    }

    /// The number of move sequences of length `depth`.
    #[must_use]
    pub fn perft(&self, setup: &Setup, depth: u32) -> u64 {
        let Some(rest) = depth.checked_sub(1) else { return 1 };
        self.legal_moves(setup).iter().map(|mv| self.perft(&mv.result, rest)).sum()
    }

    fn moves_despite_endings(&self, setup: &Setup) -> Vec<Transition> {
        let mut moves = Vec::new();
        for from in squares_of(setup, setup.side_to_move) {
            match self.is_paralysed(setup, from) {
                true => moves.extend(self.removal(setup, from)),
                false => moves.extend(self.moves_from(setup, from)),
            }
        }
        moves.extend(self.castlings(setup));
        moves.extend(self.drops(setup));
        moves.extend(self.wall_turns(setup));
        let passing = self.description.passing[setup.side_to_move.index()];
        if passing == Passing::Always || passing == Passing::WhenStuck && moves.is_empty() {
            moves.extend(self.pass(setup, passing).filter(|pass| !moves.contains(pass)));
        }
        let is_due = |mv: &Transition| match mv.source {
            Origin::Hand(kind) => {
                self.rules.piece(setup.side_to_move, kind).drop.is_some_and(|it| it.is_compulsory)
            }
            Origin::Board(_) => false,
        };
        if moves.iter().any(is_due) {
            moves.retain(is_due);
        } else if self.description.must_capture {
            let most = moves.iter().map(|mv| mv.victims).max().unwrap_or(0);
            let least = if self.description.must_capture_most { most } else { most.min(1) };
            moves.retain(|mv| mv.victims >= least);
        }
        moves
    }

    fn square_at(&self, point: Point) -> Option<Square> {
        let file = u8::try_from(point.file).ok().filter(|&file| file < self.description.files)?;
        let rank = u8::try_from(point.rank).ok().filter(|&rank| rank < self.description.ranks)?;
        Some(Square::new(file, rank))
    }

    /// The squares from `from` to the edge of the board by equal steps, without `from`.
    fn ray(&self, from: Square, (right, forward): (i8, i8)) -> impl Iterator<Item = Square> {
        let next = move |square: &Square| {
            self.square_at(Point::of(*square).plus(Vector { right, forward }))
        };
        std::iter::successors(next(&from), next)
    }

    /// The first square in each of `directions`.
    fn neighbours(&self, square: Square, directions: &[(i8, i8)]) -> Region {
        directions.iter().filter_map(|&direction| self.ray(square, direction).next()).collect()
    }

    fn royals(&self, setup: &Setup, side: Side) -> Region {
        squares_where(setup, |piece| piece.side == side && self.description.is_royal(piece))
    }

    fn is_unmoved(&self, setup: &Setup, square: Square) -> bool {
        let info = setup.piece_at(square).and_then(|at| self.description.sided(at.side, at.kind));
        info.is_some_and(|info| {
            info.initial.contains(square) && (!info.tracked || setup.unmoved.contains(square))
        })
    }
}

/// A place that may be off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Point {
    file: i32,
    rank: i32,
}

impl Point {
    fn of(square: Square) -> Point {
        Point { file: square.file().into(), rank: square.rank().into() }
    }

    fn plus(self, step: Vector) -> Point {
        Point { file: self.file + i32::from(step.right), rank: self.rank + i32::from(step.forward) }
    }
}

fn squares_where(setup: &Setup, wanted: impl Fn(Piece) -> bool) -> Region {
    let mut squares = Region::EMPTY;
    for (index, cell) in (0..=u8::MAX).zip(&setup.cells) {
        if cell.is_some_and(|cell| wanted(cell.piece)) {
            squares.insert(Square::from_index(index));
        }
    }
    squares
}

fn squares_of(setup: &Setup, side: Side) -> impl Iterator<Item = Square> + use<> {
    squares_where(setup, |piece| piece.side == side).iter()
}
