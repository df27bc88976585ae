//! En passant. It is rare, so each capture is played to test it.

use super::promotion::for_each_form;
use super::{Rare, Request, View};
use crate::bits::Bits;
use crate::moves::{Buffer, tag};
use crate::position::Layout;
use crate::{Move, Piece, Position, Region, SquareSet, Variant};

/// Appends the legal captures en passant that `request` asks for.
#[cold]
pub(super) fn captures<V: Variant>(
    position: &Position<V>,
    request: &Request<V::Bits>,
    moves: &mut Rare<V>,
) {
    let (side, victim) = (position.side_to_move(), position.victim_bit());
    for from in (V::en_passant_watchers(position, side, victim) & request.origins).squares() {
        let piece = position.code(from).piece();
        if V::off_limits(position, piece).0.has(victim) {
            continue;
        }
        let reach = V::en_passant_reach(View::of(position, side), piece, from);
        for to in (reach & position.en_passant_bits() & request.captures).squares() {
            for_each_form(position, Move::new(from, to, tag::EN_PASSANT), from, |mv| {
                if position.allows(mv) {
                    moves.push(mv);
                }
            });
        }
    }
}

/// Sets the en passant targets after `piece` has made a quiet move from `from` to `to`.
#[cold]
pub(crate) fn offer<V: Variant>(
    position: &mut Position<V>,
    piece: Piece,
    from: u8,
    to: u8,
    was_tracked: bool,
) {
    let routes = &V::DESCRIPTION.en_passant_routes;
    let key = (Layout::<V>::square(to), Layout::<V>::square(from), piece);
    let first = routes.partition_point(|route| (route.to, route.from, route.piece) < key);
    let mut crossed = Region::EMPTY;
    for route in
        routes[first..].iter().take_while(|route| (route.to, route.from, route.piece) == key)
    {
        if route.crossed.iter().all(|square| square == key.1 || position.piece_at(square).is_none())
        {
            crossed = crossed | route.crossed;
        }
    }
    let needs_mark = V::DESCRIPTION.sided(piece.side, piece.kind).is_some_and(|info| info.tracked);
    if !crossed.is_empty() && (was_tracked || !needs_mark) {
        keep_legal(position, SquareSet::<V>::from(crossed).0 & !position.all_bits(), to);
    }
}

/// Sets the en passant targets to those of `targets` that have a legal capture.
pub(crate) fn keep_legal<V: Variant>(position: &mut Position<V>, targets: V::Bits, victim: u8) {
    position.set_en_passant(targets, victim);
    let mut moves = Rare::<V>::new();
    captures(position, &Request::ALL, &mut moves);
    let legal =
        moves.moves().iter().fold(V::Bits::EMPTY, |legal, mv| legal | V::Bits::bit(mv.raw_to()));
    position.set_en_passant(legal, if legal.any() { victim } else { 0 });
}
