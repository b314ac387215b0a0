//! Linux: Landlock for files, a seccomp filter for all else, and another user in place of root.

mod bpf;
mod calls;

use std::ffi::OsStr;
use std::fs;
use std::io;
use std::os::fd::{AsFd, IntoRawFd};
use std::process::Command;

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr,
    RulesetStatus, path_beneath_rules,
};
use rustix::fs::{FileType, Mode, OFlags};
use rustix::io::Errno;
use rustix::process::{self, Gid, Pid, Resource, Signal, Uid};
use rustix::thread::{self, CapabilitySet, CapabilitySets};

use super::policy::{Sandbox, limit};

/// What a compiler or an interpreter needs to read. Those that a system lacks are passed over.
pub const SYSTEM_FOLDERS: &[&str] =
    &["/bin", "/etc", "/gnu", "/lib", "/lib32", "/lib64", "/nix", "/opt", "/sbin", "/sys", "/usr"];
/// The rest of /proc has the command lines of other processes, and so at times their secrets.
const PROC: [&str; 4] = ["/proc/self", "/proc/cpuinfo", "/proc/meminfo", "/proc/stat"];
const DEVICES: [&str; 4] = ["/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"];

/// Says why not, if this kernel cannot keep a program to its own files.
pub fn check_file_rules() -> io::Result<()> {
    let ruleset = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    let ruleset = ruleset.handle_access(AccessFs::from_all(ABI::V1)).map(drop);
    ruleset.map_err(|_| io::Error::other("it takes Linux 5.13 or later, with Landlock turned on"))
}

/// Whether this process is in a sandbox that bars it. The filter tells, as a program cannot shed that.
pub fn is_barred() -> bool {
    process::getsid(Pid::from_raw(calls::NO_PROCESS)) == Err(Errno::DOM)
}

/// Confines this process, which has one thread, and returns the command that it is to become.
pub fn enter(sandbox: &Sandbox, program: &OsStr) -> io::Result<Command> {
    let during = |step| move |error| io::Error::other(format!("{step}: {error}"));
    // Should memory run out between two looks at it, the kernel ends this process before others.
    let _ = fs::write("/proc/self/oom_score_adj", "1000");
    // This limit counts all of a user's tasks, of which there are at most the machine's.
    limit(Resource::Nproc, tasks_on_machine() + sandbox.tasks)?;
    if sandbox.has_file_rules {
        restrict_files(sandbox).map_err(during("Landlock"))?;
    }
    drop_privileges(sandbox.user).map_err(during("changing user"))?;
    process::set_parent_process_death_signal(Some(Signal::KILL))?;
    let filter = bpf::assemble(calls::rules(std::process::id(), sandbox.bars_us));
    match seccompiler::apply_filter(&filter) {
        // With no file rules this is a container for one program, where the other user is enough.
        Err(error) if sandbox.has_file_rules => Err(during("seccomp")(io::Error::other(error))),
        _ => Ok(Command::new(program)),
    }
}

fn tasks_on_machine() -> u64 {
    // As in "0.20 0.18 0.12 1/80 11206", where they are 80.
    let load = fs::read_to_string("/proc/loadavg").unwrap_or_default();
    load.split(['/', ' ']).nth(4).and_then(|tasks| tasks.parse().ok()).unwrap_or(0)
}

/// The rights of later versions are left to the filter, so that every kernel gives the same marks.
fn restrict_files(sandbox: &Sandbox) -> io::Result<()> {
    // A rule for a process's folder lapses if the kernel forgets that folder, so it is held open.
    let _ = rustix::fs::open(PROC[0], OFlags::PATH, Mode::empty())?.into_raw_fd();
    let (all, read) = (AccessFs::from_all(ABI::V3), AccessFs::from_read(ABI::V3));
    let restrict = || {
        Ruleset::default()
            .handle_access(all)?
            .create()?
            .add_rules(path_beneath_rules(&sandbox.readable, read))?
            .add_rules(path_beneath_rules(PROC, read))?
            .add_rules(path_beneath_rules(DEVICES, AccessFs::ReadFile | AccessFs::WriteFile))?
            .add_rules(path_beneath_rules([&sandbox.writable], all))?
            .restrict_self()
    };
    match restrict().map_err(io::Error::other)?.ruleset {
        RulesetStatus::NotEnforced => Err(io::ErrorKind::Unsupported.into()),
        RulesetStatus::PartiallyEnforced | RulesetStatus::FullyEnforced => Ok(()),
    }
}

fn drop_privileges(user: Option<u32>) -> io::Result<()> {
    if let Some((user, group)) = user.map(|id| (Uid::from_raw(id), Gid::from_raw(id))) {
        // Only a pipe's owner can open it again, as /dev/stdout.
        for stream in [io::stdin().as_fd(), io::stdout().as_fd(), io::stderr().as_fd()] {
            if FileType::from_raw_mode(rustix::fs::fstat(stream)?.st_mode) == FileType::Fifo {
                let _ = rustix::fs::fchown(stream, Some(user), Some(group));
            }
        }
        thread::set_thread_groups(&[])?;
        thread::set_thread_gid(group)?;
        thread::set_thread_uid(user)?;
    }
    // A user who is not root can have some of root's powers too.
    let none = CapabilitySet::empty();
    let sets = CapabilitySets { effective: none, permitted: none, inheritable: none };
    thread::set_capabilities(None, sets)?;
    Ok(thread::set_no_new_privs(true)?)
}
