//! The board as one side's pieces see it.

use core::ops::{BitOr, BitOrAssign};

use crate::backend::{Backend, Generator, has};
use crate::bits::{BASELINE, Baseline, Bits, Cpu};
use crate::{Kind, Piece, Position, Side, rules};

/// The occupancy that paths are judged on. It may differ from the position's, which tells the kinds.
pub struct View<'a, V: Backend, C = Baseline> {
    /// The processor that looks the paths up.
    pub cpu: C,
    /// The position.
    pub position: &'a Position<V>,
    /// The mover's side.
    pub friends: V::Bits,
    /// The other side.
    pub enemies: V::Bits,
    /// Both, and the walls.
    pub occupied: V::Bits,
}

impl<'a, V: Backend> View<'a, V> {
    /// The position as `side` sees it.
    #[inline(always)]
    pub fn of(position: &'a Position<V>, side: Side) -> View<'a, V> {
        View::with(position, position.side_bits(side), position.side_bits(!side))
    }

    #[inline(always)]
    pub(crate) fn with(
        position: &'a Position<V>,
        friends: V::Bits,
        enemies: V::Bits,
    ) -> View<'a, V> {
        let occupied = friends | enemies | position.wall_bits();
        View { cpu: BASELINE, position, friends, enemies, occupied }
    }
}

impl<'a, V: Backend, C: Cpu> View<'a, V, C> {
    /// The same view with another processor.
    #[inline(always)]
    pub fn on<D: Cpu>(self, cpu: D) -> View<'a, V, D> {
        let View { position, friends, enemies, occupied, .. } = self;
        View { cpu, position, friends, enemies, occupied }
    }

    /// The same view for code that is compiled for no particular processor.
    #[inline(always)]
    pub fn on_baseline(self) -> View<'a, V> {
        self.on(BASELINE)
    }

    /// The same board as the other side sees it.
    #[must_use]
    #[inline(always)]
    pub fn reversed(self) -> Self {
        View { friends: self.enemies, enemies: self.friends, ..self }
    }

    /// The enemies and the walls, which a path passes over alike.
    #[inline(always)]
    pub fn foreign(self) -> V::Bits {
        self.enemies | self.position.wall_bits()
    }

    /// Both sides' pieces of `kind`.
    #[inline(always)]
    pub fn kind(self, kind: Kind) -> V::Bits {
        self.position.kind_bits(kind)
    }

    /// The pieces that the position has of `side`.
    #[inline(always)]
    pub fn side(self, side: Side) -> V::Bits {
        self.position.side_bits(side)
    }

    /// The royal pieces of `side`.
    #[inline(always)]
    pub fn royals(self, side: Side) -> V::Bits {
        self.position.royal_bits(side)
    }

    /// The pieces that are tracked as unmoved.
    #[inline(always)]
    pub fn unmoved(self) -> V::Bits {
        self.position.unmoved_bits()
    }

    /// Where `piece` on `from` can go and what it attacks, by all its paths.
    #[inline]
    pub(crate) fn reach(self, piece: Piece, from: u8) -> Reach<V::Bits> {
        let mut reach = V::Generator::reach(self.on_baseline(), piece, from);
        reach.quiet &= !self.occupied;
        if has!(self.position, WALKS) {
            reach |= super::walk_ends::walked_reach(self.on_baseline(), piece, from);
        }
        if has!(self.position, INDIRECT_CAPTURES) {
            reach.captures |= rules::indirect::attacked(self.on_baseline(), piece, from);
        }
        reach
    }

    /// The friends, which are of `by`, that attack the enemy on `square`.
    #[inline(always)]
    pub(crate) fn attackers(self, by: Side, square: u8) -> V::Bits {
        rules::attackers(self.on_baseline(), by, square)
    }
}

impl<V: Backend, C: Cpu> Clone for View<'_, V, C> {
    #[inline(always)]
    fn clone(&self) -> Self {
        *self
    }
}

impl<V: Backend, C: Cpu> Copy for View<'_, V, C> {}

/// The squares that a piece's paths end on, whatever stands there.
#[derive(Clone, Copy)]
pub struct Reach<B> {
    /// It may move there if the square is empty.
    pub quiet: B,
    /// It may capture an enemy there.
    pub captures: B,
}

impl<B: Bits> Reach<B> {
    /// No squares.
    pub const NONE: Reach<B> = Reach { quiet: B::EMPTY, captures: B::EMPTY };

    /// Squares that it may move to or capture on.
    #[inline(always)]
    pub fn both(squares: B) -> Reach<B> {
        Reach { quiet: squares, captures: squares }
    }

    /// Squares that it may only move to.
    #[inline(always)]
    pub fn quiet(quiet: B) -> Reach<B> {
        Reach { quiet, ..Reach::NONE }
    }

    /// Squares that it may only capture on.
    #[inline(always)]
    pub fn captures(captures: B) -> Reach<B> {
        Reach { captures, ..Reach::NONE }
    }

    /// Without captures on `spared`.
    #[must_use]
    #[inline(always)]
    pub fn sparing(self, spared: B) -> Reach<B> {
        Reach { captures: self.captures & !spared, ..self }
    }

    /// The squares that both allow in the same way.
    #[inline(always)]
    pub(crate) fn within(self, allowed: Reach<B>) -> B {
        (self.quiet & allowed.quiet) | (self.captures & allowed.captures)
    }
}

impl<B: Bits> BitOr for Reach<B> {
    type Output = Reach<B>;

    #[inline(always)]
    fn bitor(self, other: Reach<B>) -> Reach<B> {
        Reach { quiet: self.quiet | other.quiet, captures: self.captures | other.captures }
    }
}

impl<B: Bits> BitOrAssign for Reach<B> {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Reach<B>) {
        *self = *self | other;
    }
}
