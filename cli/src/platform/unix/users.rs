//! The users that root's programs run as, and what such a user can get at.

use std::fs::{self, Permissions};
use std::io;
use std::os::unix::fs::{MetadataExt, PermissionsExt, lchown};
use std::path::Path;

/// A user and a group of the same number, with no other groups and no files.
#[derive(Clone, Copy)]
pub enum Unprivileged {
    /// One for each thread on the machine, so that no two programs that run at once share one.
    #[cfg(target_os = "linux")]
    PerThread,
    /// For a container that has only 65,536 users.
    Nobody,
}

impl Unprivileged {
    /// The best first.
    pub const ALL: &[Self] = &[
        #[cfg(target_os = "linux")]
        Self::PerThread,
        Self::Nobody,
    ];

    /// The number for the programs that this thread starts.
    pub fn id(self) -> u32 {
        match self {
            // systemd's table of users leaves this range unused, and a thread's number has 22 bits.
            #[cfg(target_os = "linux")]
            Self::PerThread => 0x7000_0000 + rustix::thread::gettid().as_raw_pid().unsigned_abs(),
            Self::Nobody => 65534,
        }
    }

    /// Makes a file or a folder the user's own.
    pub fn give(self, path: &Path) -> io::Result<()> {
        lchown(path, Some(self.id()), Some(self.id()))
    }

    /// Lets the user work in a folder that stays ours, so that it cannot be swapped for a link.
    pub fn admit(self, folder: &Path) -> io::Result<()> {
        lchown(folder, None, Some(self.id()))?;
        fs::set_permissions(folder, Permissions::from_mode(0o770))
    }
}

pub fn is_root() -> bool {
    rustix::process::geteuid().is_root()
}

/// The outermost folder that keeps other users from a path with no links in it.
pub fn closed_to_others(path: &Path) -> Option<&Path> {
    let is_closed = |at: &&Path| at.metadata().is_ok_and(|it| it.is_dir() && it.mode() & 1 == 0);
    path.ancestors().filter(is_closed).last()
}

/// The file itself, or a folder above it, if through that other users can change or replace it.
pub fn open_to_others(path: &Path) -> Option<&Path> {
    const WRITABLE: u32 = 0o2;
    const STICKY: u32 = 0o1000;

    path.ancestors().filter(|at| closed_to_others(at).is_none()).find(|at| {
        let Ok(metadata) = at.metadata() else { return false };
        // In a sticky folder they can add a name, but not take over one that is there.
        let is_guarded = metadata.is_dir() && metadata.mode() & STICKY != 0 && path.exists();
        metadata.mode() & WRITABLE != 0 && !is_guarded && (metadata.is_dir() || metadata.is_file())
    })
}
