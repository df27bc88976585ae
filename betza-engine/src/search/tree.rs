//! Principal variation search: one node of the tree.

use super::picker::Picker;
use super::query::{Attempt, NodeState, Query};
use super::table::{Bound, Entry};
use super::value::{self, DECIDED, INFINITE, WIN};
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
        let raw = self.raw_estimate(ply, node, entry);
        let state = self.state(ply, node, entry, raw);
        if let Some(value) = self.cut_early(&state, &query) {
            return value;
        }
        // Without a move to try first, a shallower search is the cheapest way to find one.
        let lacks_move = entry.is_none_or(|entry| entry.best == 0);
        if query.depth >= 4 && lacks_move && !self.shortcuts.is_exhaustive {
            query.depth -= 1;
        }
        let (value, best) = self.search_moves(&state, query);
        self.record(node, &query, (value, best), raw);
        self.correct(&state, &query, (value, best));
        value
    }

    /// Learns from a value that shows the estimate to be wrong, unless a capture or a forced result is the cause.
    fn correct(&mut self, state: &NodeState<'_>, query: &Query, found: (i32, Option<Candidate>)) {
        let (surplus, is_calm) =
            (found.0 - state.estimate, found.1.is_none_or(|mv| !mv.is_tactical));
        let is_shown = if surplus > 0 { found.1.is_some() } else { found.0 < query.beta };
        if is_shown
            && is_calm
            && !state.node.in_check
            && !self.is_stopped
            && !value::is_decided(found.0)
        {
            self.history.corrections.learn(self.frames[query.ply].slots, surplus, query.depth);
        }
    }

    pub fn probe(&self, ply: usize, node: &Node) -> Option<Entry> {
        let entry = self.shared.table.get(node.hash)?;
        Some(Entry { value: value::shifted(entry.value, -self.frames[ply].turns), ..entry })
    }

    /// The stored value, if it answers `query`. Near the move limit it may not hold.
    pub fn cut_by_table(&self, entry: Option<Entry>, node: &Node, query: &Query) -> Option<i32> {
        let entry =
            entry.filter(|entry| entry.depth >= query.depth && entry.settles(query.beta))?;
        let has_time = node.halfmove_clock.saturating_add(10) < self.stack.profile().clock_limit;
        let is_trusted = !self.shortcuts.is_exhaustive || value::is_decided(entry.value);
        (has_time && is_trusted && !query.is_principal()).then_some(entry.value)
    }

    pub fn record(
        &self,
        node: &Node,
        query: &Query,
        found: (i32, Option<Candidate>),
        estimate: i32,
    ) {
        let (value, best) = found;
        if self.is_stopped {
            return;
        }
        let bound = match best {
            _ if value >= query.beta => Bound::Lower,
            Some(_) => Bound::Exact,
            None => Bound::Upper,
        };
        let best = best.map_or(0, |mv| self.stack.pack(query.ply, &mv));
        let (value, depth) =
            (value::shifted(value, self.frames[query.ply].turns), query.depth.max(0));
        self.shared.table.put(node.hash, Entry { best, value, estimate, depth, bound });
    }

    /// The evaluator's score, as the table keeps it.
    pub fn raw_estimate(&mut self, ply: usize, node: &Node, entry: Option<Entry>) -> i32 {
        match entry {
            _ if node.in_check => -INFINITE,
            Some(entry) => entry.estimate,
            None => self.evaluate(ply),
        }
    }

    fn state<'n>(
        &mut self,
        ply: usize,
        node: &'n Node,
        entry: Option<Entry>,
        raw: i32,
    ) -> NodeState<'n> {
        let estimate = (!node.in_check).then(|| self.corrected(raw, ply, node));
        let before = ply.checked_sub(2).and_then(|earlier| self.frames[earlier].estimate);
        self.frames[ply].estimate = estimate;
        self.frames[ply + 2].killers = [0; 2];
        let is_improving = estimate > before;
        NodeState {
            node,
            entry,
            estimate: estimate.unwrap_or(raw),
            is_improving,
            skips_remembered: false,
        }
    }

    /// The value of a node that is so far outside the window that its moves need no full search.
    fn cut_early(&mut self, state: &NodeState<'_>, query: &Query) -> Option<i32> {
        let Query { ply, depth, alpha, beta, .. } = *query;
        if query.is_principal() || state.node.in_check || value::is_decided(beta) {
            return None;
        } else if !self.shortcuts.prunes {
            let is_ahead =
                self.shortcuts.trusts_calm() && depth <= 5 && state.estimate - 60 * depth >= beta;
            return (is_ahead && !self.is_forced_to_capture(query))
                .then(|| (state.estimate + beta) / 2);
        }
        let known =
            state.entry.filter(|it| it.settles(state.estimate) && !value::is_decided(it.value));
        let estimate = known.map_or(state.estimate, |entry| entry.value);
        let margin = self.shortcuts.margin(75 * depth - 50 * i32::from(state.is_improving));
        if depth <= 7 && estimate - margin >= beta {
            return Some((estimate + beta) / 2);
        }
        if depth <= 2 && estimate + self.shortcuts.margin(260 * depth) < alpha {
            let value = self.quiesce(state.node, Query { depth: 0, ..*query });
            if value <= alpha {
                return Some(value);
            }
        }
        if depth < 2 || estimate < beta || self.frames[ply - 1].played.is_none() {
            return None;
        }
        let child = self.stack.play_null(ply)?;
        self.frames[ply].played = None;
        let reduction = 4 + depth / 4 + ((estimate - beta) / self.shortcuts.margin(180)).min(3);
        let value = -self.search(&child, query.child(depth - reduction));
        (value >= beta).then_some(if value >= DECIDED { beta } else { value })
    }

    /// The node's value, and the move that raised `alpha` last.
    fn search_moves(
        &mut self,
        state: &NodeState<'_>,
        mut query: Query,
    ) -> (i32, Option<Candidate>) {
        let (ply, is_principal) = (query.ply, query.is_principal());
        let mut picker = Picker::new(self, ply, state.entry.map_or(0, |entry| entry.best));
        let (mut best_value, mut best, mut count) = (-INFINITE, None, 0);
        while let Some(mv) = picker.next(self) {
            if state.skips_remembered && picker.gave_remembered() {
                continue;
            }
            count += 1;
            let attempt = Attempt { mv, count, is_principal, may_prune: best_value > -DECIDED };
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
        let child = self.stack.play(ply, mv);
        let merit = self.history.merit(mv, self.recent(ply));
        let reduction = self.reduction(state, query, attempt, merit) - i32::from(child.in_check);
        let is_optional = attempt.may_prune
            && !attempt.is_principal
            && self.shortcuts.prunes
            && child.outcome.is_none();
        if is_optional && self.is_hopeless(state, query, attempt, (child.in_check, merit), picker) {
            return None;
        }
        if child.in_check && extension == 0 && (ply as i32) < 2 * self.iteration {
            let is_cheap = !self.shortcuts.has_drops || query.depth <= 2 || attempt.count == 1;
            extension = i32::from(
                is_cheap && self.stack.wins_exchange(ply, mv, -self.shortcuts.check_worth),
            );
        }
        extension = extension.max(self.is_forced(query, mv).into());
        let is_reducible = !mv.is_tactical || picker.gave_losing() || !self.shortcuts.prunes;
        let reduction = if is_reducible { reduction } else { 0 };
        Some(self.descend(&child, query, attempt, query.depth - 1 + extension, reduction))
    }

    /// Whether `mv` is a compulsory capture with hardly a rival, which then costs no depth.
    fn is_forced(&self, query: &Query, mv: &Candidate) -> bool {
        self.shortcuts.trusts_calm()
            && mv.is_tactical
            && (query.ply as i32) < 3 * self.iteration
            && self.stack.count_moves(query.ply) <= 2
    }

    /// Searches the position after a move: first reduced and with a null window, then as that demands.
    pub fn descend(
        &mut self,
        child: &Node,
        query: &Query,
        attempt: &Attempt,
        depth: i32,
        reduction: i32,
    ) -> i32 {
        self.frames[query.ply].played = Some(attempt.mv);
        if attempt.count > 1 {
            let reduced = (depth - reduction).max(1);
            if reduced < depth && !self.shortcuts.is_exhaustive {
                let value = query.scout(reduced, true).put(child, |it| self.search(child, it));
                if value <= query.alpha {
                    return value;
                }
            }
            let value =
                query.scout(depth, !query.expects_cut).put(child, |it| self.search(child, it));
            if value <= query.alpha || !query.is_principal() {
                return value;
            }
        }
        query.child(depth).put(child, |it| self.search(child, it))
    }

    /// The plies by which to extend the remembered move: one if no other comes near it. If another
    /// reaches `beta` too, the error is the node's value.
    fn singularity(&mut self, state: &NodeState<'_>, query: &Query) -> Result<i32, i32> {
        let Some(entry) = state.entry.filter(|entry| {
            let is_reliable = entry.bound != Bound::Upper && entry.depth >= query.depth - 3;
            is_reliable && query.depth >= 6 && !value::is_decided(entry.value)
        }) else {
            return Ok(0);
        };
        if query.ply as i32 >= 2 * self.iteration || self.shortcuts.is_exhaustive {
            return Ok(0);
        }
        let beta = entry.value - self.shortcuts.margin(2 * query.depth);
        let others = Query { depth: (query.depth - 1) / 2, alpha: beta - 1, beta, ..*query };
        let (value, _) = self.search_moves(&NodeState { skips_remembered: true, ..*state }, others);
        match value >= beta {
            false => Ok(1),
            true if beta >= query.beta && !query.is_principal() => Err(beta),
            true => Ok(-i32::from(entry.value >= query.beta)),
        }
    }

    /// Remembers that `mv` cut the node off, and that the moves `tried` before it did not.
    fn learn(&mut self, query: &Query, mv: &Candidate, tried: &[Candidate]) {
        if self.is_stopped {
            return;
        }
        let (recent, bonus) = (self.recent(query.ply), (150 * query.depth - 60).min(1300));
        self.history.reward(mv, recent, bonus);
        for other in tried.iter().filter(|other| other.is_tactical || !mv.is_tactical) {
            self.history.reward(other, recent, -bonus);
        }
        let killers = &mut self.frames[query.ply].killers;
        if !mv.is_tactical {
            if killers[0] != mv.signature() {
                *killers = [mv.signature(), killers[0]];
            }
            *self.history.reply_to(recent[0]) = mv.signature();
        }
    }
}
