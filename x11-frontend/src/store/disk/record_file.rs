//! A record in the store: a save, a best or a game in the history.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use squares_core::text::{self, TextError};
use squares_core::{Playthrough, Record};

use super::files;
use crate::store::{Summary, Terms};

const FIRST_LINE: &[u8] = b"squares-replay 1\n";
/// More than the longest summary.
const TAIL: u64 = 512;

/// Why a stored game cannot be had.
pub enum LoadError {
    /// It cannot be opened just now, which says nothing about what is in it.
    Unreadable(io::Error),
    /// It is damaged or from a newer version; the message says where it is now.
    SetAside(String),
}

pub fn write(path: &Path, record: &Record, summary: &Summary) -> io::Result<()> {
    files::write(path, &format!("{record}{}", summary.line()))
}

/// Reads a stored game and checks it in full.
pub fn load(path: &Path) -> Result<Playthrough, LoadError> {
    let file = files::open_to_read(path).map_err(LoadError::Unreadable)?;
    let replay = || {
        let record = Record::parse(&text::read(file, Record::MAX_BYTES)?)?;
        let played = Playthrough::replay(&record)?;
        match record.outcome {
            Some(outcome) if outcome == played.outcome() => Ok(played),
            Some(_) => Err(TextError::whole("it does not replay to its own result")),
            None => Err(TextError::whole("it is cut short")),
        }
    };
    replay().map_err(|fault| LoadError::SetAside(files::set_aside(path, &fault)))
}

/// Sums up a stored game: from its last line if both ends look right, or else by playing it.
pub fn summary(path: &Path) -> Result<Summary, LoadError> {
    last_line(path).map_or_else(|| load(path).map(|played| summary_of(&played, path)), Ok)
}

/// Sums up a game that was loaded from `path`, trusting its last line only for the terms.
pub fn summary_of(played: &Playthrough, path: &Path) -> Summary {
    Summary::of(played, terms(path))
}

/// The terms on which a stored game was played.
pub fn terms(path: &Path) -> Terms {
    last_line(path).map(|summary| summary.terms).unwrap_or_default()
}

fn last_line(path: &Path) -> Option<Summary> {
    let (mut file, mut head, mut tail) =
        (File::open(path).ok()?, [0; FIRST_LINE.len()], Vec::new());
    file.read_exact(&mut head).ok().filter(|()| head == FIRST_LINE)?;
    file.seek(SeekFrom::Start(file.metadata().ok()?.len().saturating_sub(TAIL))).ok()?;
    file.read_to_end(&mut tail).ok()?;
    Summary::parse(text::decode(&tail).strip_suffix('\n')?.lines().last()?)
}

/// The stored games in a folder, by name.
pub fn paths(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let is_file = |entry: &fs::DirEntry| {
        entry.file_type().is_ok_and(|kind| kind.is_file()) || entry.path().is_file()
    };
    let mut paths: Vec<_> = entries.filter(is_file).map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension() == Some("rec".as_ref()));
    paths.sort();
    paths
}
