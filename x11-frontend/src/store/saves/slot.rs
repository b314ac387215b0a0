//! Where one playthrough is saved.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::{io, mem};

use squares_core::{Playthrough, RecordText};

use super::file::SaveFile;
use crate::store::{Summary, Terms};

/// The file that one playthrough is saved in. Each has its own, so that a new game, or a second
/// copy of the program, overwrites no other.
pub struct Slot {
    /// None if there is nowhere to save.
    pub path: Option<PathBuf>,
    /// Once saving has begun: the file, which only the writer's thread uses, and how many inputs
    /// it has been handed.
    begun: Option<(Arc<Mutex<SaveFile>>, usize)>,
}

impl Slot {
    pub fn new(path: Option<PathBuf>) -> Self {
        Self { path, begun: None }
    }

    /// The path, and the work that brings it up to date. Each such work must be tried, in order,
    /// and the latest may be tried again.
    pub fn update(
        &mut self,
        played: &Playthrough,
        terms: Terms,
    ) -> Option<(PathBuf, impl FnMut() -> io::Result<()> + Send + use<>)> {
        let path = self.path.clone()?;
        let begun = self.begun.take().filter(|(_, handed)| *handed <= played.input_count());
        let RecordText { head, inputs, tail } =
            played.record_text_from(begun.as_ref().map_or(0, |(_, handed)| *handed));
        let (file, mut more) = match begun {
            Some((file, _)) => (file, inputs),
            None => (Arc::new(Mutex::new(SaveFile::new(path.clone()))), head + &inputs),
        };
        self.begun = Some((file.clone(), played.input_count()));
        let tail = tail + &Summary::of(played, terms).line();
        // The file keeps what it is handed, even if it cannot write it.
        Some((path, move || {
            file.lock().expect("saving does not panic").update(&mem::take(&mut more), &tail)
        }))
    }
}
