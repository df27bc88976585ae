//! The ways to castle.

use crate::{Kind, Square};

/// One way to castle. The four squares share a rank, and the two kinds differ.
///
/// Every square that either piece crosses or lands on must be empty but for those two. A royal king
/// must not be in check now, nor when moved alone to a square strictly between its origin and its
/// destination (replacing the partner, if that stands there). The move must be legal like any other.
/// In a shuffled variant the origins only tell on which side of the king the partner stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Castling<Q = Square> {
    /// The kind whose move it is.
    pub king: Kind,
    /// Where the start position has it.
    pub king_from: Q,
    /// Where it ends.
    pub king_to: Q,
    /// The kind that moves with it.
    pub partner: Kind,
    /// Where the start position has the partner.
    pub partner_from: Q,
    /// Where the partner ends.
    pub partner_to: Q,
}

impl Castling {
    /// The same rule with its squares as `lower` makes them.
    pub(crate) fn map<Q>(&self, lower: impl Fn(Square) -> Q) -> Castling<Q> {
        let [king_from, king_to, partner_from, partner_to] =
            [self.king_from, self.king_to, self.partner_from, self.partner_to].map(lower);
        Castling {
            king: self.king,
            king_from,
            king_to,
            partner: self.partner,
            partner_from,
            partner_to,
        }
    }
}
