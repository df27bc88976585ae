//! En passant. It is rare, so each capture is played to test it.

use super::{Step, boards, kind_bans, paralysis};
use crate::backend::{Backend, Generator, has};
use crate::bits::{Bits, Cpu};
use crate::generate::{Flow, Request, Sink, Turn, View, for_each_form};
use crate::moves::{Buffer, Effects, tag};
use crate::position::Code;
use crate::{Move, Piece, Position, Region, Side, Square, SquareSet};

impl<V: Backend> Position<V> {
    /// The squares on which the side to move can capture en passant.
    #[must_use]
    #[inline]
    pub fn en_passant_targets(&self) -> SquareSet<V> {
        SquareSet(self.en_passant_bits())
    }

    /// The square of the piece that the side to move can capture en passant. After a turn of several moves
    /// there may be more, which [`captured`](Position::captured) tells for each move.
    #[must_use]
    #[inline]
    pub fn en_passant_victim(&self) -> Option<Square> {
        self.en_passant_bits().any().then(|| self.grid().square(self.victim_bit()))
    }

    #[inline(always)]
    pub(crate) fn en_passant_bits(&self) -> V::Bits {
        if has!(self, EN_PASSANT) { self.set(self.layout().en_passant) } else { V::Bits::EMPTY }
    }
}

/// The piece that is taken by a capture en passant on `target`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn victim<V: Backend>(position: &Position<V>, target: u8) -> u8 {
    if has!(position, LONG_TURNS) {
        passer_of(position, target).unwrap_or(0)
    } else {
        position.victim_bit()
    }
}

#[cold]
fn passer_of<V: Backend>(position: &Position<V>, target: u8) -> Option<u8> {
    let (grid, side) = (position.grid(), !position.side_to_move());
    let route =
        position.description().passer(side, grid.square(target), |at| position.piece_at(at));
    route.map(|route| grid.bit(route.to))
}

/// Takes away the targets whose victim is among `pieces`.
#[cold]
pub(super) fn spare<V: Backend>(position: &mut Position<V>, pieces: V::Bits) {
    let targets =
        position.en_passant_bits().squares().filter(|&it| !pieces.has(victim(position, it)));
    position.set_en_passant(
        targets.fold(V::Bits::EMPTY, |all, it| all | V::Bits::bit(it)),
        position.victim_bit(),
    );
}

/// The pieces of `by` that might take a piece en passant that has landed on `victim`.
#[cfg_attr(not(debug_assertions), inline(always))]
fn watchers<V: Backend>(position: &Position<V>, by: Side, victim: u8) -> V::Bits {
    let constants = position.constants();
    constants.en_passant_watch.at(by, victim)
        & position.kinds_bits(constants.en_passant_capturers)
        & position.side_bits(by)
}

/// Whether `mover`, which has just landed on `to`, might be taken en passant.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn is_watched<V: Backend>(position: &Position<V>, mover: Code, to: u8) -> bool {
    position.constants().en_passant_victims.contains(mover.kind())
        && watchers(position, position.side_to_move(), to).any()
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn add_captures<V: Backend>(
    turn: &Turn<'_, V, impl Cpu>,
    sink: &mut impl Sink<V>,
) -> Flow {
    let (position, request) = (turn.view.position, turn.request);
    if position.en_passant_bits().none() {
        return Flow::Continue(());
    }
    sink.found_by(|moves| captures(position, request, moves))
}

/// Appends the legal captures en passant that `request` asks for.
#[cold]
fn captures<V: Backend>(position: &Position<V>, request: &Request<V::Bits>, moves: &mut V::Buffer) {
    if !has!(position, LONG_TURNS) {
        return captures_of(position, request, position.victim_bit(), moves);
    }
    for target in position.en_passant_bits().squares() {
        captures_of(position, &request.to(V::Bits::bit(target)), victim(position, target), moves);
    }
}

#[inline]
fn captures_of<V: Backend>(
    position: &Position<V>,
    request: &Request<V::Bits>,
    victim: u8,
    moves: &mut V::Buffer,
) {
    let (side, board) = (position.side_to_move(), boards::around(position, victim));
    let view =
        View::with(position, position.side_bits(side) & board, position.side_bits(!side) & board);
    let capturers = watchers(position, side, victim) & request.origins & board;
    for from in (capturers ^ paralysis::among(position, side, capturers)).squares() {
        let piece = position.code(from).piece();
        if kind_bans::off_limits(position, piece).0.has(victim) {
            continue;
        }
        let reach = V::Generator::en_passant_reach(view, piece, from);
        for to in (reach & position.en_passant_bits() & request.captures).squares() {
            for_each_form(position, Move::new(from, to, tag::EN_PASSANT), from, |mv| {
                if position.allows(mv) {
                    moves.push(mv);
                }
            });
        }
    }
}

