//! One thread of a search: its state, its limits, and the endings that need a history.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};
use std::time::{Duration, Instant};

use betza_runtime::{AnyPosition, Side};

use super::history::{History, Recent};
use super::picker::Lists;
use super::table::Table;
use super::value::{self, MAX_ESTIMATE, WINNING_REPETITION};
use crate::Limits;
use crate::board::{Board, Candidate, MAX_PLY, Node};
use crate::evaluation::{Material, Profile};

/// The nodes between two looks at the clock and at the nodes of all threads.
const POLL_INTERVAL: u64 = 64;
/// The nodes that are searched even if the time is up, for as long as the caller waits, so that a busy
/// machine does not make the search play blindly. They mostly take a millisecond or two.
const LEAST_NODES: u64 = 1536;
/// The memory for the positions and moves of all threads. A helper that would take more retires.
const LINES_BYTES: usize = 12 << 20;

/// What the threads of one search share.
pub(super) struct Shared<'a> {
    pub table: &'a Table,
    /// The last positions of the game. The root is the last of all.
    pub positions: &'a [AnyPosition],
    pub limits: &'a Limits,
    pub started: Instant,
    deadline: Option<Duration>,
    is_over: &'a AtomicBool,
    nodes: AtomicU64,
    /// What the threads have taken of [`LINES_BYTES`].
    bytes: AtomicUsize,
}

impl<'a> Shared<'a> {
    pub fn new(
        table: &'a Table,
        positions: &'a [AnyPosition],
        limits: &'a Limits,
        started: Instant,
        is_over: &'a AtomicBool,
    ) -> Shared<'a> {
        let (deadline, nodes, bytes) = (limits.deadline(), 0.into(), 0.into());
        Shared { table, positions, limits, started, deadline, is_over, nodes, bytes }
    }

    /// The most helpers, once the main thread has listed the root's moves. Each needs room for some such
    /// lists, and may pass a node limit by a step.
    pub fn most_helpers(&self) -> usize {
        let by_nodes = self.limits.nodes.unwrap_or(u64::MAX) / (16 * POLL_INTERVAL);
        let by_memory = LINES_BYTES / (4 * self.bytes.load(Relaxed)).max(1);
        by_nodes.min(by_memory as u64) as usize
    }
}

/// Which shortcuts the rules make sound.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// Whether a lead in material can be trusted to last, and having the move to be no burden.
    pub prunes: bool,
    /// Whether every move gets its full depth, and no estimate from the table is trusted.
    pub is_exhaustive: bool,
    pub must_capture: bool,
    /// Whether captures settle down, so that they are worth following past the horizon.
    pub follows_captures: bool,
    pub has_drops: bool,
    pub has_sudden_endings: bool,
    /// Whether running out of moves is a usual way for a game to end.
    pub runs_out_of_moves: bool,
    /// Sixteenths by which margins are scaled.
    pub swing: i32,
}

impl Style {
    fn new(profile: &Profile, is_exhaustive: bool) -> Style {
        let description = profile.description;
        let mate_loses = description.checkmate_winner(Side::White) != Some(Side::White);
        let has_royals = profile.armies.iter().flatten().any(|&piece| description.is_royal(piece));
        Style {
            prunes: profile.material == Material::Wanted
                && !description.must_capture()
                && mate_loses
                && !is_exhaustive,
            is_exhaustive,
            must_capture: description.must_capture(),
            follows_captures: profile.material != Material::Irrelevant,
            has_drops: description.has_drops(),
            has_sudden_endings: profile.has_sudden_endings,
            runs_out_of_moves: !has_royals && description.stalemate_winner(Side::White).is_some(),
            swing: if description.captures_to_hand() || profile.has_blasts { 28 } else { 16 },
        }
    }

    pub fn margin(self, centipawns: i32) -> i32 {
        centipawns * self.swing / 16
    }
}

/// What is kept for each ply of the present line.
#[derive(Clone, Default)]
pub(super) struct Frame {
    /// The move that is being searched from here; `None` for a null move.
    pub played: Option<Candidate>,
    /// `None` in check.
    pub estimate: Option<i32>,
    /// The signatures of two quiet moves that have refuted others at this ply.
    pub killers: [u32; 2],
    /// The best line from here, packed.
    pub line: Vec<u32>,
}

/// What a repetition is judged by.
#[derive(Clone, Copy, Default)]
struct Footprint {
    hash: u64,
    in_check: bool,
    /// The plies since a null move or the start of the game.
    ancestors: usize,
}

pub(super) struct Worker<'a> {
    pub shared: &'a Shared<'a>,
    pub board: Box<dyn Board>,
    pub history: &'a mut History,
    pub style: Style,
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
    /// The positions of the game and then of the present line. The root is at `root`.
    trail: Vec<Footprint>,
    root: usize,
}

