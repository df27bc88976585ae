//! The ways to ask for legal moves.

use super::Position;
use crate::backend::{Backend, Generator, has};
use crate::bits::Bits;
use crate::generate::Request;
use crate::moves::{Buffer, count_found};
use crate::rules::{boards, drops, majority, passing, walls};
use crate::{Move, MoveList, Piece, rules};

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
        if has!(self, MUST_DROP)
            && let drops @ 1.. = self.count_due_drops()
        {
            return drops;
        }
        let count = if has!(self, MAJORITY) {
            count_found::<V>(|list| self.list_compulsory(V::ALL_MOVES, list))
        } else if has!(self, MUST_CAPTURE) {
            match self.count_part(&Request::CAPTURES) {
                0 => self.count_part(&Request::QUIETS),
                captures => captures,
            }
        } else {
            self.count_allowed()
        };
        if count == 0 { passing::when_stuck(self).is_some().into() } else { count }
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
        let can_move = if has!(self, HANDS) && self.needs_review() {
            self.can_move()
        } else {
            self.count_allowed() > 0
        };
        can_move || passing::when_stuck(self).is_some()
    }

    /// The same without regard to endings, or a pass for want of moves. It tries as few drops as it can, since one that may not mate
    /// asks this of the next position, and trying them all would grow exponentially.
    pub(crate) fn can_move(&self) -> bool {
        if self.count_part(&Request::ALL.from(V::Bits::FULL)) > 0 {
            return true;
        }
        if !self.needs_review() {
            return self.count_allowed() > 0;
        }
        let side = self.side_to_move();
        let is_dropped = |&kind: &_| self.piece_rules(Piece { side, kind }).drop.is_some();
        self.description().kinds().filter(is_dropped).any(|kind| {
            let drops = Request::ALL.from(V::Bits::EMPTY).dropping(kind);
            let mut empty = self.empty_bits().squares();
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
        if rules::verdict(self).is_none() {
            self.list_despite_endings(request, list);
        }
    }

    /// Fills the empty `list`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn list_despite_endings(&self, request: &Request<V::Bits>, list: &mut V::Buffer) {
        if has!(self, MUST_DROP) && self.list_due_drops(request, list) {
            return;
        }
        if has!(self, MUST_CAPTURE) {
            self.list_compulsory(request, list)
        } else {
            self.list_allowed(request, list)
        }
        if has!(self, STUCK_PASS) && list.moves().is_empty() {
            self.list_stuck_pass(request, list);
        }
    }

    /// Lists the drops that the side must choose from, and tells whether it has any.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn list_due_drops(&self, request: &Request<V::Bits>, list: &mut V::Buffer) -> bool {
        let due = drops::due(self);
        if !due.is_empty() {
            self.list_allowed(&request.only_drops(due), list);
        }
        !list.moves().is_empty() || self.count_due_drops() > 0
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn count_due_drops(&self) -> usize {
        let due = drops::due(self);
        if due.is_empty() { 0 } else { self.count_part(&Request::ALL.only_drops(due)) }
    }

    #[cold]
    fn list_stuck_pass(&self, request: &Request<V::Bits>, list: &mut V::Buffer) {
        let pass = passing::when_stuck(self).filter(|pass| request.wants_stay(pass.raw_from()));
        pass.filter(|_| self.count_allowed() == 0).into_iter().for_each(|pass| list.push(pass));
    }

    #[inline]
    fn list_compulsory(&self, request: &Request<V::Bits>, list: &mut V::Buffer) {
        if has!(self, MAJORITY) {
            return majority::list(self, request, list);
        }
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
        has!(self, ODD_ATTACKS) || rules::beyond_masks(self).any()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn list_allowed(&self, request: &Request<V::Bits>, list: &mut V::Buffer) {
        if has!(self, PLACES_WALLS) {
            walls::list(self, request, list)
        } else {
            self.list_without_walls(request, list)
        }
    }

    /// The same, with each move once and without its wall.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn list_without_walls(&self, request: &Request<V::Bits>, list: &mut V::Buffer) {
        if self.needs_review() {
            self.list_reviewed(request, list)
        } else {
            V::Generator::list(self, request, list)
        }
    }

    /// Counts without regard to endings or compulsory moves.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn count_allowed(&self) -> usize {
        let request = V::ALL_MOVES;
        if has!(self, PLACES_WALLS) {
            walls::count(self, request)
        } else if self.needs_review() {
            self.count_listed(request)
        } else {
            V::Generator::count(self, request)
        }
    }

    /// The same for a part of the moves. [`Generator::count`] can give that only with compulsory moves.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn count_part(&self, request: &Request<V::Bits>) -> usize {
        if has!(self, PLACES_WALLS) {
            return walls::count(self, request);
        }
        let is_direct = has!(self, COMPULSIONS) && !self.needs_review();
        if is_direct { V::Generator::count(self, request) } else { self.count_listed(request) }
    }

    #[inline(never)]
    fn list_reviewed(&self, request: &Request<V::Bits>, list: &mut V::Buffer) {
        if has!(self, TWO_BOARDS) {
            return boards::list(self, request, list);
        }
        let (doubtful, mut tested) = (rules::beyond_masks(self), *request);
        if doubtful != V::Bits::FULL {
            V::Generator::list(self, &request.except(doubtful), list);
            tested = request.from(doubtful);
        }
        let first = list.moves().len();
        V::Generator::list(self, &tested.unguarded(), list);
        list.retain_from(first, |mv| self.allows(mv));
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn count_listed(&self, request: &Request<V::Bits>) -> usize {
        count_found::<V>(|list| self.list_allowed(request, list))
    }
}
