//! A plan with its tables as bitboards.

use alloc::boxed::Box;
use alloc::vec::Vec;

use crate::backend::Backend;
use crate::backend::constants::Constants;
use crate::backend::plan::{PiecePlan, Plan, SidePlan, Table, TableId};
use crate::bits::{Bits, Cpu};
use crate::board::grid::Mask;
use crate::{Description, Piece, Position};

/// A variant type that holds a [`Program`].
pub(super) trait Loaded: Backend {
    fn program(&self) -> &Program<Self::Bits>;
}

#[inline(always)]
pub(super) fn program<V: Loaded>(position: &Position<V>) -> &Program<V::Bits> {
    position.backend().program()
}

/// All that the positions of a loaded variant share. It has cache lines of its own, apart from the
/// count of its owners.
#[repr(C, align(64))]
pub(super) struct Program<B: Bits> {
    pub constants: Constants<B>,
    pub sides: [SidePlan; 2],
    /// A set for each square. A gated table goes on with each square's targets.
    tables: Box<[Box<[B]>]>,
    /// By direction and square.
    rays: Box<[B]>,
    /// By two squares.
    directions: Box<[u8]>,
    pub description: Description,
}

fn bitboards<'a, B: Bits>(masks: impl IntoIterator<Item = &'a Mask>) -> Box<[B]> {
    masks.into_iter().map(Mask::bits).collect()
}

impl<B: Bits> Program<B> {
    pub fn new(plan: Plan) -> Program<B> {
        let table = |(_, table): &(_, Table)| match table {
            Table::Sets(sets) | Table::Lines(sets) => bitboards(sets),
            Table::Gated(gates, targets) => bitboards(gates.iter().chain(targets.iter().flatten())),
        };
        let directions = plan.rays.iter().flat_map(|rays| &rays.directions).flat_map(Vec::as_slice);
        Program {
            constants: Constants::new(&plan.description, &plan.facts),
            sides: plan.sides,
            tables: plan.tables.iter().map(table).collect(),
            rays: bitboards(plan.rays.iter().flat_map(|rays| &rays.rays).flatten()),
            directions: directions.copied().collect(),
            description: plan.description,
        }
    }

    #[inline(always)]
    pub fn piece(&self, piece: Piece) -> Option<&PiecePlan> {
        self.sides[piece.side.index()].piece(piece.kind)
    }

    #[inline(always)]
    pub fn at(&self, table: TableId, square: u8) -> B {
        self.tables[table.0][usize::from(square)]
    }

    /// The targets that a gated table gives from `square`.
    #[inline(always)]
    pub fn gated(&self, cpu: impl Cpu, table: TableId, square: u8, occupied: B) -> B {
        let (table, squares) = (&self.tables[table.0], self.constants.grid.size());
        let ways = (table.len() as u32 / squares as u32) as usize - 1;
        let square = usize::from(square);
        table[squares + square * ways + cpu.extract(occupied, table[square])]
    }

    #[inline(always)]
    pub fn ray(&self, from: u8, through: u8) -> (B, B) {
        let (from, through) = (usize::from(from), usize::from(through));
        let squares = self.constants.grid.size();
        let first = usize::from(self.directions[from * squares + through]) * squares;
        (self.rays[first + from], self.rays[first + through])
    }
}
