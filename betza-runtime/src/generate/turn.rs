//! One position's move generation: settles legality once, then narrows each piece's targets by it.

use core::ops::ControlFlow;

use super::threats::{Guard, allowed};
use super::{Flow, Promotion, Reach, Request, Sink, View, add_rare, en_passant, found};
use crate::Variant;
use crate::bits::{Bits, Lanes, Riders};
use crate::moves::tag;
use crate::position::Layout;
use crate::{Kind, Move, Piece, Position, Side};

/// How a piece promotes, if it does.
pub(super) type Promotes<V> = Option<&'static Promotion<<V as Variant>::Bits>>;

/// The state of move generation for the side to move.
pub struct Turn<'a, V: Variant> {
    /// The board as that side sees it.
    pub view: View<'a, V>,
    pub(super) side: Side,
    pub(super) request: &'a Request<V::Bits>,
    /// Whether there is exactly one royal piece to keep safe.
    pub(super) guarded: bool,
    pub(super) guard: Guard<V::Bits>,
    /// The pieces whose moves are wanted.
    pub(super) movers: V::Bits,
    /// The wanted destinations that are empty, and those that hold an enemy.
    pub(super) open: Reach<V::Bits>,
    /// The part of them that answers any check.
    pub(super) safe: Reach<V::Bits>,
    /// The movers for which `safe` is the whole answer. They have a loop for each kind; the few others
    /// share one, which keeps the tests for pins and gates out of the rest.
    free: V::Bits,
    /// The pieces that can bring in a piece from the hand.
    pub(super) gates: V::Bits,
}

