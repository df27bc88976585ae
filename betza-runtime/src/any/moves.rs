//! A move of a variant that is chosen at run time.

use alloc::vec::Vec;

use crate::{Kind, Square};

/// What sort of move it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Manner {
    /// A piece moves by its own paths. If it ends where it began and nothing else changes, it passes.
    Plain,
    /// A capture en passant. The victim's square is in the position, not in the move.
    EnPassant,
    /// A piece comes from the hand.
    Drop(Kind),
    /// The side passes. Both squares are those of its first royal piece, or else its first piece.
    /// With a wall it is the turn that only places that, and bears the first piece's square.
    Pass,
    /// The king castles.
    Castling {
        /// The index among the side's castling rules.
        rule: u8,
        /// Where the partner stands.
        partner: Square,
        /// Whether the gated piece enters on the partner's square and not the king's.
        gate_on_partner: bool,
    },
    /// A paralysed piece takes itself off the board. Both squares are its own.
    Removal,
}

/// A move of an [`AnyPosition`](crate::AnyPosition), which also [writes](crate::AnyPosition::move_text)
/// it. Every [`Move`](crate::Move) converts into one.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
pub struct AnyMove {
    /// Equal to `to` for a drop.
    pub(crate) from: Square,
    /// Where the piece ends; in castling, where the king does.
    pub(crate) to: Square,
    pub(crate) manner: Manner,
    pub(crate) promotion: Option<Kind>,
    pub(crate) gated: Option<Kind>,
    /// Pieces captured on squares other than `to`, in square order. A blast is not listed.
    pub(crate) victims: Vec<Square>,
    /// Pieces that are picked up and put down elsewhere, in order of their first square. If one of
    /// them starts on `to`, nothing is captured there.
    pub(crate) carried: Vec<(Square, Square)>,
    #[cfg_attr(feature = "serde", serde(default))]
    pub(crate) wall: Option<Square>,
}

impl AnyMove {
    /// The square that the piece leaves, or `None` for a drop.
    #[must_use]
    pub fn from(&self) -> Option<Square> {
        self.dropped().is_none().then_some(self.from)
    }

    /// The square on which the piece ends; in castling, the king.
    #[must_use]
    pub fn to(&self) -> Square {
        self.to
    }

    /// The kind that the piece promotes to.
    #[must_use]
    pub fn promotion(&self) -> Option<Kind> {
        self.promotion
    }

    /// The kind that is dropped.
    #[must_use]
    pub fn dropped(&self) -> Option<Kind> {
        match self.manner {
            Manner::Drop(kind) => Some(kind),
            _ => None,
        }
    }

    /// The kind that enters by gating.
    #[must_use]
    pub fn gated(&self) -> Option<Kind> {
        self.gated
    }

    /// Whether the move is castling.
    #[must_use]
    pub fn is_castling(&self) -> bool {
        matches!(self.manner, Manner::Castling { .. })
    }

    /// In castling, the square that the king's partner leaves.
    #[must_use]
    pub fn castling_partner(&self) -> Option<Square> {
        match self.manner {
            Manner::Castling { partner, .. } => Some(partner),
            _ => None,
        }
    }

    /// Whether the move captures en passant.
    #[must_use]
    pub fn is_en_passant(&self) -> bool {
        self.manner == Manner::EnPassant
    }

    /// Whether a paralysed piece takes itself off the board.
    #[must_use]
    pub fn is_removal(&self) -> bool {
        self.manner == Manner::Removal
    }

    /// Whether the move only gives up the turn.
    #[must_use]
    pub fn is_pass(&self) -> bool {
        matches!(self.manner, Manner::Plain | Manner::Pass)
            && self.from == self.to
            && self.promotion.or(self.gated).is_none()
            && self.victims.is_empty()
            && self.carried.is_empty()
            && self.wall.is_none()
    }

    /// Whether the move passes, or is a turn that only places a wall.
    #[must_use]
    pub fn moves_no_piece(&self) -> bool {
        self.is_pass() || self.manner == Manner::Pass
    }

    /// The square on which the move puts a wall.
    #[must_use]
    pub fn wall(&self) -> Option<Square> {
        self.wall
    }

    /// The victim's square, if the piece takes one and stays where it is, as a rifle does.
    #[must_use]
    pub fn shot_square(&self) -> Option<Square> {
        let [victim] = self.victims[..] else { return None };
        (self.from == self.to && self.carried.is_empty()).then_some(victim)
    }

    /// The squares of pieces that the move's path captures away from its destination.
    #[must_use]
    pub fn side_captures(&self) -> &[Square] {
        &self.victims
    }
}
