//! The captures that a piece's own paths do not make. See [`IndirectCaptures`](crate::description::IndirectCaptures).

use core::ops::ControlFlow;

use smallvec::SmallVec;

use super::relations::Relations;
use super::{en_passant, kind_bans};
use crate::backend::{Backend, Generator, has};
use crate::bits::{Bits, Cpu};
use crate::generate::{Request, Sink, Turn, View, each_walked_capture, for_each_form};
use crate::moves::{Buffer, Effects};
use crate::{Kind, Move, Piece, Position, Side};

/// A piece that captures indirectly, in a view of its side.
struct Hunter<'a, V: Backend> {
    view: View<'a, V>,
    piece: Piece,
    from: u8,
}

impl<V: Backend> Hunter<'_, V> {
    /// The kinds in whose manner it captures: its own if that has a relation, and those that it imitates.
    #[inline(always)]
    fn manners(&self) -> impl Iterator<Item = Kind> + use<V> {
        let rule = &self.view.position.piece_rules(self.piece).indirect;
        rule.has_relation().then_some(self.piece.kind).into_iter().chain(rule.imitates.iter())
    }

    /// Tells `found` the destination and the victims of each way in the manner of `kind`, which leaves `spared` alone.
    fn each_way(&self, kind: Kind, spared: V::Bits, found: &mut dyn FnMut(u8, V::Bits)) {
        let Hunter { view, piece, from } = *self;
        let (position, manner, is_own) =
            (view.position, Piece { kind, ..piece }, kind == piece.kind);
        // A friend that the view counts as an enemy is of no particular kind.
        let known = position.side_bits(!piece.side);
        let banned =
            kind_bans::off_limits(position, piece).0 | kind_bans::off_limits(position, manner).0;
        let of_kind = if is_own { V::Bits::FULL } else { view.kind(kind) & known };
        let prey = view.enemies & of_kind & !(banned & known | spared);
        if prey.none() {
            return;
        }
        let rule = &position.piece_rules(manner).indirect;
        let relations =
            Relations { position, rule, helpers: view.friends & !V::Bits::bit(from), prey };
        let stations = relations.stations();
        if is_own && stations.none() {
            return;
        }
        let reach = V::Generator::reach(view, manner, from);
        let landings = reach.captures & prey;
        for to in ((reach.quiet & !view.occupied | landings) & stations | landings.when(!is_own))
            .squares()
        {
            found(to, relations.victims(to) | landings & V::Bits::bit(to));
        }
        if !is_own && position.constants().walkers[piece.side.index()].contains(kind) {
            each_walked_capture(view, (manner, from), prey, found);
        }
    }

    /// `victims`, which a way in the manner of `first` takes by ending on `to`, with those of the other manners.
    fn completed(&self, first: Kind, to: u8, victims: V::Bits) -> V::Bits {
        let (position, mut all) = (self.view.position, victims);
        let later = Hunter {
            view: View::with(position, self.view.friends, self.view.enemies & !victims),
            ..*self
        };
        for kind in self.manners().filter(|&kind| kind != first && to != self.from) {
            let royals = position.royal_bits(!self.piece.side);
            later.each_way(kind, royals, &mut |end, more| all |= more.when(end == to));
        }
        all
    }

    /// Appends the legal captures that `request` asks for, and gives the destinations of all.
    #[inline(never)]
    fn list(&self, request: &Request<V::Bits>, moves: &mut V::Buffer) -> V::Bits {
        let (position, mut destinations) = (self.view.position, V::Bits::EMPTY);
        let mut captures = SmallVec::<[(u8, V::Bits); 8]>::new();
        for kind in self.manners() {
            self.each_way(kind, V::Bits::EMPTY, &mut |to, victims| {
                destinations |= V::Bits::bit(to);
                let capture =
                    request.captures.has(to).then(|| (to, self.completed(kind, to, victims)));
                captures.extend(capture.filter(|it| !captures.contains(it)));
            });
        }
        for (to, victims) in captures {
            let effects = V::Effects::new(victims & !V::Bits::bit(to), core::iter::empty());
            let capture = Move { effects, ..Move::new(self.from, to, 0) };
            if has!(position, EN_PASSANT)
                && en_passant::is_repeated_by(self.view, self.piece, capture)
            {
                continue;
            }
            for_each_form(position, capture, self.from, |mv| {
                if position.allows(mv) {
                    moves.push(mv);
                }
            });
        }
        destinations
    }
}

