//! One position's move generation: settles legality once, then narrows each piece's targets by it.

use core::ops::ControlFlow;

use super::threats::{Guard, allowed};
use super::walked_moves::add_walked_moves;
use super::{Flow, Reach, Request, Sink, View};
use crate::backend::{Backend, Generator, has};
use crate::bits::{Bits, Cpu, Lanes, Riders};
use crate::description::Promotion;
use crate::moves::tag;
use crate::rules::{self, Arriving, indirect, promotion};
use crate::{Kind, Piece, Position, Side};

/// The state of move generation for the side to move.
pub struct Turn<'a, V: Backend, C> {
    /// The board as that side sees it.
    pub view: View<'a, V, C>,
    pub(crate) side: Side,
    pub(crate) request: &'a Request<V::Bits>,
    /// Whether there is exactly one royal piece to keep safe.
    pub(crate) guarded: bool,
    pub(crate) guard: Guard<V::Bits>,
    /// The pieces whose moves are wanted.
    pub(crate) movers: V::Bits,
    /// Those that would be, but are paralysed.
    pub(crate) paralysed: V::Bits,
    /// The wanted destinations that are empty, and those that hold an enemy.
    pub(crate) open: Reach<V::Bits>,
    /// The part of them that answers any check.
    pub(crate) safe: Reach<V::Bits>,
    /// The movers for which `safe` is the whole answer. They have a loop for each kind; the few others
    /// share one, which keeps the tests for pins and gates out of the rest.
    free: V::Bits,
    /// Those others, the one royal piece aside.
    others: V::Bits,
}

