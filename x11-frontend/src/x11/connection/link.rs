//! The socket, without a system call for every request.

use std::io::{self, ErrorKind, IoSlice};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use x11rb::rust_connection::{DefaultStream, PollMode, RustConnection, Stream};
use x11rb::utils::RawFdContainer;

use crate::platform::{self, Signals};

/// How often a wait for a stalled server looks whether another thread has caught a signal.
const LOOK_EVERY: Duration = Duration::from_millis(300);

/// Our connection to the server.
pub type Link = RustConnection<Socket>;

/// x11rb asks whether the socket has room before each request, even one that only goes into its
/// buffer. That was a fifth of the start-up time. This says yes until a write finds otherwise,
/// which is allowed: x11rb then asks again.
pub struct Socket {
    pub stream: DefaultStream,
    full: AtomicBool,
    /// Set once signals are caught, and so cannot end a wait by ending the process.
    pub signals: OnceLock<Signals>,
}

impl Socket {
    pub fn new(stream: DefaultStream) -> Self {
        Self { stream, full: AtomicBool::new(false), signals: OnceLock::new() }
    }

    fn note(&self, written: io::Result<usize>) -> io::Result<usize> {
        let full = written.as_ref().is_err_and(|error| error.kind() == ErrorKind::WouldBlock);
        self.full.store(full, Ordering::Relaxed);
        written
    }
}

impl Stream for Socket {
    fn poll(&self, mode: PollMode) -> io::Result<()> {
        if mode.writable() && !self.full.load(Ordering::Relaxed) {
            return Ok(());
        }
        while !platform::wait_for_socket(&self.stream, mode, LOOK_EVERY)? {
            if self.signals.get().is_some_and(Signals::told_to_end) {
                return Err(ErrorKind::ConnectionAborted.into());
            }
        }
        Ok(())
    }

    fn read(&self, bytes: &mut [u8], fds: &mut Vec<RawFdContainer>) -> io::Result<usize> {
        self.stream.read(bytes, fds)
    }

    fn write(&self, bytes: &[u8], fds: &mut Vec<RawFdContainer>) -> io::Result<usize> {
        self.note(self.stream.write(bytes, fds))
    }

    fn write_vectored(
        &self,
        parts: &[IoSlice],
        fds: &mut Vec<RawFdContainer>,
    ) -> io::Result<usize> {
        self.note(self.stream.write_vectored(parts, fds))
    }
}
