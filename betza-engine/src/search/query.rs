//! What the parts of the search tell each other of a node.

use super::table::Entry;
use super::value;
use crate::board::{Candidate, Node};

/// What a node is asked.
#[derive(Clone, Copy)]
pub(super) struct Query {
    pub ply: usize,
    pub depth: i32,
    pub alpha: i32,
    pub beta: i32,
    /// Whether a move is expected to reach `beta`.
    pub expects_cut: bool,
}

impl Query {
    pub fn is_principal(&self) -> bool {
        self.beta - self.alpha > 1
    }

    /// The same window for the next ply.
    pub fn child(&self, depth: i32) -> Query {
        let expects_cut = !self.is_principal() && !self.expects_cut;
        Query { ply: self.ply + 1, depth, alpha: -self.beta, beta: -self.alpha, expects_cut }
    }

    /// Puts a query for the next ply to `search`, and returns the answer as the side that moved there sees it.
    #[inline(always)]
    pub fn put(self, child: &Node, search: impl FnOnce(Query) -> i32) -> i32 {
        let (sign, query) = match child.is_mid_turn {
            true => (1, Query { alpha: -self.beta, beta: -self.alpha, expects_cut: false, ..self }),
            false => (-1, self),
        };
        sign * search(query)
    }

    /// Asks the next ply only whether it beats `alpha`.
    pub fn scout(&self, depth: i32, expects_cut: bool) -> Query {
        Query { alpha: -self.alpha - 1, expects_cut, ..self.child(depth) }
    }
}

/// What is known of a node before its moves are searched.
#[derive(Clone, Copy)]
pub(super) struct NodeState<'a> {
    pub node: &'a Node,
    pub entry: Option<Entry>,
    /// The evaluator's score, as the table keeps it; `-INFINITE` in check.
    pub raw: i32,
    /// The same, corrected.
    pub estimate: i32,
    /// Whether that is higher than two plies ago.
    pub is_improving: bool,
    /// Whether it is on a best line, or has been.
    pub was_principal: bool,
    /// Whether the remembered move is left out, to see if any other comes near it.
    pub skips_remembered: bool,
}

impl NodeState<'_> {
    /// The estimate, or the stored value if that is known to be nearer the truth.
    pub fn refined(&self) -> i32 {
        let known =
            self.entry.filter(|it| it.settles(self.estimate) && !value::is_decided(it.value));
        known.map_or(self.estimate, |entry| entry.value)
    }
}

/// A move, and where it comes among those of its node.
pub(super) struct Attempt {
    pub mv: Candidate,
    /// From 1.
    pub count: i32,
    pub is_principal: bool,
    /// Whether an earlier move is known not to lose.
    pub may_prune: bool,
    /// Whether the remembered move was tactical.
    pub follows_tactics: bool,
}