/// Whether the walked move `mv` does just what a capture en passant by the same piece does.
#[inline]
pub(crate) fn is_repeated_by<V: Backend>(view: View<'_, V>, piece: Piece, mv: Move<V>) -> bool {
    view.position.en_passant_bits().has(mv.raw_to())
        && mv.effects.victims() == V::Bits::bit(victim(view.position, mv.raw_to()))
        && mv.effects.carried().is_empty()
        && V::Generator::en_passant_reach(view, piece, mv.raw_from()).has(mv.raw_to())
}

/// Sets the en passant targets after the quiet `step`.
#[cold]
pub(super) fn offer<V: Backend>(position: &mut Position<V>, step: Step<V::Bits>) {
    let crossed = crossed_by(position, step);
    if crossed.any() {
        keep_legal(position, crossed, step.to);
    }
}

/// The pieces that can be taken en passant once the present turn of several moves is over.
#[inline(always)]
pub(crate) fn passers<V: Backend>(position: &Position<V>) -> V::Bits {
    if has!(position, LONG_TURNS) {
        position.set(position.layout().passers)
    } else {
        V::Bits::EMPTY
    }
}

/// Adds the piece that has made the quiet `step` to the passers, if it is one.
#[inline]
pub(crate) fn note_passer<V: Backend>(position: &mut Position<V>, step: Step<V::Bits>) {
    if position.constants().en_passant_victims.contains(step.mover.kind())
        && crossed_by(position, step).any()
    {
        *position.set_mut(position.layout().passers) |= V::Bits::bit(step.to);
    }
}

/// Makes en passant targets of the squares that the last turn's passers have crossed.
#[inline]
pub(super) fn offer_passers<V: Backend>(position: &mut Position<V>) {
    let (passers, mut targets) = (passers(position), V::Bits::EMPTY);
    *position.set_mut(position.layout().passers) = V::Bits::EMPTY;
    for passer in passers.squares().filter(|&it| is_watched(position, position.code(it), it)) {
        let key = (position.grid().square(passer), position.code(passer).piece());
        for route in
            position.description().en_passant_routes.iter().filter(|it| (it.to, it.piece) == key)
        {
            let crossed = position.squares_in(route.crossed).0;
            targets |= crossed.when((crossed & !position.empty_bits()).none());
        }
    }
    if targets.any() {
        keep_legal(position, targets, 0);
    }
}

/// The squares on which the piece that has made the quiet `step` could be taken.
#[inline]
fn crossed_by<V: Backend>(position: &Position<V>, step: Step<V::Bits>) -> V::Bits {
    let (Step { from, to, was_tracked, walls, .. }, piece) = (step, step.mover.piece());
    let blocked = position.grid().region((position.all_bits() | walls) & !V::Bits::bit(from));
    let (description, grid) = (position.description(), position.grid());
    let (routes, key) =
        (&description.en_passant_routes, (grid.square(to), grid.square(from), piece));
    let first = routes.partition_point(|route| (route.to, route.from, route.piece) < key);
    let solid = grid.region(kind_bans::off_limits(position, piece).1 & !V::Bits::bit(to));
    let mut crossed = Region::EMPTY;
    for route in
        routes[first..].iter().take_while(|route| (route.to, route.from, route.piece) == key)
    {
        if (route.crossed & blocked).is_empty() && (route.hopped & solid).is_empty() {
            crossed = crossed | route.crossed;
        }
    }
    let needs_mark = description.sided(piece.side, piece.kind).is_some_and(|info| info.tracked);
    position.squares_in(crossed).0.when(was_tracked || !needs_mark)
}

/// Sets the en passant targets to those of `targets` that have a legal capture.
pub(crate) fn keep_legal<V: Backend>(position: &mut Position<V>, targets: V::Bits, victim: u8) {
    position.set_en_passant(targets & position.empty_bits(), victim);
    let mut moves = V::Buffer::new();
    captures(position, &Request::ALL, &mut moves);
    let legal =
        moves.moves().iter().fold(V::Bits::EMPTY, |legal, mv| legal | V::Bits::bit(mv.raw_to()));
    position.set_en_passant(
        legal,
        legal.squares().next().map_or(0, |first| self::victim(position, first)),
    );
}
