//! Captures by a relation to friends: pinching and coordinating. See [`IndirectCaptures`].

use crate::Position;
use crate::backend::Backend;
use crate::bits::Bits;
use crate::description::IndirectCaptures;
use crate::position::{DIRECTIONS, Direction};

/// What one piece could capture by its relations.
pub(super) struct Relations<'a, V: Backend> {
    pub position: &'a Position<V>,
    pub rule: &'a IndirectCaptures,
    /// Its friends, without itself.
    pub helpers: V::Bits,
    /// The enemies that it may take.
    pub prey: V::Bits,
}

impl<V: Backend> Relations<'_, V> {
    /// The squares on which it would capture by arriving, whatever stands there.
    #[inline]
    pub fn stations(&self) -> V::Bits {
        let position = self.position;
        let mut stations =
            self.pinched(|backed, (right, up)| position.stepped(backed, (-right, -up)));
        for partner in self.partners().squares() {
            let (file, rank) = (position.file_bits(partner), position.rank_bits(partner));
            (self.prey & rank).squares().for_each(|at| stations |= position.file_bits(at) & !rank);
            (self.prey & file).squares().for_each(|at| stations |= position.rank_bits(at) & !file);
        }
        stations
    }

    /// What it captures by arriving on `to`, that square aside.
    #[inline]
    pub fn victims(&self, to: u8) -> V::Bits {
        let (position, arrived) = (self.position, V::Bits::bit(to));
        let mut victims =
            self.pinched(|backed, direction| backed & position.stepped(arrived, direction));
        for partner in self.partners().squares() {
            victims |= position.file_bits(to) & position.rank_bits(partner)
                | position.rank_bits(to) & position.file_bits(partner);
        }
        victims & self.prey & !arrived
    }

    #[inline(always)]
    fn partners(&self) -> V::Bits {
        self.position.kinds_bits(self.rule.coordinates) & self.helpers
    }

    /// All that `squares` makes of the prey with a helper behind it, in each direction of a pinch.
    #[inline(always)]
    fn pinched(&self, squares: impl Fn(V::Bits, Direction) -> V::Bits) -> V::Bits {
        let (Some(lines), mut all) = (self.rule.pinches, V::Bits::EMPTY) else {
            return V::Bits::EMPTY;
        };
        for (right, up) in DIRECTIONS {
            let is_along = if up == 0 {
                lines.ranks
            } else if right == 0 {
                lines.files
            } else {
                lines.diagonals
            };
            if is_along {
                all |= squares(
                    self.prey & self.position.stepped(self.helpers, (-right, -up)),
                    (right, up),
                );
            }
        }
        all
    }
}
