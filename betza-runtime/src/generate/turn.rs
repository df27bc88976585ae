//! One position's move generation: settles legality once, then narrows each piece's targets by it.

use super::threats::{Guard, allowed};
use super::{Flow, Promotion, Reach, Request, Sink, View, add_rare, en_passant, found};
use crate::Variant;
use crate::bits::{Bits, Squares};
use crate::moves::tag;
use crate::position::Layout;
use crate::{Kind, Move, Position, Side};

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
    /// The pieces for which `safe` is not the whole answer.
    careful: V::Bits,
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
            guarded: request.guarded && royals.any() && !royals.many(),
            guard: Guard::NONE,
            movers: view.friends & request.origins,
            open,
            safe: open,
            careful: V::Bits::EMPTY,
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
        let guard = &mut self.guard;
        if Layout::<V>::BANS_TRADES {
            guard.test_to |= self.view.position.kinds_bits(V::UNTRADABLE) & self.view.enemies;
            guard.test_royal = true;
        }
        if V::BLAST {
            guard.exposed = if guard.check || Layout::<V>::BANS_TRADES {
                V::Bits::FULL
            } else {
                guard.exposed | royals
            };
        }
        self.safe = Reach {
            quiet: self.open.quiet & guard.evasions,
            captures: self.open.captures & guard.evasions,
        };
        self.careful = guard.pinned;
        if V::TESTS_MOVES {
            self.careful |= if guard.test_to.any() { V::Bits::FULL } else { guard.test_from };
        }
    }

    /// The pieces of `kind` to generate moves for.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn pieces(&self, kind: Kind) -> Squares<V::Bits> {
        (self.movers & self.view.kind(kind)).squares()
    }

    /// The same pieces in two parts: those that can move as one set, and the rest.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn split<S: Sink<V>>(&self, kind: Kind) -> (V::Bits, Squares<V::Bits>) {
        let pieces = self.movers & self.view.kind(kind);
        let together = (pieces & !(self.careful | self.gates)).when(S::TAKES_SHIFTED);
        (together, (pieces ^ together).squares())
    }

    /// The legal targets of the piece on `from`, which is not the guarded royal piece.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn legal(&self, from: u8, reach: Reach<V::Bits>) -> V::Bits {
        let mut targets =
            if V::BLAST { reach.quiet & self.safe.quiet } else { reach.within(self.safe) };
        if self.careful.has(from) {
            targets = if V::TESTS_MOVES {
                self.guard.narrow(self.view.position, from, targets)
            } else {
                self.guard.along_pin::<V>(from, targets)
            };
        }
        if V::BLAST {
            for to in (reach.captures & self.open.captures).squares() {
                targets |= V::Bits::bit(to).when(self.may_explode(from, to));
            }
        }
        targets
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn may_explode(&self, from: u8, to: u8) -> bool {
        let position = self.view.position;
        let cleared = V::blast(position, self.side, to) | V::Bits::bit(from) | V::Bits::bit(to);
        (cleared & self.guard.exposed).none() || position.allows(Move::new(from, to, 0))
    }

    /// Adds the legal moves of the piece on `from`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn add(
        &self,
        sink: &mut impl Sink<V>,
        from: u8,
        reach: Reach<V::Bits>,
        promotes: Promotes<V>,
    ) -> Flow {
        self.add_targets(sink, from, self.legal(from, reach), promotes)
    }

    /// Adds the legal moves of the royal piece on `from`, castling included.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn add_royal(
        &self,
        sink: &mut impl Sink<V>,
        from: u8,
        reach: Reach<V::Bits>,
        promotes: Promotes<V>,
    ) -> Flow {
        let position = self.view.position;
        let mut targets = reach.within(self.open);
        let castlings =
            if V::CASTLES_BY_DANGER && self.guarded { self.open_castlings() } else { 0 };
        if self.guarded && (targets.any() || castlings != 0) {
            let without_king =
                View::with(position, self.view.enemies, self.view.friends ^ V::Bits::bit(from));
            let danger =
                V::danger(without_king, !self.side, from) & !V::shelter(position, !self.side);
            if V::CASTLES_BY_DANGER && castlings != 0 && !self.guard.check {
                self.add_castlings_by_danger(sink, castlings, danger)?;
            }
            let captures = (targets & self.view.enemies).when(V::BLAST);
            targets &= !(danger | captures);
            if V::BLAST && !V::CAPTURER_DIES && captures.any() {
                targets |= allowed(position, from, captures, 0);
            }
        }
        if V::TESTS_MOVES && self.guard.test_royal || V::BLAST && !self.guarded {
            targets = allowed(position, from, targets, 0);
        }
        self.add_targets(sink, from, targets, promotes)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn add_targets(
        &self,
        sink: &mut impl Sink<V>,
        from: u8,
        targets: V::Bits,
        promotes: Promotes<V>,
    ) -> Flow {
        let Some(promotion) = promotes else {
            return self.add_tagged(sink, from, targets, 0);
        };
        let promoting = targets
            & promotion.squares(|origins| V::Bits::FULL.when(origins.has(from)), self.view.enemies);
        self.add_tagged(sink, from, targets & !(promoting & promotion.compulsory), 0)?;
        if promoting.any() {
            for choice in promotion.choices {
                if choice.is_open(self.view) {
                    self.add_tagged(sink, from, promoting, tag::kind(choice.kind))?;
                }
            }
        }
        Flow::Continue(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn add_tagged(&self, sink: &mut impl Sink<V>, from: u8, targets: V::Bits, tag: u32) -> Flow {
        sink.targets(from, targets, tag)?;
        if Layout::<V>::GATES && self.gates.has(from) && targets.any() {
            let position = self.view.position;
            for slot in (0..V::HAND.len()).filter(|&slot| position.held(self.side, slot) > 0) {
                // The new piece can only do harm as a screen.
                let tag = tag | tag::gate(slot);
                sink.targets(
                    from,
                    if V::TESTS_MOVES { allowed(position, from, targets, tag) } else { targets },
                    tag,
                )?;
            }
        }
        Flow::Continue(())
    }

    /// Adds the moves of a set of pieces that each go `delta` squares up.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn add_shifted(
        &self,
        sink: &mut impl Sink<V>,
        delta: i32,
        reach: Reach<V::Bits>,
        promotes: Promotes<V>,
    ) -> Flow {
        let mut targets =
            if V::BLAST { reach.quiet & self.safe.quiet } else { reach.within(self.safe) };
        if V::BLAST {
            for to in (reach.captures & self.open.captures).squares() {
                targets |=
                    V::Bits::bit(to).when(self.may_explode(to.wrapping_sub(delta as u8), to));
            }
        }
        let Some(promotion) = promotes else {
            return sink.shifted(delta, targets, 0);
        };
        let promoting =
            targets & promotion.squares(|origins| origins.shifted(delta), self.view.enemies);
        sink.shifted(delta, targets & !(promoting & promotion.compulsory), 0)?;
        if promoting.any() {
            for choice in promotion.choices {
                if choice.is_open(self.view) {
                    sink.shifted(delta, promoting, tag::kind(choice.kind))?;
                }
            }
        }
        Flow::Continue(())
    }

    /// Adds the moves by paths with side effects of the piece on `from`, but for those in `reach`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn add_walks(&self, sink: &mut impl Sink<V>, from: u8, reach: Reach<V::Bits>) -> Flow {
        let (view, request) = (self.view, self.request);
        let plain = reach.within(Reach { quiet: !view.occupied, captures: view.enemies });
        add_rare(sink, |moves| found::walked_moves(view.position, request, from, plain, moves))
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
