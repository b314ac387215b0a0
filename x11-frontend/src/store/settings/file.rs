//! settings.toml, which people edit too: their comments and unknown keys are kept.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::ops::Range;
use std::path::Path;

use squares_core::SoftDrop;
use squares_core::text::{self, TextError};
use toml_edit::{Document, DocumentMut, Item, Table, Value};

use super::schema::{HANDLING, PLAIN, check_control, entries, keys};
use super::stray_bytes;
use super::values::{Change, Settings, Tuning};
use super::warnings::{self, Warning};
use crate::input::{Key, KeySet};
use crate::store::disk::files;
use crate::view::Games;

const VERSION: i64 = 1;
const MAX_BYTES: usize = 256 << 10;
const MOST_MESSAGES: usize = 100;
const TEMPLATE: &str = r#"# The settings of Squares. Your comments are kept when the program saves this file.
# Keys go in a table for each game and for solo, player1 or player2, such as [keys.tetris.solo],
# with lines such as: hold = ["C", "Shift"]
# A table such as [handling.tetris.solo] can have its own delay, interval and soft_drop.
version = 1
name = ""              # empty for the name of your account
theme = "dark"         # dark, light or high-contrast
reduced_motion = false
countdown = true       # before races, rounds and resumed games
legend = true          # the keys beside the board, in play
fps = 30               # unless an argument gives the frame rate
full_screen = "F11"
soft_drop = 20         # times the pace of gravity in Tetris, or "instant"
volume = 70            # from 0, which is silent, to 100

[repeat]
delay = 167            # milliseconds before a held key repeats
interval = 33          # milliseconds between repeats; 0 is instant
"#;

/// The settings, and messages about what could not be used. The file is never moved or mended.
pub fn read(path: &Path, games: Games) -> (Settings, Vec<String>) {
    let mut settings = Settings::default();
    let messages = match File::open(path).map(parse) {
        Ok(Ok(document)) => {
            let wrong: Vec<_> = changes(&document, games)
                .filter_map(|change| change.map(|change| settings.apply(change)).err())
                .collect();
            // Finding a line takes a pass over the text, so that is done only for those shown.
            let shown =
                wrong.into_iter().chain(warnings::about(&document, games)).take(MOST_MESSAGES);
            shown
                .map(|(span, cause)| fault(document.raw(), span, &cause).in_file(path.display()))
                .collect()
        }
        Ok(Err(fault)) => {
            vec![format!(
                "{}. The usual settings hold until that is mended",
                fault.in_file(path.display())
            )]
        }
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Vec::new()
        }
        Err(error) => vec![TextError::from(error).in_file(path.display())],
    };
    (settings, messages)
}

/// Makes one change to the file as it is now. If that cannot be read it is left, with a message.
pub fn write(path: &Path, change: &Change) -> io::Result<Option<String>> {
    let _lock = files::lock(path)?;
    let mut bytes = Vec::new();
    match File::open(path) {
        Ok(file) => _ = file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?,
        Err(error) if error.kind() == ErrorKind::NotFound => bytes = TEMPLATE.into(),
        Err(error) => return Err(error),
    }
    if text::decode(&bytes).contains(char::REPLACEMENT_CHARACTER) {
        bytes = stray_bytes::escape(&bytes).into();
    }
    let mut document = match parse(&bytes[..]) {
        Ok(document) => document.into_mut(),
        Err(fault) => {
            let fault = fault.in_file(path.display());
            return Ok(Some(format!(
                "{fault}. Until that is mended, a change lasts only for this run"
            )));
        }
    };
    edit(&mut document, change);
    squares_core::files::replace(path, stray_bytes::unescape(&document.to_string())).map(|()| None)
}

fn parse(source: impl Read) -> Result<Document<String>, TextError> {
    let text = text::read(source, MAX_BYTES)?;
    let document = Document::parse(text.clone())
        .map_err(|error| fault(&text, error.span(), error.message()))?;
    let number = |item: &Item| item.as_integer().or_else(|| item.as_str()?.parse().ok());
    match document.get("version") {
        Some(version) if number(version) != Some(VERSION) => Err(fault(
            &text,
            version.span(),
            "this version of Squares reads only settings of version 1",
        )),
        _ => Ok(document),
    }
}

fn fault(text: &str, span: Option<Range<usize>>, cause: &str) -> TextError {
    let line = |span: Range<usize>| {
        1 + text.bytes().take(span.start).filter(|byte| *byte == b'\n').count()
    };
    TextError { line: span.map(line), cause: cause.trim().replace('\n', "; ") }.in_text(text)
}

