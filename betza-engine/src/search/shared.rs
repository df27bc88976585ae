//! What the threads of one search share: the table, the game and the limits.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};
use std::time::Duration;

use betza_runtime::AnyPosition;

use super::Instant;
use super::table::Table;
use crate::limits::Limits;

/// The nodes between two looks at the clock and at the nodes of all threads.
pub(super) const POLL_INTERVAL: u64 = 64;
/// The nodes that are searched even if the time is up, for as long as the caller waits, so that a busy
/// machine does not make the search play blindly. They mostly take a millisecond or two.
const LEAST_NODES: u64 = 1536;
/// The memory for the positions and moves of all threads. A helper that would take more retires.
const LINES_BYTES: usize = 10 << 20;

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

    pub fn root(&self) -> &'a AnyPosition {
        &self.positions[self.positions.len() - 1]
    }

    /// The nodes that have been counted.
    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// Counts [`POLL_INTERVAL`] nodes. Returns whether the nodes or the time have run out.
    pub fn count_nodes(&self) -> bool {
        let nodes = self.nodes.fetch_add(POLL_INTERVAL, Relaxed) + POLL_INTERVAL;
        self.limits.nodes.is_some_and(|most| nodes >= most)
            || nodes >= LEAST_NODES
                && self.deadline.is_some_and(|deadline| self.started.elapsed() >= deadline)
    }

    /// Whether the caller or the main thread has ended the search.
    pub fn is_flagged(&self) -> bool {
        self.is_over.load(Relaxed)
            || self.limits.stop.as_ref().is_some_and(|stop| stop.load(Relaxed))
    }

    /// Counts memory that a thread has taken. Returns whether it fits in [`LINES_BYTES`].
    pub fn take_bytes(&self, bytes: usize) -> bool {
        self.bytes.fetch_add(bytes, Relaxed) + bytes <= LINES_BYTES
    }

    pub fn release_bytes(&self, bytes: usize) {
        self.bytes.fetch_sub(bytes, Relaxed);
    }

    /// The most helpers, once the main thread has listed the root's moves. Each needs room for some such
    /// lists, and may pass a node limit by a step.
    pub fn most_helpers(&self) -> usize {
        let by_nodes = self.limits.nodes.unwrap_or(u64::MAX) / (16 * POLL_INTERVAL);
        let by_memory = LINES_BYTES / (4 * self.bytes.load(Relaxed)).max(1);
        by_nodes.min(by_memory as u64) as usize
    }
}
