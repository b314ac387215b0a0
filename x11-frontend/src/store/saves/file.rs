//! The save of a game in play, at a cost that does not grow with the game.
//!
//! The save is only ever replaced by a rename, so it is whole at every instant. The file that it
//! replaces is kept as the draft of the next, which then needs only the newer inputs and the tail.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::platform;
use crate::store::disk::files;

/// A file as we left it.
struct Written {
    /// How much of the body it holds.
    body: usize,
    /// Its length and time, by which to know that nobody has changed it.
    stamp: (u64, Option<SystemTime>),
}

fn stamp(file: &File) -> io::Result<(u64, Option<SystemTime>)> {
    file.metadata().map(|found| (found.len(), found.modified().ok()))
}

/// A file whose body only grows, and whose tail changes. Dropping this removes the draft.
pub struct SaveFile {
    path: PathBuf,
    /// All of it, since the file may have to be written whole at any time.
    body: String,
    saved: Option<Written>,
    draft: Option<Written>,
}

impl SaveFile {
    pub fn new(path: PathBuf) -> Self {
        Self { path, body: String::new(), saved: None, draft: None }
    }

    /// Adds `more` to the body, and saves with this tail. A failure loses nothing of the body.
    pub fn update(&mut self, more: &str, tail: &str) -> io::Result<()> {
        self.body.push_str(more);
        let draft = files::draft_of(&self.path);
        let caught_up = self.draft.take().and_then(|old| self.catch_up(&draft, old, tail).ok());
        let written = caught_up.map_or_else(|| self.write_whole(&draft, tail), Ok);
        let swapped = written.and_then(|written| self.swap(&draft, written));
        if self.draft.is_none() {
            files::remove_drafts(&self.path);
        }
        swapped
    }

    fn catch_up(&self, draft: &Path, old: Written, tail: &str) -> io::Result<Written> {
        let file = File::options().write(true).open(draft)?;
        // Another copy of the program may have opened it as the save, and be reading it still.
        let is_being_read = matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock));
        if is_being_read || stamp(&file)? != old.stamp {
            return Err(io::Error::other("the draft is not ours to change"));
        }
        self.write_from(file, old.body, tail)
    }

    fn write_whole(&self, draft: &Path, tail: &str) -> io::Result<Written> {
        files::create_folder_of(draft)?;
        files::remove_drafts(&self.path);
        self.write_from(File::create(draft)?, 0, tail)
    }

    fn write_from(&self, mut file: File, start: usize, tail: &str) -> io::Result<Written> {
        file.seek(SeekFrom::Start(start as u64))?;
        file.write_all(&self.body.as_bytes()[start..])?;
        file.write_all(tail.as_bytes())?;
        file.set_len((self.body.len() + tail.len()) as u64)?;
        squares_core::files::sync(&file)?;
        Ok(Written { body: self.body.len(), stamp: stamp(&file)? })
    }

    /// Makes the draft the save, and the save the draft if the file system has hard links.
    fn swap(&mut self, draft: &Path, written: Written) -> io::Result<()> {
        let spare = files::spare_of(&self.path);
        let old = self.saved.take().filter(|_| fs::hard_link(&self.path, &spare).is_ok());
        fs::rename(draft, &self.path)?;
        self.saved = Some(written);
        // Until the names are on disk, a power cut could make the old file the save again.
        self.draft = old.filter(|_| {
            fs::rename(&spare, draft).and_then(|()| platform::sync_folder_of(draft)).is_ok()
        });
        Ok(())
    }
}

impl Drop for SaveFile {
    fn drop(&mut self) {
        if self.draft.is_some() {
            files::remove_drafts(&self.path);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use squares_core::Rng;

    use super::*;

    fn saved_twice() -> (tempfile::TempDir, PathBuf, SaveFile) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("saves/1.rec");
        let mut save = SaveFile::new(path.clone());
        save.update("head ", "one").unwrap();
        save.update("a ", "two").unwrap();
        (folder, path, save)
    }

    #[test]
    fn the_older_file_is_reused_and_what_it_holds_is_not_written_again() {
        let (_folder, path, mut save) = saved_twice();
        // Were the head written again, it would be with these capitals.
        save.body.make_ascii_uppercase();
        save.update("b ", "3").unwrap();
        assert_eq!(fs::read_to_string(path).unwrap(), "head A b 3");
    }

    #[test]
    fn a_reader_of_an_earlier_save_gets_all_of_it() {
        let (_folder, path, mut save) = saved_twice();
        let (mut reader, mut text) = (files::open_to_read(&path).unwrap(), String::new());
        (0..3).for_each(|_| save.update("b ", "later").unwrap());
        reader.read_to_string(&mut text).unwrap();
        assert_eq!(text, "head a two");
        assert_eq!(fs::read_to_string(path).unwrap(), "head a b b b later");
    }

    #[test]
    fn the_save_is_whole_whatever_befalls_the_files_and_no_draft_outlives_it() {
        let (_folder, path, mut save) = saved_twice();
        let (folder, draft) = (path.parent().unwrap(), files::draft_of(&path));
        let (mut rng, mut body) = (Rng::new(1), String::from("head a "));
        for _ in 0..150 {
            let _ = match rng.below(16) {
                0 => fs::remove_file(&path),
                1 => fs::remove_file(&draft),
                2 => fs::write(&path, "?"),
                3 => fs::write(&draft, "?"),
                4 => fs::write(files::spare_of(&path), "in the way of the link"),
                5 => fs::remove_dir_all(folder),
                6 => {
                    fs::remove_dir_all(folder).and_then(|()| fs::write(folder, "")).unwrap();
                    body += "unsaved ";
                    assert!(save.update("unsaved ", "").is_err());
                    fs::remove_file(folder)
                }
                _ => Ok(()),
            };
            let (more, tail) = ("input ".repeat(rng.below(3)), "tail".repeat(rng.below(9)));
            body += &more;
            save.update(&more, &tail).unwrap();
            assert_eq!(fs::read_to_string(&path).unwrap(), format!("{body}{tail}"));
        }
        drop(save);
        assert_eq!(fs::read_dir(folder).unwrap().count(), 1);
    }
}
