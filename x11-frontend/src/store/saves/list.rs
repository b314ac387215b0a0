//! A game's folder of saves. Only their names are read, so that many cost no time at the start.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use crate::store::Stamp;
use crate::store::disk::record_file;

/// An unfinished game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    pub path: PathBuf,
    pub stamp: Stamp,
    /// Whether the player gave it its name. Such a file is theirs, and playing on leaves it alone.
    pub is_copy: bool,
}

/// The newest first, and the player's copies after the rest.
pub fn in_folder(folder: &Path) -> Vec<Save> {
    let save = |path: PathBuf| {
        let named = path.file_stem().and_then(|name| Stamp::parse(name.to_str()?));
        Save {
            stamp: named.unwrap_or_else(|| Stamp::of_file(&path)),
            is_copy: named.is_none(),
            path,
        }
    };
    let mut saves: Vec<_> = record_file::paths(folder).into_iter().map(save).collect();
    saves.sort_by_key(|save| (save.is_copy, Reverse(save.stamp)));
    saves
}