impl<'a, V: Variant> Turn<'a, V> {
    /// Finds the checks and pins of `side`, which is to move.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn new(
        position: &'a Position<V>,
        side: Side,
        request: &'a Request<V::Bits>,
    ) -> Turn<'a, V> {
        let (view, royals) = (View::of(position, side), position.royal_bits(side));
        let open = Reach {
            quiet: request.quiet & V::BOARD & !view.occupied,
            captures: request.captures & view.enemies,
        };
        let mut turn = Turn {
            view,
            side,
            request,
            guarded: request.guarded && royals.any() && !Layout::<V>::are_several(royals),
            guard: Guard::NONE,
            movers: view.friends & request.origins,
            open,
            safe: open,
            free: V::Bits::EMPTY,
            gates: gates(position, side),
        };
        if turn.guarded {
            turn.guard.king = royals.first();
            if !(V::BLAST && (V::shelter(position, !side) & royals).any()) {
                V::threats(&mut turn, side);
            }
        }
        turn.settle(royals);
        turn
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn settle(&mut self, royals: V::Bits) {
        let (guard, position) = (&mut self.guard, self.view.position);
        let mut careful = guard.pinned | self.gates | royals;
        if V::TESTS_MOVES {
            careful |= if guard.test_to.any() { V::Bits::FULL } else { guard.test_from };
        }
        // A test here would stand for every promotion choice, so none is made if the caller tests each move.
        if Layout::<V>::BANS_TRADES && self.request.guarded {
            for square in (position.kinds_bits(V::UNTRADABLE) & self.view.enemies).squares() {
                let attackers = V::attackers(self.view, self.side, square);
                guard.test_to |= V::Bits::bit(square);
                guard.test_royal |= (attackers & royals).any();
                careful |= attackers;
            }
        }
        if V::BLAST && self.request.guarded {
            let tests_all = guard.check || Layout::<V>::BANS_TRADES;
            guard.exposed = if tests_all { V::Bits::FULL } else { guard.exposed | royals };
        }
        self.safe.quiet &= guard.evasions;
        self.safe.captures &= guard.evasions;
        self.free = self.movers & !careful;
    }

    /// Those of `pieces` that are to move and need no care.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn free(&self, pieces: V::Bits) -> V::Bits {
        self.free & pieces
    }

    /// The royal piece, if there is exactly one, it is of `kind`, and its moves are wanted.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn royal(&self, kind: Kind) -> Option<u8> {
        let is_of_kind =
            V::ROYAL[self.side.index()].len() == 1 || self.view.kind(kind).has(self.guard.king);
        (self.guarded && is_of_kind && self.movers.has(self.guard.king)).then_some(self.guard.king)
    }

    /// The part of `reach` that answers any check, or with a blast is otherwise safe. `origin` gives
    /// the square from which a move reaches a target.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn legal(&self, reach: Reach<V::Bits>, origin: impl Fn(u8) -> u8) -> V::Bits {
        if !V::BLAST {
            return reach.within(self.safe);
        }
        let (mut targets, position) = (reach.quiet & self.safe.quiet, self.view.position);
        for to in (reach.captures & self.open.captures).squares() {
            let (from, target) = (origin(to), V::Bits::bit(to));
            let cleared = V::blast(position, self.side, to) | V::Bits::bit(from) | target;
            if (cleared & self.guard.exposed).none() || position.allows_blast(from, to, cleared) {
                targets |= target;
            }
        }
        targets
    }

    /// Adds the legal moves of the free piece on `from`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn add(
        &self,
        sink: &mut impl Sink<V>,
        from: u8,
        reach: Reach<V::Bits>,
        promotes: Promotes<V>,
    ) -> Flow {
        self.add_targets::<false>(sink, from, self.legal(reach, |_| from), promotes)
    }

    /// Adds the moves of free pieces that each go `delta` squares up and cannot promote.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn add_shifted(&self, sink: &mut impl Sink<V>, delta: i32, reach: Reach<V::Bits>) -> Flow {
        sink.shifted(delta, self.legal(reach, |to| to.wrapping_sub(delta as u8)), 0)
    }

    /// Counts the rides of free pieces, for a sink that asks for that.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn count_rides<S: Sink<V>>(
        &self,
        sink: &mut S,
        lanes: &Lanes<V::Bits>,
        riders: &[Riders<V::Bits>],
    ) {
        if S::COUNTS_RIDES {
            let targets = self.safe.quiet | self.safe.captures;
            sink.rides(lanes.count(riders, !self.view.occupied, targets));
        }
    }

    /// Adds the legal moves of the pieces that are not free, the one royal piece aside.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn add_others(&self, sink: &mut impl Sink<V>) -> Flow {
        let position = self.view.position;
        let royal = position.royal_bits(self.side).when(self.guarded);
        for from in (self.movers & !(self.free | royal)).squares() {
            let piece = Piece { side: self.side, kind: position.code(from).kind() };
            let mut targets =
                self.legal(V::reach(View::of(position, self.side), piece, from), |_| from);
            let explosions = (targets & self.view.enemies).when(V::BLAST);
            targets = explosions | self.guard.narrow(position, from, targets ^ explosions);
            self.add_targets::<true>(sink, from, targets, V::promotion(piece))?;
        }
        Flow::Continue(())
    }

    /// Adds the legal moves of the one royal piece, and gives the squares around it that are attacked.
    /// If it has no target and `may_castle` is false, these are not looked for.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn add_royal(
        &self,
        sink: &mut impl Sink<V>,
        reach: Reach<V::Bits>,
        promotes: Promotes<V>,
        may_castle: bool,
    ) -> ControlFlow<(), V::Bits> {
        let (position, from) = (self.view.position, self.guard.king);
        let mut targets = reach.within(self.open);
        if targets.none() && !may_castle {
            return ControlFlow::Continue(V::Bits::EMPTY);
        }
        let without_king =
            View::with(position, self.view.enemies, self.view.friends ^ V::Bits::bit(from));
        let danger = V::danger(without_king, !self.side, from) & !V::shelter(position, !self.side);
        let captures = (targets & self.view.enemies).when(V::BLAST);
        targets &= !(danger | captures);
        if V::BLAST && !V::CAPTURER_DIES && captures.any() {
            targets |= allowed(position, from, captures, 0);
        }
        if V::TESTS_MOVES && self.guard.test_royal {
            targets = allowed(position, from, targets, 0);
        }
        self.add_targets::<true>(sink, from, targets, promotes)?;
        ControlFlow::Continue(danger)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn add_targets<const MAY_GATE: bool>(
        &self,
        sink: &mut impl Sink<V>,
        from: u8,
        targets: V::Bits,
        promotes: Promotes<V>,
    ) -> Flow {
        let Some(promotion) = promotes else {
            return self.add_tagged::<MAY_GATE>(sink, from, targets, 0);
        };
        let promoting = targets & promotion.squares(from, self.view.enemies);
        self.add_tagged::<MAY_GATE>(sink, from, targets & !(promoting & promotion.compulsory), 0)?;
        if promoting.any() {
            for choice in promotion.choices {
                if choice.is_open(self.view) {
                    self.add_tagged::<MAY_GATE>(sink, from, promoting, tag::kind(choice.kind))?;
                }
            }
        }
        Flow::Continue(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn add_tagged<const MAY_GATE: bool>(
        &self,
        sink: &mut impl Sink<V>,
        from: u8,
        targets: V::Bits,
        tag: u32,
    ) -> Flow {
        sink.targets(from, targets, tag)?;
        if Layout::<V>::GATES && MAY_GATE && self.gates.has(from) && targets.any() {
            let position = self.view.position;
            for slot in (0..V::HAND.len()).filter(|&slot| position.held(self.side, slot) > 0) {
                // The new piece can only do harm as a screen.
                let tag = tag | tag::gate(slot);
                let targets =
                    if V::TESTS_MOVES { allowed(position, from, targets, tag) } else { targets };
                sink.targets(from, targets, tag)?;
            }
        }
        Flow::Continue(())
    }

    /// Adds the moves that `walkers` make by paths with side effects. `may_walk` is false for those that
    /// surely have none.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn add_walks(
        &self,
        sink: &mut impl Sink<V>,
        walkers: V::Bits,
        may_walk: impl Fn(u8) -> bool,
    ) -> Flow {
        let (position, request) = (self.view.position, self.request);
        for from in (self.movers & walkers).squares() {
            if may_walk(from) {
                let exposed = self.exposed_to_walks();
                add_rare(sink, |moves| {
                    found::walked_moves(position, request, exposed, from, moves)
                })?;
            }
        }
        Flow::Continue(())
    }

    /// The squares that a walk must leave as they are to be legal without a test.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn exposed_to_walks(&self) -> V::Bits {
        if !self.guarded || self.guard.check || V::BLAST {
            return V::Bits::FULL;
        }
        let untradable = self.view.position.kinds_bits(V::UNTRADABLE) & self.view.enemies;
        self.guard.exposed | V::Bits::bit(self.guard.king) | untradable
    }

    /// Adds the captures en passant.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn add_en_passant(&self, sink: &mut impl Sink<V>) -> Flow {
        let (position, request) = (self.view.position, self.request);
        if position.en_passant_bits().none() {
            return Flow::Continue(());
        }
        add_rare(sink, |moves| en_passant::captures(position, request, moves))
    }

    /// Adds the side's pass.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn add_pass(&self, sink: &mut impl Sink<V>) -> Flow {
        let Some(square) = self.view.position.pass_square() else {
            return Flow::Continue(());
        };
        let pass = Move::new(square, square, tag::PASS);
        let wanted = (self.movers & self.request.quiet).has(square);
        if wanted && !self.guard.check { sink.single(pass) } else { Flow::Continue(()) }
    }
}

/// The pieces of `side` that stand unmoved on a gate.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn gates<V: Variant>(position: &Position<V>, side: Side) -> V::Bits {
    V::GATES.map_or(V::Bits::EMPTY, |gates| {
        gates[side.index()] & position.unmoved_bits() & position.side_bits(side)
    })
}
