//! Running one process within limits.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, io};

use squares_core::text::cause_of;

use super::confinement::{Confinement, Place, refusal};
use super::scratch::Scratch;
use crate::failure::Failure;
use crate::platform::{self, Interrupts, LaunchError, ProcessGroup, Unprivileged, Usage};

pub const MAX_MEMORY: u64 = 512 << 20;
pub const MAX_PROCESSES: usize = 64;
/// How much of standard error is kept.
const MAX_ERRORS: usize = 16 << 10;

/// The same whatever the marker's is. Compilers' messages are read in English, and under a German
/// locale a right Java program would print 3,14.
const LOCALE: &str = "C.UTF-8";

/// How often a silent program is looked at, and how often its use of the machine.
const TICK: Duration = Duration::from_millis(10);
const USAGE_TICK: Duration = Duration::from_millis(50);
/// A longer wait means that this process was suspended, which is not the program's time.
const LONGEST_TICK: Duration = Duration::from_millis(500);

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Exit(i32),
    Crash(String),
    Timeout(Duration),
    Flood,
    Memory,
    Folder,
    Processes,
    /// It never started, for this reason.
    NotStarted(String),
}

/// How a run ended, and what it printed.
#[derive(Clone)]
pub struct Run {
    pub ending: Ending,
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
}

/// Runs processes within the limits.
#[derive(Clone, Copy)]
pub struct Runner<'a> {
    pub timeout: Duration,
    pub interrupts: &'a Interrupts,
    pub confinement: Option<&'a Confinement>,
}

/// A fault of the marker's machine, for which no student may lose marks.
pub fn failure(error: io::Error) -> Failure {
    Failure::Message(format!("cannot run programs: {}", cause_of(&error)))
}

impl Runner<'_> {
    pub(super) fn scratch(self) -> Result<Scratch, Failure> {
        Scratch::new(&self.confinement.map_or_else(env::temp_dir, |it| it.temp.clone()))
    }

    /// Who programs run as, if not as the marker.
    pub(super) fn user(self) -> Option<Unprivileged> {
        self.confinement?.user
    }

    /// Runs a command to its end, or until it has printed `limit` bytes.
    pub(super) fn watch(
        self,
        mut command: Command,
        stdin: Stdio,
        place: Place,
        limit: usize,
    ) -> Result<Run, Failure> {
        if self.interrupts.is_pending() {
            return Err(failure(io::ErrorKind::Interrupted.into()));
        }
        let mut run = Run { ending: Ending::Exit(0), output: Vec::new(), errors: Vec::new() };
        // Well above what a program with a few threads can use before its timeout.
        let cpu_time = 4 * self.timeout + Duration::from_secs(10);
        command.env(platform::TEMP_VARIABLE, place.scratch.path());
        command.env("LC_ALL", LOCALE).env_remove("LANGUAGE");
        if let Some(confinement) = self.confinement {
            command = confinement.confine(&command, place, cpu_time).map_err(failure)?;
        }
        run.ending = match ProcessGroup::start(command.stdin(stdin), cpu_time) {
            Ok(group) => self.follow(group, place.scratch, limit, &mut run)?,
            Err(error) if platform::is_out_of_resources(&error) => return Err(failure(error)),
            Err(error) if self.confinement.is_some() => return Err(refusal(&cause_of(&error))),
            Err(error) => Ending::NotStarted(cause_of(&error)),
        };
        match LaunchError::in_errors(&run.errors) {
            Some(LaunchError::NotConfined(cause)) => Err(refusal(&cause)),
            Some(LaunchError::NotStarted(cause)) => {
                Ok(Run { ending: Ending::NotStarted(cause), errors: Vec::new(), ..run })
            }
            None => Ok(run),
        }
    }

    /// Collects output until the program ends or breaks a limit. It never waits for the pipes to
    /// close, since a child may hold them.
    fn follow(
        self,
        mut group: ProcessGroup,
        scratch: &Scratch,
        limit: usize,
        run: &mut Run,
    ) -> Result<Ending, Failure> {
        let (mut spent, mut last_tick, mut next_usage) =
            (Duration::ZERO, Instant::now(), USAGE_TICK);
        let mut backoff = Duration::from_micros(50);
        let (mut status, mut allowed) = (None, self.timeout);
        loop {
            if status.is_none() && group.has_ended().map_err(failure)? {
                status = Some(group.end().map_err(failure)?);
            }
            let wait = match status {
                Some(_) => Duration::ZERO,
                None if group.is_open() => TICK,
                // The pipes close a moment before the process ends.
                None => {
                    backoff = TICK.min(2 * backoff);
                    backoff
                }
            };
            let more = group.read([&mut run.output, &mut run.errors], wait).map_err(failure)?;
            run.errors.truncate(MAX_ERRORS);
            spent += std::mem::replace(&mut last_tick, Instant::now()).elapsed().min(LONGEST_TICK);

            if self.interrupts.is_pending() {
                return Err(failure(io::ErrorKind::Interrupted.into()));
            } else if run.output.len() > limit {
                return Ok(Ending::Flood);
            } else if let Some(status) = status.filter(|_| !more || spent > allowed + TICK) {
                // A confined program is stopped by the system when one file reaches the limit.
                if !status.success() && scratch.is_overfull() {
                    return Ok(Ending::Folder);
                } else if platform::was_killed(status) {
                    return Err(Failure::Killed);
                }
                let exit = || Ending::Exit(status.code().unwrap_or(-1));
                return Ok(platform::crash_name(status).map_or_else(exit, Ending::Crash));
            } else if status.is_none() && spent > allowed {
                return Ok(Ending::Timeout(self.timeout));
            } else if status.is_none() && spent > next_usage {
                next_usage = spent + USAGE_TICK;
                // A busy machine is not the program's fault, but its own threads can make it so.
                let usage = group.usage();
                allowed = allowed.max(self.timeout + usage.queued.min(3 * self.timeout));
                if let Some(exceeded_limit) = exceeded_limit(usage, scratch) {
                    return Ok(exceeded_limit);
                }
            }
        }
    }
}

fn exceeded_limit(usage: Usage, scratch: &Scratch) -> Option<Ending> {
    match usage {
        usage if usage.processes > MAX_PROCESSES => Some(Ending::Processes),
        usage if usage.memory > MAX_MEMORY => Some(Ending::Memory),
        _ => scratch.is_overfull().then_some(Ending::Folder),
    }
}