impl<'a> Worker<'a> {
    pub fn new(
        shared: &'a Shared<'a>,
        board: Box<dyn Board>,
        history: &'a mut History,
    ) -> Worker<'a> {
        let footprint = |(ancestors, position): (usize, &AnyPosition)| Footprint {
            hash: position.zobrist(),
            in_check: position.is_check(),
            ancestors,
        };
        let remembered = shared.positions;
        let mut trail: Vec<Footprint> = remembered.iter().enumerate().map(footprint).collect();
        trail.resize(remembered.len() + MAX_PLY, Footprint::default());
        Worker {
            shared,
            style: Style::new(board.profile(), shared.limits.mate.is_some()),
            board,
            history,
            frames: vec![Frame::default(); MAX_PLY + 3],
            spare_lists: Vec::new(),
            iteration: 0,
            deepest: 0,
            nodes: 0,
            is_helper: false,
            is_stopped: false,
            bytes: 0,
            trail,
            root: remembered.len() - 1,
        }
    }

    /// The nodes of all threads.
    pub fn total_nodes(&self) -> u64 {
        self.shared.nodes.load(Relaxed) + self.nodes % POLL_INTERVAL
    }

    /// Counts `node`, and returns its value if the search or the game ends there.
    pub fn visit(&mut self, ply: usize, node: &Node) -> Option<i32> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(POLL_INTERVAL) {
            self.poll();
        }
        self.deepest = self.deepest.max(ply);
        self.frames[ply].line.clear();
        if let Some(outcome) = node.outcome {
            return Some(value::of_outcome(outcome, node.side, ply));
        }
        let here = self.root + ply;
        let follows_move = self.frames[ply - 1].played.is_some();
        let ancestors = if follows_move { self.trail[here - 1].ancestors + 1 } else { 0 };
        self.trail[here] = Footprint { hash: node.hash, in_check: node.in_check, ancestors };
        if self.must_stop() {
            Some(0)
        } else if ply + 1 >= MAX_PLY {
            Some(self.evaluate(ply))
        } else {
            self.repetition(ply, node)
        }
    }

    fn poll(&mut self) {
        let Shared { limits, nodes, started, deadline, .. } = self.shared;
        let nodes = nodes.fetch_add(POLL_INTERVAL, Relaxed) + POLL_INTERVAL;
        self.is_stopped |= limits.nodes.is_some_and(|most| nodes >= most)
            || nodes >= LEAST_NODES
                && deadline.is_some_and(|deadline| started.elapsed() >= deadline);
    }

    /// Looks at the flags. That is cheap enough for every move, of which one may be slow.
    pub fn must_stop(&mut self) -> bool {
        let Shared { limits, is_over, .. } = self.shared;
        self.is_stopped |=
            is_over.load(Relaxed) || limits.stop.as_ref().is_some_and(|stop| stop.load(Relaxed));
        self.is_stopped
    }

    /// Appends the tactical moves at `ply` or the others, and counts the memory that they take.
    pub fn generate(&mut self, ply: usize, tactical: bool, out: &mut Vec<Candidate>) {
        self.board.generate(ply, tactical, out);
        let growth = self.board.bytes() - self.bytes;
        if growth > 0 {
            self.bytes += growth;
            let total = self.shared.bytes.fetch_add(growth, Relaxed) + growth;
            self.is_stopped |= self.is_helper && total > LINES_BYTES;
        }
    }

    /// A position that has come up since the root can be brought about again, so it counts as repeated
    /// at once. One from before the root counts when the rules say so.
    fn repetition(&self, ply: usize, node: &Node) -> Option<i32> {
        let here = self.root + ply;
        // Drops undo captures, and some pieces that reset the clock can step back and forth.
        let window =
            usize::from(node.halfmove_clock).max(if self.style.has_drops { 48 } else { 8 });
        let earliest = here - window.min(self.trail[here].ancestors);
        let mut earlier = (earliest..here)
            .rev()
            .skip(1)
            .step_by(2)
            .filter(|&at| self.trail[at].hash == node.hash);
        let latest = earlier.next()?;
        let limit = self.board.profile().description.repetition_limit().map(usize::from);
        let (count, first) = earlier.fold((2, latest), |(count, _), at| (count + 1, at));
        let is_final = limit.is_some_and(|limit| count >= limit);
        if !is_final && latest < self.root && count < 3 {
            return None;
        }
        let checked =
            |from: usize| self.trail[from..=here].iter().step_by(2).all(|step| step.in_check);
        let mut always_checked = [false; 2];
        always_checked[node.side.index()] = checked(first + 1);
        always_checked[(!node.side).index()] = checked(first + 2);
        Some(match self.board.repetition(ply, always_checked) {
            Some(outcome) if is_final => value::of_outcome(outcome, node.side, ply),
            Some(outcome) => value::sign(outcome, node.side) * WINNING_REPETITION,
            None => 0,
        })
    }

    pub fn evaluate(&self, ply: usize) -> i32 {
        self.board.evaluate(ply).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    /// `estimate`, less as the move limit nears.
    pub fn faded(&self, estimate: i32, node: &Node) -> i32 {
        let limit = i32::from(self.board.profile().clock_limit).max(1);
        estimate - estimate * i32::from(node.halfmove_clock).min(limit) / (2 * limit)
    }

    /// The value of a position in which there is no move.
    pub fn stuck(&self, ply: usize, node: &Node) -> Option<i32> {
        self.board.outcome(ply).map(|outcome| value::of_outcome(outcome, node.side, ply))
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
        line.push(self.board.pack(ply, mv));
        line.extend(&later[0].line);
    }
}

impl Drop for Worker<'_> {
    fn drop(&mut self) {
        self.shared.bytes.fetch_sub(self.bytes, Relaxed);
    }
}
