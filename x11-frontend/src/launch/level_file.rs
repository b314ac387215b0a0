//! A level or map of the player's own, which may be edited while the window is open.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use squares_core::Setup;

use super::named_file::{open, with_file};

pub struct LevelFile {
    path: PathBuf,
    /// When the text that is being played was written.
    written: Option<SystemTime>,
}

impl LevelFile {
    /// None for a pipe, which cannot be read again.
    pub fn at(path: &Path) -> Option<Self> {
        let is_file = path != Path::new("-") && path.is_file();
        is_file.then(|| Self { path: path.into(), written: written(path) })
    }

    /// The setup with the file's present text, if the file has been edited.
    pub fn reload(&mut self, setup: &Setup) -> Result<Option<Setup>, String> {
        let written = written(&self.path);
        if written.is_none() || written == self.written {
            return Ok(None);
        }
        let read = open(&self.path).and_then(|source| with_file(setup.clone(), source, None));
        let setup = read.map_err(|error| error.in_file(self.path.display()))?;
        self.written = written;
        Ok(Some(setup))
    }
}

fn written(path: &Path) -> Option<SystemTime> {
    path.metadata().ok()?.modified().ok()
}
