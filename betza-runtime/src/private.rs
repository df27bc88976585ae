//! What generated code and the other `betza` crates need. It may change in any release.

pub use alloc::borrow::Cow;

pub use crate::any::erased::{AsErased, Erased, MoveQuery, PieceSet, PlainMove, SetMask};
pub use crate::any::moves::Manner;
pub use crate::backend::Backend;
pub use crate::backend::constants::{Constants, PathFacts, SidedTable};
pub use crate::backend::layout::Layout;
#[cfg(feature = "load")]
pub use crate::backend::loaded::BackendVisitor;
pub use crate::backend::switches::Switches;
pub use crate::bits::instructions::prefetch;
pub use crate::bits::{Lanes, on_every_cpu};
pub use crate::board::grid::{Grid, Mask};
pub use crate::board::piece::{KindSet, MAX_KINDS};
pub use crate::board::setup::{Cell, EnPassant, Setup};
pub use crate::description::*;
pub use crate::game::sight::Sight;
#[cfg(feature = "std")]
pub use crate::generate::interruption::interruptible;
pub use crate::generate::{Actions, Stride};
pub use crate::rules::blast::BlastTables;
pub use crate::shuffle::{SHUFFLE_LISTS, check_shuffle};
pub use crate::text::fen::{
    Reading, check_material, load_checked, load_fen, read_setup, trackable_squares, write_setup,
};
#[cfg(feature = "std")]
pub use crate::text::pgn::start::with_digits_spelled;
pub use crate::text::spelling::without_mark;

/// What the compiler decides, and both back ends follow.
pub mod plan {
    pub use crate::backend::plan::*;
}

/// The names that generated code uses.
pub mod generated {
    pub use super::*;
    pub use crate::backend::Generator;
    pub use crate::bits::{BASELINE, Bits, Cpu, Gated, Lines, Table, Travel, Wide};
    pub use crate::generate::{
        Flow, Reach, Request, Sink, Turn, View, Walk, WalkEnds, count_moves, find_attackers,
        find_reach, list_moves, walked_attacks,
    };
    pub use crate::moves::{Fixed, Growing, SideEffects, Wall};
    pub use crate::position::apply;
    pub use crate::rules::add_rule_moves;
    pub use crate::rules::check_ban::Checks;
    pub use crate::rules::endings::decided;
    pub use crate::{
        Description, Kind, Move, Notation, Outcome, Piece, Position, Region, Side, Square, Variant,
    };
    pub use core::iter::Iterator;
    pub use core::ops::ControlFlow;
    pub use core::option::Option::{self, None, Some};
}
