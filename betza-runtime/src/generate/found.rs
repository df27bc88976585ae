//! What becomes of completed walks: moves, or the squares that they attack.

use smallvec::SmallVec;

use super::promotion::for_each_form;
use super::walk::Walker;
use super::{Rare, Reach, Request, View, Walk};
use crate::Variant;
use crate::bits::Bits;
use crate::moves::{Buffer, Effects};
use crate::{Move, Piece, Position};

/// A move, where the last part of it began, and the hash of its result if that is needed.
type Candidates<V> = SmallVec<[(Move<V>, u8, u64); 64]>;

/// Collects the completed walks of one piece.
pub struct Found<'a, V: Variant> {
    /// Where quiet walks end, and the pieces that the others capture.
    reach: Reach<V::Bits>,
    /// Present if the moves themselves are wanted.
    candidates: Option<&'a mut Candidates<V>>,
    /// The pieces taken in the earlier parts of a continued capture.
    taken_before: V::Bits,
    /// Whether a walk has captured since the last part began.
    captured: bool,
}

impl<'a, V: Variant> Found<'a, V> {
    fn new(candidates: Option<&'a mut Candidates<V>>) -> Found<'a, V> {
        Found { reach: Reach::NONE, candidates, taken_before: V::Bits::EMPTY, captured: false }
    }

    /// A path has been completed.
    #[inline(never)]
    pub fn finish(&mut self, walk: Walk<'_, V>) {
        let taken = walk.taken();
        let captures = taken != self.taken_before;
        self.reach |=
            Reach { quiet: V::Bits::bit(walk.square()).when(taken.none()), captures: taken };
        if self.candidates.is_none() || self.taken_before.any() && !captures {
            return;
        }
        let piece = walk.walker.piece;
        let continues = V::CONTINUES[piece.side.index()].contains(piece.kind)
            && captures
            && !may_promote(&walk);
        if !(continues && self.continue_from(walk)) {
            self.record(walk);
        }
        self.captured |= captures;
    }

    /// Follows the captures that can come after `walk`, and tells whether there are any.
    fn continue_from(&mut self, walk: Walk<'_, V>) -> bool {
        let before = core::mem::replace(&mut self.taken_before, walk.taken());
        self.captured = false;
        V::walk(walk.walker.piece, walk.continued(), self);
        self.taken_before = before;
        self.captured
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
        if let Some(candidates) = &mut self.candidates {
            candidates.push((mv, walk.part_from, 0));
        }
    }
}

fn may_promote<V: Variant>(walk: &Walk<'_, V>) -> bool {
    let (position, piece) = (walk.walker.position, walk.walker.piece);
    V::promotion(piece).is_some_and(|promotion| {
        promotion.is_triggered(walk.part_from, walk.square(), true)
            && promotion.choices.iter().any(|choice| choice.is_open(View::of(position, piece.side)))
    })
}

/// Where the walks of `piece` on `from` end quietly, and which pieces they capture.
#[inline(never)]
pub(crate) fn walked_reach<V: Variant>(
    view: View<'_, V>,
    piece: Piece,
    from: u8,
) -> Reach<V::Bits> {
    let (walker, mut found) = (Walker::new(view, piece, from), Found::new(None));
    V::walk(piece, walker.start(view), &mut found);
    found.reach
}

/// The pieces that the walks of the piece on `from` capture.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn walk_captures<V: Variant>(view: View<'_, V>, from: u8) -> V::Bits {
    walked_reach(view, view.position.code(from).piece(), from).captures
}

