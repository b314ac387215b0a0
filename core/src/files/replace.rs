//! Replacing a file in one step.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::platform;

/// Ends the name of a file that is still being written. Only a kill leaves one behind.
pub const DRAFT_SUFFIX: &str = ".squares-draft";
/// Links can form a ring. Linux gives up after as many.
const MAX_LINKS: usize = 40;

/// Writes a draft beside `path` and renames it, so that a reader gets all of the old contents or
/// all of the new, whatever stops the program. A pipe or a device is written to as it is.
pub fn replace(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    if platform::is_stream(path) {
        return platform::open_stream(path, false)?.write_all(contents.as_ref());
    }
    let path = follow_links(path);
    let mut draft = draft_beside(&path)?;
    if let Ok(old) = fs::metadata(&path) {
        platform::copy_owner(&old, draft.as_file());
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file_mut().write_all(contents.as_ref())?;
    platform::sync(draft.as_file())?;
    // Unlike tempfile's own rename, this one can replace a file that is open on Windows.
    fs::rename(draft.path(), &path)?;
    draft.disable_cleanup(true);
    Ok(())
}

/// The same for a new file. If anything has that name, the error is `AlreadyExists`.
pub fn create(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    let mut draft = draft_beside(path)?;
    draft.as_file_mut().write_all(contents.as_ref())?;
    platform::sync(draft.as_file())?;
    draft.persist_noclobber(path).map(drop).map_err(|failure| failure.error)
}

/// Finds out, with no change to the file, whether [`replace`] has the rights that it needs.
pub(crate) fn check_replaceable(path: &Path) -> io::Result<()> {
    let path = follow_links(path);
    match File::options().append(true).open(&path) {
        // A rename would ignore that the file is read-only.
        Ok(_) => draft_beside(&path).map(drop),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            File::create_new(&path).and_then(|_| fs::remove_file(&path))
        }
        Err(error) => Err(error),
    }
}

/// A link, as into a folder of dotfiles, stays a link, even if it leads to no file yet.
fn follow_links(path: &Path) -> PathBuf {
    let target = |link: &PathBuf| fs::read_link(link).ok().map(|to| link.with_file_name(to));
    std::iter::successors(Some(path.into()), target).take(MAX_LINKS).last().unwrap_or_default()
}

/// A new file, which is removed when it is dropped.
fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(path);
    // Made by hand, for it to get the usual permissions and not those of a secret.
    tempfile::Builder::new().suffix(DRAFT_SUFFIX).make_in(folder, |draft| File::create_new(draft))
}