impl<'a, V: Backend, C: Cpu> Turn<'a, V, C> {
    /// Finds the checks and pins of `side`, which is to move.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn new(
        cpu: C,
        position: &'a Position<V>,
        side: Side,
        request: &'a Request<V::Bits>,
    ) -> Self {
        let (mut turn, royals) =
            (Turn::unguarded(cpu, position, side, request), position.royal_bits(side));
        turn.guarded = request.is_guarded::<V>() && royals.any() && !position.are_several(royals);
        if turn.guarded {
            turn.guard.king = royals.first();
            if (rules::shelter(position, !side) & royals).none() {
                V::Generator::threats(&mut turn, side);
            } else {
                // The threats would have told whether one lurks outside the shelter.
                turn.guard.test_royal = true;
            }
        } else if has!(position, GUARDS_SEVERAL) && request.is_guarded::<V>() && royals.any() {
            turn.guard = rules::royalty::guard_several(position, side);
        }
        turn.settle(royals);
        turn
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn unguarded(
        cpu: C,
        position: &'a Position<V>,
        side: Side,
        request: &'a Request<V::Bits>,
    ) -> Self {
        let view = View::of(position, side).on(cpu);
        let open = Reach {
            quiet: request.quiet & position.constants().board & !view.occupied,
            captures: request.captures & view.enemies,
        };
        let (movers, free) = (view.friends & request.origins, V::Bits::EMPTY);
        Turn {
            view,
            side,
            request,
            guarded: false,
            guard: Guard::NONE,
            movers,
            paralysed: V::Bits::EMPTY,
            open,
            safe: open,
            free,
            others: free,
        }
    }

    /// What the threats would ask of `side` if its only royal piece were that on `king`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn guard_of(
        cpu: C,
        position: &'a Position<V>,
        side: Side,
        king: u8,
    ) -> Guard<V::Bits> {
        let mut turn = Turn::unguarded(cpu, position, side, V::ALL_MOVES);
        turn.guard.king = king;
        V::Generator::threats(&mut turn, side);
        turn.guard
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn settle(&mut self, royals: V::Bits) {
        let (position, mut careful) = (self.view.position, self.guard.pinned | royals);
        if has!(position, TESTS_MOVES) {
            careful |= if self.guard.test_to.any() { V::Bits::FULL } else { self.guard.test_from };
        }
        careful |= rules::narrow(self, royals);
        let guard = &mut self.guard;
        if has!(position, CAPTURES_SPREAD) && self.request.is_guarded::<V>() {
            guard.exposed = if guard.check { V::Bits::FULL } else { guard.exposed | royals };
        }
        self.safe.quiet &= guard.evasions;
        self.safe.captures &= guard.evasions;
        self.free = self.movers & !careful;
        self.others = self.movers & careful & !royals.when(self.guarded);
    }

    /// Those of `pieces` that are to move and need no care.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn free(&self, pieces: V::Bits) -> V::Bits {
        self.free & pieces
    }

    /// Whether friends stand on all of `squares`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn is_shut_in(&self, squares: V::Bits) -> bool {
        (squares & !self.view.friends).none()
    }

    /// The royal piece, if there is exactly one, it is of `kind`, and its moves are wanted.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn royal(&self, kind: Kind) -> Option<u8> {
        let kinds = self.view.position.constants().royal[self.side.index()];
        let is_of_kind = kinds.0.is_power_of_two() || self.view.kind(kind).has(self.guard.king);
        (self.guarded && is_of_kind && self.movers.has(self.guard.king)).then_some(self.guard.king)
    }

    /// The part of `reach` that answers any check, or by a capture that spreads is otherwise safe. `origin` gives
    /// the square from which a move reaches a target.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn legal(&self, reach: Reach<V::Bits>, origin: impl Fn(u8) -> u8) -> V::Bits {
        if !has!(self.view.position, CAPTURES_SPREAD) {
            return reach.within(self.safe);
        }
        let (mut targets, position) = (reach.quiet & self.safe.quiet, self.view.position);
        for to in (reach.captures & self.open.captures).squares() {
            let (from, target) = (origin(to), V::Bits::bit(to));
            let changed =
                rules::capture_spread(position, self.side, to) | V::Bits::bit(from) | target;
            if (changed & self.guard.exposed).none()
                || rules::allow_spread(position, (from, to), changed)
            {
                targets |= target;
            }
        }
        targets
    }

    /// The part of `targets` that the rules leave to the piece on `from`, which attacks as `kind` does.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn arrivals(&self, kind: Kind, from: u8, targets: V::Bits) -> V::Bits {
        rules::narrow_arrivals(
            self,
            Arriving { kind, from, tag: 0, vacated: V::Bits::bit(from) },
            targets,
        )
    }

    /// Adds the legal moves of the free piece on `from`, which moves as `kind` does, and promotes
    /// only if `MAY_PROMOTE` and it is not on one of `far_from_zone`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn add<const MAY_PROMOTE: bool>(
        &self,
        sink: &mut impl Sink<V>,
        kind: Kind,
        from: u8,
        reach: Reach<V::Bits>,
        far_from_zone: V::Bits,
    ) -> Flow {
        let targets = self.arrivals(kind, from, self.legal(reach, |_| from));
        if MAY_PROMOTE {
            self.add_targets::<false>(
                sink,
                self.promotion(kind).filter(|_| !far_from_zone.has(from)),
                from,
                targets,
            )
        } else {
            sink.targets(from, targets, 0)
        }
    }

    /// Adds the moves of free pieces that each go `delta` squares up and cannot promote. `DENSE` tells
    /// that there tend to be many.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn add_shifted<const DENSE: bool>(
        &self,
        sink: &mut impl Sink<V>,
        delta: i32,
        reach: Reach<V::Bits>,
    ) -> Flow {
        let targets = self.legal(reach, |to| to.wrapping_sub(delta as u8));
        sink.shifted::<DENSE>(delta, targets)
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
            sink.rides(self.view.cpu.count_rides(lanes, riders, !self.view.occupied, targets));
        }
    }

    /// Adds the legal moves of the pieces that are not free, the one royal piece aside.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn add_others(&self, sink: &mut impl Sink<V>) -> Flow {
        // Without this, what the loop needs is prepared in every position.
        if self.others.none() {
            return Flow::Continue(());
        }
        let position = self.view.position;
        for from in self.others.squares() {
            let piece = Piece { side: self.side, kind: position.code(from).kind() };
            let mut targets = self
                .legal(V::Generator::reach(View::of(position, self.side), piece, from), |_| from);
            targets = self.arrivals(piece.kind, from, targets);
            if has!(position, INDIRECT_CAPTURES) {
                targets &= !indirect::add_captures(self, sink, piece, from)?;
            }
            let spreading = (targets & self.view.enemies).when(has!(position, CAPTURES_SPREAD));
            targets = spreading | self.guard.narrow(position, from, targets ^ spreading);
            self.add_targets::<true>(sink, self.promotion(piece.kind), from, targets)?;
        }
        Flow::Continue(())
    }

    /// Adds the legal moves of the one royal piece, and gives the squares around it that are attacked.
    /// If it has no target and `may_castle` is false, these are not looked for.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn add_royal(
        &self,
        sink: &mut impl Sink<V>,
        kind: Kind,
        reach: Reach<V::Bits>,
        may_castle: bool,
    ) -> ControlFlow<(), V::Bits> {
        let (position, from) = (self.view.position, self.guard.king);
        let mut targets = reach.within(self.open);
        if targets.none() && !may_castle {
            return ControlFlow::Continue(V::Bits::EMPTY);
        }
        let without_king =
            View::with(position, self.view.enemies, self.view.friends ^ V::Bits::bit(from));
        let danger = V::Generator::danger(without_king.on(self.view.cpu), !self.side, from)
            & !rules::shelter(position, !self.side);
        let captures = (targets & self.view.enemies).when(has!(position, CAPTURES_SPREAD));
        targets = self.arrivals(kind, from, targets & !(danger | captures));
        targets = rules::narrow_royal(self, kind, targets);
        if has!(position, CAPTURES_SPREAD) && !has!(position, CAPTURER_DIES) && captures.any() {
            targets |= allowed(position, from, captures, 0);
        }
        if has!(position, TESTS_MOVES) && self.guard.test_royal {
            targets = allowed(position, from, targets, 0);
        }
        self.add_targets::<true>(sink, self.promotion(kind), from, targets)?;
        ControlFlow::Continue(danger)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn promotion(&self, kind: Kind) -> Option<&'a Promotion<V::Bits>> {
        promotion::of(self.view.position, Piece { side: self.side, kind })
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn add_targets<const MAY_GATE: bool>(
        &self,
        sink: &mut impl Sink<V>,
        promotes: Option<&Promotion<V::Bits>>,
        from: u8,
        targets: V::Bits,
    ) -> Flow {
        let (position, mut plain, mut promoting) = (self.view.position, targets, V::Bits::EMPTY);
        if let Some(promotion) = promotes {
            promoting = targets & promotion.squares(from, self.view.enemies);
            plain &= !(promoting & promotion.compulsory);
        }
        sink.targets(from, plain, 0)?;
        if MAY_GATE && has!(position, GATING) {
            self.add_gatings(sink, from, plain, 0)?;
        }
        let Some(promotion) = promotes.filter(|_| promoting.any()) else {
            return Flow::Continue(());
        };
        for &kind in &*promotion.choices {
            if promotion::is_open(position, self.side, kind) {
                sink.rare_targets(from, promoting, tag::kind(kind))?;
                if MAY_GATE && has!(position, GATING) {
                    self.add_gatings(sink, from, promoting, tag::kind(kind))?;
                }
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
                sink.found_by(|moves| add_walked_moves(position, request, exposed, from, moves))?;
            }
        }
        Flow::Continue(())
    }

    /// The squares that a walk must leave as they are to be legal without a test.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn exposed_to_walks(&self) -> V::Bits {
        if !rules::may_forbid(self.view.position) {
            return V::Bits::EMPTY;
        }
        if !self.guarded || self.guard.check || has!(self.view.position, CAPTURES_SPREAD) {
            return V::Bits::FULL;
        }
        self.guard.exposed | V::Bits::bit(self.guard.king)
    }
}
