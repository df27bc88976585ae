//! A piece part of the way along a path with side effects. A generator nests a loop for each leg.

use smallvec::SmallVec;

use super::{Actions, Reach, View};
use crate::backend::{Backend, has};
use crate::bits::Bits;
use crate::board::grid::Grid;
use crate::moves::Effects;
use crate::rules::{continued_capture, kind_bans, unmoved};
use crate::{Piece, Position};

/// A file and a rank, which may be off the board.
type Place = (i16, i16);

/// What stays the same along all of one piece's paths. Pieces are named by their squares before the move.
pub(super) struct Walker<'a, V: Backend> {
    pub position: &'a Position<V>,
    pub piece: Piece,
    pub from: u8,
    spared: V::Bits,
    solid: V::Bits,
    royals: V::Bits,
    unmoved: V::Bits,
}

impl<'a, V: Backend> Walker<'a, V> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn new(view: View<'a, V>, piece: Piece, from: u8) -> Walker<'a, V> {
        let (position, side) = (view.position, piece.side);
        let (spared, solid) = kind_bans::off_limits(position, piece);
        let royals = position.royal_bits(side) | position.royal_bits(!side);
        // A friend that the view counts as an enemy is of no particular kind.
        let known = !(view.enemies & position.side_bits(side));
        let (spared, solid, royals) = (spared & known, solid & known, royals & known);
        Walker {
            position,
            piece,
            from,
            spared,
            solid,
            royals,
            unmoved: unmoved::pieces(position, side),
        }
    }

    /// The same piece, if it could capture only `prey`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn taking_only(self, prey: V::Bits) -> Walker<'a, V> {
        Walker { spared: self.spared | !prey, ..self }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn start(&'a self, view: View<'_, V>) -> Walk<'a, V> {
        Walk {
            walker: self,
            friends: view.friends & !V::Bits::bit(self.from),
            enemies: view.enemies,
            victims: V::Bits::EMPTY,
            carried: V::Effects::NO_CARRIED,
            put_down: 0,
            held: None,
            square: self.from,
            outside: None,
            part_from: self.from,
            is_first_part: true,
        }
    }
}

/// A straight leg.
#[derive(Clone, Copy, Debug)]
pub struct Stride {
    /// Files and ranks.
    pub step: (i16, i16),
    /// The fewest and most steps.
    pub steps: (u8, u8),
    /// What happens on the squares before the last.
    pub between: Actions,
    /// Whether the side edges join.
    pub wraps: bool,
}

/// The board and the mover after some legs.
pub struct Walk<'a, V: Backend> {
    pub(super) walker: &'a Walker<'a, V>,
    friends: V::Bits,
    enemies: V::Bits,
    pub(super) victims: V::Bits,
    /// The first `put_down` entries are pieces that now stand elsewhere, and where.
    carried: <V::Effects as Effects<V::Bits>>::Carried,
    put_down: usize,
    held: Option<(u8, bool)>,
    /// Where the mover stands, unless it is `outside`.
    square: u8,
    outside: Option<Place>,
    part_from: u8,
    is_first_part: bool,
}

impl<V: Backend> Clone for Walk<'_, V> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn clone(&self) -> Self {
        *self
    }
}

impl<V: Backend> Copy for Walk<'_, V> {}

impl<'a, V: Backend> Walk<'a, V> {
    /// The mover's square, when it is on the board.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn square(&self) -> u8 {
        self.square
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn place(&self) -> Place {
        let files = self.grid().files;
        self.outside.unwrap_or(((self.square % files).into(), (self.square / files).into()))
    }

