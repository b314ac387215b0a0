//! The modes, and how each opens.

use super::classic;
use super::power::Timer;
use crate::basics::Millis;
use crate::engine::{Choice, Mode, Setup, SetupError};
use crate::games::snake::world::{Level, MAPS, ROUND_MAPS, read_map, round_map};

pub const SECOND: Millis = 1000;
pub const COUNTDOWN: Millis = 3 * SECOND;
/// A round lasts three minutes. That also bounds what a record can ask of the computer.
const DUEL: Millis = 180_000;

pub const CLASSIC: Mode = Mode { choices: classic::CHOICES, ..Mode::named("classic") };
pub const LEVELS: Mode = Mode { levels: MAPS.len() as u32, ..Mode::named("levels") };
pub const VERSUS: Mode = Mode::versus(&[Choice::SEATS, STRENGTH.minor(), MAP]);
pub const COMPUTER: Mode = Mode {
    rules: 2,
    seats: 2,
    seated_from: 2,
    choices: &[STRENGTH, Choice::SEATS, MAP],
    ..Mode::named("computer")
};
pub const STRENGTH: Choice = Choice::main(Choice::STRENGTH, &["1", "2", "3"], "2");
pub const MAP: Choice = Choice::new("map", &ROUND_MAPS, ROUND_MAPS[0]);

/// What wins a game. Leaving no cell for a fruit ends any of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Filling the arena.
    Fill,
    /// Eating this many fruits.
    Eat(u32),
    /// Outliving the other snakes, or having more points when this time is up.
    Outlive(Timer),
}

/// The level that a setup names, and what wins it.
pub fn opening(setup: &Setup) -> Result<(Level, Goal), SetupError> {
    let text = setup.text.as_deref();
    if *setup.mode == LEVELS {
        let level = read_map(text.unwrap_or_default(), 1)?;
        let goal = Goal::Eat(level.quota);
        return Ok((level, goal));
    }
    if let Some(name) = ["lives", "score"].into_iter().find(|name| setup.option(name).is_some()) {
        return Err(SetupError::in_option(name, format!("only snake levels has {name}")));
    }
    match (setup.mode, text) {
        (&CLASSIC, None) => Ok((classic::level(setup), Goal::Fill)),
        (&CLASSIC, Some(_)) => {
            Err(SetupError::in_option("mode", "snake classic has no map; use mode levels"))
        }
        (&VERSUS | &COMPUTER, _) => {
            let (name, seats) = (setup.chosen(MAP.option).unwrap_or_default(), setup.seat_count());
            let level = read_map(text.unwrap_or_else(|| round_map(name, seats)), seats)?;
            Ok((level, Goal::Outlive(Timer::new(COUNTDOWN, DUEL))))
        }
        (other, _) => Err(setup.no_mode(other.name)),
    }
}
