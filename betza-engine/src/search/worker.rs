//! One thread of a search: its state, and what it does on reaching any node.

use betza_runtime::Outcome;

use super::frame::{Frame, Lists};
use super::history::{History, Recent};
use super::shared::{POLL_INTERVAL, Shared};
use super::shortcuts::Shortcuts;
use super::trail::{Repetition, Trail};
use super::value::{self, MAX_ESTIMATE, WINNING_REPETITION};
use crate::board::{Candidate, MAX_PLY, Node, PositionStack};

pub(super) struct Worker<'a> {
    pub shared: &'a Shared<'a>,
    pub stack: Box<dyn PositionStack>,
    pub history: &'a mut History,
    pub shortcuts: Shortcuts,
    pub frames: Vec<Frame>,
    pub spare_lists: Vec<Lists>,
    /// The depth of the present iteration.
    pub iteration: i32,
    pub deepest: usize,
    pub nodes: u64,
    pub is_helper: bool,
    pub is_stopped: bool,
    /// Its part of the shared count of bytes.
    bytes: usize,
    trail: Trail,
}

impl<'a> Worker<'a> {
    pub fn new(
        shared: &'a Shared<'a>,
        stack: Box<dyn PositionStack>,
        history: &'a mut History,
    ) -> Worker<'a> {
        Worker {
            shared,
            shortcuts: Shortcuts::new(stack.profile(), shared.limits.mate.is_some()),
            stack,
            history,
            frames: vec![Frame::default(); MAX_PLY + 3],
            spare_lists: Vec::new(),
            iteration: 0,
            deepest: 0,
            nodes: 0,
            is_helper: false,
            is_stopped: false,
            bytes: 0,
            trail: Trail::new(shared.positions),
        }
    }

    /// The nodes of all threads.
    pub fn total_nodes(&self) -> u64 {
        self.shared.nodes() + self.nodes % POLL_INTERVAL
    }

    /// Puts the position after `mv` at the next ply, whose entry in the table will soon be wanted.
    pub fn play(&mut self, ply: usize, mv: &Candidate) -> Node {
        let child = self.stack.play(ply, mv);
        self.shared.table.prefetch(child.hash);
        child
    }

    /// Counts `node`, and returns its value if the search or the game ends there.
    pub fn visit(&mut self, ply: usize, node: &Node) -> Option<i32> {
        self.count_node(ply);
        self.frames[ply].line.clear();
        self.frames[ply].turns = self.frames[ply - 1].turns + i32::from(!node.is_mid_turn);
        if let Some(outcome) = node.outcome {
            return Some(self.value_of(outcome, ply, node));
        }
        self.trail.enter(ply, node, self.frames[ply - 1].played.is_some());
        if self.must_stop() {
            Some(0)
        } else if ply + 1 >= MAX_PLY {
            Some(self.evaluate(ply))
        } else {
            self.repetition(ply, node)
        }
    }

    #[inline]
    pub fn count_node(&mut self, ply: usize) {
        self.nodes += 1;
        if self.nodes.is_multiple_of(POLL_INTERVAL) {
            self.is_stopped |= self.shared.count_nodes();
        }
        self.deepest = self.deepest.max(ply);
    }

    /// Looks at the flags. That is cheap enough for every move, of which one may be slow.
    pub fn must_stop(&mut self) -> bool {
        self.is_stopped |= self.shared.is_flagged();
        self.is_stopped
    }

    /// Appends the tactical moves at `ply` or the others, and counts the memory that they take.
    pub fn generate(&mut self, ply: usize, tactical: bool, out: &mut Vec<Candidate>) {
        self.stack.generate(ply, tactical, out);
        let growth = self.stack.bytes() - self.bytes;
        if growth > 0 {
            self.bytes += growth;
            let fits = self.shared.take_bytes(growth);
            self.is_stopped |= self.is_helper && !fits;
        }
    }

    fn repetition(&self, ply: usize, node: &Node) -> Option<i32> {
        // Drops undo captures, and some pieces that reset the clock can step back and forth.
        let window =
            usize::from(node.halfmove_clock).max(if self.shortcuts.has_drops { 48 } else { 8 });
        let Repetition { count, is_since_root, always_checked } =
            self.trail.repetition(ply, node, window)?;
        let limit = self.stack.profile().description.repetition_limit().map(usize::from);
        let is_final = limit.is_some_and(|limit| count >= limit);
        // A position that has come up since the root can be brought about again, so it counts as repeated
        // at once. One from before the root counts when the rules say so.
        if !is_final && !is_since_root && count < 3 {
            return None;
        }
        Some(match self.stack.repetition(ply, always_checked) {
            Some(outcome) if is_final => self.value_of(outcome, ply, node),
            Some(outcome) => value::sign(outcome, node.side) * WINNING_REPETITION,
            None => 0,
        })
    }

    pub fn evaluate(&mut self, ply: usize) -> i32 {
        self.stack.evaluate(ply).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    /// The evaluator's score as the search has learnt to correct it, and less as the move limit nears.
    pub fn corrected(&mut self, raw: i32, ply: usize, node: &Node) -> i32 {
        let slots =
            self.history.corrections.slots(self.stack.likeness(ply), node.side, self.recent(ply));
        self.frames[ply].slots = slots;
        let estimate = raw + self.history.corrections.get(slots);
        let limit = i32::from(self.stack.profile().clock_limit).max(1);
        estimate - estimate * i32::from(node.halfmove_clock).min(limit) / (2 * limit)
    }

    /// The value of a position in which there is no move.
    pub fn stuck(&self, ply: usize, node: &Node) -> Option<i32> {
        self.stack.outcome(ply).map(|outcome| self.value_of(outcome, ply, node))
    }

    /// A turn in which the game ends counts as a whole one.
    fn value_of(&self, outcome: Outcome, ply: usize, node: &Node) -> i32 {
        value::of_outcome(outcome, node.side, self.frames[ply].turns + i32::from(node.is_mid_turn))
    }

    pub fn recent(&self, ply: usize) -> Recent {
        let played = |back| self.frames[ply.checked_sub(back)?].played;
        [1, 2].map(|back| played(back).map_or(0, |mv| mv.signature()))
    }

    /// Makes `mv` and the line after it the best line at `ply`.
    pub fn extend_line(&mut self, ply: usize, mv: &Candidate) {
        let (earlier, later) = self.frames.split_at_mut(ply + 1);
        let line = &mut earlier[ply].line;
        line.clear();
        line.push(self.stack.pack(ply, mv));
        line.extend(&later[0].line);
    }
}

impl Drop for Worker<'_> {
    fn drop(&mut self) {
        self.shared.release_bytes(self.bytes);
    }
}
