//! The launcher, and what it tells the process that started it.

use std::ffi::OsStr;
use std::io::{self, ErrorKind, Write};
use std::os::unix::process::CommandExt;
use std::process::{self, Command};
use std::time::Duration;
use std::{env, thread};

use rustix::process::Resource;
use squares_core::text::{cause_of, decode};

use super::policy::{Sandbox, limit};
use super::system;

/// The name that the launcher is started under. As it is no argument, no help lists it, and it is
/// seen before the command line's parser is built, which would take as long as a case does.
const NAME: &str = "squares-cli (launcher)";

/// Standard error starts with this once the sandbox stands. The program cannot take it back, so it
/// cannot pass its own failure off as ours.
const CONFINED: &[u8] = b"\0";
/// This and a cause follow if the program then does not start.
const NOT_STARTED: &[u8] = b"\0not started: ";

/// How often a start is tried that may work a moment later.
const TRIES: usize = 500;
const PAUSE: Duration = Duration::from_millis(10);

/// How far the launcher got.
pub enum Launch {
    Started,
    /// The program cannot be started, for this reason.
    NotStarted(String),
    /// The sandbox was not set up, and this is all that the launcher said.
    Failed(String),
}

impl Launch {
    /// Reads a run's standard error, and leaves there only what the program wrote.
    pub fn of(errors: &mut Vec<u8>) -> Self {
        let all = std::mem::take(errors);
        let Some(rest) = all.strip_prefix(CONFINED) else { return Self::Failed(decode(&all)) };
        if let Some(cause) = rest.strip_prefix(NOT_STARTED) {
            return Self::NotStarted(decode(cause));
        }
        *errors = rest.into();
        Self::Started
    }
}

impl Sandbox {
    /// A command that runs `words` in the sandbox. [`Launch::of`] tells whether they were run.
    pub fn command<'a>(&self, words: impl Iterator<Item = &'a OsStr>) -> io::Result<Command> {
        // That link holds even if the program's file is replaced meanwhile.
        let is_linux = cfg!(target_os = "linux");
        let this = if is_linux { "/proc/self/exe".into() } else { env::current_exe()? };
        let mut command = Command::new(this);
        command.arg0(NAME).args(self.to_words()).args(words);
        Ok(command)
    }
}

/// If this process was started as the launcher, does that work and never returns.
pub fn launch_if_asked() {
    let mut words = env::args_os();
    if words.next().is_none_or(|name| name != NAME) {
        return;
    }
    let confined = Sandbox::from_words(&mut words).zip(words.next());
    let confined = confined.ok_or(ErrorKind::InvalidInput.into()).and_then(|(sandbox, program)| {
        env::set_current_dir(&sandbox.folder)?;
        limit(Resource::Cpu, sandbox.cpu_seconds)?;
        limit(Resource::Fsize, sandbox.file_bytes)?;
        let command = system::enter(&sandbox, &program)?;
        io::stderr().write_all(CONFINED).map(|()| command)
    });
    let said = match confined {
        Ok(mut command) => [NOT_STARTED, cause_of(&exec(command.args(words))).as_bytes()].concat(),
        Err(error) => cause_of(&error).into_bytes(),
    };
    let _ = io::stderr().write_all(&said);
    process::exit(127)
}

/// A file that was just written is busy until every process that was being started then has been.
fn exec(command: &mut Command) -> io::Error {
    use ErrorKind::{ExecutableFileBusy, OutOfMemory, WouldBlock};

    for _ in 1..TRIES {
        let error = command.exec();
        if !matches!(error.kind(), ExecutableFileBusy | OutOfMemory | WouldBlock) {
            return error;
        }
        thread::sleep(PAUSE);
    }
    command.exec()
}
