//! Drafts, locks and setting aside: what keeps a stored file safe from a kill or a second copy.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use squares_core::files::DRAFT_SUFFIX;
use squares_core::text::{TextError, cause_of};

use crate::platform;

/// A draft that is untouched for this long is left from a kill, or is that of a paused game,
/// which does without it.
const DRAFT_LIFE: Duration = Duration::from_secs(60);

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Where the next version of a save is written.
pub fn draft_of(path: &Path) -> PathBuf {
    with_suffix(path, DRAFT_SUFFIX)
}

/// A second name for a file while it changes places with its draft.
pub fn spare_of(path: &Path) -> PathBuf {
    with_suffix(path, &format!(".old{DRAFT_SUFFIX}"))
}

/// Opens a file, and keeps it from being reused as a draft until it is closed.
pub fn open_to_read(path: &Path) -> io::Result<File> {
    let file = File::open(path)?;
    // Some network file systems have no locks.
    let _ = file.lock_shared();
    Ok(file)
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
        if entry.file_name().to_string_lossy().ends_with(DRAFT_SUFFIX) && age() > Some(DRAFT_LIFE) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Makes the folder of `path`.
pub fn create_folder_of(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), platform::create_private_folders)
}

/// Writes a file whole or not at all, in a folder that may not be there yet.
pub fn write(path: &Path, text: &str) -> io::Result<()> {
    create_folder_of(path)?;
    squares_core::files::replace(path, text)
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
