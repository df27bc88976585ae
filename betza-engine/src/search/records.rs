//! What a node reads from the hash table, and what it leaves there.

use super::query::{NodeState, Query};
use super::table::{Bound, Entry};
use super::value::{self, INFINITE};
use super::worker::Worker;
use crate::board::{Candidate, Node};

impl Worker<'_> {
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

    pub fn record(&self, state: &NodeState<'_>, query: &Query, found: (i32, Option<Candidate>)) {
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
        let NodeState { node, raw: estimate, was_principal, .. } = *state;
        self.shared
            .table
            .put(node.hash, Entry { best, value, estimate, depth, bound, was_principal });
    }

    /// The state of a node, as far as quiescence needs it.
    pub fn estimated<'n>(
        &mut self,
        ply: usize,
        node: &'n Node,
        entry: Option<Entry>,
    ) -> NodeState<'n> {
        let raw = match entry {
            _ if node.in_check => -INFINITE,
            Some(entry) => entry.estimate,
            None => self.evaluate_anew(ply, node),
        };
        NodeState {
            node,
            entry,
            raw,
            estimate: if node.in_check { raw } else { self.corrected(raw, ply, node) },
            is_improving: false,
            was_principal: entry.is_some_and(|entry| entry.was_principal),
            skips_remembered: false,
        }
    }

    /// Evaluates a position, and keeps that in the table even if no search of it follows.
    fn evaluate_anew(&mut self, ply: usize, node: &Node) -> i32 {
        let estimate = self.evaluate(ply);
        self.shared.table.put(node.hash, Entry::unsearched(estimate));
        estimate
    }
}
