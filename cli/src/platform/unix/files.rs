//! Modes of files, and reading those that a stranger's program has made.

use std::ffi::OsStr;
use std::fs::{self, File, Permissions};
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use rustix::fs::{Access, Mode, OFlags};

/// Gives a file's or a folder's owner, and nobody else, every right to it.
pub fn make_private(path: &Path) -> io::Result<()> {
    fs::set_permissions(path, Permissions::from_mode(0o700))
}

pub fn is_executable(path: &Path) -> bool {
    path.is_file() && rustix::fs::access(path, Access::EXEC_OK).is_ok()
}

/// Opens `folder/name` to read. It follows no link in place of either, and waits for no pipe.
pub fn open_in(folder: &Path, name: &OsStr) -> io::Result<File> {
    let flags = OFlags::RDONLY | OFlags::NOFOLLOW | OFlags::NONBLOCK | OFlags::CLOEXEC;
    let folder = rustix::fs::open(folder, flags | OFlags::DIRECTORY, Mode::empty())?;
    Ok(rustix::fs::openat(folder, name, flags, Mode::empty())?.into())
}
