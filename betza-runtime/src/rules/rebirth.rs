//! Captured pieces that return to their home squares. See [`PieceRules`](crate::description::PieceRules).

use smallvec::SmallVec;

use crate::backend::{Backend, has};
use crate::bits::Bits;
use crate::position::{Code, Lifted};
use crate::{Move, Position};

/// Where the piece on `square` would be reborn if it were captured there.
#[cfg_attr(not(debug_assertions), inline(always))]
fn home<V: Backend>(position: &Position<V>, square: u8) -> Option<u8> {
    *position.piece_rules(position.code(square).piece()).homes.get(usize::from(square))?
}

/// Whether the enemy on `square` might be reborn after a capture there. The capturer may be leaving its home.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn may_follow<V: Backend>(position: &Position<V>, square: u8) -> bool {
    let stay = position.side_bits(!position.side_to_move());
    home(position, square).is_some_and(|home| has!(position, BLAST) || !stay.has(home))
}

/// The victims of a move, each with its home.
pub(crate) struct Fallen(SmallVec<[(Code, u8); 8]>);

impl Fallen {
    /// Those that `mv` is about to capture, in a variant with rebirth.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn by<V: Backend>(position: &Position<V>, mv: Move<V>) -> Option<Fallen> {
        let victims =
            has!(position, REBIRTH).then(|| position.victims(mv)).filter(|it| it.any())?;
        let fallen =
            victims.squares().filter_map(|at| Some((position.code(at), home(position, at)?)));
        Some(Fallen(fallen.collect()))
    }

    /// Brings back each whose home is empty, as if it had never moved.
    pub fn rise<V: Backend>(&self, position: &mut Position<V>) {
        for &(code, home) in &self.0 {
            if position.empty_bits().has(home) {
                position.put(home, Lifted { code, origin: None });
                if has!(position, TRACKS_UNMOVED) {
                    let info = position.description().sided(code.side(), code.kind());
                    let is_tracked =
                        info.is_some_and(|it| it.is_tracked_on(position.grid().square(home)));
                    *position.set_mut(position.layout().unmoved) |=
                        V::Bits::bit(home).when(is_tracked);
                }
                if has!(position, CASTLING) && position.description().castles_after_rebirth {
                    super::castling::grant_to_reborn(position, code, home);
                }
            }
        }
    }
}
