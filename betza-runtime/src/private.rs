pub use alloc::borrow::Cow;

pub use crate::any_move::Manner;
pub use crate::description::{
    Castling, EnPassantRoute, HandUse, PieceInfo, Royalty, ShuffleStep, SidedInfo,
};
pub use crate::ending::{DeadMaterial, Ending, Endings, Payoff, Repetition};
pub use crate::erased::{Erased, MoveQuery, PieceSet, SetMask};
pub use crate::fen::{
    Reading, check_material, load_checked, load_fen, read_setup, trackable_squares, write_setup,
};
pub use crate::piece::{KindSet, MAX_KINDS};
pub use crate::setup::{Cell, EnPassant, Setup};
pub use crate::shuffle::check_shuffle;
