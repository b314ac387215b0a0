//! Reading and writing so that nothing is lost, whatever stops the program and whenever.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use squares_core::text::{TextError, cause_of};

use crate::platform;

/// Ends the name of a file that is being written.
const DRAFT: &str = ".squares-draft";
/// A draft that is untouched for this long is left from a kill, or is that of a paused game,
/// which does without it.
const DRAFT_LIFE: Duration = Duration::from_secs(60);

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Where the next version of a file is written.
pub fn draft_of(path: &Path) -> PathBuf {
    with_suffix(path, DRAFT)
}

/// A second name for a file while it changes places with its draft.
pub fn spare_of(path: &Path) -> PathBuf {
    with_suffix(path, &format!(".old{DRAFT}"))
}

/// Opens a file, and keeps it from being reused as a draft until it is closed.
pub fn open_to_read(path: &Path) -> io::Result<File> {
    let file = File::open(path)?;
    // Some network file systems have no locks.
    let _ = file.lock_shared();
    Ok(file)
}

/// Replaces a file in one step: whoever reads it gets all of the old text or all of the new.
pub fn replace(path: &Path, text: impl AsRef<[u8]>) -> io::Result<()> {
    if let Some(mut stream) = platform::open_stream(path)? {
        return stream.write_all(text.as_ref());
    }
    let old = fs::metadata(path).ok();
    // A link, as into a folder of dotfiles, stays a link, even if it leads to no file yet.
    let linked = |_| fs::read_link(path).map(|target| path.with_file_name(target));
    let path = &fs::canonicalize(path).or_else(linked).unwrap_or_else(|_| path.into());
    let draft = draft_of(path);
    let written = File::create(&draft).and_then(|mut file| {
        if let Some(old) = old {
            file.set_permissions(old.permissions())?;
        }
        file.write_all(text.as_ref())?;
        platform::sync(&file)?;
        fs::rename(&draft, path)
    });
    written.inspect_err(|_| drop(fs::remove_file(&draft)))
}

/// Removes a file and its drafts. Here and below, what cannot be removed does no harm.
pub fn remove(path: &Path) {
    remove_drafts(path);
    let _ = fs::remove_file(path);
}

pub fn remove_drafts(path: &Path) {
    let _ = [draft_of(path), spare_of(path)].map(fs::remove_file);
}

/// Removes the drafts in a folder that nothing is writing.
pub fn remove_old_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if entry.file_name().to_string_lossy().ends_with(DRAFT) && age() > Some(DRAFT_LIFE) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Makes the folder of `path`.
pub fn create_folder_of(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), platform::create_private_folders)
}

/// Keeps other copies of the program from changing the folder of `path` until this is dropped.
pub fn lock(path: &Path) -> io::Result<File> {
    create_folder_of(path)?;
    let lock = File::create(path.with_file_name(".lock"))?;
    // Some network file systems have no locks; saving without one beats not saving.
    let _ = lock.lock();
    Ok(lock)
}

/// Moves a file that cannot be used out of harm's way, unchanged, and says so.
pub fn set_aside(path: &Path, fault: &TextError) -> String {
    let names = (1..).map(|number| with_suffix(path, &format!(".aside{number}")));
    let aside = names.take(10_000).find(|name| !name.exists()).unwrap_or_default();
    let fault = fault.in_file(path.file_name().unwrap_or_default().display());
    match fs::rename(path, &aside) {
        Ok(()) => format!("{fault}. It was set aside as {}", aside.display()),
        Err(error) => format!("{fault}. It stays in {}: {}", path.display(), cause_of(&error)),
    }
}