/// Each setting in the file. A wrong value costs only that one setting.
fn changes(
    document: &Document<String>,
    games: Games,
) -> impl Iterator<Item = Result<Change, Warning>> {
    let wrong = |item: &Item, cause: String| (item.span(), cause);
    let mut changes = Vec::new();
    let mut take = |path: &[&str], wanted: &str, read: &dyn Fn(&Item) -> Option<Change>| {
        if let Some(item) = path.iter().try_fold(document.as_item(), |item, name| item.get(name)) {
            let refusal = || wrong(item, format!("{} must be {wanted}", path.join(".")));
            changes.push(read(item).ok_or_else(refusal));
        }
    };
    PLAIN.iter().for_each(|(path, read, wanted)| take(path, wanted, read));
    for (path, read, wanted) in HANDLING {
        take(path, wanted, &|item| Some(Change::Handling(None, read(item)?)));
        for (game, set) in games.iter().flat_map(|it| KeySet::ALL.map(|set| (it.kind.name, set))) {
            let own = |item: &Item| Some(Change::Handling(Some((game, set)), read(item)?));
            take(&["handling", game, set.name(), path[path.len() - 1]], wanted, &own);
        }
    }
    for entry in games.iter() {
        for (game, name) in entry.switches.iter().map(|switch| (entry.kind.name, switch.name)) {
            let read = |item: &Item| Some(Change::Switch { game, name, on: item.as_bool()? });
            take(&[game, name], "true or false", &read);
        }
    }
    let tables = document
        .get("keys")
        .into_iter()
        .flat_map(entries)
        .flat_map(|(game, item)| KeySet::ALL.map(|set| (game, set, item.get(set.name()))));
    let keys = tables.flat_map(move |(game, set, table)| {
        table.into_iter().flat_map(entries).map(move |(action, item)| {
            check_control(games, game, action).map_err(|cause| wrong(item, cause))?;
            let keys = keys(item).map_err(|cause| wrong(item, cause))?;
            Ok(Change::Keys { game: game.into(), set, action: action.into(), keys })
        })
    });
    changes.into_iter().chain(keys)
}

fn edit(document: &mut DocumentMut, change: &Change) {
    let own;
    let (path, mut value): (&[&str], Value) = match change {
        Change::Name(name) => (&["name"], name.into()),
        Change::Theme(theme) => (&["theme"], theme.name.into()),
        Change::ReducedMotion(on) => (&["reduced_motion"], (*on).into()),
        Change::Volume(volume) => (&["volume"], i64::from(*volume).into()),
        Change::Countdown(on) => (&["countdown"], (*on).into()),
        Change::FullScreen(key) => (&["full_screen"], key.to_string().into()),
        Change::Fps(fps) => (&["fps"], i64::from(*fps).into()),
        Change::Legend(on) => (&["legend"], (*on).into()),
        Change::Handling(scope, tuning) => {
            let (path, value): (&[&str], Value) = match *tuning {
                Tuning::Delay(delay) => (&["repeat", "delay"], (delay as i64).into()),
                Tuning::Interval(interval) => (&["repeat", "interval"], (interval as i64).into()),
                Tuning::SoftDrop(SoftDrop::Times(factor)) => {
                    (&["soft_drop"], i64::from(factor).into())
                }
                Tuning::SoftDrop(speed) => (&["soft_drop"], speed.to_string().into()),
            };
            own = scope.map(|(game, set)| ["handling", game, set.name(), path[path.len() - 1]]);
            (own.as_ref().map_or(path, |own| own), value)
        }
        Change::Switch { game, name, on } => (&[game, name], (*on).into()),
        Change::Keys { game, set, action, keys } => {
            (&["keys", game, set.name(), action], keys.iter().map(Key::to_string).collect())
        }
    };
    document.entry("version").or_insert(VERSION.into());
    let (mut item, mut inline) = (document.as_item_mut(), false);
    for name in path {
        if !item.is_table_like() {
            let mut table = Table::new();
            table.set_implicit(true);
            *item = if inline { table.into_inline_table().into() } else { table.into() };
        }
        inline = item.is_inline_table();
        item = &mut item[name];
    }
    if let Some(old) = item.as_value() {
        // The comment at the end of the line belongs to the old value.
        *value.decor_mut() = old.decor().clone();
    }
    *item = value.into();
}

#[cfg(test)]
mod tests;
