//! What has been derived from the rules, with its sets of squares as bitboards of the variant.

use betza_runtime::__private::Backend;
use betza_runtime::{Kind, Piece, Position, Square, SquareSet};

use super::piece::{Role, piece_index};
use super::profile::{Areas, Profile};

pub(crate) struct Tables<V: Backend> {
    pub profile: Profile,
    pub(super) areas: Areas<SquareSet<V>>,
}

impl<V: Backend> Tables<V> {
    /// `values` replace the derived ones.
    pub fn new(start: &Position<V>, values: &[(Kind, i32)]) -> Tables<V> {
        let (profile, areas) = Profile::new(&start.clone().into(), values);
        Tables { profile, areas: areas.convert(&|region| start.squares_in(region)) }
    }

    /// Where `piece` would seem to check from. It looks outward from the royal piece with the move turned
    /// round, which is only a guess for lame and bent moves.
    #[inline]
    pub fn checking_squares(&self, position: &Position<V>, piece: Piece) -> SquareSet<V> {
        let Some(royal) = position.royals(!piece.side).iter_on(position.grid()).next() else {
            return SquareSet::EMPTY;
        };
        let turned = Piece { side: !piece.side, ..piece };
        let piece =
            if self.areas.pieces[piece_index(turned)][0].is_empty() { piece } else { turned };
        reach(position, piece, royal, position.by_side(turned.side), position.by_side(!turned.side))
            .1
    }

    /// Those of both sides.
    pub fn soldiers(&self, position: &Position<V>) -> SquareSet<V> {
        let kinds = self.profile.soldier_kinds.iter();
        kinds.fold(SquareSet::EMPTY, |all, &kind| all | position.by_kind(kind))
    }

    /// Whether the side to move may have a quiet move that is tactical.
    pub fn is_about_to_arrive(&self, position: &Position<V>) -> bool {
        let side = position.side_to_move();
        let mut ready = SquareSet::EMPTY;
        for &piece in &self.profile.armies[side.index()] {
            ready |= position.by_kind(piece.kind) & self.areas.pieces[piece_index(piece)][1];
        }
        !(ready & position.by_side(side)).is_empty()
    }

    /// Whether the side to move can usually waste a move: with a heavy piece, or one of two light ones.
    pub fn has_spare_moves(&self, position: &Position<V>) -> bool {
        let (side, mut spare) = (position.side_to_move(), 0);
        for &piece in &self.profile.armies[side.index()] {
            let weight = match self.profile.piece(piece).role {
                Role::Heavy => 2,
                Role::Light => 1,
                _ => continue,
            };
            spare += weight * (position.by_kind(piece.kind) & position.by_side(side)).len();
            if spare >= 2 {
                return true;
            }
        }
        false
    }
}

/// One copy of [`Position::reach`], which holds the moves of all the variant's pieces.
#[inline(never)]
pub(super) fn reach<V: Backend>(
    position: &Position<V>,
    piece: Piece,
    from: Square,
    friends: SquareSet<V>,
    enemies: SquareSet<V>,
) -> (SquareSet<V>, SquareSet<V>) {
    position.reach(piece, from, friends, enemies)
}
