//! Pieces that paralyse others.

use crate::board::piece::KindSet;

/// The enemies that a piece paralyses, even while it is paralysed itself.
///
/// A paralysed piece has no move and attacks nothing. It still blocks, is a screen, helps its friends'
/// indirect captures and is a partner in castling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paralysis {
    /// Those of these kinds on the eight squares around it.
    pub adjacent: KindSet,
    /// Those of these kinds that it could capture, other than en passant or later in a chain.
    pub attacked: KindSet,
}

impl Paralysis {
    /// It paralyses nobody.
    pub const NONE: Paralysis = Paralysis { adjacent: KindSet::EMPTY, attacked: KindSet::EMPTY };
}
