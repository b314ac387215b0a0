//! What strangers' programs are kept from.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, io};

use squares_core::text::cause_of;

use super::scratch::{MAX_FOLDER, Scratch};
use crate::failure::{Failure, note};
use crate::platform::{self, Sandbox, Unprivileged};

/// The variable that a confined program inherits. Any other may hold a secret of the marker's.
const INHERITED: &str = "LD_LIBRARY_PATH";
/// Where Gradescope looks for the marks.
const GRADESCOPE_RESULTS: &str = "/autograder/results/results.json";

/// Where a process may write, and what it may read besides the system's own files.
#[derive(Clone, Copy)]
pub(super) struct Place<'a> {
    pub scratch: &'a Scratch,
    pub readable: Option<&'a Path>,
    /// The processes and threads that the system lets it start before it is next looked at. Unless
    /// each program has a user of its own, those that run at once draw on the same stock. So one
    /// that needs more gets more, and a small program that forks without end cannot starve it.
    pub tasks: u64,
    /// Whether it comes of a source. An executable that the marker names may be `squares-cli` itself.
    pub is_from_source: bool,
}

pub struct Confinement {
    readable: Vec<PathBuf>,
    /// Who programs run as, if the marker is root.
    pub(super) user: Option<Unprivileged>,
    pub(super) has_file_rules: bool,
    /// Where scratch folders are made.
    pub(super) temp: PathBuf,
    /// The marker's search path, without the folders that cannot be read.
    search_path: OsString,
    /// The languages in which a right program does not work confined, each with the reason.
    pub(super) unusable: Vec<(String, String)>,
}

/// Why nothing is run.
pub(super) fn refusal(cause: &str) -> Failure {
    Failure::Message(format!(
        "programs cannot be confined here: {cause}. Nothing was marked. In a container or an \
         account that holds nothing of yours, --no-confine runs them with your own rights."
    ))
}

impl Confinement {
    /// Lets programs read the system's folders and `tools`, but not the marker's home, other
    /// scratch folders or `private`, even where those lie inside. A container `for_one` submission
    /// can do without file rules.
    pub(super) fn new(
        tools: &[PathBuf],
        private: &[&Path],
        for_one: bool,
    ) -> Result<Self, Failure> {
        let real = |path: PathBuf| path.canonicalize().ok();
        let tools: Vec<_> = tools.iter().cloned().filter_map(real).collect();
        let (mut temp, mut user) = (real(env::temp_dir()).unwrap_or_else(env::temp_dir), None);
        if platform::is_root() {
            if platform::closed_to_others(&temp).is_some() {
                temp = real("/tmp".into()).unwrap_or(temp);
            }
            user = Some(unprivileged(&temp, &tools)?);
        }
        let has_file_rules = match platform::check_file_rules() {
            Ok(()) => true,
            Err(_) if for_one && user.is_some() => check_results_are_safe().map(|()| false)?,
            Err(error) => return Err(refusal(&cause_of(&error))),
        };
        let private = private.iter().map(PathBuf::from).chain(env::home_dir());
        let private = private.chain([env::temp_dir(), temp.clone()]).filter_map(real);
        let system = platform::SYSTEM_FOLDERS.iter().map(PathBuf::from).filter_map(real);
        let readable = without(system.chain(tools).collect(), &private.collect::<Vec<_>>());

        let (search_path, unusable) = Default::default();
        let confinement = Self { readable, user, has_file_rules, temp, search_path, unusable };
        let given = env::var_os("PATH").unwrap_or_default();
        let folders = env::split_paths(&given).filter(|folder| confinement.can_read(folder));
        let search_path = env::join_paths(folders).expect("they were joined before");
        platform::keep_open_files_from_children();
        Ok(Self { search_path, ..confinement })
    }

    /// Whether programs can read what an absolute path names.
    pub(super) fn can_read(&self, path: &Path) -> bool {
        path.is_absolute()
            && path.canonicalize().is_ok_and(|real| {
                self.readable.iter().any(|root| real.starts_with(root))
                    && (self.user.is_none() || platform::closed_to_others(&real).is_none())
            })
    }

