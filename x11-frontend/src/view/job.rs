//! Work that is too slow for the event loop.

use std::cell::OnceCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use crate::platform::Waker;

/// Says whether a job's result is no longer wanted. Long work asks it now and then.
pub type ShouldStop<'a> = &'a dyn Fn() -> bool;

pub type Task = Box<dyn FnOnce() + Send>;

/// Where jobs are done.
pub trait Runner {
    /// Has `task` done, and waits up to `wait` for its end.
    fn run(&self, task: Task, wait: Duration);
}

/// Gives each job a thread, which wakes the event loop when it is done.
pub struct Threads(pub Waker);

impl Runner for Threads {
    fn run(&self, task: Task, wait: Duration) {
        let (waker, (running, ended)) = (self.0.clone(), channel::<()>());
        std::thread::spawn(move || {
            task();
            drop(running);
            waker.wake();
        });
        let _ = ended.recv_timeout(wait);
    }
}

/// A result on its way. Dropping the job tells its work to stop.
pub struct Job<T> {
    result: Receiver<T>,
    kept: OnceCell<T>,
    dropped: Arc<AtomicBool>,
}

impl<T: Send + 'static> Job<T> {
    /// Starts `work`, and waits up to `wait` for its result.
    pub fn start(
        runner: &dyn Runner,
        wait: Duration,
        work: impl FnOnce(ShouldStop) -> T + Send + 'static,
    ) -> Self {
        let ((sender, result), dropped) = (channel(), Arc::new(AtomicBool::new(false)));
        let stop = dropped.clone();
        let task = move || _ = sender.send(work(&|| stop.load(Ordering::Relaxed)));
        runner.run(Box::new(task), wait);
        Self { result, kept: OnceCell::new(), dropped }
    }

    /// The result, once.
    pub fn take(&self) -> Option<T> {
        self.result.try_recv().ok()
    }

    /// The result from when it has come, for a job that is kept to hold it. Use this or `take`.
    pub fn result(&self) -> Option<&T> {
        self.kept.get().or_else(|| self.take().map(|result| self.kept.get_or_init(|| result)))
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.dropped.store(true, Ordering::Relaxed);
    }
}

/// The answer to a question that changes with play, such as the best move in this position.
/// There is one job at a time, however fast the question changes.
pub struct Latest<Q, A> {
    job: Option<(Q, Job<A>)>,
    answer: Option<(Q, A)>,
}

impl<Q, A> Default for Latest<Q, A> {
    fn default() -> Self {
        Self { job: None, answer: None }
    }
}

impl<Q: PartialEq, A: Copy + Send + 'static> Latest<Q, A> {
    /// Takes any result that has come, and starts on the question if that is still unanswered.
    pub fn ask(&mut self, question: Q, start: impl FnOnce() -> Job<A>) {
        if let Some(answer) = self.job.as_ref().and_then(|(_, job)| job.take()) {
            self.answer = self.job.take().map(|(asked, _)| (asked, answer));
        }
        if self.job.is_none() && self.answer_to(&question).is_none() {
            self.job = Some((question, start()));
        }
    }

    pub fn answer_to(&self, question: &Q) -> Option<A> {
        self.answer.as_ref().filter(|(asked, _)| asked == question).map(|(_, answer)| *answer)
    }

    /// The last answer, whatever it was to.
    pub fn last(&self) -> Option<A> {
        self.answer.as_ref().map(|(_, answer)| *answer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LONG: Duration = Duration::from_secs(60);

    #[test]
    fn a_result_that_comes_within_the_wait_is_there_at_once() {
        assert_eq!(Job::start(&Threads(Waker::new(|| {})), LONG, |_| 7).take(), Some(7));
    }

    #[test]
    fn dropping_a_job_stops_its_work() {
        let (sender, woken) = channel();
        let threads = Threads(Waker::new(move || _ = sender.send(())));
        let job = Job::start(&threads, Duration::ZERO, |should_stop| {
            while !should_stop() {
                std::thread::yield_now();
            }
        });
        assert!(woken.try_recv().is_err());
        drop(job);
        assert_eq!(woken.recv_timeout(LONG), Ok(()));
    }

    #[test]
    fn a_new_question_waits_for_the_job_before_it() {
        let ((sender, result), dropped) = (channel(), Arc::default());
        let mut latest = Latest::default();
        latest.ask(1, || Job { result, kept: OnceCell::new(), dropped });
        latest.ask(2, || unreachable!("the first job is still running"));
        sender.send('a').unwrap();
        latest.ask(2, || Job::start(&Threads(Waker::new(|| {})), LONG, |_| 'b'));
        assert_eq!((latest.answer_to(&2), latest.last()), (None, Some('a')));
        latest.ask(2, || unreachable!("the second job has answered it"));
        assert_eq!((latest.answer_to(&1), latest.answer_to(&2)), (None, Some('b')));
    }
}
