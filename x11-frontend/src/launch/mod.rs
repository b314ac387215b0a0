//! What the command line asks for, read and checked before any window opens.

mod arguments;
mod invitation;
mod level_file;
mod named_file;
mod rival;
mod same_deal;

use std::io::Read;
use std::path::Path;

use squares_core::files::{FileKind, OutputFile};
use squares_core::text::{self, TextError, quoted};
use squares_core::{Mode, Playback, Record, Setup};

use crate::input::{Command, Page};
use crate::view::{GameEntry, Games, ToRecord};
pub use arguments::Arguments;
pub use invitation::Invitation;
pub use level_file::LevelFile;
use named_file::{is_record, open, with_file};
pub use rival::Rival;
pub use same_deal::{command_for, shell_word};

const RECORD: FileKind = FileKind { name: "a record", matches: is_record };

/// A record to watch in place of the splash.
pub struct Replay {
    pub playback: Playback,
    /// Whether it is to be stepped through move by move.
    pub stepwise: bool,
}

pub struct Launch {
    /// What the splash has selected.
    pub preset: Setup,
    /// The name of the level or puzzle file in it.
    pub file_name: Option<String>,
    pub level_file: Option<LevelFile>,
    /// The game that we were started as, or else the first.
    pub heading: &'static str,
    pub fps: Option<u32>,
    pub seed: Option<u64>,
    /// The command of the program that takes the computer's seat.
    pub opponent: Option<String>,
    pub mute: bool,
    pub record_to: Option<OutputFile>,
    pub replay: Option<Replay>,
    pub rival: Option<Box<Rival>>,
    /// What to do in place of showing the splash: open a room, or join one.
    pub first: Option<Command>,
    pub invitation: Invitation,
    /// What the player should know about those files.
    pub notes: Vec<String>,
}

impl Launch {
    /// `program` is the name that we were started under.
    pub fn new(mut arguments: Arguments, program: &str, games: Games) -> Result<Self, String> {
        // It may be a pipe, which cannot be opened again once its kind is known.
        let mut opened = named_file::give_a_flag(&mut arguments, games)?;
        let mut open = |path: &Path| opened.take().map_or_else(|| open(path), Ok);
        let number = arguments.level.as_ref().and_then(|level| level.to_str()?.parse::<i64>().ok());
        let level_file = arguments.level.as_ref().filter(|_| number.is_none());
        let file = arguments.file.as_ref().map(|(_, path)| path).or(level_file);
        let level_file = level_file.and_then(|path| LevelFile::at(path));
        let mut preset = preselect(&arguments, program, games)?;
        if let Some(number) = number {
            let last = preset.mode.levels;
            let level =
                u32::try_from(number).ok().filter(|level| last == 0 || (1..=last).contains(level));
            preset.level =
                Some(level.ok_or(format!("level must be from 1 to {last}, not {number}"))?);
        }
        preset.check().map_err(|error| error.to_string())?;
        if let Some(file) = file {
            let own = |(flag, _): &(&str, _)| {
                named_file::reader(games.named(preset.kind.name).ok()?, flag)
            };
            let read = arguments.file.as_ref().and_then(own);
            preset = open(file)
                .and_then(|source| with_file(preset, source, read))
                .map_err(|error| error.in_file(file.display()))?;
        }
        preset = same_deal::with_options(preset, &arguments.set)?;
        let watched = arguments.replay.as_ref().map(|(path, _)| path).or(arguments.race.as_ref());
        let inputs = Vec::from_iter(file.into_iter().chain(watched).map(|path| path.as_path()));
        let record_to = arguments.record.as_deref().map(|path| {
            let output = OutputFile::new(path, RECORD, &inputs);
            output.map_err(|error| TextError::from(error).in_file(path.display()))
        });
        let record_to = record_to.transpose()?;
        let (mut replay, mut notes) = (None, Vec::new());
        if let Some((path, to_record)) = &arguments.replay {
            let in_file = |note: TextError| note.in_file(path.display());
            let read = open(path).and_then(|file| read_replay(file, *to_record, arguments.speed));
            let (read, remarks) = read.map_err(in_file)?;
            (replay, notes) = (Some(read), remarks.into_iter().map(in_file).collect());
        }
        let mut rival = None;
        if let Some(path) = &arguments.race {
            let in_file = |note: TextError| note.in_file(path.display());
            let (read, remarks) = open(path).and_then(Rival::read).map_err(in_file)?;
            let Setup { kind, mode, .. } = read.setup();
            let plain = if mode.listed { Setup::of(kind, mode) } else { Setup::new(kind) };
            preset = Setup { speed: preset.speed, ..plain };
            (rival, notes) = (Some(read), remarks.into_iter().map(in_file).collect());
        }
        let file_name =
            file.and_then(|file| file.file_name()).map(|name| name.display().to_string());
        let host = arguments.host.then_some(Command::Host { on_network: arguments.lan });
        Ok(Self {
            first: host.or(arguments.join.as_ref().map(|_| Command::Open(Page::Join))),
            invitation: arguments.join.map(Invitation::to).transpose()?.unwrap_or_default(),
            preset,
            file_name,
            level_file,
            heading: games.named(program).unwrap_or(games.0[0]).title,
            fps: arguments.fps,
            seed: arguments.seed,
            opponent: arguments.opponent,
            mute: arguments.mute,
            record_to,
            replay,
            rival,
            notes,
        })
    }
}

