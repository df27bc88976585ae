//! What becomes of completed walks: moves, or the squares that they reach and attack.

use super::found::Found;
use super::walk::Walker;
use super::{Actions, Reach, View, Walk};
use crate::backend::{Backend, Generator, has};
use crate::bits::Bits;
use crate::description::Promotion;
use crate::moves::Effects;
use crate::rules::continued_capture::{self, Visited};
use crate::rules::promotion;
use crate::{Move, Piece};

/// What the walks are followed for.
pub(super) enum Purpose<'a, V: Backend> {
    /// Where they end and what they capture, before any capture goes on.
    Reach,
    /// All that they capture.
    Attacks,
    /// The moves themselves.
    Moves(&'a mut Found<V>),
    /// Only the moves that capture nothing.
    QuietMoves(&'a mut Found<V>),
}

/// Collects the completed walks of one piece.
pub struct WalkEnds<'a, V: Backend> {
    purpose: Purpose<'a, V>,
    /// Where quiet walks end, and the pieces that the others capture.
    reach: Reach<V::Bits>,
    /// The pieces taken in the earlier parts of a continued capture.
    taken_before: V::Bits,
    /// Whether a walk has captured since the last part began.
    captured: bool,
    visited: Visited<V::Bits>,
}

impl<V: Backend> WalkEnds<'_, V> {
    /// A path has been completed.
    #[inline(never)]
    pub fn finish(&mut self, walk: Walk<'_, V>) {
        self.complete(walk);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn complete(&mut self, walk: Walk<'_, V>) {
        let taken = walk.taken();
        let captures = taken != self.taken_before;
        self.reach |=
            Reach { quiet: V::Bits::bit(walk.square()).when(taken.none()), captures: taken };
        match self.purpose {
            Purpose::Moves(_) if captures || self.taken_before.none() => {
                let goes_on = has!(walk.position(), CONTINUED_CAPTURE)
                    && captures
                    && continued_capture::goes_on(&walk)
                    && self.continue_from(walk);
                if !goes_on {
                    self.record(walk);
                }
                self.captured |= captures;
            }
            Purpose::QuietMoves(_) if !captures => self.record(walk),
            Purpose::Attacks
                if has!(walk.position(), CONTINUED_CAPTURE)
                    && captures
                    && continued_capture::goes_on(&walk)
                    && self.visited.may_lead_further(&walk) =>
            {
                self.visited.mark(&walk);
                self.continue_from(walk);
            }
            _ => {}
        }
    }

    /// A last leg after `walk` completes a path on each of `squares` that allows `actions`, which are
    /// only to find it empty or to capture an enemy there.
    #[inline]
    pub fn finish_on(&mut self, walk: Walk<'_, V>, mut squares: V::Bits, actions: Actions) {
        if !continued_capture::applies(walk.position(), walk.piece()) {
            let (ends, apart) = walk.ends_alike(squares, actions);
            let (taken, targets) = (walk.taken(), ends.quiet | ends.captures);
            let is_done = match &mut self.purpose {
                _ if targets.none() => true,
                Purpose::Reach | Purpose::Attacks => true,
                Purpose::Moves(found) => walk.takes_only_enemies() && found.add_set(taken, targets),
                Purpose::QuietMoves(_) => false,
            };
            if is_done {
                self.reach |= Reach {
                    quiet: ends.quiet.when(taken.none()),
                    captures: ends.captures | taken.when(targets.any()),
                };
                squares = apart;
            }
        }
        if squares.any() {
            self.finish_each(&walk, squares, actions);
        }
    }

    #[inline(never)]
    fn finish_each(&mut self, walk: &Walk<'_, V>, squares: V::Bits, actions: Actions) {
        for end in walk.onto(squares, actions) {
            self.complete(end);
        }
    }

    /// Follows the captures that can come after `walk`, and tells whether there are any.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn continue_from(&mut self, walk: Walk<'_, V>) -> bool {
        if let Some(went_on) = self.visited.recall(&walk) {
            return went_on;
        }
        let before = core::mem::replace(&mut self.taken_before, walk.taken());
        self.captured = false;
        V::Generator::walk(walk.piece(), walk.continued(), self);
        self.taken_before = before;
        let went_on = self.captured;
        self.visited.note(&walk, went_on);
        went_on
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn record(&mut self, walk: Walk<'_, V>) {
        let (Purpose::Moves(found) | Purpose::QuietMoves(found)) = &mut self.purpose else {
            return;
        };
        let (taken, to) = (walk.taken(), walk.square());
        let is_simple = walk.carried().is_empty()
            && walk.takes_only_enemies()
            && promotes_as_from_origin(&walk);
        if is_simple && found.add_set(taken & !V::Bits::bit(to), V::Bits::bit(to)) {
            return;
        }
        let mut carried = V::Effects::NO_CARRIED;
        let moved =
            walk.carried().iter().filter(|&&(piece, square)| piece != square && !taken.has(piece));
        let count =
            carried.as_mut().iter_mut().zip(moved).map(|(entry, &pair)| *entry = pair).count();
        carried.as_mut()[..count].sort_unstable();
        let effects =
            V::Effects::new(taken & !V::Bits::bit(to), carried.as_ref()[..count].iter().copied());
        let mv = Move { effects, ..Move::new(walk.walker.from, to, 0) };
        found.add_single(mv, walk.part_from());
    }
}

