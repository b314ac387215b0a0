//! The lines of each puzzle, printed in order as they are ready.

use std::io::{self, IsTerminal};
use std::thread;

use squares_core::text::TextError;

use crate::failure::{Answer, Failure, note, print};
use crate::{pool, progress};

/// How many pieces of work each thread may be ahead of the output.
const AHEAD: usize = 16;

/// What one piece of work has to say.
#[derive(Default)]
pub struct Output {
    text: String,
    lines: u64,
    any_no: bool,
    faults: Vec<TextError>,
    /// A fault of the whole file.
    fatal: Option<TextError>,
}

impl Output {
    pub fn add(&mut self, line: &str, yes: bool) {
        self.text.extend([line, "\n"]);
        self.lines += 1;
        self.any_no |= !yes;
    }

    /// A faulty puzzle keeps its line, so that answers still match puzzles by number.
    pub fn add_fault(&mut self, fault: TextError, line: &str) {
        if fault.line.is_some() {
            self.add(line, false);
            self.faults.push(fault);
        } else {
            self.fatal = Some(fault);
        }
    }
}

#[derive(Clone, Copy, clap::Args)]
pub struct Jobs {
    /// How many puzzles to work on at once [default: one for each core]
    #[arg(long, short, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

impl Jobs {
    /// Prints what `work` makes of each task. Faults go to stderr, and fail the command at its end.
    pub fn print<T: 'static>(
        self,
        tasks: impl Iterator<Item = T> + Send + 'static,
        total: Option<u64>,
        work: impl Fn(T) -> Output + Send + Copy + 'static,
        describe: impl Fn(&TextError) -> String,
    ) -> Result<Answer, Failure> {
        // The threads are not joined: once the output is closed, they may still be waiting for input.
        let spawn = |worker| thread::Builder::new().spawn(worker).map(drop);
        let outputs: Box<dyn Iterator<Item = Output>> = match pool::threads(self.jobs) {
            1 => Box::new(tasks.map(work)),
            threads => Box::new(pool::map(threads, threads * AHEAD, tasks, work, spawn)?),
        };
        let (bar, shares_screen) = (progress::bar(total, "puzzles"), io::stdout().is_terminal());
        let (mut answer, mut faults) = (Answer::Yes, 0);
        for output in outputs {
            let write = || {
                output.faults.iter().for_each(|fault| note(&describe(fault)));
                print(&output.text)
            };
            if shares_screen || !output.faults.is_empty() { bar.suspend(write) } else { write() }?;
            if let Some(fault) = output.fatal {
                return Err(Failure::Message(describe(&fault)));
            }
            bar.inc(output.lines);
            faults += output.faults.len();
            answer = if output.any_no { Answer::No } else { answer };
        }
        let summary = format!("{faults} of {} puzzles could not be read", bar.position());
        if faults == 0 { Ok(answer) } else { Err(Failure::Message(summary)) }
    }
}
