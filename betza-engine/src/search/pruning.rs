//! Which moves get a shallower search, or none.

use super::picker::Picker;
use super::query::{Attempt, NodeState, Query};
use super::worker::Worker;

/// Sixteen times the natural logarithm of `number`, roughly.
fn log(number: i32) -> i32 {
    let number = number.max(1);
    let whole = number.ilog2() as i32;
    (16 * whole + ((16 * number) >> whole) - 16) * 23 / 32
}

/// The plies that a late move usually loses, in 256ths.
fn lateness(depth: i32, count: i32) -> i32 {
    250 + log(depth) * log(count) * 33 / 64
}

impl Worker<'_> {
    /// The plies by which to reduce a move whose history is `merit`.
    pub fn reduction(
        &self,
        state: &NodeState<'_>,
        query: &Query,
        attempt: &Attempt,
        merit: i32,
    ) -> i32 {
        if query.depth < 2 || attempt.count <= 1 + i32::from(attempt.is_principal) {
            return 0;
        }
        let is_killer = self.frames[query.ply].killers.contains(&attempt.mv.signature());
        let is_refuting = self.frames[query.ply + 1].cutoffs > 2;
        // An estimate that needs much correcting is of a position that is ill understood.
        let doubt = (state.estimate - state.raw).abs().min(100);
        let reduction = lateness(query.depth, attempt.count) + 64 - merit / 24 - 3 * doubt
            + 200 * i32::from(!state.is_improving)
            + 256 * i32::from(query.expects_cut)
            + 256 * i32::from(attempt.follows_tactics && !attempt.mv.is_tactical)
            + 192 * i32::from(is_refuting)
            - 224 * i32::from(attempt.is_principal)
            - 192 * i32::from(state.was_principal)
            - 200 * i32::from(is_killer || state.node.in_check);
        // Where material tells little, a move that looks poor is often the point.
        let is_sure = self.shortcuts.prunes || self.shortcuts.trusts_calm();
        (if is_sure { reduction } else { reduction / 2 } / 256).max(0)
    }

    /// The plies by which to mend the reduction of the last move, now that its `gain` is known.
    pub fn hindsight(&self, query: &Query, gain: i32) -> i32 {
        match self.frames[query.ply - 1].reduction {
            3.. if gain > 0 => 1,
            1.. if query.depth >= 2 && gain < -self.shortcuts.margin(80) => -1,
            _ => 0,
        }
    }

    /// Whether a move near the horizon is too late, too slow or too costly to matter. If that goes for
    /// all later quiet moves too, `picker` is told.
    pub fn is_hopeless(
        &self,
        state: &NodeState<'_>,
        query: &Query,
        attempt: &Attempt,
        (gives_check, merit): (bool, i32),
        picker: &mut Picker,
    ) -> bool {
        let (depth, mv, shortcuts) = (query.depth, &attempt.mv, self.shortcuts);
        let loses =
            |centipawns| !self.stack.wins_exchange(query.ply, mv, -shortcuts.margin(centipawns));
        if mv.is_tactical || gives_check {
            let counts = gives_check && shortcuts.check_worth > 0;
            return !counts && depth <= 6 && loses(120 * depth);
        }
        let most = (20 + 3 * depth * depth) * shortcuts.swing
            / 4
            / if state.is_improving { 16 } else { 28 };
        let reduced = (depth - lateness(depth, attempt.count) / 256).max(0);
        let is_futile = !state.node.in_check
            && reduced <= 6
            && state.estimate + mv.gain + shortcuts.margin(65 + 105 * reduced) <= query.alpha;
        if attempt.count > most || is_futile {
            picker.wants_quiet = false;
            return true;
        }
        reduced <= 3 && merit < -3200 * depth || reduced <= 7 && loses(10 + 22 * reduced * reduced)
    }
}
