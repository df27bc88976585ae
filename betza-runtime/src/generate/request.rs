//! Which moves the caller wants.

use crate::Kind;
use crate::backend::{Backend, may_have};
use crate::bits::Bits;
use crate::board::piece::KindSet;

/// A part of a position's moves.
#[derive(Clone, Copy)]
pub struct Request<B> {
    /// The pieces that may move.
    pub(crate) origins: B,
    /// Where a quiet move may end.
    pub(crate) quiet: B,
    /// Where a capturing move may end.
    pub(crate) captures: B,
    /// The kinds that may be dropped.
    drops: KindSet,
    /// Whether the royal piece must be kept safe. If not, the caller tests each move.
    guarded: bool,
}

impl<B: Bits> Request<B> {
    /// Every move.
    pub const ALL: Request<B> = Request {
        origins: B::FULL,
        quiet: B::FULL,
        captures: B::FULL,
        drops: KindSet(u128::MAX),
        guarded: true,
    };
    pub(crate) const CAPTURES: Request<B> = Request::ALL.without_quiets();
    pub(crate) const QUIETS: Request<B> = Request::ALL.without_captures();

    /// Only moves of these pieces, and so no drops.
    #[inline(always)]
    pub(crate) fn from(self, origins: B) -> Request<B> {
        Request { origins: self.origins & origins, drops: KindSet::EMPTY, ..self }
    }

    /// Without the moves of these pieces.
    #[inline(always)]
    pub(crate) fn except(self, origins: B) -> Request<B> {
        Request { origins: self.origins & !origins, ..self }
    }

    /// Only moves that end on these squares.
    #[inline(always)]
    pub(crate) fn to(self, targets: B) -> Request<B> {
        Request { quiet: self.quiet & targets, captures: self.captures & targets, ..self }
    }

    /// With the drops of this kind only.
    #[inline(always)]
    pub(crate) fn dropping(self, kind: Kind) -> Request<B> {
        Request { drops: KindSet::from_iter([kind]), ..self }
    }

    /// Only its drops of these kinds.
    #[inline(always)]
    pub(crate) fn only_drops(self, kinds: KindSet) -> Request<B> {
        Request { origins: B::EMPTY, drops: KindSet(self.drops.0 & kinds.0), ..self }
    }

    /// Whether it asks for a move that stays on `square`.
    #[inline(always)]
    pub(crate) fn wants_stay(&self, square: u8) -> bool {
        (self.origins & self.quiet).has(square)
    }

    /// Whether it asks for a capture between these squares.
    #[inline(always)]
    pub(crate) fn wants_capture(&self, from: u8, to: u8) -> bool {
        self.origins.has(from) && self.captures.has(to)
    }

    #[inline(always)]
    pub(crate) const fn without_quiets(self) -> Request<B> {
        Request { quiet: B::EMPTY, drops: KindSet::EMPTY, ..self }
    }

    #[inline(always)]
    pub(crate) const fn without_captures(self) -> Request<B> {
        Request { captures: B::EMPTY, ..self }
    }

    #[inline(always)]
    pub(crate) fn unguarded(self) -> Request<B> {
        Request { guarded: false, ..self }
    }

    #[inline(always)]
    pub(crate) fn is_guarded<V: Backend>(&self) -> bool {
        !may_have!(MAY_DEFEAT_MASKS) || self.guarded
    }

    #[inline(always)]
    pub(crate) fn has_all_captures(&self) -> bool {
        self.origins & self.captures == B::FULL
    }

    #[inline(always)]
    pub(crate) fn wants_drops(&self, kind: Kind) -> bool {
        self.drops.contains(kind)
    }
}