/// Appends the legal moves by the walks of the piece on `from`, one for each resulting position. Those
/// that equal one of its plain moves are left to the sets. Those that change `exposed` are tested.
#[inline(never)]
pub(super) fn walked_moves<V: Variant>(
    position: &Position<V>,
    request: &Request<V::Bits>,
    exposed: V::Bits,
    from: u8,
    moves: &mut Rare<V>,
) {
    let piece = position.code(from).piece();
    let view = View::of(position, piece.side);
    let (walker, mut walked) = (Walker::new(view, piece, from), Candidates::<V>::new());
    V::walk(piece, walker.start(view), &mut Found::new(Some(&mut walked)));
    let mut plain = V::Bits::EMPTY;
    // Only by moving or taking a friend can one move give the position of another with other squares.
    let may_mimic = walked.iter().any(|&(mv, _, _)| {
        !mv.effects.carried().is_empty() || (position.victims(mv) & view.friends).any()
    });
    if may_mimic || walked.iter().any(|(mv, _, _)| mv.effects == V::Effects::NONE) {
        let open = Reach { quiet: !view.occupied, captures: view.enemies };
        plain = V::reach(view, piece, from).within(open);
    }
    let is_plain = |mv: Move<V>| mv.effects == V::Effects::NONE && plain.has(mv.raw_to());
    walked.retain(|&mut (mv, _, _)| !is_plain(mv) && !repeats_en_passant(view, piece, mv));
    if may_mimic {
        walked.extend(plain.squares().map(|to| (Move::new(from, to, 0), from, 0)));
    }
    walked.sort_unstable_by_key(|&(mv, last_from, _)| (mv.word, last_from, mv.effects));
    walked.dedup();
    let mut add = |mv: Move<V>| {
        let wanted = if position.is_capture(mv) { request.captures } else { request.quiet };
        let is_sides_pass = V::MAY_PASS && mv.is_pass() && position.pass_square() == Some(from);
        if wanted.has(mv.raw_to()) && !is_plain(mv) && !is_sides_pass {
            moves.push(mv);
        }
    };
    if !may_mimic && V::CONTINUES[piece.side.index()].is_empty() {
        for &(mv, last_from, _) in &walked {
            for_each_legal_form(position, exposed, mv, last_from, &mut add);
        }
        return;
    }
    let mut results = Candidates::<V>::new();
    for &(mv, last_from, _) in &walked {
        for_each_legal_form(position, exposed, mv, last_from, |mv| {
            let hash = if may_mimic { position.trying(mv, Position::zobrist) } else { 0 };
            results.push((mv, last_from, hash));
        });
    }
    results.sort_unstable_by_key(|&(mv, _, hash)| (hash, !is_plain(mv), mv.effects, mv.word));
    results.dedup_by(|a, b| if may_mimic { a.2 == b.2 } else { a.0 == b.0 });
    results.iter().for_each(|&(mv, _, _)| add(mv));
}

/// Whether the walked move `mv` does just what a capture en passant by the same piece does.
#[inline]
fn repeats_en_passant<V: Variant>(view: View<'_, V>, piece: Piece, mv: Move<V>) -> bool {
    view.position.en_passant_bits().has(mv.raw_to())
        && mv.effects.victims() == V::Bits::bit(view.position.victim_bit())
        && mv.effects.carried().is_empty()
        && V::en_passant_reach(view, piece, mv.raw_from()).has(mv.raw_to())
}

/// Calls `add` with each legal way to make `mv`, or with the piece's pass if `mv` changes nothing.
#[inline]
fn for_each_legal_form<V: Variant>(
    position: &Position<V>,
    exposed: V::Bits,
    mv: Move<V>,
    last_from: u8,
    mut add: impl FnMut(Move<V>),
) {
    let changed = V::Bits::bit(mv.raw_from()) | V::Bits::bit(mv.raw_to()) | mv.effects.victims();
    let is_harmless = (changed & exposed).none() && mv.effects.carried().is_empty();
    let mut add_if_legal = |mv: Move<V>| {
        if is_harmless || position.allows(mv) {
            add(mv);
        }
    };
    if mv.is_pass()
        || !mv.effects.carried().is_empty()
            && position.trying(mv, |next| position.has_same_pieces(next))
    {
        add_if_legal(Move::new(mv.raw_from(), mv.raw_from(), 0));
    } else {
        for_each_form(position, mv, last_from, add_if_legal);
    }
}
