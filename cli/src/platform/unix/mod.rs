//! Linux, macOS and the BSDs.

mod files;
mod group;
mod interrupts;
mod procfs;
mod sandbox;
mod users;

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::os::fd::AsFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Command, ExitStatus};

use rustix::io::Errno;
use rustix::process::{self, Resource, Rlimit};
use signal_hook::consts::SIGKILL;
use signal_hook::low_level;

pub use files::{is_executable, make_private, open_in};
pub use group::{ProcessGroup, kill_with_offspring};
pub use interrupts::Interrupts;
pub use procfs::Usage;
pub use sandbox::{
    LaunchError, SYSTEM_FOLDERS, Sandbox, check_file_rules, is_barred, launch_if_asked,
};
pub use users::{Unprivileged, closed_to_others, is_root, open_to_others};

/// The environment variable that names the folder for temporary files.
pub const TEMP_VARIABLE: &str = "TMPDIR";

/// Standard output as a plain file. `Stdout` would search every block for its last line, and
/// write it in two.
pub fn raw_stdout() -> io::Result<File> {
    io::stdout().as_fd().try_clone_to_owned().map(File::from)
}

/// A command line for the shell to read. Arguments added later never pass through its parser.
pub fn shell_command(mut line: OsString) -> Command {
    line.push(r#" "$@""#);
    let mut command = Command::new("/bin/sh");
    command.arg("-c").arg(line).arg("sh");
    command
}

/// A command line for the shell to read, which [`kill_with_offspring`] can end whole.
pub fn apart(line: &str) -> Command {
    let mut command = Command::new("/bin/sh");
    command.args(["-c", line]).process_group(0);
    command
}

/// Whether this exit code of a [`shell_command`] says that the shell could not start the command.
pub fn is_not_found(code: i32) -> bool {
    matches!(code, 126 | 127)
}

/// Whether a process ended in the way that [`kill_with_offspring`] ends one.
pub fn was_killed(status: ExitStatus) -> bool {
    status.signal() == Some(SIGKILL)
}

/// Sets a command's working folder, also for programs that take it from the environment.
pub fn run_in(command: &mut Command, folder: &Path) {
    command.current_dir(folder).env("PWD", folder);
}

/// The name of the signal that ended a process, if one did.
pub fn crash_name(status: ExitStatus) -> Option<String> {
    let signal = status.signal()?;
    Some(low_level::signal_name(signal).map_or_else(|| format!("signal {signal}"), Into::into))
}

/// Whether a program did not start for want of processes, memory or files: not its own fault.
pub fn is_out_of_resources(error: &io::Error) -> bool {
    let limits = [Errno::AGAIN, Errno::NOMEM, Errno::MFILE, Errno::NFILE];
    Errno::from_io_error(error).is_some_and(|errno| limits.contains(&errno))
}

/// Keeps the files and sockets that this process was started with, but for the standard three, from
/// the programs that it starts.
pub fn keep_open_files_from_children() {
    close_fds::set_fds_cloexec_threadsafe(3, &[]);
}

/// Keeps this process and its children from dumping core, which is slow and leaves files.
pub fn forbid_core_dumps() -> io::Result<()> {
    Ok(process::setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) })?)
}
