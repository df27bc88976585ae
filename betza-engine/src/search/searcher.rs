//! Runs each search on a thread that suits its limits.
//!
//! One node can take seconds, in listing its moves or in a user's evaluator. So a search that has a time limit or a stop flag runs on a thread of its own, and the
//! caller's thread returns the best line so far if that one is late.

use std::sync::mpsc;
use std::thread::{self, JoinHandle};
use std::{mem, panic};

use betza_runtime::{AnyGame, AnyMove, AnyPosition};

use super::job::{Job, STACK_BYTES};
use super::memory::{Memory, Requirements};
use super::root::Finding;
use super::watch::Watch;
use super::{fog, habits};
use crate::analysis::{Analysis, Score};
use crate::evaluation::Profile;
use crate::limits::Limits;

/// What a search is asked, with its lines wanted in moves of type `M`.
pub(crate) struct Request<'a, M> {
    pub game: &'a AnyGame,
    pub limits: &'a Limits,
    pub requirements: Requirements,
    /// Any legal move of a position, as quickly as can be.
    pub first_move: fn(&AnyPosition) -> Option<AnyMove>,
    /// Converts a legal move. That may list moves, so it is left to the thread that may be late.
    pub convert: fn(&AnyPosition, &AnyMove) -> M,
}

/// Runs searches, and keeps their memory from one to the next.
#[derive(Default)]
pub(crate) struct Searcher {
    memory: Option<Memory>,
    /// A search that has been told to end, and hands the memory back when its slow node is done.
    straggler: Option<JoinHandle<Memory>>,
    /// Whether the straggler's memory is to be forgotten.
    is_stale: bool,
}

impl Searcher {
    /// Derives the evaluation and allocates the tables, unless a straggler has them.
    pub fn prepare(&mut self, requirements: &Requirements) {
        if self.is_idle() {
            self.profile(requirements);
        }
    }

    /// What has been derived from the rules.
    pub fn profile(&mut self, requirements: &Requirements) -> &Profile {
        let memory = requirements.meet(self.take_memory());
        self.memory.insert(memory).stack.profile()
    }

    /// Forgets earlier searches, and keeps their memory.
    pub fn forget(&mut self) {
        self.is_stale = true;
        if self.is_idle() {
            self.memory = self.take_memory();
        }
    }

    /// The best line, or `None` if there is no legal move.
    pub fn search<M: Send + 'static>(
        &mut self,
        request: Request<'_, M>,
        progress: &mut dyn FnMut(&Analysis<M>),
    ) -> Option<Analysis<M>> {
        let Request { game, first_move, convert, .. } = request;
        let limits = &habits::with_sound_moves(game, request.limits)?;
        if !game.position().description().has_fog() {
            return self.search_openly(Request { limits, ..request }, progress);
        }
        let converted = |line: &Analysis<AnyMove>| line.converted(game.position(), convert);
        let (requirements, convert) =
            (request.requirements, |_: &AnyPosition, mv: &AnyMove| mv.clone());
        let request = Request { game, limits, requirements, first_move, convert };
        fog::search(self, &request, &mut |line| progress(&converted(line))).as_ref().map(converted)
    }

    /// A search that sees the whole position.
    pub(super) fn search_openly<M: Send + 'static>(
        &mut self,
        request: Request<'_, M>,
        progress: &mut dyn FnMut(&Analysis<M>),
    ) -> Option<Analysis<M>> {
        let Request { game, limits, requirements, first_move, convert } = request;
        let job = Job::new(game, limits, requirements);
        // WebAssembly has no threads, so a slow node makes the search late there.
        if cfg!(target_family = "wasm") || limits.stop.is_none() && limits.deadline().is_none() {
            return self.search_here(job, convert, progress);
        }
        let mut watch = Watch::new(&job);
        if watch.wait_until(|| self.is_idle()) {
            self.search_elsewhere(job, convert, &mut watch, progress);
        }
        watch.conclude(progress, || {
            let position = game.position();
            let wanted = limits.moves.iter().find(|mv| position.is_legal(mv)).cloned();
            let mv = wanted.or_else(|| first_move(position))?;
            Some(Analysis::unsearched(convert(position, &mv), Score::Centipawns(0)))
        })
    }

    fn search_here<M>(
        &mut self,
        job: Job,
        convert: fn(&AnyPosition, &AnyMove) -> M,
        progress: &mut dyn FnMut(&Analysis<M>),
    ) -> Option<Analysis<M>> {
        let mut best = None;
        let memory = job.run(self.take_memory(), &mut |finding| match finding {
            Finding::Provisional(_) => {}
            Finding::Line(line) => progress(&line.converted(job.position(), convert)),
            Finding::Final(line) => best = line,
        });
        self.memory = Some(memory);
        best.map(|line| line.converted(job.position(), convert))
    }

    fn search_elsewhere<M: Send + 'static>(
        &mut self,
        job: Job,
        convert: fn(&AnyPosition, &AnyMove) -> M,
        watch: &mut Watch<M>,
        progress: &mut dyn FnMut(&Analysis<M>),
    ) {
        // Without a buffer, the search never runs far ahead of a `progress` that means to stop it.
        let (sender, findings) = mpsc::sync_channel(0);
        let memory = self.take_memory();
        let search = move || {
            job.run(memory, &mut |finding| {
                // Nobody listens to a search that is late.
                let _ = sender.send(finding.map(|line| line.converted(job.position(), convert)));
            })
        };
        let thread = thread::Builder::new().stack_size(STACK_BYTES).spawn(search);
        self.straggler = Some(thread.expect("the system should start a thread for the search"));
        if watch.follow(&findings, progress) {
            self.memory = self.take_memory();
        }
    }

    fn is_idle(&self) -> bool {
        self.straggler.as_ref().is_none_or(JoinHandle::is_finished)
    }

    /// Waits for any straggler, and passes on a panic of its evaluator.
    fn take_memory(&mut self) -> Option<Memory> {
        if let Some(straggler) = self.straggler.take() {
            let memory = straggler.join().unwrap_or_else(|cause| panic::resume_unwind(cause));
            self.memory = Some(memory);
        }
        if mem::take(&mut self.is_stale) {
            self.memory.iter_mut().for_each(Memory::forget);
        }
        self.memory.take()
    }
}
