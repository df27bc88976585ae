//! Iterative deepening at the root.

use std::ops::Range;
use std::time::Duration;

use betza_runtime::{AnyMove, AnyPosition, Side};

use super::picker::Picker;
use super::query::{Attempt, Query};
use super::series;
use super::skill::Handicap;
use super::value::{self, INFINITE, WIN};
use super::worker::Worker;
use crate::analysis::{Analysis, Score};
use crate::board::{Candidate, MAX_PLY};
use crate::limits::{Limits, Options};

/// The half width of the first window around the last iteration's value.
const ASPIRATION: i32 = 14;

/// What the main thread tells of its search.
pub(super) enum Finding<M> {
    /// The move to play if nothing more is heard.
    Provisional(Analysis<M>),
    /// A line to show.
    Line(Analysis<M>),
    /// The result; `None` if there is no legal move.
    Final(Option<Analysis<M>>),
}

impl<M> Finding<M> {
    pub fn map<N>(self, convert: impl FnOnce(Analysis<M>) -> Analysis<N>) -> Finding<N> {
        match self {
            Finding::Provisional(line) => Finding::Provisional(convert(line)),
            Finding::Line(line) => Finding::Line(convert(line)),
            Finding::Final(line) => Finding::Final(line.map(convert)),
        }
    }
}

type Listener<'a> = dyn FnMut(Finding<AnyMove>) + 'a;

struct RootMove {
    mv: Candidate,
    /// The value, depth and further moves of the last search in which the move came out best.
    value: i32,
    depth: i32,
    line: Vec<u32>,
    nodes: u64,
}

pub(super) struct Root<'a> {
    worker: Worker<'a>,
    /// The best first.
    moves: Vec<RootMove>,
}