/// The pieces of `side` that capture indirectly.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn capturers<V: Backend>(position: &Position<V>, side: Side) -> V::Bits {
    position.kinds_bits(position.constants().indirect_capturers[side.index()])
        & position.side_bits(side)
}

/// Adds the indirect captures of `piece` on `from`, and gives the squares that it cannot go to without one.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn add_captures<V: Backend>(
    turn: &Turn<'_, V, impl Cpu>,
    sink: &mut impl Sink<V>,
    piece: Piece,
    from: u8,
) -> ControlFlow<(), V::Bits> {
    let (view, request, mut destinations) = (turn.view.on_baseline(), turn.request, V::Bits::EMPTY);
    if view.position.constants().indirect_capturers[piece.side.index()].contains(piece.kind) {
        sink.found_by(|moves| destinations = Hunter { view, piece, from }.list(request, moves))?;
    }
    ControlFlow::Continue(destinations)
}

/// The enemies that `piece` on `from` attacks indirectly.
#[inline(never)]
pub(crate) fn attacked<V: Backend>(view: View<'_, V>, piece: Piece, from: u8) -> V::Bits {
    let (hunter, mut all) = (Hunter { view, piece, from }, V::Bits::EMPTY);
    hunter
        .manners()
        .for_each(|kind| hunter.each_way(kind, V::Bits::EMPTY, &mut |_, victims| all |= victims));
    all
}

/// Tells `found` the friends of each kind that might attack the enemy on `square`, and in which manner, wherever
/// the other enemies stand.
#[inline(always)]
fn each_suspect<V: Backend>(
    view: View<'_, V>,
    by: Side,
    square: u8,
    mut found: impl FnMut(V::Bits, Piece, Kind),
) {
    let (position, victim) = (view.position, view.position.code(square));
    for kind in position.constants().indirect_capturers[by.index()].iter() {
        let (piece, pieces) = (Piece { side: by, kind }, view.kind(kind) & view.friends);
        let rule = &position.piece_rules(piece).indirect;
        let relations =
            Relations { position, rule, helpers: view.friends, prey: V::Bits::bit(square) };
        if pieces.any() && relations.stations().any() {
            found(pieces, piece, kind);
        }
        if victim.is_piece() && rule.imitates.contains(victim.kind()) {
            found(
                in_range(position, Piece { side: by, ..victim.piece() }, pieces, square),
                piece,
                victim.kind(),
            );
        }
    }
}

/// Those of `pieces` that might capture on `square` in the manner of `model`.
#[inline]
fn in_range<V: Backend>(
    position: &Position<V>,
    model: Piece,
    pieces: V::Bits,
    square: u8,
) -> V::Bits {
    let takes_afar = position.piece_rules(model).indirect.has_relation()
        || position.constants().walkers[model.side.index()].contains(model.kind);
    let info = position.description().sided(model.side, model.kind).filter(|_| !takes_afar);
    let grid = position.grid();
    let is_near =
        |&at: &u8| info.is_none_or(|info| info.may_go(grid.square(at), grid.square(square)));
    pieces.squares().filter(is_near).fold(V::Bits::EMPTY, |all, at| all | V::Bits::bit(at))
}

/// The friends, which are of `by`, that attack the enemy on `square` indirectly.
#[inline(never)]
pub(super) fn attackers<V: Backend>(view: View<'_, V>, by: Side, square: u8) -> V::Bits {
    // A friend that counts as an enemy is of no particular kind, so no ban keeps a piece from hopping it.
    if has!(view.position, KIND_BANS) && view.position.side_bits(by).has(square) {
        return view.position.with_copy(|without| {
            without.hide(V::Bits::bit(square));
            attackers(View::with(without, view.friends, view.enemies), by, square)
        });
    }
    let mut attackers = V::Bits::EMPTY;
    each_suspect(view, by, square, |pieces, piece, manner| {
        for from in pieces.squares() {
            let mut note =
                |_, victims: V::Bits| attackers |= V::Bits::bit(from).when(victims.has(square));
            Hunter { view, piece, from }.each_way(manner, V::Bits::EMPTY, &mut note);
        }
    });
    attackers
}

/// Whether a move by some other piece might leave the royal one on `king` attacked indirectly.
#[inline(never)]
pub(super) fn may_threaten<V: Backend>(position: &Position<V>, king: u8) -> bool {
    let (by, mut may) = (!position.side_to_move(), false);
    each_suspect(View::of(position, by), by, king, |pieces, _, _| may |= pieces.any());
    may
}
