//! What becomes of completed walks: moves, or the squares that they reach and attack.

use smallvec::SmallVec;

use super::walk::Walker;
use super::{Reach, View, Walk};
use crate::backend::{Backend, Generator, has};
use crate::bits::Bits;
use crate::moves::Effects;
use crate::rules::continued_capture::{self, Visited};
use crate::{Move, Piece};

/// A move, where the last part of it began, and the hash of its result if that is needed.
pub(super) type Candidates<V> = SmallVec<[(Move<V>, u8, u64); 64]>;

/// From this length on, equal candidates are merged before the list grows.
const MANY_CANDIDATES: usize = 1024;

/// What the walks are followed for.
pub(super) enum Purpose<'a, V: Backend> {
    /// Where they end and what they capture, before any capture goes on.
    Reach,
    /// All that they capture.
    Attacks,
    /// The moves themselves.
    Moves(&'a mut Candidates<V>),
    /// Only the moves that capture nothing.
    QuietMoves(&'a mut Candidates<V>),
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

    /// Follows the captures that can come after `walk`, and tells whether there are any.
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
        let (taken, to) = (walk.taken(), walk.square());
        let mut carried = V::Effects::NO_CARRIED;
        let moved =
            walk.carried().iter().filter(|&&(piece, square)| piece != square && !taken.has(piece));
        let count =
            carried.as_mut().iter_mut().zip(moved).map(|(entry, &pair)| *entry = pair).count();
        carried.as_mut()[..count].sort_unstable();
        let effects =
            V::Effects::new(taken & !V::Bits::bit(to), carried.as_ref()[..count].iter().copied());
        let mv = Move { effects, ..Move::new(walk.walker.from, to, 0) };
        if let Purpose::Moves(candidates) | Purpose::QuietMoves(candidates) = &mut self.purpose {
            if candidates.len() == candidates.capacity() && candidates.len() >= MANY_CANDIDATES {
                make_room(candidates);
            }
            candidates.push((mv, walk.part_from(), 0));
        }
    }
}

/// Sorts `candidates`, and leaves one of those that are equal.
pub(super) fn merge_equal<V: Backend>(candidates: &mut Candidates<V>) {
    candidates.sort_unstable_by_key(|&(mv, last_from, _)| (mv.word, last_from, mv.effects));
    candidates.dedup();
}

/// Millions of walks may be a few moves, so a long list grows only by those that differ.
#[cold]
fn make_room<V: Backend>(candidates: &mut Candidates<V>) {
    #[cfg(feature = "std")]
    super::interruption::poll();
    merge_equal(candidates);
    candidates.reserve(candidates.len());
}

/// Follows the walks of `piece` on `from`: where they end quietly, and which pieces they capture.
#[inline(never)]
pub(super) fn follow<V: Backend>(
    view: View<'_, V>,
    piece: Piece,
    from: u8,
    purpose: Purpose<'_, V>,
) -> Reach<V::Bits> {
    let walker = Walker::new(view, piece, from);
    let mut ends = WalkEnds {
        purpose,
        reach: Reach::NONE,
        taken_before: V::Bits::EMPTY,
        captured: false,
        visited: Visited::new(),
    };
    V::Generator::walk(piece, walker.start(view), &mut ends);
    ends.reach
}

/// Where the walks of `piece` on `from` end quietly, and which pieces they capture first.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn walked_reach<V: Backend>(
    view: View<'_, V>,
    piece: Piece,
    from: u8,
) -> Reach<V::Bits> {
    follow(view, piece, from, Purpose::Reach)
}

/// The pieces that the walks of the piece on `from` capture, in any part of a continued capture.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn walked_attacks<V: Backend>(view: View<'_, V>, from: u8) -> V::Bits {
    follow(view, view.position.code(from).piece(), from, Purpose::Attacks).captures
}
