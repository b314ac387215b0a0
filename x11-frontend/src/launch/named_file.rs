//! A file on the command line: opening it, and telling its kind when no flag does.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;

use squares_core::text::{self, TextError};
use squares_core::{Playthrough, Record, Setup};

use super::arguments::Arguments;
use crate::view::{GameEntry, Games, Gives, ToSetup};

const LEVEL: &str = "level";

pub fn open(path: &Path) -> Result<Box<dyn Read>, TextError> {
    Ok(if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}

pub fn is_record(start: &[u8]) -> bool {
    Record::is_start(&text::decode(start))
}

/// How a game's own flag reads its file.
pub fn reader(entry: &GameEntry, flag: &str) -> Option<ToSetup> {
    let Gives::File(read) = entry.flags.iter().find(|it| it.name == flag)?.gives else {
        return None;
    };
    Some(read)
}

/// A board is the first of its file, which may go on in any way. A level, which has no reader of
/// its own, is its whole file.
pub fn with_file(
    setup: Setup,
    source: impl Read,
    read: Option<ToSetup>,
) -> Result<Setup, TextError> {
    let setup = match read {
        Some(read) => text::parse_start(source, Setup::MAX_TEXT, |text| read(setup, &text))?,
        None => Setup { text: Some(text::read(source, Setup::MAX_TEXT)?), ..setup },
    };
    Ok(Playthrough::new(setup)?.setup().clone())
}

/// Turns `squares FILE` into the flags that open it, by what it holds, and returns it unread.
pub fn give_a_flag(
    arguments: &mut Arguments,
    games: Games,
) -> Result<Option<Box<dyn Read>>, String> {
    let Some(path) = arguments.bare_file.take() else { return Ok(None) };
    let in_file = |error: TextError| error.in_file(path.display());
    let (mut source, mut start) = (open(&path).map_err(in_file)?, Vec::new());
    let mut limited = source.by_ref().take(Setup::MAX_TEXT as u64 + 1);
    limited.read_to_end(&mut start).map_err(|error| in_file(error.into()))?;
    if is_record(&start) {
        arguments.replay = Some((path, None));
    } else {
        let entries = match &arguments.game {
            Some(name) => vec![games.named(name)?],
            None => games.iter().collect(),
        };
        let Reading { game, flag, .. } = identify(&start, &entries).map_err(in_file)?;
        arguments.game = Some(game.into());
        match flag {
            LEVEL => arguments.level = Some(path),
            _ => arguments.file = Some((flag, path)),
        }
    }
    Ok(Some(Box::new(Cursor::new(start).chain(source))))
}

/// One way to read a file, and how that went.
struct Reading {
    game: &'static str,
    flag: &'static str,
    fault: Option<TextError>,
}

impl Reading {
    fn flags(&self) -> String {
        format!("--game {} --{}", self.game, self.flag)
    }
}

/// Every game tries the file, and exactly one must take it.
fn identify(start: &[u8], entries: &[&'static GameEntry]) -> Result<Reading, TextError> {
    let all = entries.iter().flat_map(|entry| readings(start, entry));
    let (mut good, bad): (Vec<_>, Vec<_>) = all.partition(|reading| reading.fault.is_none());
    let faults = Vec::from_iter(bad.iter().filter_map(|reading| reading.fault.clone()));
    let cause = match (good.len(), &faults[..]) {
        (1, _) => return Ok(good.remove(0)),
        (0, []) => "it is not a record, and this game opens no other file".into(),
        // Such as that it is binary.
        (0, [first, rest @ ..]) if rest.iter().all(|other| other == first) => {
            return Err(first.clone());
        }
        (0, _) => {
            let each = bad.iter().zip(faults).map(|(it, fault)| format!("{}: {fault}", it.flags()));
            format!(
                "not a record, a level or a puzzle. With {}",
                Vec::from_iter(each).join(". With ")
            )
        }
        _ => {
            let flags = Vec::from_iter(good.iter().map(Reading::flags)).join(" or ");
            format!("more than one game can play it; open it with {flags}")
        }
    };
    Err(TextError::whole(cause))
}

/// The file as one of a game's levels, and as each kind of file that it has a flag for.
fn readings(start: &[u8], entry: &'static GameEntry) -> impl Iterator<Item = Reading> {
    let plain = move || Setup::new(entry.kind);
    let with_levels = entry.kind.modes.iter().find(|mode| mode.levels > 0);
    let level = with_levels.map(|mode| (LEVEL, Setup { mode, ..plain() }));
    let own = entry.flags.iter().filter(|flag| matches!(flag.gives, Gives::File(_)));
    level.into_iter().chain(own.map(move |flag| (flag.name, plain()))).map(move |(flag, setup)| {
        Reading {
            game: entry.kind.name,
            flag,
            fault: with_file(setup, start, reader(entry, flag)).err(),
        }
    })
}
