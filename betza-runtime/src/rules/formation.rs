//! Pieces in a row, on a line, in a square or in a chain. See [`Figure`].

use crate::Position;
use crate::backend::Backend;
use crate::bits::Bits;
use crate::description::{Directions, Figure};
use crate::position::Direction;

/// One direction for each of `lines`.
#[cfg_attr(not(debug_assertions), inline(always))]
fn directions(lines: Directions) -> impl Iterator<Item = Direction> {
    let Directions { ranks, files, diagonals } = lines;
    let all = [((1, 0), ranks), ((0, 1), files), ((1, 1), diagonals), ((1, -1), diagonals)];
    all.into_iter().filter(|it| it.1).map(|it| it.0)
}

/// Whether `pieces`, which are of the side that has just moved, make `figure`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn is_made<V: Backend>(
    position: &Position<V>,
    pieces: V::Bits,
    figure: Figure<V::Bits>,
    lines: Directions,
) -> bool {
    let row_ends = |pieces: V::Bits, direction, length| {
        (1..length).fold(pieces, |ends, _| ends & position.stepped(ends, direction))
    };
    match figure {
        Figure::Row(length) => directions(lines).any(|it| row_ends(pieces, it, length).any()),
        Figure::Square(side) => row_ends(row_ends(pieces, (1, 0), side), (0, 1), side).any(),
        Figure::Line(count) => directions(lines).any(|direction| {
            let further = |ends, _| pieces & position.run(ends, direction, V::Bits::FULL);
            (1..count).fold(pieces, further).any()
        }),
        Figure::Chain(ends) => {
            let [first, last] = ends[position.last_mover().index()];
            (pieces & last).any() && (linked(position, pieces, first, lines) & last).any()
        }
    }
}

/// Those of `pieces` that a chain of them joins to `start`.
#[inline]
fn linked<V: Backend>(
    position: &Position<V>,
    pieces: V::Bits,
    start: V::Bits,
    lines: Directions,
) -> V::Bits {
    let (mut front, mut linked) = (pieces & start, V::Bits::EMPTY);
    while front.any() {
        linked |= front;
        let next = directions(lines).fold(V::Bits::EMPTY, |next, (right, up)| {
            next | position.stepped(front, (right, up)) | position.stepped(front, (-right, -up))
        });
        front = next & pieces & !linked;
    }
    linked
}
