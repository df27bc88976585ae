//! A move with its own type as an [`AnyMove`], and back.

use alloc::vec::Vec;

use super::moves::Manner;
use crate::backend::Backend;
use crate::backend::constants::Constants;
use crate::bits::Bits;
use crate::moves::{Effects, tag};
use crate::{AnyMove, Kind, Move, Position, Variant};

impl<V: Backend> Move<V> {
    pub(crate) fn from_any(constants: &Constants<V::Bits>, mv: &AnyMove) -> Move<V> {
        let bit = |square| constants.grid.bit(square);
        let slot = |kind| constants.hand.iter().position(|&held| held == kind).unwrap_or(0);
        let held = |kind: Kind| {
            let mut sides = constants.pieces.get(kind.index()).into_iter().flatten();
            sides.find_map(|rules| rules.drop).map_or(kind, |rule| rule.held)
        };
        let (from, to) = (bit(mv.from), bit(mv.to));
        let plain = match mv.manner {
            Manner::Plain => Move::new(from, to, 0),
            Manner::EnPassant => Move::new(from, to, tag::EN_PASSANT),
            Manner::Pass => Move::new(from, to, tag::PASS),
            Manner::Removal => Move::new(from, to, tag::REMOVAL),
            Manner::Drop(kind) => {
                Move::new(slot(held(kind)) as u8, to, tag::DROP | tag::kind(kind))
            }
            Manner::Castling { rule, partner, gate_on_partner } => {
                let gate = if gate_on_partner { tag::GATE_ON_PARTNER } else { 0 };
                let tag = tag::castling(rule.into(), mv.to.file()) | gate;
                Move::<V>::new(from, bit(partner), tag)
            }
        };
        let word = plain.word
            | mv.promotion.map_or(0, tag::kind)
            | mv.gated.map_or(0, |kind| tag::gate(slot(kind)));
        let victims =
            mv.victims.iter().fold(V::Bits::EMPTY, |all, &it| all | V::Bits::bit(bit(it)));
        let carried = mv.carried.iter().map(|&(a, b)| (bit(a), bit(b)));
        Move { word, effects: V::Effects::new(victims, carried).with_wall(mv.wall.map(bit)) }
    }

    #[inline]
    pub(crate) fn to_any(self, constants: &Constants<V::Bits>) -> AnyMove {
        let (mv, grid) = (self, constants.grid);
        let square = |bit| grid.square(bit);
        let manner = match mv.dropped() {
            Some(kind) => Manner::Drop(kind),
            None if mv.is_castling() => Manner::Castling {
                rule: mv.castling_rule() as u8,
                partner: square(mv.raw_to()),
                gate_on_partner: mv.word & tag::GATE_ON_PARTNER != 0,
            },
            None if mv.is_en_passant() => Manner::EnPassant,
            None if mv.is_removal() => Manner::Removal,
            None if mv.class() == tag::PASS => Manner::Pass,
            None => Manner::Plain,
        };
        let to = mv.destination_on(grid);
        let mut any = AnyMove {
            from: mv.origin_on(grid).unwrap_or(to),
            to,
            manner,
            promotion: mv.promotion(),
            gated: mv.gate_slot().map(|slot| constants.hand[slot]),
            victims: Vec::new(),
            carried: Vec::new(),
            wall: mv.effects.wall().map(square),
        };
        if mv.is_walked() {
            any.victims.extend(mv.effects.victims().squares().map(square));
            any.carried.extend(mv.effects.carried().iter().map(|&(a, b)| (square(a), square(b))));
        }
        any
    }
}

impl<V: Backend> Position<V> {
    /// The conversion into an [`AnyMove`], for a move of a loaded variant too.
    #[doc(hidden)]
    #[must_use]
    pub fn any_move(&self, mv: Move<V>) -> AnyMove {
        mv.to_any(self.constants())
    }
}

impl<V: Variant> From<Move<V>> for AnyMove {
    #[inline]
    fn from(mv: Move<V>) -> AnyMove {
        mv.to_any(V::CONSTANTS)
    }
}