/// The game and mode that the flags name, or else the first in which the other flags make sense.
fn preselect(arguments: &Arguments, program: &str, games: Games) -> Result<Setup, String> {
    let mut entries = match &arguments.game {
        Some(name) => vec![games.named(name)?],
        None => games.iter().collect(),
    };
    entries.sort_by_key(|entry| entry.kind.name != program);
    let modes = entries.iter().flat_map(|entry| entry.kind.modes.iter().map(|mode| (*entry, mode)));
    let named = modes.filter(|(_, mode)| {
        mode.listed && arguments.mode.as_ref().is_none_or(|name| name == mode.name)
    });
    let Some((entry, mode)) = named.min_by_key(|(entry, mode)| !suits(arguments, entry, mode))
    else {
        let (kind, name) = (entries[0].kind, quoted(arguments.mode.as_deref().unwrap_or_default()));
        return Err(format!("{} has no mode {name}; use {}", kind.name, kind.mode_names()));
    };
    if !suits(arguments, entry, mode) {
        let flags = (arguments.level.iter().map(|_| "level"))
            .chain(arguments.opponent.iter().map(|_| "opponent"))
            .chain(arguments.file.iter().map(|(flag, _)| *flag))
            .chain(arguments.choices.iter().map(|(choice, _)| arguments::flag_for(choice, games)));
        let mut flags: Vec<_> = flags.collect();
        flags.dedup();
        let flags = flags.join(" with --");
        return Err(format!("{} {} cannot be played with --{flags}", entry.kind.name, mode.name));
    }
    let setup = Setup { speed: arguments.speed, ..Setup::of(entry.kind, mode) };
    Ok(arguments.choices.iter().fold(setup, |setup, (name, value)| setup.with(name, value)))
}

/// Whether a mode has a use for each flag that was given.
fn suits(arguments: &Arguments, entry: &GameEntry, mode: &'static Mode) -> bool {
    let has_flag = |name| entry.flags.iter().any(|flag| flag.name == name);
    let has_choice = |name| mode.choices.iter().any(|choice| choice.option == name);
    let plain = Setup::of(entry.kind, mode);
    let chosen = arguments.choices.iter().fold(plain, |it, (name, value)| it.with(name, value));
    // A Snake round takes a map as it would a level.
    let is_asked_round = arguments.mode.is_some() || chosen.seat_count() > 2;
    let takes_map = is_asked_round && has_choice("map");
    (arguments.level.is_none() || mode.levels > 0 || takes_map)
        && (arguments.opponent.is_none() || chosen.opponent().and(chosen.external_bot()).is_some())
        && arguments.file.iter().all(|(name, _)| has_flag(*name))
        && arguments
            .choices
            .iter()
            .all(|(name, _)| has_choice(*name) && (arguments.host || !chosen.is_idle_choice(name)))
}

/// The replay, and what the player should know about it.
fn read_replay(
    mut source: Box<dyn Read>,
    to_record: Option<ToRecord>,
    speed: u32,
) -> Result<(Replay, Vec<TextError>), TextError> {
    let (record, mut remarks) = match to_record {
        Some(to_record) => to_record(&mut source, speed)?,
        None => Record::parse_with_notes(&text::read(source, Record::MAX_BYTES)?)?,
    };
    let (recorded, playback) = (record.outcome, Playback::new(record)?);
    if recorded.is_some_and(|recorded| recorded != playback.outcome()) {
        remarks.push(TextError::whole(rival::ENDS_OTHERWISE));
    }
    Ok((Replay { playback, stepwise: to_record.is_some() }, remarks))
}
