//! `squares-cli play`: the computer plays a game with no window, and its record is printed.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::SystemTime;

use squares_core::text::quoted;
use squares_core::{BotEvent, Choice, Date, LiveGame, Millis, Playthrough, Record, Seat};
use squares_core::{Setup, SetupError, SoftDrop, games};

use super::seat::{Bots, Occupant, Who, name, seat_and_who, strongest, who};
use crate::external_bot::NOT_RUN;
use crate::failure::{Answer, Failure, note, print};
use crate::source::Source;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = game_names())]
    game: String,
    /// One of the game's modes
    mode: String,
    /// Decides all that is left to chance
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How fast things fall or crawl, from 1 to 100
    #[arg(long, value_name = "N", default_value_t = Setup::DEFAULT_SPEED)]
    speed: u32,
    /// Set the level, or one of the game's options, as in level=3 or seats=4
    #[arg(long, value_name = "NAME=VALUE", value_parser = name_and_value)]
    set: Vec<(String, String)>,
    /// Play a level, map or puzzle of your own
    #[arg(long, value_name = "FILE")]
    file: Option<PathBuf>,
    /// Player one: a strength from 1, record:FILE for the inputs of that record's player one, or
    /// tbp:COMMAND for a bot of the Tetris Bot Protocol [default: the highest strength]
    #[arg(long, value_name = "WHO", value_parser = who)]
    one: Option<Who>,
    /// Player two, in a mode that has one
    #[arg(long, value_name = "WHO", value_parser = who)]
    two: Option<Who>,
    /// Any player, by the number of their seat, as in 3=1
    #[arg(long, value_name = "N=WHO", value_parser = seat_and_who)]
    seat: Vec<(Seat, Who)>,
    /// Stop after this much game time
    #[arg(long, value_name = "N", default_value_t = 600,
          value_parser = clap::value_parser!(Millis).range(1..=Playthrough::MAX_TIME / 1000))]
    seconds: Millis,
    /// The real time that a tbp: bot gets for each move before it is asked, in milliseconds
    #[arg(long, value_name = "N", default_value_t = 20,
          value_parser = clap::value_parser!(Millis).range(0..=2000))]
    think: Millis,
}

/// What messages call the players.
const NUMBERS: [&str; Seat::MOST] =
    ["one", "two", "three", "four", "five", "six", "seven", "eight"];

/// Who was named for a seat, and by which flag.
type Named = BTreeMap<Seat, (String, Who)>;

fn named(arguments: &Arguments) -> Result<Named, String> {
    let own = Seat::all(2).zip([&arguments.one, &arguments.two]).filter_map(|(seat, who)| {
        Some((seat, format!("--{}", NUMBERS[seat.index()]), who.as_ref()?))
    });
    let numbered =
        arguments.seat.iter().map(|(seat, who)| (*seat, format!("--seat {}", seat.number()), who));
    let mut named = Named::new();
    for (seat, flag, who) in own.chain(numbered) {
        if named.insert(seat, (flag, who.clone())).is_some() {
            return Err(format!("seat {} is filled twice", seat.number()));
        }
    }
    Ok(named)
}

fn game_names() -> String {
    format!("One of {}", Vec::from_iter(games::all().map(|kind| kind.name)).join(", "))
}

fn name_and_value(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("use NAME=VALUE, as in level=3")?;
    // The value has to read back from one line of the record.
    let value = value.split_whitespace().collect::<Vec<_>>().join(" ");
    if value.contains('#') { Err("a value cannot hold a #") } else { Ok((name.into(), value)) }
}

pub fn run(arguments: &Arguments) -> Result<Answer, Failure> {
    let mut bots = Bots::new(arguments.think);
    let ended = play(arguments, &mut bots);
    bots.release_interrupts()?;
    let (record, forfeits) = ended?;
    forfeits.iter().for_each(|forfeit| note(forfeit));
    print(&record.to_string())?;
    Ok(Answer::Yes)
}

