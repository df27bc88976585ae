//! What the histories and corrections learn from a node.

use super::query::{NodeState, Query};
use super::value;
use super::worker::Worker;
use crate::board::{Candidate, Node};

fn bonus(depth: i32) -> i32 {
    (175 * depth - 60).min(1300)
}

impl Worker<'_> {
    /// Learns from a value that shows the estimate to be wrong, unless a capture or a forced result is the cause.
    pub fn correct(
        &mut self,
        state: &NodeState<'_>,
        query: &Query,
        found: (i32, Option<Candidate>),
    ) {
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

    /// Remembers that `mv` cut the node off, and that the moves `tried` before it did not.
    pub fn learn(&mut self, query: &Query, mv: &Candidate, tried: &[Candidate]) {
        if self.is_stopped {
            return;
        }
        let (recent, bonus) = (self.recent(query.ply), bonus(query.depth));
        self.history.reward(mv, recent, bonus);
        for other in tried.iter().filter(|other| other.is_tactical || !mv.is_tactical) {
            self.history.reward(other, recent, -bonus * 4 / 3);
        }
        let killers = &mut self.frames[query.ply].killers;
        if !mv.is_tactical {
            if killers[0] != mv.signature() {
                *killers = [mv.signature(), killers[0]];
            }
            *self.history.reply_to(recent[0]) = mv.signature();
        }
    }

    /// Rewards the move that led to a node in which no reply reached `alpha`, though one was expected to.
    pub fn learn_from_failure(&mut self, node: &Node, query: &Query) {
        let is_surprise = (query.expects_cut || query.is_principal()) && !node.is_mid_turn;
        if let Some(mv) =
            self.last_quiet_move(query.ply).filter(|_| is_surprise && !self.is_stopped)
        {
            self.history.reward(&mv, self.recent(query.ply - 1), bonus(query.depth));
        }
    }

    /// Rewards the move that led to `ply` by what the estimate has gained from it.
    pub fn learn_from_estimate(&mut self, ply: usize, gain: i32) {
        if let Some(mv) = self.last_quiet_move(ply) {
            self.history.nudge(&mv, (10 * gain).clamp(-700, 700) + 170);
        }
    }

    fn last_quiet_move(&self, ply: usize) -> Option<Candidate> {
        self.frames[ply - 1].played.filter(|mv| !mv.is_tactical)
    }
}
