//! The nodes that are so far outside their window that their moves need no full search.

use super::picker::Picker;
use super::query::{NodeState, Query};
use super::value::{self, DECIDED};
use super::worker::Worker;

impl Worker<'_> {
    /// The value of such a node.
    pub fn cut_early(&mut self, state: &NodeState<'_>, query: &Query) -> Option<i32> {
        let Query { depth, alpha, beta, .. } = *query;
        if query.is_principal() || state.node.in_check || value::is_decided(beta) {
            return None;
        } else if !self.shortcuts.prunes {
            let is_ahead =
                self.shortcuts.trusts_calm() && depth <= 5 && state.estimate - 42 * depth >= beta;
            return (is_ahead && !self.is_forced_to_capture(query))
                .then(|| (state.estimate + beta) / 2);
        }
        let estimate = state.refined();
        let margin = self.shortcuts.margin(68 * depth - 38 * i32::from(state.is_improving));
        if depth <= 7 && estimate - margin >= beta {
            return Some((estimate + beta) / 2);
        }
        if depth <= 2 && estimate + self.shortcuts.margin(260 * depth) < alpha {
            let value = self.quiesce(state.node, Query { depth: 0, ..*query });
            if value <= alpha {
                return Some(value);
            }
        }
        self.cut_by_null_move(query, estimate).or_else(|| self.cut_by_capture(state, query))
    }

    /// The value, if even doing nothing reaches `beta`.
    fn cut_by_null_move(&mut self, query: &Query, estimate: i32) -> Option<i32> {
        let Query { ply, depth, beta, .. } = *query;
        if depth < 2 || estimate < beta + 40 || self.frames[ply - 1].played.is_none() {
            return None;
        }
        let child = self.stack.play_null(ply)?;
        self.shared.table.prefetch(child.hash);
        self.frames[ply].played = None;
        let reduction = 4 + depth / 4 + ((estimate - beta) / self.shortcuts.margin(230)).min(3);
        let value = -self.search(&child, query.child(depth - reduction));
        (value >= beta).then_some(if value >= DECIDED { beta } else { value })
    }

    /// The value, if a shallow search finds a capture that goes far beyond `beta`.
    fn cut_by_capture(&mut self, state: &NodeState<'_>, query: &Query) -> Option<i32> {
        let margin = self.shortcuts.margin(165 - 50 * i32::from(state.is_improving));
        let (ply, beta) = (query.ply, query.beta + margin);
        let falls_short = state.entry.is_some_and(|entry| entry.value < beta);
        if query.depth < 5 || falls_short || value::is_decided(beta) {
            return None;
        }
        let raised = Query { depth: query.depth - 3, alpha: beta - 1, beta, ..*query };
        let (mut picker, mut found) = (Picker::new(self, ply, 0), None);
        (picker.wants_quiet, picker.wants_checks, picker.wants_losing) = (false, false, false);
        while let Some(mv) = picker.next(self).filter(|_| !self.must_stop()) {
            if !self.stack.wins_exchange(ply, &mv, beta - state.estimate) {
                continue;
            }
            let child = self.play(ply, &mv);
            self.frames[ply].played = Some(mv);
            let mut value_at =
                |depth| raised.child(depth).put(&child, |it| self.search(&child, it));
            if value_at(0) >= beta
                && let value = value_at(raised.depth - 1)
                && value >= beta
            {
                self.record(state, &raised, (value, Some(mv)));
                found = Some(if value >= DECIDED { value } else { value - margin });
                break;
            }
        }
        picker.finish(self);
        found
    }
}
