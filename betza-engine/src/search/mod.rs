//! The search. It knows variants only as a [`Board`].

mod history;
mod picker;
mod pruning;
mod quiescence;
mod root;
mod table;
mod tree;
mod value;
mod worker;

use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::Instant;

use betza_runtime::{AnyGame, AnyMove};

use crate::board::Board;
use crate::evaluation::Profile;
use crate::{Analysis, Limits, Options};
use history::History;
use root::Root;
use table::Table;
use worker::{Shared, Worker};

/// A search thread's stack. Only what it touches takes memory.
pub(crate) const STACK_BYTES: usize = 16 << 20;

/// What lasts from one search to the next.
pub(crate) struct Searcher {
    options: Options,
    table: Table,
    /// One for each thread, and never none.
    seats: Vec<(Box<dyn Board>, History)>,
}

impl Searcher {
    pub fn new(board: Box<dyn Board>) -> Searcher {
        let options = Options { hash_megabytes: 0, ..Options::default() };
        Searcher { options, table: Table::new(0), seats: vec![(board, History::new())] }
    }

    pub fn configure(&mut self, options: Options) {
        if options.hash_megabytes != self.options.hash_megabytes {
            // The old table goes first, so that the two never take memory together.
            self.table = Table::new(0);
            self.table = Table::new(options.hash_megabytes);
        }
        let threads = options.threads.clamp(1, Options::MAX_THREADS);
        self.seats.truncate(threads);
        while self.seats.len() < threads {
            self.seats.push((self.seats[0].0.fork(), History::new()));
        }
        self.options = options;
    }

    pub fn profile(&self) -> &Profile {
        self.seats[0].0.profile()
    }

    /// Forgets earlier searches, and keeps their memory.
    pub fn forget(&mut self) {
        self.table.clear();
        self.seats.iter_mut().for_each(|(_, history)| *history = History::new());
    }

    /// Lazy SMP: all threads search the same tree, and help each other through the table alone.
    pub fn search(
        &mut self,
        game: &AnyGame,
        limits: &Limits,
        progress: &mut dyn FnMut(&Analysis<AnyMove>),
    ) -> Option<Analysis<AnyMove>> {
        self.table.begin_search();
        let deadline =
            limits.clock.map(|clock| clock.budget().1).into_iter().chain(limits.time).min();
        let (table, started, nodes, is_over) =
            (&self.table, Instant::now(), 0.into(), false.into());
        let shared = &Shared { table, game, limits, started, deadline, nodes, is_over };
        let mut roots = self
            .seats
            .iter_mut()
            .map_while(|(board, history)| Root::new(Worker::new(shared, &mut **board, history)));
        let mut main = roots.next()?;
        thread::scope(|scope| {
            let _dismissal = Dismissal(shared);
            for (number, mut helper) in (1..).zip(roots) {
                // If the system refuses a thread, the others do without it.
                let builder = thread::Builder::new().stack_size(STACK_BYTES);
                let _ = builder.spawn_scoped(scope, move || helper.assist(number));
            }
            Some(main.deepen(self.options.lines, progress))
        })
    }
}

/// Ends the helpers when the main thread is done, even if a user's evaluator has panicked in it.
struct Dismissal<'a>(&'a Shared<'a>);

impl Drop for Dismissal<'_> {
    fn drop(&mut self) {
        self.0.is_over.store(true, Relaxed);
    }
}
