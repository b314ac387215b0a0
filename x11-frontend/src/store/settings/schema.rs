//! What settings.toml may hold, and how each value is read.

use std::collections::BTreeSet;

use squares_core::text::quoted;
use squares_core::{Millis, RepeatTiming};
use toml_edit::Item;

use super::values::{Change, MAX_NAME, Tuning};
use crate::input::Key;
use crate::paint::THEMES;
use crate::view::Games;

pub type Reader<T = Change> = fn(&Item) -> Option<T>;

/// Where each plain setting is, how to read it, and what it has to be.
pub const PLAIN: [(&[&str], Reader, &str); 8] = [
    (
        &["name"],
        |item| {
            item.as_str()
                .filter(|name| name.chars().count() <= MAX_NAME)
                .map(|name| Change::Name(name.into()))
        },
        "text of at most 40 characters",
    ),
    (
        &["theme"],
        |item| {
            let name = item.as_str()?.to_lowercase().replace([' ', '_'], "-");
            THEMES.iter().find(|theme| theme.name == name).map(Change::Theme)
        },
        "\"dark\", \"light\" or \"high-contrast\"",
    ),
    (&["reduced_motion"], |item| item.as_bool().map(Change::ReducedMotion), "true or false"),
    (&["countdown"], |item| item.as_bool().map(Change::Countdown), "true or false"),
    (
        &["full_screen"],
        |item| Key::parse(item.as_str()?).filter(|key| key.can_be_global()).map(Change::FullScreen),
        "a character or function key that is free, such as \"F11\" or \"Ctrl+F\"",
    ),
    (&["volume"], |item| percentage(item).map(Change::Volume), "from 0 to 100"),
    (&["legend"], |item| item.as_bool().map(Change::Legend), "true or false"),
    (
        &["fps"],
        |item| percentage(item).filter(|fps| *fps > 0).map(|fps| Change::Fps(fps.into())),
        "from 1 to 100",
    ),
];

/// The same for the handling of every game. In a game's own table each has its last name alone.
pub const HANDLING: [(&[&str], Reader<Tuning>, &str); 3] = [
    (&["soft_drop"], soft_drop, "from 1 to 100, or \"instant\""),
    (&["repeat", "delay"], |item| millis(item).map(Tuning::Delay), "from 0 to 2000"),
    (&["repeat", "interval"], |item| millis(item).map(Tuning::Interval), "from 0 to 2000"),
];

fn percentage(item: &Item) -> Option<u8> {
    item.as_integer()?.try_into().ok().filter(|share| *share <= 100)
}

fn soft_drop(item: &Item) -> Option<Tuning> {
    let text = item.as_str().map(str::to_lowercase).or(item.as_integer().map(|it| it.to_string()));
    text?.parse().ok().map(Tuning::SoftDrop)
}

fn millis(item: &Item) -> Option<Millis> {
    item.as_integer()?.try_into().ok().filter(|time| *time <= RepeatTiming::MAX)
}

pub fn entries(item: &Item) -> impl Iterator<Item = (&str, &Item)> {
    item.as_table_like().into_iter().flat_map(|table| table.iter())
}

/// A key bound to a misspelt control would do nothing, and be gone from its usual one.
pub fn check_control(games: Games, game: &str, action: &str) -> Result<(), String> {
    let entry = games.named(game)?;
    let known: BTreeSet<_> = entry.all_controls().filter_map(|control| control.name).collect();
    let unknown = || {
        format!(
            "{game} has no control {}; use {}",
            quoted(action),
            Vec::from_iter(known.iter().copied()).join(", ")
        )
    };
    known.contains(action).then_some(()).ok_or_else(unknown)
}

/// A list of keys, or just one.
pub fn keys(item: &Item) -> Result<Vec<Key>, String> {
    let key = |name: Option<&str>| match name.and_then(Key::parse) {
        Some(key) => {
            key.reserved_for().map_or(Ok(key), |job| Err(format!("{key} is reserved for {job}")))
        }
        None => Err(format!(
            "{} is no key; use such as \"Left\", \"Space\" or \"A\"",
            quoted(name.unwrap_or(item.to_string().trim()))
        )),
    };
    match item.as_array() {
        Some(names) => names.iter().map(|name| key(name.as_str())).collect(),
        None => Ok(vec![key(item.as_str())?]),
    }
}
