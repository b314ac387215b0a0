//! The system calls that reach past Landlock's file rules, and what becomes of them.
//!
//! Tracing another process, or reading its memory, needs no rule: Landlock forbids it, and so does
//! being another user.

use libc::*;

use super::bpf::{Condition, Rule};

/// Its number is the same on every architecture, but `libc` does not have it for all.
const SYS_FCHMODAT2: c_long = 452;
const F_SETOWN_EX: c_int = 15;
/// No process has this number, so the answer to a question about it can carry a sign.
pub const NO_PROCESS: c_int = c_int::MAX;

#[rustfmt::skip]
const FORBIDDEN: &[c_long] = &[
    // The network, and every socket that is not the program's own.
    SYS_socket, SYS_connect, SYS_bind,
    // Leaving the process group, which is killed when the run ends.
    SYS_setsid, SYS_setpgid,
    // Other processes.
    SYS_pidfd_send_signal, SYS_setpriority, SYS_ioprio_set, SYS_perf_event_open,
    // What a user shares without a file, and what outlives a process.
    SYS_shmget, SYS_shmat, SYS_shmctl, SYS_semget, SYS_semop, SYS_semtimedop, SYS_semctl,
    SYS_msgget, SYS_msgsnd, SYS_msgrcv, SYS_msgctl, SYS_mq_open, SYS_mq_unlink,
    SYS_add_key, SYS_request_key, SYS_keyctl,
    // Watching a folder tells the names in it.
    SYS_inotify_add_watch, SYS_fanotify_init,
    // Landlock covers this only from its third version.
    SYS_truncate,
    // Parts of the kernel that no exam needs.
    SYS_unshare, SYS_setns, SYS_bpf, SYS_userfaultfd, SYS_syslog,
];

/// A filter cannot see what these are asked, or no limit counts what they take. Libraries do
/// without them on an older kernel.
const ABSENT: &[c_long] =
    &[SYS_io_uring_setup, SYS_openat2, SYS_clone3, SYS_memfd_create, SYS_memfd_secret];

/// Landlock does not cover a file's mode, owner, times or attributes, and a filter cannot tell whose
/// file it is. Linkers and copying set them, and would stop at an error.
#[rustfmt::skip]
const IGNORED: &[c_long] = &[
    SYS_fchmod, SYS_fchmodat, SYS_FCHMODAT2, SYS_fchown, SYS_fchownat, SYS_utimensat,
    SYS_setxattr, SYS_lsetxattr, SYS_fsetxattr, SYS_removexattr, SYS_lremovexattr, SYS_fremovexattr,
];
#[cfg(target_arch = "x86_64")]
const IGNORED_OLDER: &[c_long] =
    &[SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat];
#[cfg(not(target_arch = "x86_64"))]
const IGNORED_OLDER: &[c_long] = &[];

/// Their first argument is the process that they act on.
#[rustfmt::skip]
const AIMED: &[c_long] = &[
    SYS_kill, SYS_tkill, SYS_tgkill, SYS_rt_sigqueueinfo, SYS_rt_tgsigqueueinfo, SYS_prlimit64,
    SYS_sched_setaffinity, SYS_sched_setscheduler, SYS_sched_setparam, SYS_sched_setattr,
];

/// The rules for a group whose leader is the process `leader`.
pub fn rules(leader: u32, bars_us: bool) -> Vec<Rule> {
    let mut rules = Vec::new();
    let mut add = |calls: &[c_long], errno, when: Option<Condition>| {
        rules.extend(calls.iter().map(|&call| Rule { call, errno, when: when.clone() }));
    };
    add(FORBIDDEN, EPERM, None);
    add(ABSENT, ENOSYS, None);
    add(IGNORED, 0, None);
    add(IGNORED_OLDER, 0, None);
    // It can take a disk's space at once, and without making a file longer.
    add(&[SYS_fallocate], EOPNOTSUPP, None);
    if bars_us {
        add(&[SYS_getsid], EDOM, only_if(0, !0, &[NO_PROCESS]));
    }

    let leader = leader as c_int;
    add(AIMED, EPERM, unless(0, !0, &[0, leader, -leader]));
    // These have the kernel send the signal.
    add(&[SYS_fcntl], EPERM, only_if(1, !0, &[F_SETOWN, F_SETOWN_EX, F_SETLEASE]));
    // A pair that is connected for good can reach nothing else, as one for datagrams could.
    add(&[SYS_socketpair], EPERM, unless(1, 0xf, &[SOCK_STREAM, SOCK_SEQPACKET]));
    let namespaces = CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWNET;
    add(&[SYS_clone], EPERM, unless(0, namespaces | CLONE_PARENT, &[0]));
    // Others set a file's attributes, or type into a terminal.
    let harmless = [FIONREAD, FIONBIO, FIOCLEX, FIONCLEX].map(|request| request as c_int);
    add(&[SYS_ioctl], ENOTTY, unless(1, !0, &harmless));

    // Before its third version, Landlock lets a file be emptied by opening it for anything but
    // writing.
    let mode = O_WRONLY | O_RDWR;
    let emptying = |flags| only_if(flags, mode | O_TRUNC, &[O_RDONLY | O_TRUNC, mode | O_TRUNC]);
    add(&[SYS_openat], EACCES, emptying(2));
    #[cfg(target_arch = "x86_64")]
    add(&[SYS_open], EACCES, emptying(1));
    rules
}

fn only_if(argument: u32, mask: c_int, values: &[c_int]) -> Option<Condition> {
    let values = values.iter().map(|value| *value as u32).collect();
    Some(Condition { argument, mask: mask as u32, is_among: true, values })
}

fn unless(argument: u32, mask: c_int, values: &[c_int]) -> Option<Condition> {
    only_if(argument, mask, values).map(|condition| Condition { is_among: false, ..condition })
}
