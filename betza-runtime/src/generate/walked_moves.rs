//! The legal moves among a piece's walks.

use super::walk_ends::{Candidates, Purpose, follow, merge_equal};
use super::{Rare, Reach, Request, View, for_each_form};
use crate::backend::{Backend, Generator};
use crate::bits::Bits;
use crate::moves::{Buffer, Effects};
use crate::rules::{continued_capture, en_passant, passing};
use crate::{Move, Position};

/// Appends the legal moves by the walks of the piece on `from`, one for each resulting position. Those
/// that equal one of its plain moves are left to the sets. Those that change `exposed` are tested.
#[inline(never)]
pub(super) fn add_walked_moves<V: Backend>(
    position: &Position<V>,
    request: &Request<V::Bits>,
    exposed: V::Bits,
    from: u8,
    moves: &mut Rare<V>,
) {
    let piece = position.code(from).piece();
    let view = View::of(position, piece.side);
    let mut walked = Candidates::<V>::new();
    // A piece that goes on capturing carries nothing, so none of its captures stands for a quiet move.
    let skips_captures = continued_capture::applies(position, piece) && request.captures.none();
    follow(
        view,
        piece,
        from,
        if skips_captures { Purpose::QuietMoves(&mut walked) } else { Purpose::Moves(&mut walked) },
    );
    let mut plain = V::Bits::EMPTY;
    // Only by moving or taking a friend can one move give the position of another with other squares.
    let may_mimic = walked.iter().any(|&(mv, _, _)| {
        !mv.effects.carried().is_empty() || (position.victims(mv) & view.friends).any()
    });
    if may_mimic || walked.iter().any(|(mv, _, _)| mv.effects == V::Effects::NONE) {
        let open = Reach { quiet: !view.occupied, captures: view.enemies };
        plain = V::Generator::reach(view, piece, from).within(open);
    }
    let is_plain = |mv: Move<V>| mv.effects == V::Effects::NONE && plain.has(mv.raw_to());
    walked.retain(|&mut (mv, _, _)| !is_plain(mv) && !en_passant::is_repeated_by(view, piece, mv));
    if may_mimic {
        walked.extend(plain.squares().map(|to| (Move::new(from, to, 0), from, 0)));
    }
    merge_equal(&mut walked);
    let mut add = |mv: Move<V>| {
        let wanted = if position.is_capture(mv) { request.captures } else { request.quiet };
        if wanted.has(mv.raw_to()) && !is_plain(mv) && !passing::is_sides_pass(position, mv) {
            moves.push(mv);
        }
    };
    if !may_mimic && !continued_capture::applies(position, piece) {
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