/// Whether it makes no difference to a promotion where the last part of `walk` began.
#[cfg_attr(not(debug_assertions), inline(always))]
fn promotes_as_from_origin<V: Backend>(walk: &Walk<'_, V>) -> bool {
    let from_anywhere =
        |it: &Promotion<V::Bits>| it.triggers.iter().all(|it| it.from == V::Bits::FULL);
    !has!(walk.position(), CONTINUED_CAPTURE)
        || walk.part_from() == walk.walker.from
        || promotion::of(walk.position(), walk.piece()).is_none_or(from_anywhere)
}

/// Follows the walks of `piece` on `from`: where they end quietly, and which pieces they capture.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn follow<V: Backend>(
    view: View<'_, V>,
    piece: Piece,
    from: u8,
    purpose: Purpose<'_, V>,
) -> Reach<V::Bits> {
    follow_walker(view, &Walker::new(view, piece, from), purpose)
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn follow_walker<V: Backend>(
    view: View<'_, V>,
    walker: &Walker<'_, V>,
    purpose: Purpose<'_, V>,
) -> Reach<V::Bits> {
    let mut ends = WalkEnds {
        purpose,
        reach: Reach::NONE,
        taken_before: V::Bits::EMPTY,
        captured: false,
        visited: Visited::new(),
    };
    V::Generator::walk(walker.piece, walker.start(view), &mut ends);
    ends.reach
}

/// Where the walks of `piece` on `from` end quietly, and which pieces they capture first.
#[inline(never)]
pub(super) fn walked_reach<V: Backend>(
    view: View<'_, V>,
    piece: Piece,
    from: u8,
) -> Reach<V::Bits> {
    follow(view, piece, from, Purpose::Reach)
}

/// The pieces that the walks of the piece on `from` capture, in any part of a continued capture.
#[inline(never)]
pub fn walked_attacks<V: Backend>(view: View<'_, V>, from: u8) -> V::Bits {
    follow(view, view.position.code(from).piece(), from, Purpose::Attacks).captures
}

/// Tells `found` where each walk of `piece` from `from` ends that captures, and its victims, if only `prey` can be
/// taken. The piece carries nothing and takes no friend.
#[inline(never)]
pub(crate) fn each_walked_capture<V: Backend>(
    view: View<'_, V>,
    (piece, from): (Piece, u8),
    prey: V::Bits,
    found: &mut dyn FnMut(u8, V::Bits),
) {
    let mut moves = Found::<V>::new();
    follow_walker(
        view,
        &Walker::new(view, piece, from).taking_only(prey),
        Purpose::Moves(&mut moves),
    );
    let singles =
        moves.singles.iter().map(|it| (it.0.effects.victims(), V::Bits::bit(it.0.raw_to())));
    for (victims, targets) in moves.sets().iter().copied().chain(singles) {
        let capturing = if victims.any() { targets } else { targets & prey };
        capturing.squares().for_each(|to| found(to, victims | prey & V::Bits::bit(to)));
    }
}
