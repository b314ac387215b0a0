//! What a sandbox allows, and how the launcher is told.

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

/// What a program, and all that it starts, may do.
pub struct Sandbox {
    /// The user and group to run as, if not ours.
    pub user: Option<u32>,
    /// Whether the system holds it to `readable` and `writable`. If not, only `user` keeps it out.
    pub has_file_rules: bool,
    /// Whether `squares-cli`, which has the exam's answers, refuses to run in it.
    pub bars_us: bool,
    pub cpu_seconds: u64,
    /// The largest file that it can write.
    pub file_bytes: u64,
    /// How many processes and threads it can add to the machine's.
    pub tasks: u64,
    /// Where it starts. Like the other paths, this is absolute.
    pub folder: PathBuf,
    pub writable: PathBuf,
    pub readable: Vec<PathBuf>,
}

impl Sandbox {
    pub(super) fn to_words(&self) -> impl Iterator<Item = OsString> {
        let choices = [self.user.unwrap_or(0), self.has_file_rules.into(), self.bars_us.into()];
        let limits = [self.cpu_seconds, self.file_bytes, self.tasks];
        let numbers = choices.into_iter().map(u64::from).chain(limits);
        let numbers = numbers.map(|number| number.to_string().into());
        let paths = [&self.folder, &self.writable].into_iter().chain(&self.readable);
        numbers.chain(paths.map(OsString::from)).chain(["--".into()])
    }

    /// Reads what [`Self::to_words`] wrote, and no further.
    pub(super) fn from_words(words: &mut impl Iterator<Item = OsString>) -> Option<Self> {
        let mut number = || words.next()?.to_str()?.parse::<u64>().ok();
        Some(Self {
            user: Some(number()?.try_into().ok()?).filter(|user| *user != 0),
            has_file_rules: number()? != 0,
            bars_us: number()? != 0,
            cpu_seconds: number()?,
            file_bytes: number()?,
            tasks: number()?,
            folder: words.next()?.into(),
            writable: words.next()?.into(),
            readable: words.take_while(|word| word != "--").map(PathBuf::from).collect(),
        })
    }
}

/// Lowers one of this process's limits for good.
pub(super) fn limit(resource: Resource, most: u64) -> io::Result<()> {
    let most = Some(getrlimit(resource).maximum.map_or(most, |given| given.min(most)));
    Ok(setrlimit(resource, Rlimit { current: most, maximum: most })?)
}
