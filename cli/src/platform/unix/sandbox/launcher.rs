//! The launcher, and what it tells the process that started it.

use std::env::{self, ArgsOs};
use std::ffi::OsStr;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind, Write};
use std::os::unix::process::CommandExt;
use std::process::{self, Command};
use std::sync::LazyLock;
use std::thread;
use std::time::Duration;

use rustix::process::Resource;
use squares_core::text::{cause_of, decode};

use super::policy::{Sandbox, limit};
use super::system;

/// The name that the launcher is started under. As it is no argument, no help lists it, and it is
/// seen before the command line's parser is built, which would take as long as a case does.
const NAME: &str = "squares-cli (launcher)";

/// What the launcher's messages start with. They share standard error with the program's, which is
/// never told this, and so cannot pass its own failure off as ours.
static PASSWORD: LazyLock<String> =
    LazyLock::new(|| format!("{:016x}", RandomState::new().hash_one(NAME)));
/// One of these follows, and then the cause.
const NOT_CONFINED: &str = " not confined: ";
const NOT_STARTED: &str = " not started: ";

/// How often a start is tried that may work a moment later.
const TRIES: usize = 500;
const PAUSE: Duration = Duration::from_millis(10);

/// Why the launcher did not become the program.
pub enum LaunchError {
    NotConfined(String),
    NotStarted(String),
}

impl LaunchError {
    /// The one that a run's standard error tells of, if any.
    pub fn in_errors(errors: &[u8]) -> Option<Self> {
        let said = decode(errors.strip_prefix(PASSWORD.as_bytes())?);
        let cause = |kind| said.strip_prefix(kind).map(String::from);
        cause(NOT_CONFINED).map(Self::NotConfined).or(cause(NOT_STARTED).map(Self::NotStarted))
    }
}

impl Sandbox {
    /// A command that runs `words` in the sandbox, or else reports a [`LaunchError`].
    pub fn command<'a>(&self, words: impl Iterator<Item = &'a OsStr>) -> io::Result<Command> {
        // That link holds even if the program's file is replaced meanwhile.
        let is_linux = cfg!(target_os = "linux");
        let this = if is_linux { "/proc/self/exe".into() } else { env::current_exe()? };
        let mut command = Command::new(this);
        command.arg0(NAME).arg(&*PASSWORD).args(self.to_words()).args(words);
        Ok(command)
    }
}

/// If this process was started as the launcher, does that work and never returns.
pub fn launch_if_asked() {
    let mut words = env::args_os();
    if words.next().is_none_or(|name| name != NAME) {
        return;
    }
    let password = words.next().unwrap_or_default();
    let (kind, error) = match confine(&mut words) {
        Ok(mut command) => (NOT_STARTED, exec(command.args(words))),
        Err(error) => (NOT_CONFINED, error),
    };
    let _ = write!(io::stderr(), "{}{kind}{}", password.display(), cause_of(&error));
    process::exit(127)
}

/// Enters the sandbox that `words` start with, and returns the program that comes next in them.
fn confine(words: &mut ArgsOs) -> io::Result<Command> {
    let given = Sandbox::from_words(words).zip(words.next());
    let (sandbox, program) = given.ok_or(ErrorKind::InvalidInput)?;
    env::set_current_dir(&sandbox.folder)?;
    limit(Resource::Cpu, sandbox.cpu_seconds)?;
    limit(Resource::Fsize, sandbox.file_bytes)?;
    system::enter(&sandbox, &program)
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
