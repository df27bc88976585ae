//! Wins within a turn of several moves. Such a series is mostly quiet moves that look pointless, which the
//! main search puts off, and it needs no evaluation and no replies.

use std::collections::HashSet;

use super::picker::Picker;
use super::worker::Worker;
use crate::board::Candidate;

/// The nodes that it may take of a search that has no limit of nodes or time.
const USUAL_NODES: u64 = 20_000_000;
/// The most positions that are remembered, which take about 2 MB.
const MOST_REMEMBERED: usize = 200_000;

/// The shortest win in at most `plies` moves that starts with one of the root's `moves`: the index of that
/// one, and the others packed. It gives up after half of the search's nodes or time.
pub(super) fn find_win(
    worker: &mut Worker<'_>,
    moves: &[Candidate],
    plies: i32,
) -> Option<(usize, Vec<u32>)> {
    let left = usize::from(Some(worker.shared.root().moves_left()).filter(|&left| left > 1)?);
    let mut series = Series { worker, seen: HashSet::new(), length: 0, has_given_up: false };
    for length in 1..=left.min(plies as usize) {
        series.seen.clear();
        series.length = length;
        for (index, mv) in moves.iter().enumerate() {
            if let Some(mut line) = series.wins_by(0, mv) {
                line.reverse();
                return Some((index, line));
            } else if series.has_given_up {
                return None;
            }
        }
    }
    None
}

struct Series<'w, 'a> {
    worker: &'w mut Worker<'a>,
    /// Most positions are reached by several orders of the same moves.
    seen: HashSet<u64>,
    length: usize,
    has_given_up: bool,
}

impl Series<'_, '_> {
    /// The moves that win after `mv`, the last one first.
    fn wins_by(&mut self, ply: usize, mv: &Candidate) -> Option<Vec<u32>> {
        let child = self.worker.stack.play(ply, mv);
        self.worker.count_node(ply + 1);
        let mover = if child.is_mid_turn { child.side } else { !child.side };
        if child.outcome.is_some() || !child.is_mid_turn || ply + 1 == self.length {
            let may_be_stuck = child.in_check || self.worker.shortcuts.runs_out_of_moves;
            let outcome = child
                .outcome
                .or_else(|| may_be_stuck.then(|| self.worker.stack.outcome(ply + 1))?);
            return (outcome?.winner == Some(mover)).then(Vec::new);
        }
        if self.seen.contains(&child.hash) || self.is_spent() {
            return None;
        } else if self.seen.len() < MOST_REMEMBERED {
            self.seen.insert(child.hash);
        }
        self.worker.frames[ply].played = Some(*mv);
        self.wins_from(ply + 1)
    }

    fn wins_from(&mut self, ply: usize) -> Option<Vec<u32>> {
        let (mut picker, mut found) = (Picker::new(self.worker, ply, 0), None);
        while found.is_none()
            && !self.has_given_up
            && let Some(mv) = picker.next(self.worker)
        {
            found = self.wins_by(ply, &mv);
            found.iter_mut().for_each(|line| line.push(self.worker.stack.pack(ply, &mv)));
        }
        picker.finish(self.worker);
        found
    }

    fn is_spent(&mut self) -> bool {
        let (shared, limits) = (self.worker.shared, self.worker.shared.limits);
        let time = limits.usual_time();
        let usual = if time.is_some() || limits.mate.is_some() { u64::MAX } else { USUAL_NODES };
        self.has_given_up = self.worker.must_stop()
            || self.worker.total_nodes() >= limits.nodes.map_or(usual, |nodes| nodes / 2)
            || time.is_some_and(|time| shared.started.elapsed() >= time / 2);
        self.has_given_up
    }
}
