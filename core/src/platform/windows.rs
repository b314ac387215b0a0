//! Windows.

use std::fs::{File, Metadata};
use std::io;
use std::path::Path;

/// Whether `path` is a pipe or a device, which cannot be replaced.
pub fn is_stream(path: &Path) -> bool {
    // This is how the full path of NUL, CON or a pipe begins.
    std::path::absolute(path)
        .is_ok_and(|it| it.as_os_str().as_encoded_bytes().starts_with(br"\\.\"))
}

/// Opens a stream for adding to. A pipe exists only while it has a reader, so none is waited for.
pub fn open_stream(path: &Path, _wait: bool) -> io::Result<File> {
    File::options().append(true).open(path)
}

/// Whether two names lead to one place. Standard input has no name to compare.
pub fn is_same_file(input: &Path, other: &Path) -> bool {
    input.canonicalize().is_ok_and(|input| other.canonicalize().is_ok_and(|other| other == input))
}

/// Does nothing: a new file takes its rights from its folder.
pub fn copy_owner(_old: &Metadata, _new: &File) {}

/// Waits until a file's contents are on disk.
pub fn sync(file: &File) -> io::Result<()> {
    file.sync_data()
}
