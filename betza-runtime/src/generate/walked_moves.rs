//! The legal moves among a piece's walks.

use super::found::{Candidates, Found, merge_equal};
use super::walk_ends::{Purpose, follow};
use super::{Reach, Request, View, for_each_form};
use crate::backend::{Backend, Generator, has};
use crate::bits::Bits;
use crate::moves::{Buffer, Effects};
use crate::rules::{continued_capture, en_passant, passing, promotion};
use crate::{Move, Piece, Position};

/// Appends the legal moves by the walks of the piece on `from`, one for each resulting position. Those
/// that equal one of its plain moves are left to the sets. Those that change `exposed` are tested.
#[inline(never)]
pub(super) fn add_walked_moves<V: Backend>(
    position: &Position<V>,
    request: &Request<V::Bits>,
    exposed: V::Bits,
    from: u8,
    moves: &mut V::Buffer,
) {
    let piece = position.code(from).piece();
    let view = View::of(position, piece.side);
    let mut found = Found::<V>::new();
    // A piece that goes on capturing carries nothing, so none of its captures stands for a quiet move.
    let skips_captures = continued_capture::applies(position, piece) && request.captures.none();
    let purpose =
        if skips_captures { Purpose::QuietMoves(&mut found) } else { Purpose::Moves(&mut found) };
    follow(view, piece, from, purpose);
    let mover = Mover { view, request, exposed, piece, from };
    if !found.singles.is_empty() {
        return mover.add_all_singly(&mut found, moves);
    }
    for &(victims, targets) in found.sets() {
        mover.add_set(victims, targets, moves);
    }
}

/// A piece whose walks have been followed.
struct Mover<'a, V: Backend> {
    view: View<'a, V>,
    request: &'a Request<V::Bits>,
    exposed: V::Bits,
    piece: Piece,
    from: u8,
}

impl<V: Backend> Mover<'_, V> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn move_to(&self, to: u8, victims: V::Bits) -> Move<V> {
        Move {
            effects: V::Effects::new(victims, core::iter::empty()),
            ..Move::new(self.from, to, 0)
        }
    }

    /// Where its plain moves end.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn plain(&self) -> V::Bits {
        let open = Reach { quiet: !self.view.occupied, captures: self.view.enemies };
        V::Generator::reach(self.view, self.piece, self.from).within(open)
    }

    /// Appends the legal moves to `targets` that capture the enemies `victims` on their way.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn add_set(&self, victims: V::Bits, mut targets: V::Bits, moves: &mut V::Buffer) {
        let Mover { view, request, exposed, piece, from } = *self;
        let (position, origin) = (view.position, V::Bits::bit(from));
        if victims.any() {
            targets &= request.captures;
        } else {
            targets &= request.captures & view.enemies | request.quiet & !view.enemies;
            if (targets & !origin).any() {
                targets &= !self.plain();
            }
        }
        let promoting = promotion::of(position, piece)
            .map_or(V::Bits::EMPTY, |it| it.squares(from, V::Bits::FULL));
        let mut careful =
            exposed | promoting | origin.when(victims.none()) | position.en_passant_bits();
        if has!(position, GATING)
            || ((origin | victims) & exposed).any() && !self.may_leave(victims, targets & !careful)
        {
            careful = V::Bits::FULL;
        }
        (targets & !careful).squares().for_each(|to| moves.push(self.move_to(to, victims)));
        if (targets & careful).any() {
            self.add_carefully(victims, targets & careful, moves);
        }
    }

    /// Whether it is surely safe to take `victims` and go to `targets`, on which no threat depends. One
    /// empty square stands for them all.
    #[inline(never)]
    fn may_leave(&self, victims: V::Bits, targets: V::Bits) -> bool {
        let sample = (targets & !self.view.occupied).squares().next();
        sample.and_then(|to| self.view.position.keeps_royal_safe(self.move_to(to, victims)))
            == Some(true)
    }

    #[inline(never)]
    fn add_carefully(&self, victims: V::Bits, targets: V::Bits, moves: &mut V::Buffer) {
        let position = self.view.position;
        for mv in targets.squares().map(|to| self.move_to(to, victims)) {
            if !en_passant::is_repeated_by(self.view, self.piece, mv)
                && !passing::is_sides_pass(position, mv)
            {
                for_each_legal_form(position, self.exposed, mv, self.from, |mv| moves.push(mv));
            }
        }
    }

    /// Appends the legal moves among `found`, which may do anything.
    #[inline(never)]
    fn add_all_singly(&self, found: &mut Found<V>, moves: &mut V::Buffer) {
        let Mover { view, request, exposed, piece, from } = *self;
        for index in 0..found.sets().len() {
            let (victims, targets) = found.sets()[index];
            targets.squares().for_each(|to| found.add_single(self.move_to(to, victims), from));
        }
        let (position, walked) = (view.position, &mut found.singles);
        let mut plain = V::Bits::EMPTY;
        // Only by moving or taking a friend can one move give the position of another with other squares.
        let may_mimic = walked.iter().any(|&(mv, _, _)| {
            !mv.effects.carried().is_empty() || (position.victims(mv) & view.friends).any()
        });
        if may_mimic || walked.iter().any(|(mv, _, _)| mv.effects == V::Effects::NONE) {
            plain = self.plain();
        }
        let is_plain = |mv: Move<V>| mv.effects == V::Effects::NONE && plain.has(mv.raw_to());
        walked.retain(|&mut (mv, _, _)| {
            !is_plain(mv) && !en_passant::is_repeated_by(view, piece, mv)
        });
        if may_mimic {
            walked.extend(plain.squares().map(|to| (Move::new(from, to, 0), from, 0)));
        }
        merge_equal(walked);
        let mut add = |mv: Move<V>| {
            let wanted = if position.is_capture(mv) { request.captures } else { request.quiet };
            if wanted.has(mv.raw_to()) && !is_plain(mv) && !passing::is_sides_pass(position, mv) {
                moves.push(mv);
            }
        };
        if !may_mimic && !continued_capture::applies(position, piece) {
            for &(mv, last_from, _) in &*walked {
                for_each_legal_form(position, exposed, mv, last_from, &mut add);
            }
            return;
        }
        let mut results = Candidates::<V>::new();
        for &(mv, last_from, _) in &*walked {
            for_each_legal_form(position, exposed, mv, last_from, |mv| {
                let hash = if may_mimic { position.trying(mv, Position::zobrist) } else { 0 };
                results.push((mv, last_from, hash));
            });
        }
        results.sort_unstable_by_key(|&(mv, _, hash)| (hash, !is_plain(mv), mv.effects, mv.word));
        results.dedup_by(|a, b| if may_mimic { a.2 == b.2 } else { a.0 == b.0 });
        results.iter().for_each(|&(mv, _, _)| add(mv));
    }
}

/// Calls `add` with each legal way to make `mv`, or with the piece's pass if `mv` changes nothing.
#[inline]
fn for_each_legal_form<V: Backend>(
    position: &Position<V>,
    exposed: V::Bits,
    mv: Move<V>,
    last_from: u8,
    mut add: impl FnMut(Move<V>),
) {
    let changed = V::Bits::bit(mv.raw_from()) | V::Bits::bit(mv.raw_to()) | mv.effects.victims();
    let is_harmless = (changed & exposed).none() && mv.effects.carried().is_empty()
        || mv.is_pass() && exposed != V::Bits::FULL;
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
