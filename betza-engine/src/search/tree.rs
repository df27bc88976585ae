//! Principal variation search: one node of the tree.

use super::picker::Picker;
use super::query::{Attempt, NodeState, Query};
use super::table::Entry;
use super::value::{DECIDED, INFINITE, WIN};
use super::worker::Worker;
use crate::board::{Candidate, Node};

impl Worker<'_> {
    pub fn search(&mut self, node: &Node, mut query: Query) -> i32 {
        let ply = query.ply;
        if query.depth <= 0 {
            return self.quiesce(node, Query { depth: 0, ..query });
        }
        if let Some(value) = self.visit(ply, node) {
            return value;
        }
        query.alpha = query.alpha.max(self.frames[ply].turns - WIN);
        query.beta = query.beta.min(WIN - self.frames[ply].turns);
        if query.alpha >= query.beta {
            return query.alpha;
        }
        let entry = self.probe(ply, node);
        if let Some(value) = self.cut_by_table(entry, node, &query) {
            return value;
        }
        let state = self.state(&query, node, entry);
        if let Some(gain) = self.last_gain(ply, node) {
            self.learn_from_estimate(ply, gain);
            query.depth += self.hindsight(&query, gain);
        }
        if let Some(value) = self.cut_early(&state, &query) {
            return value;
        }
        // Without a move to try first, a shallower search is the cheapest way to find one.
        let lacks_move = entry.is_none_or(|entry| entry.best == 0);
        if query.depth >= 4
            && (query.expects_cut || query.is_principal())
            && lacks_move
            && !self.shortcuts.is_exhaustive
        {
            query.depth -= 1;
        }
        let (value, best) = self.search_moves(&state, query);
        self.record(&state, &query, (value, best));
        if best.is_none() {
            self.learn_from_failure(node, &query);
        }
        self.correct(&state, &query, (value, best));
        value
    }

    fn state<'n>(&mut self, query: &Query, node: &'n Node, entry: Option<Entry>) -> NodeState<'n> {
        let (ply, state) = (query.ply, self.estimated(query.ply, node, entry));
        let estimate = (!node.in_check).then_some(state.estimate);
        let before = ply.checked_sub(2).and_then(|earlier| self.frames[earlier].estimate);
        self.frames[ply].estimate = estimate;
        (self.frames[ply + 2].killers, self.frames[ply + 2].cutoffs) = ([0; 2], 0);
        let was_principal = state.was_principal || query.is_principal();
        NodeState { is_improving: estimate > before, was_principal, ..state }
    }

    /// What the estimate has gained for the other side by its last move.
    fn last_gain(&self, ply: usize, node: &Node) -> Option<i32> {
        let sum = self.frames[ply - 1].estimate? + self.frames[ply].estimate?;
        (!node.is_mid_turn).then_some(-sum)
    }

    /// The node's value, and the move that raised `alpha` last.
    pub fn search_moves(
        &mut self,
        state: &NodeState<'_>,
        mut query: Query,
    ) -> (i32, Option<Candidate>) {
        let (ply, is_principal) = (query.ply, query.is_principal());
        let mut picker = Picker::new(self, ply, state.entry.map_or(0, |entry| entry.best));
        let (mut best_value, mut best, mut count) = (-INFINITE, None, 0);
        let mut follows_tactics = false;
        while let Some(mv) = picker.next(self) {
            if state.skips_remembered && picker.gave_remembered() {
                continue;
            }
            count += 1;
            follows_tactics |= picker.gave_remembered() && mv.is_tactical;
            let attempt = Attempt {
                mv,
                count,
                is_principal,
                may_prune: best_value > -DECIDED,
                follows_tactics,
            };
            let Some(value) = self.try_move(state, &query, &attempt, &mut picker) else {
                if self.must_stop() {
                    break;
                }
                // A move that only loses its piece makes no other late.
                count -= i32::from(picker.wants_quiet);
                continue;
            };
            best_value = best_value.max(value);
            if value > query.alpha && !self.is_stopped {
                (best, query.alpha) = (Some(mv), value);
                if is_principal {
                    self.extend_line(ply, &mv);
                }
            }
            if value >= query.beta || self.is_stopped {
                self.frames[ply].cutoffs += 1;
                self.learn(&query, &mv, &picker.lists.tried);
                break;
            }
            picker.lists.tried.push(mv);
        }
        picker.finish(self);
        match count {
            0 if state.skips_remembered => (query.alpha, None),
            0 => (self.stuck(ply, state.node).unwrap_or(0), None),
            _ => (best_value, best),
        }
    }

    /// The value of a move, unless it is not worth a search.
    fn try_move(
        &mut self,
        state: &NodeState<'_>,
        query: &Query,
        attempt: &Attempt,
        picker: &mut Picker,
    ) -> Option<i32> {
        let (ply, mv) = (query.ply, &attempt.mv);
        let mut extension = 0;
        if picker.gave_remembered() {
            match self.singularity(state, query) {
                Ok(plies) => extension = plies,
                Err(value) => return Some(value),
            }
        }
        let child = self.play(ply, mv);
        let merit = self.history.merit(mv, self.recent(ply));
        let reduction = self.reduction(state, query, attempt, merit) - i32::from(child.in_check);
        let is_optional = attempt.may_prune
            && !attempt.is_principal
            && self.shortcuts.prunes
            && child.outcome.is_none();
        if is_optional && self.is_hopeless(state, query, attempt, (child.in_check, merit), picker) {
            return None;
        }
        if extension == 0 && self.is_free(query, attempt, &child) {
            extension = 1;
        }
        let is_reducible = !mv.is_tactical || picker.gave_losing() || !self.shortcuts.prunes;
        let reduction = if is_reducible { reduction } else { 0 };
        Some(self.descend(&child, query, attempt, query.depth - 1 + extension, reduction))
    }

    /// Searches the position after a move: first reduced and with a null window, then as that demands.
    pub fn descend(
        &mut self,
        child: &Node,
        query: &Query,
        attempt: &Attempt,
        mut depth: i32,
        reduction: i32,
    ) -> i32 {
        self.frames[query.ply].played = Some(attempt.mv);
        if attempt.count > 1 {
            let reduced = (depth - reduction).max(1);
            if reduced < depth && !self.shortcuts.is_exhaustive {
                self.frames[query.ply].reduction = depth - reduced;
                let value = query.scout(reduced, true).put(child, |it| self.search(child, it));
                self.frames[query.ply].reduction = 0;
                if value <= query.alpha {
                    return value;
                }
                let is_surprise = value > query.alpha + self.shortcuts.margin(40 + 2 * depth);
                depth += i32::from(is_surprise && query.ply > 0);
            }
            let value =
                query.scout(depth, !query.expects_cut).put(child, |it| self.search(child, it));
            if value <= query.alpha || !query.is_principal() {
                return value;
            }
        }
        query.child(depth).put(child, |it| self.search(child, it))
    }
}
