//! The modes, and what each needs in its setup.

use crate::basics::{DATE, Date, Rng};
use crate::engine::{Choice, Mode, Ranking, Setup, SetupError};
use crate::games::squares::levels::{Level, generate, with_level_text};
use crate::text::TextError;

pub const STRENGTH: Choice = Choice::main(Choice::STRENGTH, &["1", "2", "3"], "1");
pub const DIFFICULTY: Choice = Choice::main("difficulty", &["easy", "medium", "hard"], "easy");

pub const MODES: &[Mode] =
    &[CLASSIC, LEVELS, RISING, VERSUS, COMPUTER, DROPS, QUARRY, PUZZLE, DAILY, DAILY_QUARRY];

pub const CLASSIC: Mode = fixed("classic");
pub const LEVELS: Mode = Mode { levels: Level::COUNT, ..fixed("levels") };
pub const RISING: Mode = mode("rising");
pub const VERSUS: Mode =
    Mode { rules: 3, isolated_from: 3, ..Mode::versus(&[Choice::SEATS, STRENGTH.minor()]) };
pub const COMPUTER: Mode =
    Mode { seats: 2, seated_from: 2, choices: &[STRENGTH, Choice::SEATS], ..mode("computer") };
/// The mode in which a drop file is watched. No later rules have changed it.
pub const DROPS: Mode = Mode { ranking: Ranking::Unranked, listed: false, ..Mode::named("drops") };
pub const QUARRY: Mode = mode("quarry");
pub const PUZZLE: Mode = Mode { choices: &[DIFFICULTY], ranking: Ranking::Time, ..mode("puzzle") };
pub const DAILY: Mode = Mode { ranking: Ranking::Time, is_daily: true, ..fixed("daily") };
pub const DAILY_QUARRY: Mode = Mode { is_daily: true, ..fixed("daily-quarry") };

const RULES: u32 = 2;

const fn mode(name: &'static str) -> Mode {
    Mode { rules: RULES, ..Mode::named(name) }
}

/// A mode in which the player's seed decides nothing.
const fn fixed(name: &'static str) -> Mode {
    Mode { has_chance: false, ..mode(name) }
}

/// Each of the game's own options, and the mode that it is for.
const OPTIONS: [(&str, Mode); 4] = [
    (Choice::SEATS.option, VERSUS),
    (STRENGTH.option, COMPUTER),
    (DIFFICULTY.option, PUZZLE),
    (DATE, DAILY),
];
/// The pars of each difficulty.
const PARS: [&[usize]; 3] = [&[2, 3], &[4, 5], &[6, 7, 8]];

pub fn prepare_mode(mut setup: Setup) -> Result<Setup, SetupError> {
    let mode = setup.mode.name;
    for (option, owner) in OPTIONS {
        let is_its_date = option == DATE && setup.mode.is_daily;
        let has_it = *setup.mode == owner || is_its_date || setup.chosen(option).is_some();
        if !has_it && setup.option(option).is_some() {
            let cause = format!("squares {mode} has no {option}; that is for mode {}", owner.name);
            return Err(SetupError::in_option(option, cause));
        }
    }
    let date = setup.option(DATE).map(str::parse::<Date>).transpose();
    let date = date.map_err(|cause| SetupError::in_option(DATE, cause))?.unwrap_or_default();
    setup = setup.on(date);
    match *setup.mode {
        LEVELS => {}
        PUZZLE if setup.text.is_some() => {}
        PUZZLE => setup.text = Some(generate::level_file(setup.seed, par(&setup))),
        DAILY => _ = setup.text.get_or_insert_with(|| generate::daily_level_file(date)),
        DAILY_QUARRY if setup.text.is_none() => {
            // A day's number as a seed must not give its deal away.
            return Ok(Setup { seed: Rng::stream(date.0.into(), 2).bits(), ..setup });
        }
        _ if setup.text.is_none() => return Ok(setup),
        _ => {
            let cause = format!("squares {mode} takes no level file; that is for mode levels");
            return Err(TextError::whole(cause).into());
        }
    }
    with_level_text(setup)
}

/// The par of a new puzzle: the seed picks one of its difficulty.
fn par(setup: &Setup) -> usize {
    let chosen = setup.chosen(DIFFICULTY.option);
    let pars = PARS[DIFFICULTY.values.iter().position(|value| Some(*value) == chosen).unwrap_or(0)];
    pars[Rng::new(setup.seed).below(pars.len())]
}
