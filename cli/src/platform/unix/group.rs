//! Starting, watching and ending a process group.

use std::fs::File;
use std::io::{self, Read};
use std::os::fd::OwnedFd;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::process::{self, Pid, Signal, WaitId, WaitIdOptions};

use super::procfs::{self, Usage};

/// What a pipe holds on Linux.
const PIPE_BYTES: usize = 64 << 10;
/// How long a long output is left to gather. To wake for each block of it costs more than the block.
const GATHERING: Duration = Duration::from_millis(1);
/// Until a group is so old, a quick look tells what it uses.
const YOUNG: Duration = Duration::from_secs(1);

/// A process in a group of its own, with all that it starts. Dropping it ends them.
pub struct ProcessGroup {
    leader: Child,
    /// Its standard output and error, while they are open.
    pipes: [Option<File>; 2],
    /// Once the leader is reaped, its number may become another process's.
    status: Option<ExitStatus>,
    start: Instant,
    buffer: Vec<u8>,
}

impl ProcessGroup {
    /// Starts `command`. Should this process be killed outright, `cpu_time` still ends a busy loop.
    pub fn start(command: &mut Command, cpu_time: Duration) -> io::Result<Self> {
        let command = command.stdout(Stdio::piped()).stderr(Stdio::piped()).process_group(0);
        let mut leader = command.spawn()?;
        limit_cpu_time(&leader, cpu_time);
        let pipes = [leader.stdout.take().map(OwnedFd::from), leader.stderr.take().map(Into::into)];
        let pipes = pipes.map(|pipe| pipe.map(File::from));
        Ok(Self { leader, pipes, status: None, start: Instant::now(), buffer: vec![0; PIPE_BYTES] })
    }

    fn id(&self) -> Pid {
        Pid::from_child(&self.leader)
    }

    /// Waits at most `timeout` for output, and appends it to `[stdout, stderr]`.
    /// Returns whether either pipe had anything, its end included.
    pub fn read(&mut self, into: [&mut Vec<u8>; 2], timeout: Duration) -> io::Result<bool> {
        let open = self.pipes.iter().flatten();
        let mut polled: Vec<_> = open.map(|pipe| PollFd::new(pipe, PollFlags::IN)).collect();
        match poll(&mut polled, Some(&Timespec::try_from(timeout).map_err(io::Error::other)?)) {
            Ok(0) => return Ok(false),
            Err(Errno::INTR) => return Ok(true),
            other => other?,
        };
        let ready: Vec<_> = polled.iter().map(|pipe| !pipe.revents().is_empty()).collect();
        let open = self.pipes.iter_mut().zip(into).filter(|(pipe, _)| pipe.is_some());
        for ((pipe, text), _) in open.zip(ready).filter(|(_, ready)| *ready) {
            match pipe.as_mut().map_or(Ok(0), |pipe| pipe.read(&mut self.buffer))? {
                0 => *pipe = None,
                count => {
                    text.extend_from_slice(&self.buffer[..count]);
                    if text.len() > PIPE_BYTES && count < PIPE_BYTES / 4 {
                        thread::sleep(GATHERING.min(timeout));
                    }
                }
            }
        }
        Ok(true)
    }

    /// Whether more output can come.
    pub fn is_open(&self) -> bool {
        self.pipes.iter().any(Option::is_some)
    }

    /// Whether the leader has ended. It is not reaped, so the group's number stays ours.
    pub fn has_ended(&self) -> io::Result<bool> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(process::waitid(WaitId::Pid(self.id()), options)?.is_some())
    }

    /// Kills whatever is left, and says how the leader ended.
    pub fn end(&mut self) -> io::Result<ExitStatus> {
        if self.status.is_none() {
            kill_with_offspring(&mut self.leader);
        }
        Ok(*self.status.insert(self.leader.wait()?))
    }

    /// What the group has in use, as far as the system tells.
    ///
    /// A limit on address space would be simpler, but sanitizers and virtual machines reserve
    /// terabytes that they never touch.
    pub fn usage(&self) -> Usage {
        procfs::usage(self.id(), self.start.elapsed() > YOUNG)
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        let _ = self.end();
    }
}

/// Kills the group of a leader that has not been reaped.
pub fn kill_with_offspring(leader: &mut Child) {
    // These fail only if nothing is left to kill. The leader may have left its group.
    let _ = process::kill_process_group(Pid::from_child(leader), Signal::KILL);
    let _ = leader.kill();
}

#[cfg(target_os = "linux")]
fn limit_cpu_time(child: &Child, limit: Duration) {
    use rustix::process::{Resource, Rlimit};

    let limit = Rlimit { current: Some(limit.as_secs()), maximum: Some(limit.as_secs()) };
    // This fails if the child has ended, or has a lower limit already.
    let _ = process::prlimit(Some(Pid::from_child(child)), Resource::Cpu, limit);
}

#[cfg(not(target_os = "linux"))]
fn limit_cpu_time(_: &Child, _: Duration) {}
