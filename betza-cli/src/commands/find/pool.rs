//! Spreads batches over threads, and delivers their findings in the order of the batches.

use std::collections::VecDeque;
use std::io;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::Scope;

use super::batch::Batch;
use super::search::{Findings, Search, Searcher};

/// Reading waits while this much is still to be searched, which bounds the memory.
const MAX_PENDING_BYTES: usize = 4 << 20;
const BATCHES_PER_THREAD: usize = 4;

type Deliver<'a> = dyn FnMut(Findings) -> io::Result<()> + 'a;

struct Worker {
    batches: Sender<Batch>,
    findings: Receiver<Findings>,
}

/// Workers take batches in turn, so asking them in turn gives the findings in order.
pub(super) struct Pool<'a> {
    /// Does the work on the calling thread if there are no workers.
    searcher: Searcher<'a>,
    workers: Vec<Worker>,
    next_worker: usize,
    /// The worker and the size of each batch that is not yet delivered, the oldest first.
    pending: VecDeque<(usize, usize)>,
}

impl<'a> Pool<'a> {
    pub fn new(scope: &'a Scope<'a, '_>, threads: usize, search: &'a Search<'a>) -> Pool<'a> {
        let spawn = |_| {
            let ((batches, inbox), (outbox, findings)) = (channel::<Batch>(), channel());
            let work = move || {
                let mut searcher = Searcher::new(search);
                // Sending fails once the pool is gone, and then nobody wants the rest.
                let _ = inbox.iter().try_for_each(|batch| outbox.send(searcher.batch(&batch)));
            };
            std::thread::Builder::new().spawn_scoped(scope, work).ok()?;
            Some(Worker { batches, findings })
        };
        let workers =
            if threads > 1 { (0..threads).map_while(spawn).collect() } else { Vec::new() };
        Pool { searcher: Searcher::new(search), workers, next_worker: 0, pending: VecDeque::new() }
    }

    pub fn submit(&mut self, batch: Batch, deliver: &mut Deliver<'_>) -> io::Result<()> {
        let Some(worker) = self.workers.get(self.next_worker) else {
            return deliver(self.searcher.batch(&batch));
        };
        self.pending.push_back((self.next_worker, batch.size()));
        worker.batches.send(batch).expect("a worker runs as long as the pool");
        self.next_worker = (self.next_worker + 1) % self.workers.len();
        while self.pending.len() > BATCHES_PER_THREAD * self.workers.len()
            || self.pending.iter().map(|(_, size)| size).sum::<usize>() > MAX_PENDING_BYTES
        {
            self.deliver_oldest(deliver)?;
        }
        Ok(())
    }

    /// Waits for every batch so far.
    pub fn finish(&mut self, deliver: &mut Deliver<'_>) -> io::Result<()> {
        (0..self.pending.len()).try_for_each(|_| self.deliver_oldest(deliver))
    }

    fn deliver_oldest(&mut self, deliver: &mut Deliver<'_>) -> io::Result<()> {
        let Some((worker, _)) = self.pending.pop_front() else { return Ok(()) };
        deliver(self.workers[worker].findings.recv().expect("a worker answers every batch"))
    }
}
