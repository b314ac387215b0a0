//! What /proc tells. Without one, as on macOS, that is nothing.

use std::fs;
use std::path::Path;
use std::time::Duration;

use rustix::process::Pid;
use squares_core::text::decode;

/// What a process group has in use.
#[derive(Default)]
pub struct Usage {
    pub processes: usize,
    /// Resident, in bytes.
    pub memory: u64,
    /// The longest that a thread has had to wait for a core.
    pub queued: Duration,
}

/// What the processes of a group have in use. In a young group all have higher numbers than the
/// leader, unless the numbers have just wrapped round. So only a thorough look reads the others.
pub fn usage(group: Pid, is_thorough: bool) -> Usage {
    let lowest = if is_thorough { 0 } else { group.as_raw_pid() };
    let (group, mut usage) = (group.as_raw_nonzero().to_string(), Usage::default());
    for entry in fs::read_dir("/proc").into_iter().flatten().flatten() {
        let number = entry.file_name().to_str().and_then(|name| name.parse::<i32>().ok());
        if number.is_none_or(|number| number < lowest) {
            continue;
        }
        // After the name in brackets come the state, the parent and the group.
        let stat = proc_file(&entry.path().join("stat"));
        if stat.rsplit(") ").next().and_then(|rest| rest.split(' ').nth(2)) == Some(&group) {
            usage.processes += 1;
            usage.memory += status_field(&entry.path(), "VmRSS:", 10).unwrap_or(0) << 10;
            let threads = fs::read_dir(entry.path().join("task")).into_iter().flatten().flatten();
            usage.queued = threads.filter_map(queued).fold(usage.queued, Duration::max);
        }
    }
    usage
}

fn queued(thread: fs::DirEntry) -> Option<Duration> {
    let times = proc_file(&thread.path().join("schedstat"));
    times.split(' ').nth(1)?.parse().ok().map(Duration::from_nanos)
}

/// Whether this process ignores a signal.
pub fn is_ignored(signal: i32) -> bool {
    let ignored = status_field(Path::new("/proc/self"), "SigIgn:", 16);
    ignored.is_some_and(|mask| mask >> (signal - 1) & 1 == 1)
}

/// A number in the `status` file of a process's folder under /proc.
fn status_field(process: &Path, name: &str, radix: u32) -> Option<u64> {
    let status = proc_file(&process.join("status"));
    let value = status.lines().find_map(|line| line.strip_prefix(name))?;
    u64::from_str_radix(value.split_whitespace().next()?, radix).ok()
}

/// The text of a file under /proc; none if its process has gone.
fn proc_file(path: &Path) -> String {
    decode(&fs::read(path).unwrap_or_default())
}
