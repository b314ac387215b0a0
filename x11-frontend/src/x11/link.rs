//! The socket, without a system call for every request.

use std::io::{self, ErrorKind, IoSlice};
use std::sync::atomic::{AtomicBool, Ordering};
use x11rb::rust_connection::{DefaultStream, PollMode, RustConnection, Stream};
use x11rb::utils::RawFdContainer;

/// Our connection to the server.
pub type Link = RustConnection<Socket>;

/// x11rb asks whether the socket has room before each request, even one that only goes into its
/// buffer. That was a fifth of the start-up time. This says yes until a write finds otherwise,
/// which is allowed: x11rb then asks again.
pub struct Socket {
    pub stream: DefaultStream,
    full: AtomicBool,
}

impl Socket {
    pub fn new(stream: DefaultStream) -> Self {
        Self { stream, full: AtomicBool::new(false) }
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
        self.stream.poll(mode)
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
