//! Linux, macOS and the BSDs.

use std::fs::{File, Metadata};
use std::io;
use std::os::unix::fs::{MetadataExt, fchown};
use std::path::Path;

use rustix::fs::{Mode, OFlags, fcntl_setfl, fstat, open, stat};
use rustix::io::Errno;

/// Names for a file that the caller has opened for us, which may be a log that is being added to.
const DESCRIPTORS: [&str; 4] = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"];

/// Whether `path` is a pipe, a device or an open descriptor, none of which can be replaced.
pub fn is_stream(path: &Path) -> bool {
    path.metadata().is_ok_and(|found| !found.is_file() && !found.is_dir())
        || DESCRIPTORS.iter().any(|name| path.starts_with(name))
}

/// Opens a stream for adding to. Without `wait`, a named pipe that has no reader is an error.
pub fn open_stream(path: &Path, wait: bool) -> io::Result<File> {
    let mut flags = OFlags::WRONLY | OFlags::APPEND | OFlags::CLOEXEC;
    flags.set(OFlags::NONBLOCK, !wait);
    let stream = open(path, flags, Mode::empty())?;
    fcntl_setfl(&stream, OFlags::APPEND)?;
    Ok(stream.into())
}

/// Whether the two are one file under any names. An `input` called `-` is standard input.
pub fn is_same_file(input: &Path, other: &Path) -> bool {
    let input = if input == Path::new("-") { fstat(io::stdin()) } else { stat(input) };
    let [input, other] = [input, stat(other)].map(|it| it.map(|it| (it.st_dev, it.st_ino)));
    input.is_ok() && input == other
}

/// Gives a new file the owner and group of the `old`, as far as we may. Only root can give a file away.
pub fn copy_owner(old: &Metadata, new: &File) {
    let _ = fchown(new, Some(old.uid()), Some(old.gid()))
        .or_else(|_| fchown(new, None, Some(old.gid())));
}

/// Waits until a file's contents are on disk, if its file system can tell.
pub fn sync(file: &File) -> io::Result<()> {
    // macOS cannot for a home on an SMB share. Saving without it beats not saving.
    let unsupported = [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOSYS, Errno::NOTTY, Errno::INVAL];
    file.sync_data().or_else(|error| match Errno::from_io_error(&error) {
        Some(errno) if unsupported.contains(&errno) => Ok(()),
        _ => Err(error),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_cannot_be_synced_is_no_failure() {
        let pipe = File::from(std::os::fd::OwnedFd::from(io::pipe().unwrap().1));
        assert!(pipe.sync_data().is_err() && sync(&pipe).is_ok());
    }
}
