//! The ways to ask for legal moves.

use super::Position;
use crate::backend::{Backend, Generator, has};
use crate::bits::Bits;
use crate::generate::Request;
use crate::moves::Buffer;
use crate::{Move, MoveList, rules};

impl<V: Backend> Position<V> {
    /// Every legal move. A position that one of the variant's endings has decided has none.
    #[must_use]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn legal_moves(&self) -> MoveList<V> {
        self.select(V::ALL_MOVES)
    }

    /// The legal moves that capture.
    #[must_use]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn captures(&self) -> MoveList<V> {
        self.select(&Request::CAPTURES)
    }

    /// The legal moves that do not capture, quiet promotions included.
    #[must_use]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn quiet_moves(&self) -> MoveList<V> {
        self.select(&Request::QUIETS)
    }

    /// The number of legal moves, without listing them.
    #[must_use]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn count_legal_moves(&self) -> usize {
        if rules::verdict(self).is_some() {
            return 0;
        }
        if !has!(self, MUST_CAPTURE) {
            return self.count_allowed();
        }
        match self.count_part(&Request::CAPTURES) {
            0 => self.count_part(&Request::QUIETS),
            captures => captures,
        }
    }

    /// Whether there is a legal move, without listing any.
    #[must_use]
    #[inline]
    pub fn has_legal_moves(&self) -> bool {
        if rules::verdict(self).is_some() {
            return false;
        }
        // Captures that go on can be very many, so they are looked at last.
        if has!(self, CONTINUED_CAPTURE) && self.count_part(&Request::QUIETS) > 0 {
            return true;
        }
        if has!(self, HANDS) && self.needs_review() {
            self.can_move()
        } else {
            self.count_allowed() > 0
        }
    }

    /// The same without regard to endings. It tries as few drops as it can, since one that may not mate
    /// asks this of the next position, and trying them all would grow exponentially.
    pub(crate) fn can_move(&self) -> bool {
        if self.count_part(&Request::ALL.from(V::Bits::FULL)) > 0 {
            return true;
        }
        if !self.needs_review() {
            return self.count_allowed() > 0;
        }
        self.hand().iter().any(|&kind| {
            let drops = Request::ALL.from(V::Bits::EMPTY).dropping(kind);
            let mut empty = (self.constants().board & !self.all_bits()).squares();
            empty.any(|to| self.count_part(&drops.to(V::Bits::bit(to))) > 0)
        })
    }

    /// Whether `mv`, which may come from any position of the variant, is legal here.
    #[must_use]
    pub fn is_legal(&self, mv: Move<V>) -> bool {
        let request = match mv.dropped() {
            Some(kind) => Request::ALL.from(V::Bits::EMPTY).dropping(kind),
            None => Request::ALL.from(V::Bits::bit(mv.raw_from())),
        };
        self.select(&request.to(V::Bits::bit(mv.destination(self.grid())))).contains(&mv)
    }

    /// The legal moves that `request` asks for.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn select(&self, request: &Request<V::Bits>) -> MoveList<V> {
        MoveList::filled(|list| self.select_into(request, list))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn select_into(&self, request: &Request<V::Bits>, list: &mut V::Buffer) {
        if rules::verdict(self).is_some() {
            return;
        }
        if has!(self, MUST_CAPTURE) {
            self.list_compulsory(request, list)
        } else {
            self.list_allowed(request, list)
        }
    }

    #[inline]
    fn list_compulsory(&self, request: &Request<V::Bits>, list: &mut V::Buffer) {
        self.list_allowed(&request.without_quiets(), list);
        if list.moves().is_empty() && (request.has_all_captures() || !self.must_capture()) {
            self.list_allowed(&request.without_captures(), list);
        }
    }

    /// Whether the side to move has a capture and must make one.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn must_capture(&self) -> bool {
        has!(self, MUST_CAPTURE) && self.count_part(&Request::CAPTURES) > 0
    }

    /// Whether masks cannot settle the moves of some piece, so that each of those is tested.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn needs_review(&self) -> bool {
        rules::beyond_masks(self).any()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn list_allowed(&self, request: &Request<V::Bits>, list: &mut V::Buffer) {
        if self.needs_review() {
            self.list_reviewed(request, list)
        } else {
            V::Generator::list(self, request, list)
        }
    }

    /// Counts without regard to endings or compulsory capture.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn count_allowed(&self) -> usize {
        let request = V::ALL_MOVES;
        if self.needs_review() {
            self.count_listed(request)
        } else {
            V::Generator::count(self, request)
        }
    }

    /// The same for a part of the moves. [`Generator::count`] can give that only with compulsory capture.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn count_part(&self, request: &Request<V::Bits>) -> usize {
        let is_direct = has!(self, MUST_CAPTURE) && !self.needs_review();
        if is_direct { V::Generator::count(self, request) } else { self.count_listed(request) }
    }

    #[inline(never)]
    fn list_reviewed(&self, request: &Request<V::Bits>, list: &mut V::Buffer) {
        let (doubtful, mut tested) = (rules::beyond_masks(self), *request);
        if doubtful != V::Bits::FULL {
            V::Generator::list(self, &request.except(doubtful), list);
            tested = request.from(doubtful);
        }
        let first = list.moves().len();
        V::Generator::list(self, &tested.unguarded(), list);
        list.retain_from(first, |mv| self.allows(mv));
    }

    #[inline(never)]
    fn count_listed(&self, request: &Request<V::Bits>) -> usize {
        let mut list = V::Buffer::new();
        self.list_allowed(request, &mut list);
        list.moves().len()
    }
}
