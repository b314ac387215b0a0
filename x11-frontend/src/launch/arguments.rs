//! The command line of `squares`: its own flags, and those that the games declare.

use std::path::{Path, PathBuf};

use clap::builder::{NonEmptyStringValueParser, PossibleValuesParser};
use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint, value_parser};
use squares_core::{Mode, Setup};

use crate::view::{Flag, Games, Gives, ToRecord};

const ABOUT: &str = "Squares, Tetris, Snake and Sudoku in an X11 window";
const DETAILS: &str = "The flags only preselect: the splash comes first, and Enter starts the \
    selection. Started under a game's name, as ./snake, the program preselects that game.";
const FPS: &str =
    "Repaints a second while something moves, from 1 to 100 [default: 30, or as in the settings]";
const SPEED: &str =
    "How fast things fall or crawl, from 1 to 100 (1 to 10 is the human range) [default: 5]";
const FILE: &str = "A record to watch, or a level, map or puzzle to play; it needs no FPS or SPEED";
const SEED: &str = "Decides all that is left to chance [default: a fresh one for every game]";
const OPPONENT: &str = "A bot to play in the computer's place, by the Tetris Bot Protocol";
const HOST: &str = "Open a room for up to six people on this machine, and print its code";
const LAN: &str = "With --host, let in other machines too";
const JOIN: &str = "Join a room on HOST or HOST:PORT [default: this machine]. Its code is typed in \
    the window, or taken from SQUARES_CODE";
const RACE: &str = "Play a record's setup and seed, with that game beside yours";
const SET: &str =
    "With --seed, set one of the game's options as a record names it, as in edges=wrap";
const SCALE: &str =
    "The window's first size as a multiple of 880x680, from 0.25 to 8 [default: Xft.dpi / 96]";

