//! Which moves get a deeper search.

use super::query::{Attempt, NodeState, Query};
use super::table::Bound;
use super::value;
use super::worker::Worker;
use crate::board::{Candidate, Node};

impl Worker<'_> {
    /// The plies by which to extend the remembered move: more, the less any other comes near it. If another
    /// reaches `beta` too, the error is the node's value.
    pub fn singularity(&mut self, state: &NodeState<'_>, query: &Query) -> Result<i32, i32> {
        let Some(entry) = state.entry.filter(|entry| {
            let is_reliable = entry.bound != Bound::Upper && entry.depth >= query.depth - 3;
            is_reliable && query.depth >= 5 && !value::is_decided(entry.value)
        }) else {
            return Ok(0);
        };
        if query.ply as i32 >= 2 * self.iteration || self.shortcuts.is_exhaustive {
            return Ok(0);
        }
        let beta = entry.value - self.shortcuts.margin(3 * query.depth / 2);
        let others = Query { depth: (query.depth - 1) / 2, alpha: beta - 1, beta, ..*query };
        let (value, _) = self.search_moves(&NodeState { skips_remembered: true, ..*state }, others);
        match value >= beta {
            false => {
                let is_far = value < beta - self.shortcuts.margin(20);
                Ok(1 + i32::from(is_far && !query.is_principal()))
            }
            true if beta >= query.beta && !query.is_principal() => Err(beta),
            true => Ok(-2 * i32::from(entry.value >= query.beta || query.expects_cut)),
        }
    }

    /// Whether a move forces the reply, or is forced itself, and so costs no depth.
    pub fn is_free(&self, query: &Query, attempt: &Attempt, child: &Node) -> bool {
        let (ply, mv, shortcuts) = (query.ply, &attempt.mv, self.shortcuts);
        let is_cheap = !shortcuts.has_drops || query.depth <= 2 || attempt.count == 1;
        let is_sound_check = child.in_check
            && is_cheap
            && (ply as i32) < 2 * self.iteration
            && self.stack.wins_exchange(ply, mv, -shortcuts.check_worth);
        is_sound_check || self.is_forced(query, mv)
    }

    /// Whether `mv` is a compulsory capture with hardly a rival.
    fn is_forced(&self, query: &Query, mv: &Candidate) -> bool {
        self.shortcuts.trusts_calm()
            && mv.is_tactical
            && (query.ply as i32) < 3 * self.iteration
            && self.stack.count_moves(query.ply) <= 2
    }
}
