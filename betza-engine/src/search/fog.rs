//! The search in fog. Every move is scored in several guesses at the position, and the best mean wins.

use std::cmp::Reverse;
use std::sync::atomic::Ordering::Relaxed;

use betza_runtime::{AnyGame, AnyMove};

use super::Instant;
use super::guess::guesses;
use super::habits::wanted_moves;
use super::memory::Requirements;
use super::root::depth_limit;
use super::searcher::{Request, Searcher};
use super::skill::Handicap;
use crate::analysis::{Analysis, Score};
use crate::limits::{Limits, Options};

const GUESSES: usize = 8;
/// What a result that is forced in one guess counts for, less a little for each turn until then.
const FORCED: i32 = 2500;

/// The best move, as a line of one. `progress` is told of each depth.
pub(super) fn search(
    searcher: &mut Searcher,
    request: &Request<'_, AnyMove>,
    progress: &mut dyn FnMut(&Analysis<AnyMove>),
) -> Option<Analysis<AnyMove>> {
    let (started, limits, options) = (Instant::now(), request.limits, request.requirements.options);
    let moves = wanted_moves(request.game, limits);
    let (mut lines, fallback) = (Vec::new(), moves.first()?.clone());
    // The last search may have been the enemy's.
    searcher.forget();
    let guesses: Vec<AnyGame> =
        guesses(request.game, GUESSES).into_iter().map(AnyGame::new).collect();
    let mut poll = Poll { searcher, request, moves, fallback, started, nodes: 0 };
    let handicap = Handicap::of(options.skill);
    for depth in 1..=depth_limit(request.game.position(), limits, handicap) {
        let Some(found) = poll.ranked_lines(&guesses, depth) else { break };
        lines = found;
        lines.iter().take(options.lines.max(1)).for_each(&mut *progress);
        if lines[0].score == Score::Mate(1) && !limits.is_endless() {
            break;
        }
    }
    if lines.is_empty() {
        lines.push(Analysis::unsearched(poll.fallback, Score::Centipawns(0)));
    }
    let choose = |handicap: Handicap| {
        handicap.choose(lines.iter().take(handicap.choices()).map(|line| centipawns(line.score)))
    };
    let chosen = lines.swap_remove(handicap.map_or(0, choose));
    Some(Analysis { rank: 1, nodes: poll.nodes, time: started.elapsed(), ..chosen })
}

fn centipawns(score: Score) -> i32 {
    match score {
        Score::Centipawns(score) => {
            score.clamp(-FORCED / 2, FORCED / 2) + (score / 16).clamp(-FORCED / 8, FORCED / 8)
        }
        Score::Mate(turns) => turns.signum() * (FORCED - 100 * turns.abs().min(8)),
    }
}

/// Only a win at once is sure, since no guess may be right.
fn mean(scores: &[Score]) -> Option<Score> {
    let sum: i32 = scores.iter().copied().map(centipawns).sum();
    let mean = Score::Centipawns(sum.checked_div(scores.len() as i32)?);
    Some(if scores.iter().all(|&it| it == Score::Mate(1)) { Score::Mate(1) } else { mean })
}

struct Poll<'a> {
    searcher: &'a mut Searcher,
    request: &'a Request<'a, AnyMove>,
    moves: Vec<AnyMove>,
    /// The best move so far in the last guess, in case the limits allow no more.
    fallback: AnyMove,
    started: Instant,
    nodes: u64,
}

impl Poll<'_> {
    /// A line for each move, the best first. `None` if a limit comes first, but at depth 1 any guesses will do.
    fn ranked_lines(&mut self, guesses: &[AnyGame], depth: u32) -> Option<Vec<Analysis<AnyMove>>> {
        let mut scores = vec![Vec::new(); self.moves.len()];
        for guess in guesses {
            match self.limits(depth).and_then(|limits| self.scores(guess, &limits)) {
                Some(found) => scores.iter_mut().zip(found).for_each(|(all, one)| all.extend(one)),
                None if depth == 1 => break,
                None => return None,
            }
        }
        let line = |(mv, scores): (&AnyMove, &Vec<Score>)| {
            let (nodes, time) = (self.nodes, self.started.elapsed());
            let line = Analysis::unsearched(mv.clone(), mean(scores)?);
            Some(Analysis { depth, selective_depth: depth, nodes, time, ..line })
        };
        let mut lines: Vec<_> = self.moves.iter().zip(&scores).filter_map(line).collect();
        lines.sort_by_key(|line| Reverse(centipawns(line.score)));
        (1..).zip(&mut lines).for_each(|(rank, line)| line.rank = rank);
        Some(lines).filter(|lines| !lines.is_empty())
    }

    /// What is left of the limits, if anything is. The first guess is always begun.
    fn limits(&self, depth: u32) -> Option<Limits> {
        let limits = self.request.limits;
        let time = limits.usual_time().map(|time| time.saturating_sub(self.started.elapsed()));
        let nodes = limits.nodes.map(|nodes| nodes.saturating_sub(self.nodes));
        let is_stopped = limits.stop.as_ref().is_some_and(|stop| stop.load(Relaxed));
        let is_spent = is_stopped || nodes == Some(0) || time.is_some_and(|time| time.is_zero());
        let (stop, moves) = (limits.stop.clone(), self.moves.clone());
        (!is_spent || self.nodes == 0).then(|| Limits {
            time,
            nodes,
            stop,
            moves,
            ..Limits::depth(depth)
        })
    }

    /// Each move's score in `guess`, where it is legal there. `None` if the depth is not reached.
    fn scores(&mut self, guess: &AnyGame, limits: &Limits) -> Option<Vec<Option<Score>>> {
        let Request { ref requirements, first_move, convert, .. } = *self.request;
        let options =
            Options { lines: usize::MAX, skill: Options::MAX_SKILL, ..requirements.options };
        let requirements = Requirements { options, ..requirements.clone() };
        let (mut scores, mut last_rank) = (vec![None; self.moves.len()], 0);
        let mut note = |line: &Analysis<AnyMove>| {
            if Some(line.depth) == limits.depth {
                last_rank = last_rank.max(line.rank);
                let index = self.moves.iter().position(|mv| mv == line.best_move());
                index.into_iter().for_each(|index| scores[index] = Some(line.score));
            }
        };
        let request = Request { game: guess, limits, requirements, first_move, convert };
        if let Some(best) = self.searcher.search_openly(request, &mut note) {
            self.nodes += best.nodes;
            if self.moves.contains(best.best_move()) {
                self.fallback = best.best_move().clone();
            }
        }
        let legal = self.moves.iter().filter(|mv| guess.position().is_legal(mv)).count();
        (last_rank >= legal).then_some(scores)
    }
}