pub struct Arguments {
    pub fps: Option<u32>,
    pub speed: u32,
    /// A file that was named with no flag.
    pub bare_file: Option<PathBuf>,
    pub game: Option<String>,
    pub mode: Option<String>,
    pub level: Option<PathBuf>,
    /// A game's own kind of file to play, with the name of its flag.
    pub file: Option<(&'static str, PathBuf)>,
    /// The values given for choices, by their names.
    pub choices: Vec<(&'static str, String)>,
    pub opponent: Option<String>,
    pub seed: Option<u64>,
    pub record: Option<PathBuf>,
    /// A file to watch, and how to read it if it is not a record.
    pub replay: Option<(PathBuf, Option<ToRecord>)>,
    pub race: Option<PathBuf>,
    /// Each `NAME=VALUE`.
    pub set: Vec<String>,
    pub scale: Option<f32>,
    pub mute: bool,
    pub host: bool,
    pub lan: bool,
    /// The machine of `--join`, which is empty for this one.
    pub join: Option<String>,
}

impl Arguments {
    pub fn command(games: Games) -> Command {
        // Which is which shows only in `new`, as the file may come before the numbers.
        let word = |name, help| Arg::new(name).help(help).value_parser(value_parser!(PathBuf));
        let (watched, played): (Vec<_>, Vec<_>) =
            game_flags(games).into_iter().partition(|flag| matches!(flag.gives, Gives::Replay(_)));
        let decided_by_a_record = (game_flags(games).into_iter().map(|flag| flag.name))
            .chain(["game", "mode", "level", "opponent", "seed", "set", "replay", "host", "join"]);
        Command::new("squares")
            .version(env!("CARGO_PKG_VERSION"))
            .about(ABOUT)
            .long_about(format!("{ABOUT}.\n\n{DETAILS}"))
            .allow_negative_numbers(true)
            .args([
                word("FPS", FPS),
                word("SPEED", SPEED),
                word("FILE", FILE).value_hint(ValueHint::FilePath),
                option("game", "G", format!("One of {}", games.names())),
                option("mode", "M", "One of the game's modes, as the splash lists them"),
                path("level", "N|FILE", "A built-in level's number, or a level file"),
            ])
            .args(played.into_iter().map(game_option))
            .args([
                option("opponent", "COMMAND", OPPONENT)
                    .value_parser(NonEmptyStringValueParser::new()),
                option("seed", "N", SEED).value_parser(value_parser!(u64)),
                option("set", "NAME=VALUE", SET).action(ArgAction::Append),
                path("record", "FILE", "Write the latest game to FILE when it ends or is left"),
                path("replay", "FILE", "Watch a record"),
                path("race", "FILE", RACE).conflicts_with_all(decided_by_a_record),
            ])
            .args(watched.into_iter().map(game_option))
            .arg(option("scale", "X", SCALE).value_parser(scale))
            .args([
                switch("mute", "Start with the sound off"),
                switch("host", HOST).conflicts_with_all(["opponent", "replay", "seats", "join"]),
                switch("lan", LAN),
                option("join", "HOST", JOIN)
                    .num_args(0..=1)
                    .default_missing_value("")
                    .conflicts_with("replay"),
            ])
    }

    /// What [`command`](Self::command) has matched.
    pub fn new(mut given: ArgMatches, games: Games) -> Result<Self, String> {
        let words = ["FPS", "SPEED", "FILE"].into_iter().filter_map(|name| given.remove_one(name));
        let ([fps, speed], bare_file) = numbers_and_file(words)?;
        let mut arguments = Self {
            fps,
            speed: speed.unwrap_or(Setup::DEFAULT_SPEED),
            bare_file,
            game: given.remove_one("game"),
            mode: given.remove_one("mode"),
            level: given.remove_one("level"),
            file: None,
            choices: Vec::new(),
            opponent: given.remove_one("opponent"),
            seed: given.remove_one("seed"),
            record: given.remove_one("record"),
            replay: given.remove_one("replay").map(|path| (path, None)),
            race: given.remove_one("race"),
            set: given.remove_many("set").into_iter().flatten().collect(),
            scale: given.remove_one("scale"),
            mute: given.get_flag("mute"),
            host: given.get_flag("host"),
            lan: given.get_flag("lan"),
            join: given.remove_one("join"),
        };
        if arguments.host && arguments.mode.get_or_insert(Mode::VERSUS.into()) != Mode::VERSUS {
            return Err("a room plays versus, so --host takes no other --mode".into());
        }
        if !arguments.set.is_empty() && arguments.seed.is_none() {
            return Err("--set is for a game of a chosen --seed; see --help".into());
        }
        if arguments.lan && !arguments.host {
            return Err("--lan is for --host; see --help".into());
        }
        for &Flag { name, gives, .. } in game_flags(games) {
            match gives {
                Gives::Choice => {
                    // So that a name may be typed as it is shown: `--technique "XY-Wing"`.
                    let plain = |value: String| (name, value.to_lowercase().replace(' ', "-"));
                    arguments.choices.extend(given.remove_one(name).map(plain));
                }
                Gives::Switches(names) => {
                    let on: Vec<String> = given.remove_many(name).into_iter().flatten().collect();
                    let on = names.iter().filter(|name| on.iter().any(|given| given == *name));
                    arguments.choices.extend(on.map(|name| (*name, "on".into())));
                }
                Gives::File(_) => {
                    let file = given.remove_one(name).map(|path| (name, path));
                    arguments.file = arguments.file.or(file);
                }
                Gives::Replay(read) => {
                    let replay = given.remove_one(name).map(|path| (path, Some(read)));
                    arguments.replay = arguments.replay.or(replay);
                }
            }
        }
        let has_file =
            arguments.level.is_some() || arguments.file.is_some() || arguments.replay.is_some();
        match &arguments.bare_file {
            Some(file) if has_file || arguments.race.is_some() => Err(unexpected(file)),
            _ => Ok(arguments),
        }
    }
}

/// Sorts the words that have no flag. A number is FPS or SPEED even if a file has that name.
fn numbers_and_file(
    words: impl Iterator<Item = PathBuf>,
) -> Result<([Option<u32>; 2], Option<PathBuf>), String> {
    let (mut numbers, mut file) = ([None; 2], None);
    let mut open_places = ["FPS", "SPEED"].into_iter().zip(&mut numbers);
    for word in words {
        let text = word.to_string_lossy();
        let is_number = text.parse::<i64>().is_ok();
        if !is_number && (text == "-" || word.exists()) {
            if file.replace(word.clone()).is_some() {
                return Err(unexpected(&word));
            }
            continue;
        }
        let missing = if is_number { "" } else { "there is no such file, and " };
        let (name, number) = open_places.next().ok_or_else(|| match is_number {
            true => unexpected(&word),
            false => format!("{text}: there is no such file"),
        })?;
        *number = text.parse().ok().filter(|number| (1..=100).contains(number));
        number.ok_or(format!(
            "{text}: {missing}{name} is a whole number from 1 to 100; see --help"
        ))?;
    }
    Ok((numbers, file))
}

fn unexpected(word: &Path) -> String {
    format!("unexpected argument '{}' found; see --help", word.display())
}

/// Each flag that a game declares, once, by name.
fn game_flags(games: Games) -> Vec<&'static Flag> {
    let mut flags: Vec<_> = games.iter().flat_map(|game| game.flags).collect();
    flags.sort_by_key(|flag| flag.name);
    flags.dedup_by_key(|flag| flag.name);
    flags
}

fn option(name: &'static str, value_name: &'static str, help: impl Into<String>) -> Arg {
    Arg::new(name).long(name).value_name(value_name).help(help.into())
}

fn switch(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).action(ArgAction::SetTrue).help(help)
}

fn path(name: &'static str, value_name: &'static str, help: &'static str) -> Arg {
    option(name, value_name, help).value_parser(value_parser!(PathBuf))
}

fn game_option(flag: &Flag) -> Arg {
    let plain = option(flag.name, flag.value_name, flag.help).conflicts_with_all(flag.conflicts);
    match flag.gives {
        Gives::Choice => plain,
        Gives::Switches(names) => {
            let names = PossibleValuesParser::new(names);
            plain.value_parser(names).value_delimiter(',').action(ArgAction::Append)
        }
        Gives::File(_) | Gives::Replay(_) => plain.value_parser(value_parser!(PathBuf)),
    }
}

/// The flag that sets a choice.
pub fn flag_for(choice: &'static str, games: Games) -> &'static str {
    let sets = |flag: &&Flag| matches!(flag.gives, Gives::Switches(all) if all.contains(&choice));
    game_flags(games).into_iter().find(sets).map_or(choice, |flag| flag.name)
}

fn scale(text: &str) -> Result<f32, &'static str> {
    text.parse()
        .ok()
        .filter(|scale| (0.25..=8.0).contains(scale))
        .ok_or("use a number from 0.25 to 8")
}
