//! Sleeping until the server sends something, a signal comes or another thread wakes us.

use std::io;
use std::sync::atomic::Ordering;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use x11rb::rust_connection::{DefaultStream, PollMode};

#[cfg(unix)]
use super::unix::{WakeSocket, catch_signals, die_of, wake_socket_pair};
#[cfg(windows)]
use super::windows::{WakeSocket, catch_signals, die_of, wake_socket_pair};
use super::{Signals, Waker};

/// Sleeps until the server, a signal, a [`Waker`] or the clock has something.
pub struct Sleeper {
    woken_by: WakeSocket,
    waker: Waker,
    signals: Signals,
}

impl Sleeper {
    /// From now on the signals that would end the process only wake it.
    pub fn new() -> io::Result<Self> {
        let (woken_by, wake_socket) = wake_socket_pair()?;
        woken_by.set_nonblocking(true)?;
        wake_socket.set_nonblocking(true)?;
        let signals = Signals::default();
        catch_signals(&signals, &wake_socket)?;
        // A full socket wakes the sleeper just as well.
        let waker = Waker::new(move || _ = wake_socket.send(&[0]));
        Ok(Self { woken_by, waker, signals })
    }

    pub fn waker(&self) -> Waker {
        self.waker.clone()
    }

    pub fn signals(&self) -> &Signals {
        &self.signals
    }

    /// Sleeps, and says whether a signal or a waker ended it.
    pub fn sleep(&self, server: &DefaultStream, limit: Option<Duration>) -> io::Result<bool> {
        let mut sources =
            [PollFd::new(server, PollFlags::IN), PollFd::new(&self.woken_by, PollFlags::IN)];
        wait(&mut sources, limit)?;
        let woken = !sources[1].revents().is_empty();
        while woken && self.woken_by.recv(&mut [0]).is_ok() {}
        Ok(woken)
    }

    /// Dies of the signal that was put off, if there was one, as the parent expects.
    pub fn die_of_pending_signal(&self) {
        if let signal @ 1.. = self.signals.fatal.load(Ordering::Relaxed) {
            die_of(signal as i32);
        }
    }
}

/// Waits for at most `limit` until the socket can be used in this way, and says whether it can.
pub fn wait_for_socket(
    socket: &DefaultStream,
    mode: PollMode,
    limit: Duration,
) -> io::Result<bool> {
    let mut ways = PollFlags::empty();
    ways.set(PollFlags::IN, mode.readable());
    ways.set(PollFlags::OUT, mode.writable());
    wait(&mut [PollFd::new(socket, ways)], Some(limit))
}

fn wait(sources: &mut [PollFd], limit: Option<Duration>) -> io::Result<bool> {
    let limit = limit.and_then(|limit| Timespec::try_from(limit).ok());
    match poll(sources, limit.as_ref()) {
        Ok(ready) => Ok(ready > 0),
        Err(rustix::io::Errno::INTR) => Ok(false),
        Err(error) => Err(error.into()),
    }
}
