//! The thread that writes files, so that a slow disk never makes a frame late.

use std::collections::{BTreeMap, VecDeque};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

use squares_core::text::cause_of;

use crate::platform::Waker;

/// How often failed writes are tried again, besides at each flush.
const RETRY_EVERY: Duration = Duration::from_secs(5);

/// What the player should be told.
pub enum Report {
    /// The store's own file could not be written.
    Failed(String),
    Notice(String),
}

/// How a write went. Success may bring a message for the player.
type Written = io::Result<Option<String>>;
type Retried = Box<dyn FnMut(&Path) -> Written + Send>;
type Task = Box<dyn FnOnce(&mut Worker) + Send>;

/// Does tasks one after another, in the order given.
pub struct Writer {
    tasks: Sender<Task>,
    waiting: Arc<AtomicUsize>,
    reports: Receiver<Report>,
}

impl Writer {
    pub fn new(waker: Waker) -> Self {
        let ((tasks, queue), (reporter, reports)) = (channel(), channel());
        let worker = Worker { reporter, waker, unwritten: BTreeMap::new() };
        std::thread::spawn(move || worker.run(&queue));
        Self { tasks, waiting: Arc::default(), reports }
    }

    /// Has `work` done to `path`, once.
    pub fn send(&self, path: PathBuf, work: impl FnOnce(&Path) -> Written + Send + 'static) {
        self.count_and_queue(move |worker| worker.report(&path, work(&path), Report::Failed));
    }

    /// The same for work that nothing later makes up for. If it fails, `on_failure` makes the
    /// report, and it is tried again until it succeeds or the program ends.
    pub fn send_until_done(
        &self,
        path: PathBuf,
        on_failure: fn(String) -> Report,
        work: impl FnMut(&Path) -> Written + Send + 'static,
    ) {
        self.count_and_queue(move |worker| {
            worker.unwritten.entry(path.clone()).or_default().push_back(Box::new(work));
            let failure = worker.catch_up(&path).map(|()| None);
            worker.report(&path, failure, on_failure);
        });
    }

    /// Stops trying the failed writes to `path`, which later work makes up for.
    pub fn give_up(&self, path: PathBuf) {
        self.queue(Box::new(move |worker| drop(worker.unwritten.remove(&path))));
    }

    /// Whether tasks are piling up.
    pub fn is_behind(&self) -> bool {
        self.waiting.load(Ordering::Relaxed) > 1
    }

    /// Waits until everything sent so far is done, and what had failed is tried again.
    pub fn flush(&self) {
        let (done, wait) = channel::<()>();
        self.queue(Box::new(move |worker| {
            worker.retry();
            drop(done);
        }));
        let _ = wait.recv();
    }

    pub fn reports(&self) -> Vec<Report> {
        self.reports.try_iter().collect()
    }

    fn count_and_queue(&self, task: impl FnOnce(&mut Worker) + Send + 'static) {
        let waiting = self.waiting.clone();
        waiting.fetch_add(1, Ordering::Relaxed);
        self.queue(Box::new(move |worker| {
            task(worker);
            waiting.fetch_sub(1, Ordering::Relaxed);
        }));
    }

    fn queue(&self, task: Task) {
        self.tasks.send(task).expect("the thread runs as long as the writer");
    }
}

/// The thread's own side.
struct Worker {
    reporter: Sender<Report>,
    waker: Waker,
    /// A file's writes stay in order, so that an old one can never undo a newer one.
    unwritten: BTreeMap<PathBuf, VecDeque<Retried>>,
}

impl Worker {
    fn run(mut self, queue: &Receiver<Task>) {
        let mut next_retry = Instant::now();
        loop {
            let task = match self.unwritten.is_empty() {
                true => queue.recv().map_err(RecvTimeoutError::from),
                false => queue.recv_timeout(next_retry - Instant::now()),
            };
            if next_retry <= Instant::now() {
                self.retry();
                next_retry = Instant::now() + RETRY_EVERY;
            }
            match task {
                Ok(task) => task(&mut self),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    /// Each failure has been reported once already.
    fn retry(&mut self) {
        for path in Vec::from_iter(self.unwritten.keys().cloned()) {
            let _ = self.catch_up(&path);
        }
    }

    /// Does the writes that wait for a file, up to the first that fails.
    fn catch_up(&mut self, path: &Path) -> io::Result<()> {
        while let Some(work) = self.unwritten.get_mut(path).and_then(VecDeque::front_mut) {
            let message = work(path)?;
            self.report(path, Ok(message), Report::Failed);
            self.unwritten.get_mut(path).and_then(VecDeque::pop_front);
        }
        self.unwritten.remove(path);
        Ok(())
    }

    fn report(&self, path: &Path, written: Written, on_failure: fn(String) -> Report) {
        let report = match written {
            Ok(message) => message.map(Report::Notice),
            Err(error) => Some(on_failure(format!("{}: {}", path.display(), cause_of(&error)))),
        };
        if report.is_some_and(|report| self.reporter.send(report).is_ok()) {
            self.waker.wake();
        }
    }
}
