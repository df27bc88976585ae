//! A position from and to plain data.

use super::{Code, Lifted, Position, State};
use crate::Side;
use crate::backend::{Backend, has};
use crate::bits::Bits;
use crate::board::setup::{Cell, EnPassant, Setup};
use crate::rules::{
    Memory, check_count, counting, en_passant, long_turns, mating, passing, trade_ban, waiting,
};

impl<V: Backend> Position<V> {
    /// See [`Erased::load`](crate::any::erased::Erased::load).
    pub(crate) fn load_setup(&mut self, setup: &Setup) {
        self.state = State::blank();
        let grid = self.grid();
        for bit in self.constants().board.squares() {
            if let Some(Cell { piece, origin }) = setup.cells[grid.square(bit).index()] {
                let origin = self.origins().iter().position(|&kind| Some(kind) == origin);
                let code = Code::new(piece.side, piece.kind);
                self.put(bit, Lifted { code, origin: origin.map(|index| index as u8) });
            }
        }
        self.state.side = setup.side_to_move;
        self.state.halfmove_clock = setup.halfmove_clock.into();
        self.state.plies = 2 * u64::from(setup.fullmove_number) + setup.side_to_move as u64;
        self.load_rule_state(setup);
    }

    fn load_rule_state(&mut self, setup: &Setup) {
        let grid = self.grid();
        if has!(self, CASTLING) {
            *self.set_mut(self.layout().castling) = self.squares_in(setup.castling).0;
            self.state.has_displaced_castlers = self.description().displaces_castlers(setup);
        }
        if has!(self, TRACKS_UNMOVED) {
            *self.set_mut(self.layout().unmoved) = self.squares_in(setup.unmoved).0;
        }
        for side in Side::BOTH {
            for slot in 0..self.hand().len() {
                *self.held_mut(side, slot) = setup.hands[side.index()][self.hand()[slot].index()];
            }
            if has!(self, COUNTS_CHECKS) {
                check_count::set_left(self, side, setup.checks_left[side.index()]);
            }
        }
        if has!(self, WALLS) {
            *self.set_mut(self.layout().walls) = self.squares_in(setup.walls).0;
        }
        if has!(self, LONG_TURNS) {
            long_turns::begin(self, setup.moves_made);
            *self.set_mut(self.layout().passers) = self.squares_in(setup.passers).0;
        }
        if has!(self, TWO_BOARDS) {
            *self.set_mut(self.layout().second_board) = self.squares_in(setup.second_board).0;
        }
        if has!(self, WAITING) {
            waiting::load(self, setup);
        }
        let trade = setup.last_trade.map(|it| grid.bit(it));
        Memory { passes: setup.passes, trade, ..Memory::NONE }.store(self);
        if has!(self, COUNTING) {
            counting::set(self, setup.count);
        }
        if has!(self, PREPARES_MATE) {
            mating::load(self, setup.has_prepared_mate);
        }
        if has!(self, EN_PASSANT)
            && let Some(EnPassant { targets, victim }) = setup.en_passant
        {
            en_passant::keep_legal(self, self.squares_in(targets).0, grid.bit(victim));
        }
    }

    pub(crate) fn to_setup(&self) -> Setup {
        let grid = self.grid();
        let mut setup = Setup {
            side_to_move: self.side_to_move(),
            castling: grid.region(self.castling_bits()),
            unmoved: grid.region(self.unmoved_bits()),
            en_passant: (self.en_passant_victim())
                .map(|victim| EnPassant { targets: grid.region(self.en_passant_bits()), victim }),
            checks_left: Side::BOTH.map(|side| self.checks_left(side).unwrap_or(0)),
            halfmove_clock: self.halfmove_clock(),
            fullmove_number: self.fullmove_number(),
            passes: passing::passes(self),
            last_trade: trade_ban::last(self).map(|bit| grid.square(bit)),
            walls: grid.region(self.wall_bits()),
            moves_made: self.moves_made(),
            passers: grid.region(en_passant::passers(self)),
            second_board: grid.region(self.second_board().0),
            waiting: waiting::by_file(self),
            count: counting::state(self),
            has_prepared_mate: Side::BOTH.map(|side| mating::is_prepared(self, side)),
            ..Setup::EMPTY
        };
        for bit in self.all_bits().squares() {
            let cell = Cell { piece: self.code(bit).piece(), origin: self.origin_at(bit) };
            setup.cells[grid.square(bit).index()] = Some(cell);
        }
        for side in Side::BOTH {
            for (slot, kind) in self.hand().iter().enumerate() {
                setup.hands[side.index()][kind.index()] = self.held(side, slot);
            }
        }
        setup
    }
}
