//! Plays out the captures beyond the horizon, so that only calm positions are evaluated.

use super::picker::Picker;
use super::query::Query;
use super::value::{DECIDED, INFINITE};
use super::worker::Worker;
use crate::board::{Candidate, Node};

/// From this many plies past the horizon only recaptures are followed.
const RECAPTURES_ONLY: i32 = 5;

impl Worker<'_> {
    /// The depth of `query` is 0 at the horizon, and negative past it.
    pub fn quiesce(&mut self, node: &Node, query: Query) -> i32 {
        let ply = query.ply;
        if let Some(value) = self.visit(ply, node) {
            return value;
        }
        let entry = self.probe(ply, node);
        if let Some(value) = self.cut_by_table(entry, node, &query) {
            return value;
        }
        if let Some(value) =
            self.shortcuts.runs_out_of_moves.then(|| self.stuck(ply, node)).flatten()
        {
            return value;
        }
        let state = self.estimated(ply, node, entry);
        let mut floor = -INFINITE;
        if !node.in_check && !self.is_forced_to_capture(&query) {
            floor = state.refined();
            if floor >= query.beta {
                // The further an estimate is beyond the window, the less of that a search would bear out.
                return floor.midpoint(query.beta);
            } else if self.shortcuts.must_capture || !self.shortcuts.follows_captures {
                return floor;
            }
        }
        let found = self.search_captures(node, query, entry.map_or(0, |entry| entry.best), floor);
        self.record(&state, &query, found);
        found.0
    }

    fn follows_checks(&self, query: &Query) -> bool {
        self.shortcuts.check_worth > 0 && query.depth > -RECAPTURES_ONLY
    }

    pub fn is_forced_to_capture(&mut self, query: &Query) -> bool {
        if self.shortcuts.compulsory_plies <= (-query.depth).max(0) {
            return false;
        }
        let mut picker = Picker::new(self, query.ply, 0);
        (picker.wants_quiet, picker.wants_checks) = (false, false);
        let has_capture = picker.next(self).is_some();
        picker.finish(self);
        has_capture
    }

    /// `floor` is the value of doing nothing; `-INFINITE` if that is not allowed.
    fn search_captures(
        &mut self,
        node: &Node,
        mut query: Query,
        remembered: u32,
        floor: i32,
    ) -> (i32, Option<Candidate>) {
        let (ply, is_forced) = (query.ply, floor == -INFINITE);
        let mut picker = Picker::new(self, ply, remembered);
        picker.wants_quiet = is_forced;
        picker.wants_checks =
            self.shortcuts.has_drops && query.depth == 0 || self.follows_checks(&query);
        picker.wants_losing = is_forced || self.shortcuts.has_sudden_endings;
        let (mut best_value, mut best) = (floor, None);
        query.alpha = query.alpha.max(floor);
        while let Some(mv) = picker.next(self) {
            let is_optional = best_value > -DECIDED && !self.shortcuts.must_capture;
            if mv.wall.is_some() {
                // Each capture would else be followed once for every square that its wall can go to.
                if best_value > -DECIDED && picker.lists.tried.iter().any(|it| it.is_twin_of(&mv)) {
                    continue;
                }
                picker.lists.tried.push(mv);
            }
            let child = self.play(ply, &mv);
            if is_optional
                && child.outcome.is_none()
                && self.is_idle(&query, &mv, &child, floor, &picker)
            {
                if self.must_stop() {
                    break;
                }
                continue;
            }
            self.frames[ply].played = Some(mv);
            let value = query.child(query.depth - 1).put(&child, |it| self.quiesce(&child, it));
            best_value = best_value.max(value);
            if value > query.alpha {
                (best, query.alpha) = (Some(mv), value);
            }
            if value >= query.beta || self.is_stopped {
                break;
            }
            picker.wants_quiet &= best_value <= -DECIDED;
        }
        picker.finish(self);
        if best_value == -INFINITE {
            (self.stuck(ply, node).unwrap_or(0), None)
        } else {
            (best_value, best)
        }
    }

    /// Whether `mv` cannot be expected to raise `alpha`.
    fn is_idle(
        &self,
        query: &Query,
        mv: &Candidate,
        child: &Node,
        floor: i32,
        picker: &Picker,
    ) -> bool {
        if child.in_check && self.follows_checks(query) {
            return !self.stack.wins_exchange(query.ply, mv, -self.shortcuts.check_worth);
        }
        let recaptures = self.frames[query.ply - 1].played.is_some_and(|last| last.to == mv.to);
        if picker.gave_losing() || query.depth <= -RECAPTURES_ONLY && !recaptures {
            return true;
        }
        if !mv.is_tactical {
            return !child.in_check || !self.stack.wins_exchange(query.ply, mv, 0);
        }
        let falls_short = floor + mv.gain + self.shortcuts.margin(190) <= query.alpha;
        self.shortcuts.prunes && floor != -INFINITE && !child.in_check && falls_short
    }
}
