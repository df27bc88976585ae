//! A position as plain data, and behind the object-safe interface.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::any::Any;

use super::play::Lifted;
use super::{Code, Layout, Position, verdict};
use crate::any::erased::{Erased, MoveQuery, PieceSet, PlainMove, SetMask};
use crate::bits::Bits;
use crate::board::setup::{Cell, EnPassant, Setup};
use crate::description::Payoff;
use crate::generate::{Request, en_passant};
use crate::{
    AnyMove, Description, Leaves, Move, Outcome, Piece, Region, Side, Square, SquareSet, Variant,
};

impl<V: Variant> Position<V> {
    fn load_state(&mut self, setup: &Setup) {
        let bits = |region| SquareSet::<V>::from(region).0;
        if Layout::<V>::CASTLES {
            *self.set_mut(Layout::<V>::CASTLING) = bits(setup.castling);
        }
        if V::TRACKS_UNMOVED {
            *self.set_mut(Layout::<V>::UNMOVED) = bits(setup.unmoved);
        }
        for side in Side::BOTH {
            for (slot, kind) in V::HAND.iter().enumerate() {
                *self.byte_mut(Self::hand_index(side, slot)) =
                    setup.hands[side.index()][kind.index()];
            }
            if V::COUNTS_CHECKS {
                *self.byte_mut(Layout::<V>::CHECKS + side.index()) =
                    setup.checks_left[side.index()];
            }
        }
        self.remember(setup.passes, setup.last_trade.map(Layout::<V>::bit));
        self.side = setup.side_to_move;
        self.halfmove_clock = setup.halfmove_clock.into();
        self.plies = 2 * u64::from(setup.fullmove_number) + self.side as u64;
        if let Some(capture) = setup.en_passant.filter(|_| Layout::<V>::HAS_EN_PASSANT) {
            en_passant::keep_legal(self, bits(capture.targets), Layout::<V>::bit(capture.victim));
        }
    }

    fn request(&self, query: MoveQuery) -> Request<V::Bits> {
        let mut request = Request::ALL;
        if let Some(kind) = query.kind {
            request = request.from(self.by_kind(kind).0).dropping(kind);
        }
        if let Some(from) = query.from {
            request = request.from(SquareSet::<V>::from(from).0);
        }
        query.to.map_or(request, |to| request.to(SquareSet::<V>::from(to).0))
    }
}

impl<V: Variant> Erased for Position<V> {
    fn description(&self) -> &'static Description {
        V::DESCRIPTION
    }

    fn boxed(&self) -> Box<dyn Erased> {
        Box::new(self.clone())
    }

    fn copy_from(&mut self, other: &dyn Erased) {
        let other = (other as &dyn Any).downcast_ref::<Position<V>>();
        *self = other.expect("both positions are of one variant").clone();
    }

    fn load(&mut self, setup: &Setup) {
        *self = Position::blank();
        for square in SquareSet::<V>::ALL {
            if let Some(Cell { piece, origin }) = setup.cells[square.index()] {
                let origin = V::ORIGINS.iter().position(|&kind| Some(kind) == origin);
                let code = Code::new(piece.side, piece.kind);
                self.put(
                    Layout::<V>::bit(square),
                    Lifted { code, origin: origin.map(|index| index as u8) },
                );
            }
        }
        self.load_state(setup);
    }

    fn setup(&self) -> Setup {
        let region = |bits| SquareSet::<V>(bits).into_iter().collect::<Region>();
        let mut setup = Setup {
            side_to_move: self.side,
            castling: region(self.castling_bits()),
            unmoved: region(self.unmoved_bits()),
            en_passant: self
                .en_passant_victim()
                .map(|victim| EnPassant { targets: region(self.en_passant_bits()), victim }),
            checks_left: Side::BOTH.map(|side| self.checks_left(side).unwrap_or(0)),
            halfmove_clock: self.halfmove_clock(),
            fullmove_number: self.fullmove_number(),
            passes: self.passes(),
            last_trade: self.last_trade().map(Layout::<V>::square),
            ..Setup::EMPTY
        };
        for bit in self.all_bits().squares() {
            let origin =
                (0..V::ORIGINS.len()).find(|index| self.set(Layout::<V>::ORIGINS + index).has(bit));
            let cell = Cell {
                piece: self.code(bit).piece(),
                origin: origin.map(|index| V::ORIGINS[index]),
            };
            setup.cells[Layout::<V>::square(bit).index()] = Some(cell);
        }
        for side in Side::BOTH {
            for (slot, kind) in V::HAND.iter().enumerate() {
                setup.hands[side.index()][kind.index()] = self.held(side, slot);
            }
        }
        setup
    }

    fn side_to_move(&self) -> Side {
        self.side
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

    fn contains(&self, masks: &[SetMask]) -> bool {
        masks.iter().all(|mask| {
            let set = match mask.set {
                PieceSet::Empty => !self.all_bits(),
                PieceSet::Side(side) => self.side_bits(side),
                PieceSet::Kind(kind) => self.by_kind(kind).0,
            };
            (V::Bits::from_words(mask.squares) & !set).none()
        })
    }

    fn moves(&self, query: MoveQuery, out: &mut Vec<AnyMove>) {
        for &mv in &self.select(&self.request(query)) {
            out.push(mv.into());
        }
    }

    fn has_legal_moves(&self) -> bool {
        Position::has_legal_moves(self)
    }

    fn is_capture(&self, mv: &AnyMove) -> bool {
        Position::is_capture(self, Move::from_any(mv))
    }

    fn play(&mut self, mv: &AnyMove) {
        V::play(self, Move::from_any(mv));
    }

    fn play_plain(&mut self, wanted: PlainMove) -> Option<Square> {
        let to = Layout::<V>::checked_bit(wanted.to)?;
        let request = Request::ALL.from(self.by_kind(wanted.kind).0).to(V::Bits::bit(to));
        let list = self.select(&request);
        let leaves_file = |mv: &&Move<V>| wanted.file.is_none_or(|f| f == mv.raw_from() % V::FILES);
        let mut fitting = list.iter().filter(leaves_file);
        let mv = *fitting.next().filter(|_| fitting.next().is_none())?;
        let is_plain = mv == Move::new(mv.raw_from(), to, 0) && mv.raw_from() != to;
        (is_plain && (wanted.may_capture || !self.all_bits().has(to))).then(|| {
            self.play_unchecked(mv);
            Layout::<V>::square(mv.raw_from())
        })
    }

    fn play_null(&mut self) {
        self.skip_turn();
    }

    fn is_in_check(&self, side: Side) -> bool {
        Position::is_in_check(self, side)
    }

    fn attackers(&self, square: Square, by: Side) -> Region {
        Position::attackers(self, square, by).into_iter().collect()
    }

    fn outcome(&self) -> Option<Outcome> {
        Position::outcome(self)
    }

    fn winner(&self, payoff: Payoff, side: Side) -> Option<Side> {
        payoff.winner(side, || verdict::leader(self))
    }

    fn perft(&self, depth: u32, leaves: Leaves) -> u64 {
        crate::perft::perft_with(self, depth, leaves)
    }
}
