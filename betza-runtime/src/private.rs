//! What generated code and the other `betza` crates need. It may change in any release.

pub use alloc::borrow::Cow;

pub use crate::any::erased::{AsErased, Erased, MoveQuery, PieceSet, PlainMove, SetMask};
pub use crate::any::moves::Manner;
pub use crate::board::piece::{KindSet, MAX_KINDS};
pub use crate::board::setup::{Cell, EnPassant, Setup};
pub use crate::description::{
    Blast, BlastStep, Castling, DropRule, EnPassantRoute, Facing, HandUse, PieceInfo, PieceRules,
    Promotion, Royalty, ShuffleStep, SidedInfo, TradeBan, Trigger,
};
pub use crate::description::{DeadMaterial, Ending, Endings, Payoff, Repetition};
pub use crate::shuffle::{SHUFFLE_LISTS, check_shuffle};
pub use crate::text::fen::{
    Reading, check_material, load_checked, load_fen, read_setup, trackable_squares, write_setup,
};
pub use crate::{Description, Piece};

/// The names that generated move generators use.
pub mod generated {
    pub use super::Facing;
    pub use super::{
        Castling, Cow, DeadMaterial, EnPassantRoute, Ending, Endings, HandUse, KindSet, Payoff,
        PieceInfo, Repetition, Royalty, SidedInfo,
    };
    pub use crate::__private as described;
    pub use crate::bits::{Bits, Gated, Lanes, Lines, Table, Wide, diagonal_8x8, orthogonal_8x8};
    pub use crate::generate::{
        CastlingRule, Choice, DropRule, Flow, Found, Promotion, Reach, Request, Sink, Stride,
        Trigger, Turn, View, Walk, act, count_moves, walk_captures,
    };
    pub use crate::moves::{Fixed, Growing, SideEffects};
    pub use crate::position::{Bitboards, Layout, apply, verdict};
    pub use crate::{
        Description, Kind, Move, Outcome, Piece, Position, Region, ShuffleStep, Side, Square,
        Variant,
    };
    pub use core::option::Option::{self, None, Some};
}
