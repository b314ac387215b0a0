//! A file that the user has named as an output.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use super::replace::{check_replaceable, replace};
use crate::platform;

/// How much of a file is read to tell its kind.
const START: u64 = 64 << 10;

/// What an output holds.
#[derive(Clone, Copy)]
pub struct FileKind {
    /// Such as `a PDF`.
    pub name: &'static str,
    /// Whether a file that starts with these bytes is one.
    pub matches: fn(&[u8]) -> bool,
}

/// A place that may be written: a new or empty file, one of the same kind, a pipe or a device.
#[derive(Clone)]
pub struct OutputFile {
    path: PathBuf,
    kind: FileKind,
}

impl OutputFile {
    /// Checks the place now, before the work that is to fill it, and leaves it as it is.
    /// An input called `-` is standard input.
    pub fn new(path: &Path, kind: FileKind, inputs: &[&Path]) -> io::Result<Self> {
        let output = Self { path: path.into(), kind };
        if path.is_file() && inputs.iter().any(|input| platform::is_same_file(input, path)) {
            return Err(refusal("it is also an input"));
        }
        if !output.is_stream() {
            check_replaceable(path)?;
            output.check_kind()?;
        }
        Ok(output)
    }

    /// The name that the user gave.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether it is a pipe, a device or standard output, where writing adds and replaces nothing.
    pub fn is_stream(&self) -> bool {
        platform::is_stream(&self.path)
    }

    /// Whether writing would replace anything.
    pub fn has_contents(&self) -> bool {
        !self.is_stream() && self.path.metadata().is_ok_and(|found| found.len() > 0)
    }

    /// Writes the file whole or not at all. A named pipe that has no reader is an error.
    pub fn write(&self, contents: impl AsRef<[u8]>) -> io::Result<()> {
        // Something else may have been put there since the start.
        self.check_kind()?;
        replace(&self.path, contents)
    }

    /// The same, but it waits for a named pipe's reader, as a command is expected to.
    pub fn write_waiting(&self, contents: impl AsRef<[u8]>) -> io::Result<()> {
        if self.is_stream() {
            return platform::open_stream(&self.path, true)?.write_all(contents.as_ref());
        }
        self.write(contents)
    }

    fn check_kind(&self) -> io::Result<()> {
        if !self.has_contents() {
            return Ok(());
        }
        let mut start = Vec::new();
        File::open(&self.path)?.take(START).read_to_end(&mut start)?;
        match (self.kind.matches)(&start) {
            true => Ok(()),
            false => Err(refusal(&format!("it is not {}", self.kind.name))),
        }
    }
}

fn refusal(reason: &str) -> io::Error {
    let message = format!("{reason}, so it will not be overwritten; choose another name");
    io::Error::new(ErrorKind::AlreadyExists, message)
}
