//! The ways to castle.

use super::Ending;
use crate::board::setup::Setup;
use crate::{Description, Kind, Piece, Side, Square};

/// One way to castle. The four squares share a rank, and the two kinds differ.
///
/// Every square that either piece crosses or lands on must be empty but for those two. A royal king
/// must not be in check now, nor when moved alone to a square strictly between its origin and its
/// destination (replacing the partner, if that stands there). The move must be legal like any other.
/// In a shuffled position the origins only tell on which side of the king the partner stands.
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

impl Description {
    /// Whether a position may give castling rights to pieces on other files than the declared ones.
    pub(crate) fn castles_from_any_file(&self) -> bool {
        let wing = |rule: &Castling| (rule.partner, rule.partner_from > rule.king_from);
        let has_one_partner_a_wing = |rules: &[Castling]| {
            let are_rivals =
                |a: &Castling, b: &Castling| wing(a) == wing(b) && a.partner_from != b.partner_from;
            !rules.iter().any(|a| rules.iter().any(|b| are_rivals(a, b)))
        };
        self.is_shuffled()
            || !self.castles_after_drops
                && !self.castles_after_rebirth
                && !self.endings.decisive.iter().any(|it| matches!(it, Ending::Castled { .. }))
                && self.castling.iter().all(|rules| has_one_partner_a_wing(rules))
    }

    /// Whether castling is a move of `piece`.
    pub(crate) fn is_castling_king(&self, piece: Piece) -> bool {
        self.castling[piece.side.index()].iter().any(|rule| rule.king == piece.kind)
    }

    /// Whether `setup` gives a castling right to a piece that no rule has on its square.
    #[doc(hidden)]
    #[must_use]
    pub fn displaces_castlers(&self, setup: &Setup) -> bool {
        setup.castling.iter().any(|square| {
            let Some(piece) = setup.piece_at(square) else { return false };
            self.castling[piece.side.index()].iter().all(|rule| {
                (rule.king, rule.king_from) != (piece.kind, square)
                    && (rule.partner, rule.partner_from) != (piece.kind, square)
            })
        })
    }

    /// Whether castling by `king` with `partner` is written as one taking the other.
    pub(crate) fn is_shuffled_castling(&self, king: Square, partner: Square) -> bool {
        let mut rules = Side::BOTH.iter().flat_map(|side| self.castling[side.index()].iter());
        self.is_shuffled() || rules.all(|it| (it.king_from, it.partner_from) != (king, partner))
    }
}