impl<'a> Root<'a> {
    /// `None` if there is no legal move.
    pub fn new(mut worker: Worker<'a>) -> Option<Root<'a>> {
        let node = worker.stack.set_root(worker.shared.root());
        let is_drawn = node.outcome.is_some_and(|outcome| outcome.winner.is_none());
        let estimate = if is_drawn { 0 } else { worker.evaluate(0) };
        worker.frames[0].estimate = (!node.in_check).then_some(estimate);
        let remembered = worker.probe(0, &node).map_or(0, |entry| entry.best);
        let mut picker = Picker::new(&mut worker, 0, remembered);
        let unsearched =
            |mv| RootMove { mv, value: estimate, depth: 0, line: Vec::new(), nodes: 0 };
        let mut moves: Vec<RootMove> =
            std::iter::from_fn(|| picker.next(&mut worker)).map(unsearched).collect();
        let is_wanted = |root: &RootMove| {
            worker.shared.limits.moves.contains(&worker.stack.any_move(0, &root.mv))
        };
        if moves.iter().any(is_wanted) {
            moves.retain(is_wanted);
        }
        (!moves.is_empty()).then_some(Root { worker, moves })
    }

    /// Searches only to fill the hash table for the main thread. Helpers of odd `number` run a ply ahead.
    pub fn assist(mut worker: Worker<'a>, number: usize) {
        worker.is_helper = true;
        let Some(mut root) = Root::new(worker) else { return };
        for depth in 1 + number as i32 % 2..MAX_PLY as i32 {
            root.aspire(depth, 0..root.moves.len(), &mut |_| {});
            if root.worker.is_stopped {
                break;
            }
        }
    }

    /// Deepens until a limit is reached.
    pub fn deepen(&mut self, options: Options, tell: &mut Listener<'_>) {
        tell(Finding::Provisional(self.summary(0)));
        let limits = self.worker.shared.limits;
        let handicap = Handicap::of(options.skill);
        let deepest = depth_limit(self.worker.shared.root(), limits, handicap) as i32;
        let shown = options.lines.clamp(1, self.moves.len());
        let lines = handicap.map_or(0, Handicap::choices).clamp(shown, self.moves.len());
        if lines == 1 && self.wins_this_turn(deepest) {
            let best = self.analysis(0);
            tell(Finding::Line(best.clone()));
            return tell(Finding::Final(Some(best)));
        }
        for depth in 1..=deepest {
            let before = self.moves[0].value;
            for rank in 0..lines {
                // Where every move gets a line, none has to be compared with the others.
                let end = if lines == self.moves.len() { rank + 1 } else { self.moves.len() };
                self.aspire(depth, rank..end, tell);
            }
            if self.worker.is_stopped {
                break;
            }
            self.moves[..lines].sort_by_key(|root| -root.value);
            (0..shown).for_each(|rank| tell(Finding::Line(self.analysis(rank))));
            if self.is_done(depth, before) {
                break;
            }
        }
        let values = self.moves[..lines].iter().take_while(|it| it.depth > 0).map(|it| it.value);
        let chosen = handicap.map_or(0, |handicap| handicap.choose(values));
        let best = Analysis { rank: 1, ..self.analysis(chosen) };
        if self.worker.is_stopped || chosen > 0 {
            tell(Finding::Line(best.clone()));
        }
        tell(Finding::Final(Some(best)));
    }

    /// Looks for a win in at most `plies` moves of a turn of several, and puts it first.
    fn wins_this_turn(&mut self, plies: i32) -> bool {
        let moves: Vec<Candidate> = self.moves.iter().map(|root| root.mv).collect();
        let Some((index, line)) = series::find_win(&mut self.worker, &moves, plies) else {
            return false;
        };
        self.moves.swap(0, index);
        let best = &mut self.moves[0];
        (best.value, best.depth, best.line) = (WIN - 1, line.len() as i32 + 1, line);
        true
    }

    /// Whether another iteration would be wasted. `before` is the value that the last one started from.
    fn is_done(&self, depth: i32, before: i32) -> bool {
        let (shared, best) = (self.worker.shared, &self.moves[0]);
        let limits = shared.limits;
        if let (Some(most), Score::Mate(moves @ 1..)) = (limits.mate, value::to_score(best.value))
            && moves as u32 <= most
        {
            return true;
        }
        let is_proven = value::is_decided(best.value) && depth > 2 * (WIN - best.value.abs()) + 2;
        if is_proven && limits.depth.is_none() && !limits.is_endless() {
            return true;
        }
        let Some(clock) = limits.clock else { return false };
        // Think longer when other moves took effort to refute, and when the value is falling.
        let doubt = 1.0 - best.nodes as f64 / self.worker.nodes.max(1) as f64;
        let worry = f64::from((before - best.value).clamp(0, 60)) / 120.0;
        let enough: Duration = clock.budget().0.mul_f64(0.6 + 1.3 * doubt + worry);
        self.moves.len() == 1 || shared.started.elapsed() >= enough + clock.byoyomi
    }

    /// Finds the best of the moves of `ranks`, in a window that widens until it holds the value.
    fn aspire(&mut self, depth: i32, ranks: Range<usize>, tell: &mut Listener<'_>) {
        self.worker.iteration = depth;
        let expected = self.moves[ranks.start].value;
        let is_steady = depth >= 4 && !value::is_decided(expected);
        let mut width =
            if is_steady { self.worker.shortcuts.margin(ASPIRATION) } else { 2 * INFINITE };
        let (mut alpha, mut beta) = (expected - width, expected + width);
        while !self.worker.is_stopped {
            (alpha, beta) = (alpha.max(-INFINITE), beta.min(INFINITE));
            let query = Query { ply: 0, depth, alpha, beta, expects_cut: false };
            let value = self.search(ranks.clone(), query, tell);
            width = (2 * width).min(2 * INFINITE);
            if value <= alpha {
                alpha = value - width;
            } else if value >= beta {
                beta = value + width;
            } else {
                break;
            }
        }
    }

    /// Searches the moves of `ranks`, and brings each that is best so far to the first of them.
    fn search(&mut self, ranks: Range<usize>, mut query: Query, tell: &mut Listener<'_>) -> i32 {
        let (rank, mut best_value) = (ranks.start, -INFINITE);
        for index in ranks {
            let (worker, root) = (&mut self.worker, &mut self.moves[index]);
            let count = (index - rank) as i32 + 1;
            let attempt = Attempt {
                mv: root.mv,
                count,
                is_principal: true,
                may_prune: false,
                follows_tactics: false,
            };
            let (child, nodes) = (worker.play(0, &root.mv), worker.nodes);
            let is_late = count > 3 && !root.mv.is_tactical && !child.in_check;
            let reduction = i32::from(is_late) * (1 + i32::from(count > 10 && query.depth > 5));
            let value = worker.descend(&child, &query, &attempt, query.depth - 1, reduction);
            root.nodes += worker.nodes - nodes;
            if worker.is_stopped {
                break;
            }
            best_value = best_value.max(value);
            if value > query.alpha {
                (root.value, root.depth, query.alpha) = (value, query.depth, value);
                root.line.clone_from(&worker.frames[1].line);
                self.moves[rank..=index].rotate_right(1);
                if rank == 0 && (index > 0 || query.depth == 1) {
                    tell(Finding::Provisional(self.summary(0)));
                }
            }
            if value >= query.beta {
                break;
            }
        }
        best_value
    }

    fn analysis(&mut self, rank: usize) -> Analysis<AnyMove> {
        let (worker, root) = (&mut self.worker, &self.moves[rank]);
        let mut line = vec![worker.stack.any_move(0, &root.mv)];
        worker.stack.play(0, &root.mv);
        for (ply, &packed) in (1..).zip(&root.line) {
            let Some(mv) = worker.stack.recall(ply, packed) else { break };
            line.push(worker.stack.any_move(ply, &mv));
            worker.stack.play(ply, &mv);
        }
        Analysis { line, ..self.summary(rank) }
    }

    /// The analysis with only the first move of its line.
    fn summary(&self, rank: usize) -> Analysis<AnyMove> {
        let (worker, root) = (&self.worker, &self.moves[rank]);
        Analysis {
            line: vec![worker.stack.any_move(0, &root.mv)],
            score: value::to_score(root.value),
            rank: rank + 1,
            depth: root.depth as u32,
            selective_depth: worker.deepest as u32,
            nodes: worker.total_nodes(),
            time: worker.shared.started.elapsed(),
        }
    }
}

/// The depth of the last iteration.
pub(super) fn depth_limit(root: &AnyPosition, limits: &Limits, handicap: Option<Handicap>) -> u32 {
    let mate_depth = limits.mate.map(|turns| plies_to_win(root, turns));
    let depths = [limits.depth, mate_depth, handicap.map(Handicap::depth)];
    depths.into_iter().flatten().fold(MAX_PLY as u32 - 20, u32::min).max(1)
}

/// The depth at which the side to move sees all that it can do in this many `turns`.
fn plies_to_win(root: &AnyPosition, turns: u32) -> u32 {
    let first = root.side_to_move();
    let length = |later: u32| {
        let turn = later + u32::from(first == Side::Black);
        let number = root.fullmove_number().saturating_add(turn / 2);
        u32::from(root.description().turn_length(Side::BOTH[turn as usize % 2], number))
    };
    let later: u32 = (1..2 * turns.clamp(1, MAX_PLY as u32) - 1).map(length).sum();
    u32::from(root.moves_left()) + later + 1
}
