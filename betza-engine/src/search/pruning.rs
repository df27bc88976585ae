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
    190 + log(depth) * log(count) * 7 / 16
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
        let reduction = lateness(query.depth, attempt.count) - merit / 24
            + 128 * i32::from(!state.is_improving)
            + 256 * i32::from(query.expects_cut)
            - 256 * i32::from(attempt.is_principal)
            - 256 * i32::from(is_killer || state.node.in_check);
        // Where material tells little, a move that looks poor is often the point.
        let is_sure = self.shortcuts.prunes || self.shortcuts.trusts_calm();
        (if is_sure { reduction } else { reduction / 2 } / 256).max(0)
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
            return !counts && depth <= 6 && loses(95 * depth);
        }
        let most = (3 + depth * depth) * shortcuts.swing / if state.is_improving { 16 } else { 28 };
        let reduced = (depth - lateness(depth, attempt.count) / 256).max(0);
        let is_futile = !state.node.in_check
            && reduced <= 6
            && state.estimate + mv.gain + shortcuts.margin(80 + 85 * reduced) <= query.alpha;
        if attempt.count > most || is_futile {
            picker.wants_quiet = false;
            return true;
        }
        reduced <= 3 && merit < -2500 * depth || reduced <= 7 && loses(10 + 22 * reduced * reduced)
    }
}
