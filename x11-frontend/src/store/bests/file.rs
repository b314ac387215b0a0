//! A best's file: its name, and how it is replaced.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use squares_core::{Mode, Playthrough, Record, Setup};

use crate::store::Summary;
use crate::store::disk::files;
use crate::store::disk::record_file::{self, LoadError};
use crate::store::summary::{further_choices, main_choice};
use crate::view::Games;

/// What sets a best apart from the others. A player's own level has none.
pub fn name(setup: &Setup, chosen_seed: bool, games: Games) -> Option<String> {
    let mut name = format!("{}-{}", setup.kind.name, setup.mode.name);
    if setup.mode.levels > 0 {
        name += &format!("-level{}", setup.level?);
    }
    name.extend(setup.date().map(|date| format!("-{date}")));
    for (option, value) in main_choice(setup).into_iter().chain(further_choices(setup)) {
        name += &format!("-{option}{value}");
    }
    if games.of(setup.kind).has_speed {
        name += &format!("-speed{}", setup.speed);
    }
    Some(name + if chosen_seed { "-chosenseed" } else { "" })
}

/// The bests in a folder, by [`name`].
pub fn list(folder: &Path, games: Games, messages: &mut Vec<String>) -> BTreeMap<String, Summary> {
    let mut bests = BTreeMap::new();
    for path in record_file::paths(folder) {
        let name = path.file_stem().unwrap_or_default().display().to_string();
        let entry = games.iter().find(|entry| name.split('-').next() == Some(entry.kind.name));
        let summary = record_file::summary(&path).and_then(|summary| {
            // Version 0.1.0 did not note how much of a score was carried over.
            let may_have_carried =
                summary.level > 1 && entry.is_some_and(|entry| entry.carries_over);
            match summary.carried {
                None if may_have_carried => {
                    record_file::load(&path).map(|game| record_file::summary_of(&game, &path))
                }
                _ => Ok(summary),
            }
        });
        match summary {
            Ok(summary) => _ = bests.insert(name, summary),
            Err(LoadError::SetAside(message)) => messages.push(message),
            Err(LoadError::Unreadable(_)) => {}
        }
    }
    bests
}

/// Writes a best, unless another copy of the program has done better since we last looked.
/// A finished game that it beats goes to `retire` first.
pub fn replace(
    path: &Path,
    (record, summary): (&Record, &Summary),
    mode: &Mode,
    retire: impl FnOnce(&Playthrough, &Summary) -> io::Result<()>,
) -> io::Result<Option<String>> {
    let _lock = files::lock(path)?;
    // It is played in full, so that a damaged or newer one is set aside, not written over.
    let (stored, message) = match record_file::load(path) {
        Ok(stored) => (Some(stored), None),
        Err(LoadError::SetAside(message)) if !path.exists() => (None, Some(message)),
        Err(LoadError::SetAside(message)) => return Ok(Some(message)),
        Err(LoadError::Unreadable(_)) if !path.exists() => (None, None),
        Err(LoadError::Unreadable(error)) => return Err(error),
    };
    let best = stored.as_ref().map(|old| record_file::summary_of(old, path));
    if summary.beats(best.as_ref(), mode) {
        if let Some((old, best)) = stored.filter(Playthrough::has_ended).zip(best) {
            retire(&old, &best)?;
        }
        record_file::write(path, record, summary)?;
    }
    Ok(message)
}
