//! The thread that writes files, so that a slow disk never makes a frame late.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};

use squares_core::text::cause_of;

use crate::platform::Waker;

/// What the player should be told.
pub enum Report {
    Failed(String),
    Notice(String),
}

type Task = Box<dyn FnOnce() + Send>;

/// Does tasks one after another, in the order given.
pub struct Writer {
    tasks: Sender<Task>,
    waiting: Arc<AtomicUsize>,
    reporter: Sender<Report>,
    reports: Receiver<Report>,
    waker: Waker,
}

impl Writer {
    pub fn new(waker: Waker) -> Self {
        let (tasks, queue) = channel::<Task>();
        std::thread::spawn(move || queue.into_iter().for_each(|task| task()));
        let (reporter, reports) = channel();
        Self { tasks, waiting: Arc::default(), reporter, reports, waker }
    }

    /// Has `work` done to `path`. It may return a message for the player.
    pub fn send(
        &self,
        path: PathBuf,
        work: impl FnOnce(&Path) -> io::Result<Option<String>> + Send + 'static,
    ) {
        let (waiting, reporter, waker) =
            (self.waiting.clone(), self.reporter.clone(), self.waker.clone());
        waiting.fetch_add(1, Ordering::Relaxed);
        self.queue(Box::new(move || {
            let report = match work(&path) {
                Ok(message) => message.map(Report::Notice),
                Err(error) => {
                    Some(Report::Failed(format!("{}: {}", path.display(), cause_of(&error))))
                }
            };
            if report.is_some_and(|report| reporter.send(report).is_ok()) {
                waker.wake();
            }
            waiting.fetch_sub(1, Ordering::Relaxed);
        }));
    }

    /// Whether tasks are piling up.
    pub fn is_behind(&self) -> bool {
        self.waiting.load(Ordering::Relaxed) > 1
    }

    /// Waits until everything sent so far is done.
    pub fn flush(&self) {
        let (done, wait) = channel::<()>();
        self.queue(Box::new(move || drop(done)));
        let _ = wait.recv();
    }

    pub fn reports(&self) -> Vec<Report> {
        self.reports.try_iter().collect()
    }

    fn queue(&self, task: Task) {
        self.tasks.send(task).expect("the thread runs as long as the writer");
    }
}
