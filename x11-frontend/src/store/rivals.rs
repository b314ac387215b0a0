//! The records that have been raced, so that a race goes on with its rival after a save.

use std::fs::File;
use std::path::PathBuf;

use squares_core::fnv1a;

use super::Store;
use super::disk::files;
use super::disk::writer::Report;

impl Store {
    /// Keeps a record's text, once however often it is raced, and gives the number that opens it.
    pub fn keep_rival(&self, text: String) -> u32 {
        let number = fnv1a(&text);
        if let Some(path) = self.rival_path(number) {
            self.writer.send_until_done(path, Report::Failed, move |path| {
                files::write(path, &text).map(|()| None)
            });
        }
        number
    }

    pub fn open_rival(&self, number: u32) -> Option<File> {
        files::open_to_read(&self.rival_path(number)?).ok()
    }

    fn rival_path(&self, number: u32) -> Option<PathBuf> {
        Some(self.data.as_ref()?.join("rivals").join(format!("{number}.rec")))
    }
}
