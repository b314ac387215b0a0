//! An external bot's process. A thread serves each of its pipes, so nothing that it does or leaves
//! undone can hold up a game.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use squares_core::text::cause_of;
use squares_core::{Link, Millis};

use crate::platform;

/// The most bytes in a line of the protocol. A `start` has about 2,000.
const LONGEST_LINE: u64 = 1 << 18;
/// A bot that talks faster than it is heard waits after this many lines.
const BACKLOG: usize = 16;
/// The time that a bot gets to end by itself, once it has been told to.
const GRACE: Duration = Duration::from_millis(100);

/// Why nothing comes from a command that is mistyped or not executable.
pub const NOT_RUN: &str = "the bot's command cannot be run";

/// Starts a command line as the system's shell reads it. Its stderr is ours.
pub fn start_bot(command: &str) -> io::Result<Box<dyn Link>> {
    start_until(command, Box::new(|| false))
}

/// The same for a bot that is no longer waited for once `should_stop` says yes.
pub fn start_until(command: &str, should_stop: Box<dyn Fn() -> bool>) -> io::Result<Box<dyn Link>> {
    let mut command = platform::apart(command);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (mut stdin, stdout) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
    let ((to_it, unsent), (heard, from_it)) =
        (mpsc::channel::<String>(), mpsc::sync_channel(BACKLOG));
    // If a write fails the bot is deaf or gone, which shows in the answer that does not come.
    thread::spawn(move || unsent.into_iter().try_for_each(|line| stdin.write_all(line.as_bytes())));
    thread::spawn(move || listen(stdout, &heard));
    Ok(Box::new(BotProcess { child: Some(child), to_it, from_it, should_stop }))
}

/// The next line, unless the input has ended.
pub fn read_line(input: &mut impl BufRead) -> Result<Option<String>, String> {
    let mut line = Vec::new();
    match input.take(LONGEST_LINE + 1).read_until(b'\n', &mut line) {
        Ok(0) => Ok(None),
        Ok(bytes) if bytes as u64 > LONGEST_LINE => {
            Err(format!("a line is longer than {LONGEST_LINE} bytes"))
        }
        Ok(_) => Ok(Some(String::from_utf8_lossy(&line).into())),
        Err(error) => Err(cause_of(&error)),
    }
}

fn listen(stdout: ChildStdout, heard: &SyncSender<Result<String, String>>) {
    let mut stdout = BufReader::new(stdout);
    while let Some(line) = read_line(&mut stdout).transpose() {
        if heard.send(line).is_err() {
            return;
        }
    }
}

/// Waits for the end of a bot's output, past any lines that were never heard.
fn drain<T>(lines: &Receiver<T>, within: Duration) {
    let end = Instant::now() + within;
    while Instant::now() < end && lines.recv_timeout(end - Instant::now()).is_ok() {}
}

struct BotProcess {
    /// It is gone once it is reaped, when its number may become another process's.
    child: Option<Child>,
    to_it: Sender<String>,
    from_it: Receiver<Result<String, String>>,
    should_stop: Box<dyn Fn() -> bool>,
}

impl BotProcess {
    fn kill(&mut self) -> Option<ExitStatus> {
        let mut child = self.child.take()?;
        platform::kill_with_offspring(&mut child);
        child.wait().ok()
    }
}

impl Link for BotProcess {
    fn send(&mut self, line: String) {
        let _ = self.to_it.send(line + "\n");
    }

    fn receive(&mut self, within: Millis) -> Result<Option<String>, String> {
        if (self.should_stop)() {
            return Err("it was interrupted".into());
        }
        match self.from_it.recv_timeout(Duration::from_millis(within)) {
            Ok(line) => line.map(Some),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(match self.kill() {
                Some(status) if status.code().is_some_and(platform::is_not_found) => NOT_RUN.into(),
                Some(status) if !platform::was_killed(status) => format!("it ended ({status})"),
                _ => "it closed its output, or was killed".into(),
            }),
        }
    }

    fn sleep(&mut self, time: Millis) {
        thread::sleep(Duration::from_millis(time));
    }

    fn end(&mut self) {
        self.kill();
    }
}

impl Drop for BotProcess {
    fn drop(&mut self) {
        if self.child.is_some() {
            drain(&self.from_it, GRACE);
            self.kill();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unheard_answer_does_not_cut_the_grace_short() {
        let (heard, lines) = mpsc::channel();
        (0..3).for_each(|line| heard.send(line).unwrap());
        drop(heard);
        drain(&lines, Duration::from_secs(600));
        assert_eq!(lines.try_recv(), Err(mpsc::TryRecvError::Disconnected));
    }
}
