//! Hands out a position's moves, the most promising first, and generates no more than are asked for.

use super::frame::Lists;
use super::worker::Worker;
use crate::board::Candidate;

/// The most moves that are looked through for the best. A longer list is sorted first, since picking from
/// all of it each time would be quadratic.
const SCANNED: usize = 1024;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    Remembered,
    BeforeTactical,
    Tactical,
    Quiet,
    Losing,
}

pub(super) struct Picker {
    stage: Stage,
    ply: usize,
    remembered: u32,
    /// Whether quiet moves are still wanted, and if not, whether those that may check are.
    pub wants_quiet: bool,
    pub wants_checks: bool,
    /// Whether tactical moves that lose material are wanted.
    pub wants_losing: bool,
    pub lists: Lists,
}

impl Picker {
    /// `remembered` is the packed move from the hash table.
    pub fn new(worker: &mut Worker<'_>, ply: usize, remembered: u32) -> Picker {
        let mut lists = worker.spare_lists.pop().unwrap_or_default();
        lists.pending.clear();
        lists.losing.clear();
        lists.tried.clear();
        let stage = Stage::Remembered;
        Picker {
            stage,
            ply,
            remembered,
            wants_quiet: true,
            wants_checks: true,
            wants_losing: true,
            lists,
        }
    }

    pub fn finish(self, worker: &mut Worker<'_>) {
        worker.spare_lists.push(self.lists);
    }

    /// Whether the last move came from the hash table.
    pub fn gave_remembered(&self) -> bool {
        self.stage == Stage::BeforeTactical
    }

    /// Whether the last move was a tactical one that loses material.
    pub fn gave_losing(&self) -> bool {
        self.stage == Stage::Losing
    }

    pub fn next(&mut self, worker: &mut Worker<'_>) -> Option<Candidate> {
        if self.stage == Stage::Remembered {
            self.stage = Stage::BeforeTactical;
            let mv = worker.stack.recall(self.ply, self.remembered);
            if mv.is_some_and(|mv| mv.is_tactical || self.wants_quiet) {
                return mv;
            }
        }
        if self.stage == Stage::BeforeTactical {
            self.stage = Stage::Tactical;
            self.list_tactical(worker);
        }
        if self.stage == Stage::Tactical {
            while let Some(mv) = take_best(&mut self.lists.pending) {
                if !worker.shortcuts.prunes || worker.stack.wins_exchange(self.ply, &mv, -30) {
                    return Some(mv);
                }
                self.lists.losing.push(mv);
            }
            self.stage = Stage::Quiet;
            if self.wants_quiet || self.wants_checks {
                self.list_quiet(worker);
            }
        }
        if self.stage == Stage::Quiet {
            if !self.wants_quiet {
                self.lists.pending.retain(|mv| self.wants_checks && mv.may_check);
            }
            if let Some(mv) = take_best(&mut self.lists.pending) {
                return Some(mv);
            }
            self.stage = Stage::Losing;
        }
        take_best(&mut self.lists.losing).filter(|_| self.wants_losing)
    }

    fn list_tactical(&mut self, worker: &mut Worker<'_>) {
        worker.generate(self.ply, true, &mut self.lists.pending);
        let profile = worker.stack.profile();
        for mv in &mut self.lists.pending {
            let risk = profile.pieces[usize::from(mv.piece)].value;
            mv.order = 16 * mv.gain - risk + worker.history.merit(mv, [0; 2]) / 4;
        }
        sort_if_long(&mut self.lists.pending);
    }

    fn list_quiet(&mut self, worker: &mut Worker<'_>) {
        worker.generate(self.ply, false, &mut self.lists.pending);
        if !self.wants_quiet {
            self.lists.pending.retain(|mv| mv.may_check);
        }
        let (recent, killers) = (worker.recent(self.ply), worker.frames[self.ply].killers);
        let reply = *worker.history.reply_to(recent[0]);
        let check_cost = -60 - worker.shortcuts.check_worth;
        let (profile, mut last) = (worker.stack.profile(), None);
        for mv in &mut self.lists.pending {
            mv.order = worker.history.merit(mv, recent) + 26 * (mv.improvement(profile) + mv.gain);
            // A piece's moves come together, so it is seldom asked about twice.
            let known = last.filter(|&(from, _)| from == mv.from);
            last = known
                .or_else(|| Some((mv.from, self.wants_quiet && is_hanging(worker, self.ply, mv))));
            if last.is_some_and(|it| it.1) && worker.stack.wins_exchange(self.ply, mv, -30) {
                mv.order += 12_000 + 32 * profile.pieces[usize::from(mv.piece)].value;
            }
            if mv.may_check && worker.stack.wins_exchange(self.ply, mv, check_cost) {
                mv.order += 9_000;
            }
            mv.order += match mv.signature() {
                signature if signature == killers[0] => 60_000,
                signature if signature == killers[1] => 50_000,
                signature if signature == reply => 8_000,
                _ => 0,
            };
        }
        spread_walls(&mut self.lists.pending);
        sort_if_long(&mut self.lists.pending);
    }
}

/// Whether the piece of `mv` is lost where it stands. Its escapes come early, or late moves' pruning would drop
/// them all.
fn is_hanging(worker: &Worker<'_>, ply: usize, mv: &Candidate) -> bool {
    let stays = Candidate { to: mv.from, gain: 0, promotion_gain: 0, ..*mv };
    let is_asked =
        worker.shortcuts.prunes && mv.from != mv.to && worker.frames[ply].estimate.is_some();
    is_asked && !worker.stack.wins_exchange(ply, &stays, -120)
}

/// Puts back the moves that only repeat another with a different wall, each further than the last. The
/// first few that are searched would else all be the same move.
fn spread_walls(moves: &mut [Candidate]) {
    if moves.last().is_none_or(|mv| mv.wall.is_none()) {
        return;
    }
    for twins in moves.chunk_by_mut(Candidate::is_twin_of) {
        twins.sort_unstable_by_key(|mv| -mv.order);
        twins.iter_mut().zip(0..).for_each(|(mv, place)| mv.order -= 1_500 * place);
    }
}

fn sort_if_long(moves: &mut [Candidate]) {
    if moves.len() > SCANNED {
        moves.sort_unstable_by_key(|mv| mv.order);
    }
}

fn take_best(moves: &mut Vec<Candidate>) -> Option<Candidate> {
    let first = moves.len().saturating_sub(SCANNED);
    let mut best = (first, moves.get(first)?.order);
    for (index, mv) in moves.iter().enumerate().skip(first + 1) {
        if mv.order > best.1 {
            best = (index, mv.order);
        }
    }
    Some(moves.swap_remove(best.0))
}
