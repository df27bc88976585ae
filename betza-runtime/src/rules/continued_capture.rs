//! Captures that must go on, all as one move. See [`PieceRules`](crate::description::PieceRules).

use alloc::collections::BTreeMap;

use super::promotion;
use crate::backend::{Backend, has};
use crate::bits::Bits;
use crate::generate::Walk;
use crate::{Piece, Position};

/// Whether `piece` ever goes on capturing.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn applies<V: Backend>(position: &Position<V>, piece: Piece) -> bool {
    has!(position, CONTINUED_CAPTURE) && position.piece_rules(piece).continues_capturing
}

/// Whether the capture that `walk` has just made must be followed by another, if there is one.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn goes_on<V: Backend>(walk: &Walk<'_, V>) -> bool {
    let (position, piece) = (walk.position(), walk.piece());
    applies(position, piece)
        && (position.description().promotes_after_chain
            || !promotion::is_open_after_capture(position, piece, walk.part_from(), walk.square()))
}

/// Chains that have gone on this often are remembered. Shorter searches allocate nothing.
const UNREMEMBERED: u32 = 64;

/// Where one piece's captures have gone on from. The same victims can be taken in very many orders.
pub(crate) struct Visited<B> {
    count: u32,
    squares: B,
    /// By the square and the victims so far: whether there was another capture.
    /// Even an empty map takes long to drop, so there is none until it is needed.
    states: Option<BTreeMap<(u8, B), bool>>,
}

impl<B: Bits> Visited<B> {
    pub fn new() -> Visited<B> {
        Visited { count: 0, squares: B::EMPTY, states: None }
    }

    /// Whether a piece might be captured after `walk` to which no marked chain leads.
    pub fn may_lead_further<V: Backend<Bits = B>>(&self, walk: &Walk<'_, V>) -> bool {
        let memoryless = walk.position().constants().memoryless_chains[walk.piece().side.index()];
        !(self.squares.has(walk.square()) && memoryless.contains(walk.piece().kind))
    }

    pub fn mark<V: Backend<Bits = B>>(&mut self, walk: &Walk<'_, V>) {
        self.squares |= B::bit(walk.square());
    }

    /// Whether a capture can follow `walk`, if a chain has come to the same state before.
    pub fn recall<V: Backend<Bits = B>>(&self, walk: &Walk<'_, V>) -> Option<bool> {
        self.states.as_ref()?.get(&(walk.square(), walk.taken())).copied()
    }

    pub fn note<V: Backend<Bits = B>>(&mut self, walk: &Walk<'_, V>, went_on: bool) {
        self.count += 1;
        if self.count > UNREMEMBERED {
            #[cfg(feature = "std")]
            crate::generate::interruption::poll();
            self.states.get_or_insert_default().insert((walk.square(), walk.taken()), went_on);
        }
    }
}
