//! A file named on the command line, or standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use squares_core::Record;
use squares_core::text::{self, TextError};

use crate::failure::{Failure, note};

/// `FILE` or `-`.
#[derive(Clone, Copy)]
pub struct Source<'a>(pub &'a Path);

impl Source<'_> {
    fn is_stdin(self) -> bool {
        self.0 == Path::new("-")
    }

    /// A fault in this file, as `FILE:LINE: cause`.
    pub fn describe(self, error: &TextError) -> String {
        if self.is_stdin() { error.in_file("<stdin>") } else { error.in_file(self.0.display()) }
    }

    /// Stops a command for a fault in this file.
    pub fn failure(self, error: impl Into<TextError>) -> Failure {
        Failure::Message(self.describe(&error.into()))
    }

    /// The same for a fault of the whole file.
    pub fn refusal(self, cause: impl Into<String>) -> Failure {
        self.failure(TextError::whole(cause))
    }

    /// Remarks on this file, and lets the command go on.
    pub fn note(self, remark: &TextError) {
        note(&self.describe(remark));
    }

    /// The bytes as they are.
    pub fn open(self) -> Result<Box<dyn Read + Send>, Failure> {
        if self.is_stdin() {
            return Ok(Box::new(io::stdin()));
        }
        Ok(Box::new(File::open(self.0).map_err(|error| self.failure(error))?))
    }

    /// The whole text, if it has at most `limit` bytes.
    pub fn read(self, limit: usize) -> Result<String, Failure> {
        text::read(self.open()?, limit).map_err(|error| self.failure(error))
    }

    /// The record that it holds. Any remarks on that go to stderr.
    pub fn record(self) -> Result<Record, Failure> {
        let text = self.read(Record::MAX_BYTES)?;
        let (record, notes) = Record::parse_with_notes(&text).map_err(|e| self.failure(e))?;
        notes.iter().for_each(|remark| self.note(remark));
        Ok(record)
    }

    /// What a folder holds, in order of name, and without the names that start with a dot.
    pub fn entries(self) -> Result<Vec<PathBuf>, Failure> {
        let list = || self.0.read_dir()?.collect::<io::Result<Vec<_>>>();
        let mut entries = list().map_err(|error| self.failure(error))?;
        entries.retain(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
        let mut paths: Vec<_> = entries.iter().map(|entry| entry.path()).collect();
        paths.sort();
        Ok(paths)
    }
}
