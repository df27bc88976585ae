//! Drops from the hand.

use super::{Flow, Sink, Turn};
use crate::Variant;
use crate::bits::Bits;
use crate::moves::tag;
use crate::position::Layout;
use crate::{Move, Position};

/// Where one kind may be dropped.
pub struct DropRule<B> {
    /// The kind's slot in the hand.
    pub slot: u8,
    /// The squares.
    pub region: B,
    /// Not on a file that has this many of the side's pieces of the kind.
    pub per_file: Option<u8>,
    /// If the drop may not mate: the squares on which it might check a royal piece on a given square.
    pub checks: Option<fn(u8) -> B>,
}

impl<V: Variant> Turn<'_, V> {
    /// Adds the legal drops of one kind.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn add_drops(&self, sink: &mut impl Sink<V>, rule: &DropRule<V::Bits>) -> Flow {
        let (position, kind) = (self.view.position, V::HAND[usize::from(rule.slot)]);
        if position.held(self.side, rule.slot.into()) == 0 || !self.request.wants_drops(kind) {
            return Flow::Continue(());
        }
        let tag = tag::DROP | tag::kind(kind);
        let mut targets = self.safe.quiet & rule.region;
        if let Some(limit) = rule.per_file {
            targets &= !full_files::<V>(self.view.kind(kind) & self.view.friends, limit);
        }
        if V::TESTS_MOVES {
            targets = self.guard.test_targets(position, rule.slot, targets, tag);
        }
        if let Some(checks) = rule.checks {
            let royals = position.royal_bits(!self.side);
            let checking = if Layout::<V>::are_several(royals) {
                targets
            } else {
                royals.squares().next().map_or(V::Bits::EMPTY, checks)
            };
            for to in (targets & checking).squares() {
                targets ^= V::Bits::bit(to).when(mates(position, Move::new(rule.slot, to, tag)));
            }
        }
        sink.targets(rule.slot, targets, tag)
    }
}

/// The files that have `limit` or more of `pieces`.
#[cfg_attr(not(debug_assertions), inline(always))]
fn full_files<V: Variant>(pieces: V::Bits, limit: u8) -> V::Bits {
    if limit != 1 {
        let files = (0..V::FILES).map(Layout::<V>::file);
        return files.fold(V::Bits::EMPTY, |full, file| {
            full | file.when((file & pieces).count() >= limit.into())
        });
    }
    // Doubling the distance each time spreads every piece over its file in at most four steps each way.
    let mut full = pieces;
    for ranks in [1, 2, 4, 8] {
        if ranks < V::RANKS {
            let distance = u32::from(ranks) * u32::from(V::FILES);
            full |= full >> distance | full << distance;
        }
    }
    full
}

/// `mv` may be illegal if the caller tests each move. Such a drop is not followed, which saves most of the work.
#[cold]
fn mates<V: Variant>(position: &Position<V>, mv: Move<V>) -> bool {
    position.trying(mv, |next| next.is_check() && position.allows(mv) && !next.can_move())
}