    #[inline(always)]
    pub(crate) fn position(&self) -> &'a Position<V> {
        self.walker.position
    }

    #[inline(always)]
    pub(crate) fn piece(&self) -> Piece {
        self.walker.piece
    }

    /// Where this part of a continued capture began.
    #[inline(always)]
    pub(crate) fn part_from(&self) -> u8 {
        self.part_from
    }

    #[inline(always)]
    fn grid(&self) -> Grid {
        self.position().grid()
    }

    /// The pieces on the board, and the walls.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn occupied(&self) -> V::Bits {
        self.friends | self.enemies | self.walls()
    }

    /// The walls, and the victims that stay until the move ends.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn walls(&self) -> V::Bits {
        let position = self.position();
        let stay =
            has!(position, VICTIMS_STAY) && continued_capture::applies(position, self.piece());
        // A wall whose attackers are asked for stands in for an enemy.
        position.wall_bits() & !self.taken() | self.victims.when(stay)
    }

    /// Whether the mover has not moved before.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn is_unmoved(&self) -> bool {
        self.is_first_part && self.walker.unmoved.has(self.walker.from)
    }

    /// Every piece picked up and not put down again.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn taken(&self) -> V::Bits {
        self.held.map_or(self.victims, |(piece, _)| self.victims | V::Bits::bit(piece))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn takes_only_enemies(&self) -> bool {
        (self.taken() & self.position().side_bits(self.piece().side)).none()
    }

    /// The walk with `victims` captured as well.
    #[must_use]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn bursting(mut self, victims: V::Bits) -> Walk<'a, V> {
        self.victims |= victims;
        self
    }

    /// The start of the next part of a continued capture.
    pub(super) fn continued(self) -> Walk<'a, V> {
        Walk {
            victims: self.taken(),
            held: None,
            part_from: self.square(),
            is_first_part: false,
            ..self
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn carried(&self) -> &[(u8, u8)] {
        &self.carried.as_ref()[..self.put_down.min(self.carried.as_ref().len())]
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn at(self, square: u8) -> Walk<'a, V> {
        Walk { square, outside: None, ..self }
    }

    /// Where the pieces stand now that stood on `before`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn tracing(&self, before: V::Bits) -> V::Bits {
        self.carried().iter().fold(before, |now, &(piece, square)| {
            (now & !V::Bits::bit(square)) | V::Bits::bit(square).when(before.has(piece))
        })
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn passable(&self, actions: Actions) -> V::Bits {
        let over = (self.enemies | self.walls()).when(actions.contains(Actions::OVER_ENEMY))
            | self.friends.when(actions.contains(Actions::OVER_FRIEND));
        (!self.occupied()).when(actions.contains(Actions::EMPTY))
            | (over & !self.tracing(self.walker.solid))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn takeable(&self, actions: Actions) -> V::Bits {
        let mut friends = self.friends.when(actions.contains(Actions::TAKE_FRIEND));
        if actions.contains(Actions::UNMOVED_FRIEND) {
            let moved = self
                .carried()
                .iter()
                .fold(V::Bits::EMPTY, |moved, pair| moved | V::Bits::bit(pair.1));
            friends &= self.walker.unmoved & !moved;
        }
        let mut spared = self.walker.spared;
        if actions.contains(Actions::SPARE_ROYAL) {
            spared |= self.walker.royals;
        }
        let room = !actions.contains(Actions::SWAP)
            || self.outside.is_none() && !self.occupied().has(self.square());
        ((self.enemies.when(actions.contains(Actions::TAKE_ENEMY)) | friends)
            & !self.tracing(spared))
        .when(room)
    }

    /// Takes the piece on `square` off the board: its name, and whether it is a friend.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn pick_up(&mut self, square: u8) -> (u8, bool) {
        let is_friend = self.friends.has(square);
        self.friends &= !V::Bits::bit(square);
        self.enemies &= !V::Bits::bit(square);
        let Some(index) = self.carried().iter().position(|pair| pair.1 == square) else {
            return (square, is_friend);
        };
        let piece = self.carried.as_ref()[index].0;
        self.put_down -= 1;
        self.carried.as_mut().swap(index, self.put_down);
        (piece, is_friend)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn put(&mut self, (piece, is_friend): (u8, bool), square: u8) {
        *(if is_friend { &mut self.friends } else { &mut self.enemies }) |= V::Bits::bit(square);
        self.carried.as_mut()[self.put_down] = (piece, square);
        self.put_down += 1;
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn landing(mut self, square: u8, takes: bool, actions: Actions) -> Walk<'a, V> {
        let picked = takes.then(|| self.pick_up(square));
        if let Some(piece) = picked.filter(|_| actions.contains(Actions::SWAP)) {
            self.put(piece, self.square());
            return self.at(square);
        }
        let unloads = actions.contains(Actions::UNLOAD) && !self.occupied().has(square);
        if let Some(piece) = self.held.take_if(|_| unloads) {
            self.put(piece, square);
        }
        if picked.is_some() {
            (self.victims, self.held) = (self.taken(), picked);
        }
        self.at(square)
    }

    /// Parts the ways to end a path on `squares`: those that all leave the same pieces captured away
    /// from their destination, as the empty squares and the enemies among them; and the squares of the rest.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn ends_alike(
        &self,
        squares: V::Bits,
        actions: Actions,
    ) -> (Reach<V::Bits>, V::Bits) {
        let apart = if self.put_down == 0 { self.taken() } else { V::Bits::FULL };
        let alike = squares & !apart;
        (
            Reach {
                quiet: alike & self.passable(actions),
                captures: alike & self.takeable(actions),
            },
            squares & apart,
        )
    }

    /// Every way to end a leg on one of `squares`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn onto(self, squares: V::Bits, actions: Actions) -> impl Iterator<Item = Walk<'a, V>> {
        self.onto_or_outside(squares, None, actions)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn onto_or_outside(
        self,
        squares: V::Bits,
        mut outside: Option<Place>,
        actions: Actions,
    ) -> impl Iterator<Item = Walk<'a, V>> {
        let mut passing = (squares & self.passable(actions)).squares();
        let mut taking = (squares & self.takeable(actions)).squares();
        core::iter::from_fn(
            #[cfg_attr(not(debug_assertions), inline(always))]
            move || {
                let (square, takes) = if let Some(square) = passing.next() {
                    (square, false)
                } else if let Some(square) =
                    taking.next().filter(|_| actions.intersects(Actions::TAKE))
                {
                    (square, true)
                } else {
                    return outside.take().map(|place| Walk { outside: Some(place), ..self });
                };
                Some(self.landing(square, takes, actions))
            },
        )
    }

    /// The squares of the board on which `stride` may end.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn stride_ends(&self, stride: Stride) -> V::Bits {
        Self::ends(self.position(), self.place(), stride, self.passable(stride.between)).0
    }

    /// Every way to walk `stride`, from on or off the board, when the squares on its way stay as they are.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn stride(self, stride: Stride, actions: Actions) -> impl Iterator<Item = Walk<'a, V>> {
        let (squares, outside) =
            Self::ends(self.position(), self.place(), stride, self.passable(stride.between));
        self.onto_or_outside(
            squares,
            outside.filter(|_| actions.contains(Actions::OFF_BOARD)),
            actions,
        )
    }

    /// Where `stride` may end from `start` over `passable` squares: on the board, and off it.
    #[inline]
    fn ends(
        position: &Position<V>,
        start: Place,
        stride: Stride,
        passable: V::Bits,
    ) -> (V::Bits, Option<Place>) {
        let (grid, mut squares, mut place) = (position.grid(), V::Bits::EMPTY, start);
        for count in 1..=stride.steps.1 {
            place = stride.after(grid, place);
            if stride.wraps && place == start {
                break;
            }
            if !is_on_board(grid, place) {
                return (squares, (count >= stride.steps.0).then_some(place));
            }
            let bit = V::Bits::bit(square_at(grid, place));
            squares |= bit.when(count >= stride.steps.0);
            if (bit & passable).none() {
                break;
            }
        }
        (squares, None)
    }

    /// Every way to walk `stride` when the squares on its way may change, too.
    pub fn repeats(self, stride: Stride, actions: Actions) -> impl Iterator<Item = Walk<'a, V>> {
        let step = Stride { steps: (1, 1), ..stride };
        let mut ends = SmallVec::<[Walk<'a, V>; 16]>::new();
        let mut unfinished = SmallVec::<[(Walk<'a, V>, u8); 16]>::from_elem((self, 1), 1);
        while let Some((walk, count)) = unfinished.pop() {
            if stride.wraps && stride.after(self.grid(), walk.place()) == self.place() {
                continue;
            }
            if count >= stride.steps.0 {
                ends.extend(walk.stride(step, actions));
            }
            if count < stride.steps.1 {
                unfinished.extend(walk.stride(step, stride.between).map(|next| (next, count + 1)));
            }
        }
        ends.into_iter()
    }

    /// The number of steps of `stride` that led here from `start`.
    #[inline]
    pub fn steps_from(&self, start: &Walk<'_, V>, stride: Stride) -> u8 {
        let (mut place, mut count) = (stride.after(self.grid(), start.place()), 1);
        while place != self.place() && count < stride.steps.1 {
            (place, count) = (stride.after(self.grid(), place), count + 1);
        }
        count
    }
}

impl Stride {
    /// The same with just so many `steps`.
    #[must_use]
    #[inline(always)]
    pub fn exactly(self, steps: u8) -> Stride {
        Stride { steps: (steps, steps), ..self }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn after(self, grid: Grid, (file, rank): Place) -> Place {
        let file = file + self.step.0;
        (if self.wraps { file.rem_euclid(grid.files.into()) } else { file }, rank + self.step.1)
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn square_at(grid: Grid, (file, rank): Place) -> u8 {
    (rank * i16::from(grid.files) + file) as u8
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn is_on_board(grid: Grid, (file, rank): Place) -> bool {
    (0..i16::from(grid.files)).contains(&file) && (0..i16::from(grid.ranks)).contains(&rank)
}
