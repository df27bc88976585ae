//! Turns the enemy pieces that bear on the royal piece into masks.
//!
//! Leaps and straight rides give exact masks. For any other path the compiler knows the squares that the
//! threat depends on: a move that touches none of them cannot change it, and the few that might are
//! tested.

use super::{Turn, View};
use crate::backend::{Backend, Generator, has, may_have};
use crate::bits::{Bits, Cpu};
use crate::{Move, Position};

/// What the threats ask of moves by pieces other than the royal one.
#[derive(Clone, Copy)]
pub(crate) struct Guard<B> {
    /// The royal piece.
    pub king: u8,
    /// Whether it is attacked.
    pub check: bool,
    /// Where a move must end.
    pub evasions: B,
    /// Pieces that must stay between the royal piece and a rider.
    pub pinned: B,
    /// The lines of those pins, each with its rider.
    pub pin_lines: B,
    /// Pieces that must stay on their ray from the royal piece, and are tested there.
    pub loosely_pinned: B,
    /// Every move from these squares is tested.
    pub test_from: B,
    /// Every move to these squares is tested.
    pub test_to: B,
    /// A check that only a move with one of those tests can answer.
    pub check_needs_test: bool,
    /// The royal piece's own moves are tested too.
    pub test_royal: bool,
    /// A move that can change more than its own two squares is tested if it changes any of these.
    pub exposed: B,
}

impl<B: Bits> Guard<B> {
    pub const NONE: Guard<B> = Guard {
        king: 0,
        check: false,
        evasions: B::FULL,
        pinned: B::EMPTY,
        pin_lines: B::EMPTY,
        loosely_pinned: B::EMPTY,
        test_from: B::EMPTY,
        test_to: B::EMPTY,
        check_needs_test: false,
        test_royal: false,
        exposed: B::EMPTY,
    };

    /// The legal part of `targets`, which are within the evasions, for a piece that needs care.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn narrow<V: Backend<Bits = B>>(
        &self,
        position: &Position<V>,
        from: u8,
        mut targets: B,
    ) -> B {
        let ray = || V::Generator::ray(position, self.king, from).0;
        if self.pinned.has(from) {
            targets &= self.pin_lines & ray();
        }
        if !has!(position, TESTS_MOVES) {
            targets
        } else if self.test_from.has(from) {
            allowed(
                position,
                from,
                if self.loosely_pinned.has(from) { targets & ray() } else { targets },
                0,
            )
        } else {
            self.test_targets(position, from, targets, 0)
        }
    }

    /// The legal part of `targets`, for a move whose origin does not matter.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn test_targets<V: Backend<Bits = B>>(
        &self,
        position: &Position<V>,
        from: u8,
        targets: B,
        tag: u32,
    ) -> B {
        let (doubtful, certain) =
            (targets & self.test_to, (targets & !self.test_to).when(!self.check_needs_test));
        if doubtful.any() { certain | allowed(position, from, doubtful, tag) } else { certain }
    }
}

/// Marks a branch as one that few positions take.
#[cold]
#[inline(always)]
fn seldom() {}

/// The part of `targets` that is legal, by testing each move.
#[inline(never)]
pub(crate) fn allowed<V: Backend>(
    position: &Position<V>,
    from: u8,
    targets: V::Bits,
    tag: u32,
) -> V::Bits {
    let legal = targets.squares().filter(|&to| position.allows(Move::new(from, to, tag)));
    legal.fold(V::Bits::EMPTY, |bits, to| bits | V::Bits::bit(to))
}

