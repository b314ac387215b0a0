//! Work spread over threads, with its results in the order of the tasks.

use std::io;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::thread;

use squares_core::text::cause_of;

use crate::failure::Failure;

/// What one thread runs.
pub type Worker<'a> = Box<dyn FnOnce() + Send + 'a>;

/// The threads that `--jobs` asks for, or else one for each core.
pub fn threads(jobs: Option<u16>) -> usize {
    jobs.map_or_else(|| thread::available_parallelism().map_or(1, usize::from), usize::from)
}

/// What `work` makes of each task. At most `ahead` are started beyond the one whose result is
/// awaited, and none once the results are dropped.
///
/// `spawn` starts each thread, so the caller chooses between a scope and threads that are
/// never joined.
pub fn map<'a, Task, Output: Send + 'a>(
    threads: usize,
    ahead: usize,
    tasks: impl Iterator<Item = Task> + Send + 'a,
    work: impl Fn(Task) -> Output + Send + Copy + 'a,
    spawn: impl Fn(Worker<'a>) -> io::Result<()>,
) -> Result<impl Iterator<Item = Output>, Failure> {
    // Whoever takes a task queues a channel for its output, under the same lock.
    let (queue, pending) = mpsc::sync_channel::<Receiver<Output>>(ahead);
    let shared = Arc::new(Mutex::new((tasks.fuse(), queue)));
    for _ in 0..threads {
        let shared = Arc::clone(&shared);
        let take = move || {
            let (tasks, queue) = &mut *shared.lock().ok()?;
            let (task, (sender, receiver)) = (tasks.next()?, mpsc::sync_channel(1));
            queue.send(receiver).ok().map(|()| (task, sender))
        };
        let worker = move || {
            let _ = std::iter::from_fn(take).try_for_each(|(task, to)| to.send(work(task)));
        };
        spawn(Box::new(worker)).map_err(|error| {
            Failure::Message(format!("cannot start a thread: {}", cause_of(&error)))
        })?;
    }
    Ok(pending.into_iter().map(|output| output.recv().expect("a worker thread panicked")))
}
