//! The object-safe interface, as a position with its own type implements it.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::any::Any;

use super::erased::{Erased, MoveQuery, PieceSet, PlainMove, SetMask};
use crate::backend::{Backend, Generator};
use crate::bits::Bits;
use crate::board::setup::Setup;
use crate::description::Payoff;
use crate::generate::Request;
use crate::rules::endings;
use crate::{AnyMove, Description, Leaves, Move, Outcome, Piece, Position, Region, Side, Square};

impl<V: Backend> Position<V> {
    fn request(&self, query: MoveQuery) -> Request<V::Bits> {
        let only = |square| self.grid().checked_bit(square).map_or(V::Bits::EMPTY, V::Bits::bit);
        let mut request = Request::ALL;
        if let Some(kind) = query.kind {
            request = request.from(self.by_kind(kind).0).dropping(kind);
        }
        if let Some(from) = query.from {
            request = request.from(only(from));
        }
        query.to.map_or(request, |to| request.to(only(to)))
    }

    fn piece_set(&self, set: PieceSet) -> V::Bits {
        match set {
            PieceSet::Empty => self.empty_bits(),
            PieceSet::Walls => self.wall_bits(),
            PieceSet::Side(side) => self.side_bits(side),
            PieceSet::Kind(kind) => self.by_kind(kind).0,
        }
    }
}

impl<V: Backend> Erased for Position<V> {
    fn description(&self) -> &Description {
        Position::description(self)
    }

    fn is_same_variant(&self, other: &dyn Erased) -> bool {
        let other = (other as &dyn Any).downcast_ref::<Position<V>>();
        other.is_some_and(|other| self.backend().is_same(other.backend()))
    }

    fn boxed(&self) -> Box<dyn Erased> {
        Box::new(self.clone())
    }

    fn copy_from(&mut self, other: &dyn Erased) {
        let other = (other as &dyn Any).downcast_ref::<Position<V>>();
        self.clone_from(other.expect("both positions are of one variant"));
    }

    fn load(&mut self, setup: &Setup) {
        self.load_setup(setup);
    }

    fn setup(&self) -> Setup {
        self.to_setup()
    }

    fn side_to_move(&self) -> Side {
        Position::side_to_move(self)
    }

    fn moves_made(&self) -> u8 {
        Position::moves_made(self)
    }

    fn last_mover(&self) -> Side {
        Position::last_mover(self)
    }

    fn piece_at(&self, square: Square) -> Option<Piece> {
        Position::piece_at(self, square)
    }

    fn clocks(&self) -> (u16, u32) {
        (self.halfmove_clock(), self.fullmove_number())
    }

    fn hash(&self) -> u64 {
        self.zobrist()
    }

    fn squares(&self, set: PieceSet) -> Region {
        self.grid().region(self.piece_set(set))
    }

    fn contains(&self, masks: &[SetMask]) -> bool {
        masks.iter().all(|it| (V::Bits::from_words(it.squares) & !self.piece_set(it.set)).none())
    }

    fn moves(&self, query: MoveQuery, out: &mut Vec<AnyMove>) {
        for &mv in &self.select(&self.request(query)) {
            out.push(mv.to_any(self.constants()));
        }
    }

    fn has_legal_moves(&self) -> bool {
        Position::has_legal_moves(self)
    }

    fn is_capture(&self, mv: &AnyMove) -> bool {
        Position::is_capture(self, Move::from_any(self.constants(), mv))
    }

    fn captured(&self, mv: &AnyMove) -> Region {
        self.grid().region(self.victims(Move::from_any(self.constants(), mv)))
    }

    fn pack(&self, mv: &AnyMove) -> Option<u32> {
        Position::pack(self, Move::from_any(self.constants(), mv))
    }

    fn unpack(&self, packed: u32) -> Option<AnyMove> {
        Some(Position::unpack(self, packed)?.to_any(self.constants()))
    }

    fn play(&mut self, mv: &AnyMove) {
        V::Generator::play(self, Move::from_any(self.constants(), mv));
    }

    fn play_plain(&mut self, wanted: PlainMove) -> Option<Square> {
        let grid = self.grid();
        let to = grid.checked_bit(wanted.to)?;
        let request = Request::ALL.from(self.by_kind(wanted.kind).0).to(V::Bits::bit(to));
        let list = self.select(&request);
        let leaves_file =
            |mv: &&Move<V>| wanted.file.is_none_or(|f| f == mv.raw_from() % grid.files);
        let mut fitting = list.iter().filter(leaves_file);
        let mv = *fitting.next().filter(|_| fitting.next().is_none())?;
        let is_plain = mv == Move::new(mv.raw_from(), to, 0) && mv.raw_from() != to;
        (is_plain && (wanted.may_capture || !self.all_bits().has(to))).then(|| {
            self.play_unchecked(mv);
            grid.square(mv.raw_from())
        })
    }

    fn play_null(&mut self) {
        self.skip_turn();
    }

    fn is_in_check(&self, side: Side) -> bool {
        Position::is_in_check(self, side)
    }

    fn attackers(&self, square: Square, by: Side, remaining: Region) -> Region {
        self.grid().region(self.attackers_among(square, by, self.squares_in(remaining)).0)
    }

    fn reach(&self, piece: Piece, from: Square, sides: [Region; 2]) -> (Region, Region) {
        let [friends, enemies] = sides.map(|region| self.squares_in(region));
        let (quiet, attacks) = Position::reach(self, piece, from, friends, enemies);
        (self.grid().region(quiet.0), self.grid().region(attacks.0))
    }

    fn paralysed(&self, side: Side) -> Region {
        self.grid().region(Position::paralysed(self, side).0)
    }

    fn blast(&self, centre: Square, by: Side) -> Region {
        self.grid().region(Position::blast(self, centre, by).0)
    }

    fn variant_outcome(&self) -> Option<Outcome> {
        Position::variant_outcome(self)
    }

    fn outcome(&self) -> Option<Outcome> {
        Position::outcome(self)
    }

    fn outcome_without_moves(&self) -> Option<Outcome> {
        Position::outcome_without_moves(self)
    }

    fn running_count(&self) -> Option<(u8, u8)> {
        Position::running_count(self)
    }

    fn make_lenient(&mut self) {
        Position::make_lenient(self);
    }

    fn winner(&self, payoff: Payoff, side: Side) -> Option<Side> {
        payoff.winner(side, || endings::leader(self, payoff))
    }

    fn perft(&self, depth: u32, leaves: Leaves) -> u64 {
        crate::perft::perft_with(self, depth, leaves)
    }
}