/// Those of `pieces` that alone keep a blockable threat from `king`, or `None` if it gives check.
#[inline(never)]
fn sole_blockers<V: Backend>(
    view: &View<'_, V>,
    pieces: V::Bits,
    king: u8,
    attacks: &dyn Fn(View<'_, V>) -> V::Bits,
) -> Option<V::Bits> {
    let checks_without = |lifted: V::Bits| {
        attacks(View::with(view.position, view.friends & !lifted, view.enemies & !lifted)).has(king)
    };
    if !checks_without(pieces) {
        return Some(V::Bits::EMPTY);
    }
    if pieces.none() || checks_without(V::Bits::EMPTY) {
        return None;
    }
    let each = pieces.squares().map(V::Bits::bit);
    Some(each.fold(V::Bits::EMPTY, |all, piece| {
        all | piece.when(piece == pieces || checks_without(piece))
    }))
}

impl<V: Backend, C: Cpu> Turn<'_, V, C> {
    /// The square of the royal piece.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn king(&self) -> u8 {
        self.guard.king
    }

    /// The squares from the royal piece, which is left out, to `attacker`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn line_to(&mut self, attacker: u8) -> V::Bits {
        let (ray, beyond) = V::Generator::ray(self.view.position, self.guard.king, attacker);
        if may_have!(MOVES_SPREAD) {
            self.guard.exposed |= ray ^ beyond;
        }
        ray ^ beyond
    }

    /// These pieces give check by a leap.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn leapers(&mut self, checkers: V::Bits) {
        if checkers.any() {
            seldom();
            self.guard.check = true;
            self.guard.evasions &= checkers.when(!checkers.many());
        }
    }

    /// These pieces would give check by a straight ride on an empty board.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn riders(&mut self, riders: V::Bits) {
        for rider in riders.squares() {
            let line = self.line_to(rider);
            let blockers = (line & self.view.occupied) ^ V::Bits::bit(rider);
            if blockers.none() {
                self.guard.check = true;
                self.guard.evasions &= line;
            } else if !blockers.many() {
                self.guard.pinned |= blockers;
                self.guard.pin_lines |= line;
            }
        }
    }

    /// These pieces would give check over exactly one screen, wherever it stands.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn cannons(&mut self, cannons: V::Bits) {
        for cannon in cannons.squares() {
            let between = self.line_to(cannon) ^ V::Bits::bit(cannon);
            let screens = between & self.view.occupied;
            match screens.count() {
                0 => self.guard.evasions &= !between,
                1 => self.check_by(cannon, between),
                2 => self.pin_loosely(screens),
                _ => {}
            }
        }
    }

    /// These pieces would give check over a screen next to the royal piece, with nothing else between.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn grasshoppers(&mut self, hoppers: V::Bits) {
        for hopper in hoppers.squares() {
            let between = self.line_to(hopper) ^ V::Bits::bit(hopper);
            let screen = if hopper > self.guard.king {
                between.ride_up(between)
            } else {
                between.ride_down(between)
            };
            let blockers = (between ^ screen) & self.view.occupied;
            match (blockers.any(), (screen & self.view.occupied).any()) {
                (true, _) if blockers.many() => {}
                (true, true) => self.pin_loosely(blockers),
                (true, false) => self.guard.test_from |= blockers,
                (false, true) => self.check_by(hopper, between),
                (false, false) => self.guard.evasions &= !screen,
            }
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn pin_loosely(&mut self, pieces: V::Bits) {
        self.guard.loosely_pinned |= pieces;
        self.guard.test_from |= pieces;
    }

    /// The threat of `attacker` needs some of the squares `depends` to be empty, and nothing else.
    /// `attacks` gives what it attacks in a view of its own side.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn blockable(
        &mut self,
        attacker: u8,
        depends: V::Bits,
        attacks: impl Fn(View<'_, V>) -> V::Bits,
    ) {
        let view = self.view.reversed().on_baseline();
        if may_have!(MOVES_SPREAD) {
            self.guard.exposed |= depends;
        }
        // Under a ban on checks the attacker's side asks too, about its own pieces.
        let movers = if has!(view.position, CHECK_BAN) { view.occupied } else { view.enemies };
        match sole_blockers(&view, depends & movers, self.guard.king, &attacks) {
            Some(blockers) => self.guard.test_from |= blockers,
            None => self.check_by(attacker, depends),
        }
    }

    /// The threat of `attacker` depends in some way on the squares `depends`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn conditional(&mut self, attacker: u8, depends: V::Bits, checks: bool) {
        self.guard.test_from |= depends;
        self.guard.test_to |= depends;
        if may_have!(MOVES_SPREAD) {
            self.guard.exposed |= depends;
        }
        if checks {
            self.check_by(attacker, depends);
        }
    }

    /// These pieces have paths that [`Generator::danger`] leaves out, and stand near enough to matter.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn lurking(&mut self, pieces: V::Bits) {
        self.guard.test_royal |= pieces.any();
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn check_by(&mut self, attacker: u8, depends: V::Bits) {
        (self.guard.check, self.guard.check_needs_test) = (true, true);
        self.guard.test_from |= depends;
        self.guard.test_to |= depends | V::Bits::bit(attacker);
    }
}
