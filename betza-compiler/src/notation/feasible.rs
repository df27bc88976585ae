//! Whether legs can be walked at all. Both tests err on the side of yes.

use super::expansion::{BoardSize, count_of};
use crate::rules::{Actions, Leg, Length, Vector};

/// Whether some square of `board` has room for `legs`.
pub(super) fn fits(legs: &[Leg], board: BoardSize) -> bool {
    let circles = |leg: &Leg| {
        let files = i32::from(board.files.max(1));
        leg.wraps && leg.step.forward == 0 && i32::from(leg.step.right) % files == 0
    };
    fits_along(legs, board.ranks, |leg| Some(leg.step.forward))
        && fits_along(legs, board.files, |leg| (!leg.wraps).then_some(leg.step.right))
        && !legs.iter().any(circles)
}

/// Follows the interval in which one coordinate can lie. `stride` is `None` where it wraps.
fn fits_along(legs: &[Leg], size: u8, stride: fn(&Leg) -> Option<i8>) -> bool {
    let edge = i32::from(size) - 1;
    let (mut low, mut high) = (0, edge);
    for leg in legs {
        let Some(stride) = stride(leg).map(i32::from) else {
            (low, high) = (0, edge);
            continue;
        };
        let count = count_of(leg.length, legs);
        let (near, far) = (stride * i32::from(count.min), stride * i32::from(count.max));
        (low, high) = (low + near.min(far), high + near.max(far));
        if !leg.end.contains(Actions::OFF_BOARD) {
            (low, high) = (low.max(0), high.min(edge));
        }
        if low > high {
            return false;
        }
    }
    true
}

/// Why `legs` can be completed on no board, if that is so.
pub(super) fn obstacle(legs: &[Leg]) -> Option<&'static str> {
    let turns_back = |stride: fn(&Leg) -> i8| {
        legs.iter().any(|leg| stride(leg) < 0) && legs.iter().any(|leg| stride(leg) > 0)
    };
    if !turns_back(|leg| leg.step.right) && !turns_back(|leg| leg.step.forward) {
        let leaves = legs.iter().any(|leg| leg.end == Actions::OFF_BOARD);
        let ends_inside = legs.last().is_some_and(|leg| !leg.end.contains(Actions::OFF_BOARD));
        let stranded = leaves && ends_inside && legs.iter().all(|leg| !leg.wraps);
        return stranded.then_some("it leaves the board and never turns back");
    }
    Survey::new(legs.len()).contradiction(legs)
}

const EMPTY: u8 = 1;
const ENEMY: u8 = 2;
const FRIEND: u8 = 4;
const OUTSIDE: u8 = 8;

/// For each action: what the square must hold before it, and what it holds afterwards.
const EFFECTS: [(Actions, u8, u8); 6] = [
    (Actions::EMPTY, EMPTY, EMPTY),
    (Actions::TAKE_ENEMY, ENEMY, EMPTY),
    (Actions::TAKE_FRIEND, FRIEND, EMPTY),
    (Actions::OVER_ENEMY, ENEMY, ENEMY),
    (Actions::OVER_FRIEND, FRIEND, FRIEND),
    (Actions::OFF_BOARD, OUTSIDE, OUTSIDE),
];

/// What a walk has learnt of the squares at known offsets from its origin.
struct Survey {
    /// The offset, leaving out the legs whose lengths vary.
    offset: (i32, i32),
    /// By leg: how far each step of its length has taken the walk. Legs of equal length can cancel.
    drift: Vec<(i32, i32)>,
    squares: Vec<((i32, i32), u8)>,
}

impl Survey {
    fn new(legs: usize) -> Survey {
        Survey { offset: (0, 0), drift: vec![(0, 0); legs], squares: vec![((0, 0), EMPTY)] }
    }

    fn contradiction(mut self, legs: &[Leg]) -> Option<&'static str> {
        let puts_down = Actions::UNLOAD | Actions::SWAP;
        for (index, leg) in legs.iter().enumerate() {
            if leg.wraps || (leg.between | leg.end).intersects(puts_down) {
                return None;
            }
            if leg.between.intersects(Actions::TAKE) {
                self.forget_pieces();
            }
            match leg.length {
                Length::Steps { min, max } if min == max => add(&mut self.offset, leg.step, min),
                Length::Steps { .. } => add(&mut self.drift[index], leg.step, 1),
                Length::SameAs(source) => add(&mut self.drift[source], leg.step, 1),
            }
            if self.drift.iter().any(|&drift| drift != (0, 0)) {
                if leg.end.intersects(Actions::TAKE) {
                    self.forget_pieces();
                }
            } else if !self.visit(leg.end) {
                return Some(if self.offset == (0, 0) {
                    "it needs a piece or an edge on its own origin, which is empty during the move"
                } else {
                    "it comes back to a square and needs something that cannot be there"
                });
            }
        }
        None
    }

    /// A piece may have been picked up from any square.
    fn forget_pieces(&mut self) {
        self.squares.iter_mut().for_each(|(_, contents)| *contents |= EMPTY);
    }

    fn visit(&mut self, actions: Actions) -> bool {
        let known = self.squares.iter().rev().find(|(offset, _)| *offset == self.offset);
        let before = known.map_or(u8::MAX, |&(_, contents)| contents);
        let possible = EFFECTS.iter().filter(|it| actions.contains(it.0) && before & it.1 != 0);
        let after = possible.fold(0, |all, effect| all | effect.2);
        self.squares.push((self.offset, after));
        after != 0
    }
}

fn add(offset: &mut (i32, i32), step: Vector, times: u8) {
    offset.0 += i32::from(step.right) * i32::from(times);
    offset.1 += i32::from(step.forward) * i32::from(times);
}
