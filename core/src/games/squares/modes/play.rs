//! Whichever mode is being played.

use super::classic::{Classic, Drops};
use super::list::{
    CLASSIC, COMPUTER, DAILY, DAILY_QUARRY, DROPS, LEVELS, PUZZLE, QUARRY, RISING, VERSUS,
};
use super::puzzle::Puzzle;
use super::rising::Rising;
use super::variant::Variant;
use super::versus::Versus;
use crate::engine::{Setup, SetupError};
use crate::games::squares::levels::Level;
use crate::games::squares::rules::Deal;

#[derive(Clone, Debug)]
pub(crate) enum Play {
    Classic(Classic),
    Drops(Drops),
    Levels(Box<Puzzle>),
    Rising(Rising),
    Versus(Box<Versus>),
}

impl Play {
    pub fn new(setup: &Setup) -> Result<Self, SetupError> {
        Ok(match *setup.mode {
            CLASSIC => Self::Classic(Classic::new(setup, None)),
            LEVELS | PUZZLE | DAILY => {
                let level = Level::parse(setup.text.as_deref().unwrap_or_default())?;
                Self::Levels(Box::new(Puzzle::new(level, setup)))
            }
            QUARRY | DAILY_QUARRY => Self::Classic(Classic::new(setup, Some(Deal(setup.seed)))),
            RISING => Self::Rising(Rising::new(setup)),
            VERSUS | COMPUTER => Self::Versus(Box::new(Versus::new(setup))),
            DROPS => Self::Drops(Drops::new(setup)),
            _ => return Err(setup.no_mode(setup.mode.name)),
        })
    }

    pub fn variant(&self) -> &dyn Variant {
        match self {
            Self::Classic(classic) => classic,
            Self::Drops(drops) => drops,
            Self::Levels(puzzle) => puzzle.as_ref(),
            Self::Rising(rising) => rising,
            Self::Versus(versus) => versus.as_ref(),
        }
    }

    pub fn variant_mut(&mut self) -> &mut dyn Variant {
        match self {
            Self::Classic(classic) => classic,
            Self::Drops(drops) => drops,
            Self::Levels(puzzle) => puzzle.as_mut(),
            Self::Rising(rising) => rising,
            Self::Versus(versus) => versus.as_mut(),
        }
    }
}
