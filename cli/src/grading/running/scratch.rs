//! Folders for programs to run in, which are removed whatever was done to them.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use squares_core::text::cause_of;

use crate::failure::{Failure, note};
use crate::platform::{self, TEMP_VARIABLE, Unprivileged};

/// The most that a program may have in its folder.
pub const MAX_FOLDER: u64 = 64 << 20;
/// What an entry counts as at least, so that a limit on size is one on their number too.
const ENTRY_BYTES: u64 = 4096;

pub struct Scratch(PathBuf);

impl Scratch {
    /// A new folder in `temp`.
    pub fn new(temp: &Path) -> Result<Self, Failure> {
        let make = || {
            let mut builder = tempfile::Builder::new();
            let scratch = Self(builder.prefix("squares-grade-").tempdir_in(temp)?.keep());
            platform::make_private(scratch.path()).map(|()| scratch)
        };
        make().map_err(|error| failure(temp, &error))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn failure(&self, error: io::Error) -> Failure {
        failure(self.0.parent().unwrap_or(&self.0), &error)
    }

    /// Hands what is in it to the user that programs run as, if that is another.
    pub fn share(&self, user: Option<Unprivileged>) -> Result<(), Failure> {
        let Some(user) = user else { return Ok(()) };
        let give = |path: &Path, _: &_| if path == self.0 { Ok(()) } else { user.give(path) };
        self.walk(give).and_then(|()| user.admit(&self.0)).map_err(|error| self.failure(error))
    }

    pub fn make_files_executable(&self) -> Result<(), Failure> {
        self.walk(|path, it| if it.is_file() { platform::make_private(path) } else { Ok(()) })
            .map_err(|error| self.failure(error))
    }

    /// Whether it holds more than [`MAX_FOLDER`].
    pub fn is_overfull(&self) -> bool {
        let mut total = 0;
        let count = |_: &Path, metadata: &fs::Metadata| {
            total += metadata.len().max(ENTRY_BYTES);
            if total > MAX_FOLDER { Err(()) } else { Ok(()) }
        };
        self.walk(count).is_err()
    }

    /// Visits each entry, a folder before its contents, until `visit` fails. Follows no links.
    fn walk<E>(
        &self,
        mut visit: impl FnMut(&Path, &fs::Metadata) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut pending = vec![self.0.clone()];
        while let Some(path) = pending.pop() {
            let Ok(metadata) = path.symlink_metadata() else { continue };
            visit(&path, &metadata)?;
            if metadata.is_dir()
                && let Ok(entries) = path.read_dir()
            {
                pending.extend(entries.flatten().map(|entry| entry.path()));
            }
        }
        Ok(())
    }

    fn remove(&self) -> io::Result<()> {
        match fs::remove_dir_all(&self.0) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            other => other,
        }
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        if self.remove().is_ok() {
            return;
        }
        // A killed child may still have been writing, or the program has locked a folder.
        std::thread::sleep(Duration::from_millis(50));
        let _ =
            self.walk(|path, it| if it.is_dir() { platform::make_private(path) } else { Ok(()) });
        if let Err(error) = self.remove() {
            note(&format!("{}: not removed: {}", self.0.display(), cause_of(&error)));
        }
    }
}

/// A fault of the marker's machine, for which no student may lose marks.
fn failure(temp: &Path, error: &io::Error) -> Failure {
    let (temp, cause) = (temp.display(), cause_of(error));
    Failure::Message(format!("{temp}: cannot make a scratch folder ({TEMP_VARIABLE}): {cause}"))
}