/// The game's record, and a line for each forfeit. Every external bot is ended on return.
fn play(arguments: &Arguments, bots: &mut Bots) -> Result<(Record, Vec<String>), Failure> {
    let refuse = |error| match (error, &arguments.file) {
        (SetupError::Text(error), Some(file)) => Source(file).failure(error),
        (error, _) => Failure::Message(error.to_string()),
    };
    let named = named(arguments).map_err(Failure::Message)?;
    let text =
        arguments.file.as_ref().map(|file| Source(file).read(Setup::MAX_TEXT)).transpose()?;
    let setup = Setup { text, ..setup(arguments, &named).map_err(Failure::Message)? };
    let setup = setup.prepare().map_err(refuse)?;
    for option in setup.ignored_options() {
        note(&format!("{option} has no effect in this game of {}", name(&setup)));
    }
    let unplayed = Playthrough::new(setup.clone()).map_err(refuse)?;
    if let Some(seat) = named.keys().find(|seat| !setup.has_seat(**seat)) {
        let (name, number) = (name(&setup), NUMBERS[seat.index()]);
        let advice = if setup.is_round() { "; --set seats=N gives it up to six" } else { "" };
        return Err(Failure::Message(format!("{name} has no player {number}{advice}")));
    }
    let seats = setup.seats();
    let fill =
        |seat| Occupant::fill(&unplayed, seat, named.get(&seat).map(|it| it.1.clone()), bots);
    let occupants = seats.clone().map(fill).collect::<Result<Vec<_>, _>>()?;
    let played = Playthrough::new(with_handling(setup, &occupants)).map_err(refuse)?;
    let controllers = occupants.into_iter().map(|occupant| Some(occupant.controller));
    let mut game = LiveGame::new(played, controllers);
    game.advance_to(arguments.seconds * 1000);
    let mut forfeits = Vec::new();
    for (seat, number) in seats.zip(NUMBERS) {
        while let Some(event) = game.take_event(seat) {
            match event {
                // That is a mistake in our own command line, and no result of a game.
                BotEvent::Forfeited(reason) if reason == NOT_RUN => {
                    return Err(Failure::Message(format!("{}: {reason}", named[&seat].0)));
                }
                BotEvent::Forfeited(reason) => {
                    forfeits.push(format!("player {number} forfeits: {reason}"));
                }
                BotEvent::Joined(_) => {}
            }
        }
    }
    Ok((game.played().record(), forfeits))
}

/// Gives each seat its occupant's handling, but leaves the soft drops to `--set` if that gave any.
fn with_handling(setup: Setup, occupants: &[Occupant]) -> Setup {
    let (repeats, soft_drops): (Vec<_>, Vec<_>) =
        occupants.iter().map(|occupant| (occupant.repeat, occupant.soft_drop)).unzip();
    let is_set = setup.options.keys().any(|name| name.starts_with(SoftDrop::OPTION));
    setup.with_repeats(&repeats).with_soft_drops(if is_set { &[] } else { &soft_drops })
}

fn setup(arguments: &Arguments, named: &Named) -> Result<Setup, String> {
    let Arguments { seed, speed, .. } = *arguments;
    let plain = Setup { seed, speed, ..Setup::new(games::find(&arguments.game)?) };
    let mut setup = plain.in_mode(&arguments.mode).map_err(|e| e.to_string())?;
    setup = setup.on(Date::of(SystemTime::now()));
    for (name, value) in &arguments.set {
        setup = set(setup, name, value)?;
    }
    if setup.opponent().is_none() {
        return Ok(setup);
    }
    // The record says whom the computer's seat was given to.
    let opponent = named.get(&Seat::SECOND).filter(|_| setup.seat_count() == 2);
    match (opponent, setup.option(Choice::STRENGTH)) {
        (Some((flag, Who::Computer(strength))), Some(set)) if strength.to_string() != set => {
            Err(format!("{flag} {strength} and --set strength={set} disagree; give one of them"))
        }
        (Some((_, Who::Computer(strength))), _) => Ok(setup.with(Choice::STRENGTH, strength)),
        (_, Some(_)) => Ok(setup),
        (_, None) => Ok(setup.clone().with(Choice::STRENGTH, strongest(&setup))),
    }
}

fn set(setup: Setup, name: &str, value: &str) -> Result<Setup, String> {
    if name == "level" {
        let wrong = |_| format!("level must be a number, not {}", quoted(value));
        return Ok(Setup { level: Some(value.parse().map_err(wrong)?), ..setup });
    }
    let Some(option) = setup.kind.options.iter().find(|option| **option == name) else {
        let (game, options) = (setup.kind.name, setup.kind.options.join(", "));
        let level = if setup.mode.levels > 0 { "level, " } else { "" };
        return Err(format!("{game} has no option {}; use {level}{options}", quoted(name)));
    };
    Ok(setup.with(option, value))
}