    /// Refuses to go on if programs could read a file of a task's `folder`.
    pub fn check_hides(&self, file: &Path, folder: &Path) -> Result<(), Failure> {
        let real = file.canonicalize().unwrap_or(file.into());
        let advice = match self.has_file_rules {
            true if self.can_read(&real) => format!("Move it to {}", folder.display()),
            false if platform::closed_to_others(&real).is_none() => {
                format!("Run: chmod o= {}", folder.display())
            }
            _ => return Ok(()),
        };
        let real = real.display();
        Err(Failure::Message(format!(
            "{real}: programs could read this. Nothing was marked. {advice}"
        )))
    }

    /// A command like `command`, but confined. It has only the variables that `command` was given
    /// itself, and a few harmless ones.
    pub(super) fn confine(
        &self,
        command: &Command,
        place: Place,
        cpu_time: Duration,
    ) -> io::Result<Command> {
        let home = place.scratch.path();
        let sandbox = Sandbox {
            user: self.user.map(Unprivileged::id),
            has_file_rules: self.has_file_rules,
            bars_us: place.is_from_source,
            cpu_seconds: cpu_time.as_secs(),
            file_bytes: MAX_FOLDER + 1,
            tasks: place.tasks,
            folder: command.get_current_dir().unwrap_or(home).into(),
            writable: home.into(),
            readable: self.readable.iter().cloned().chain(place.readable.map(Into::into)).collect(),
        };
        let words = [command.get_program()].into_iter().chain(command.get_args());
        let mut confined = sandbox.command(words)?;
        let inherited = env::var_os(INHERITED).map(|value| (INHERITED, value));
        let own = command.get_envs().filter_map(|(name, value)| Some((name, value?)));
        confined.env_clear().envs(inherited).envs(own);
        confined.env("PATH", &self.search_path).env("HOME", home).env("USER", "student");
        Ok(confined)
    }
}

/// The user for root's programs, who must be able to get at `temp` and `tools`.
fn unprivileged(temp: &Path, tools: &[PathBuf]) -> Result<Unprivileged, Failure> {
    for path in tools.iter().map(PathBuf::as_path).chain([temp]) {
        if let Some(closed) = platform::closed_to_others(path) {
            let (path, closed) = (path.display(), closed.display());
            return Err(Failure::Message(format!(
                "{path}: under root, programs run as another user, who cannot enter {closed}. \
                 Move it, as to /opt, or run: chmod o+x {closed}"
            )));
        }
    }
    let scratch = Scratch::new(temp)?;
    let user = Unprivileged::ALL.iter().find(|user| user.admit(scratch.path()).is_ok());
    user.copied().ok_or_else(|| refusal("root cannot become another user, so run grade as one"))
}

/// With no file rules, only their modes keep another user from the marks and from this program.
fn check_results_are_safe() -> Result<(), Failure> {
    let output = Path::new("/dev/stdout").canonicalize();
    let guarded = [output, env::current_exe(), Ok(GRADESCOPE_RESULTS.into())];
    for path in guarded.iter().flatten().filter(|path| path.parent().is_some_and(Path::exists)) {
        if let Some(open) = platform::open_to_others(path) {
            let (path, open) = (path.display(), open.display());
            return Err(Failure::Message(format!(
                "{path}: with no Landlock here, a program could change this. Nothing was marked. \
                 Run: chmod o-w {open}"
            )));
        }
    }
    note("There is no Landlock here, so the program is confined by running as another user.");
    Ok(())
}

/// Paths that cover all that `pending` do, but for `private`. A rule covers a whole folder, so
/// one with something private inside is replaced by its entries.
fn without(mut pending: Vec<PathBuf>, private: &[PathBuf]) -> Vec<PathBuf> {
    let mut kept = Vec::new();
    while let Some(path) = pending.pop() {
        if !private.iter().any(|hidden| hidden.starts_with(&path)) {
            kept.push(path);
        } else if !private.contains(&path) {
            let entries = path.read_dir().into_iter().flatten().flatten();
            pending.extend(entries.map(|entry| entry.path()).filter(|path| !path.is_symlink()));
        }
    }
    // Each rule costs time at every start, and /bin is often just a link into /usr.
    kept.sort();
    kept.dedup_by(|inner, outer| inner.starts_with(outer));
    kept
}
