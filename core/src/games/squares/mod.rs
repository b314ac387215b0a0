//! Squares: falling 2x2 squares, and cascades.
//!
//! A [`Board`] plays one square at a time. Each mode is a `Variant` round one board or two.

mod action;
mod board;
mod cascade;
mod cell;
mod classic;
mod drop_file;
mod gravity;
mod levels;
mod reach;
mod report;
mod rising;
mod rule;
mod show;
#[cfg(test)]
mod simulations;
mod transcript;
mod variant;
mod versus;

use serde_json::Value;

pub use action::Action;
pub use board::{Board, Payout, Square};
pub use cascade::{Cascade, Step};
pub use cell::{Cell, EXTRA_SQUARES, Hand, Power};
use classic::{Classic, Drops};
pub use drop_file::{DropReader, Found};
pub use levels::{Goal, Hint, Level, Move, Puzzle, Verdict};
pub use reach::blast_area;
pub use rising::Rising;
pub use rule::{LAST_COLUMN, ROWS, drop_square, landing_row, square_cells};
pub use show::show_drop_file;
pub use transcript::{NoRoom, Transcript};
use variant::Variant;
pub use versus::Versus;

use crate::kind::Engine;
use crate::text::TextError;
use crate::{Choice, Game, Hold, Kind, Millis, Mode, Player, Ranking, Setup, SetupError, Status};

const LEVELS: Mode = Mode { levels: Level::COUNT, ..Mode::named("levels") };
const RISING: Mode = Mode::named("rising");
const VERSUS: Mode = Mode { players: 2, ranking: Ranking::Unranked, ..Mode::named("versus") };
const STRENGTH: Choice = Choice { option: "strength", values: &["1", "2", "3"], default: "1" };
const COMPUTER: Mode = Mode { choice: Some(STRENGTH), ..Mode::named("computer") };
/// The mode in which a drop file is watched.
const DROPS: Mode = Mode { ranking: Ranking::Unranked, listed: false, ..Mode::named("drops") };

/// The game's entry in the list.
pub static KIND: Kind = Kind {
    name: "squares",
    rules: 1,
    modes: &[Mode::named("classic"), LEVELS, RISING, VERSUS, COMPUTER, DROPS],
    options: &[STRENGTH.option],
    actions: &[
        "left", "right", "down", "up", "drop", "column 0", "column 8", "quake", "bomb", "undo",
    ],
    engine: Engine::of::<Squares>(),
};

/// A game of Squares.
#[derive(Clone, Debug)]
pub struct Squares(Play);

#[derive(Clone, Debug)]
enum Play {
    Classic(Classic),
    Drops(Drops),
    Levels(Box<Puzzle>),
    Rising(Rising),
    Versus(Box<Versus>),
}

impl Squares {
    /// Player one's well.
    pub fn board(&self) -> &Board {
        self.variant().board()
    }

    /// The level, in that mode.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        if let Play::Levels(puzzle) = &self.0 { Some(puzzle) } else { None }
    }

    /// The rising rows, in that mode.
    pub fn rising(&self) -> Option<&Rising> {
        if let Play::Rising(rising) = &self.0 { Some(rising) } else { None }
    }

    /// The match, against a person or the computer.
    pub fn versus(&self) -> Option<&Versus> {
        if let Play::Versus(versus) = &self.0 { Some(versus) } else { None }
    }

    /// The drops so far, if they alone make the well, so that they have a transcript.
    pub fn transcript_drops(&self) -> Option<&[u8]> {
        matches!(self.0, Play::Classic(_) | Play::Drops(_)).then(|| self.board().drops())
    }

    fn variant(&self) -> &dyn Variant {
        match &self.0 {
            Play::Classic(classic) => classic,
            Play::Drops(drops) => drops,
            Play::Levels(puzzle) => puzzle.as_ref(),
            Play::Rising(rising) => rising,
            Play::Versus(versus) => versus.as_ref(),
        }
    }

    fn variant_mut(&mut self) -> &mut dyn Variant {
        match &mut self.0 {
            Play::Classic(classic) => classic,
            Play::Drops(drops) => drops,
            Play::Levels(puzzle) => puzzle.as_mut(),
            Play::Rising(rising) => rising,
            Play::Versus(versus) => versus.as_mut(),
        }
    }
}

impl Game for Squares {
    type Action = Action;

    fn prepare(setup: Setup) -> Result<Setup, SetupError> {
        let mode = setup.mode.name;
        if *setup.mode != COMPUTER && setup.option(STRENGTH.option).is_some() {
            let cause = format!("squares {mode} has no strength; that is for mode computer");
            return Err(SetupError::in_option(STRENGTH.option, cause));
        }
        if *setup.mode == LEVELS {
            return levels::prepare(setup);
        }
        if setup.text.is_some() {
            let cause = format!("squares {mode} takes no level file; that is for mode levels");
            return Err(TextError::whole(cause).into());
        }
        Ok(setup)
    }

    fn new(setup: &Setup) -> Result<Self, SetupError> {
        let Setup { speed, seed, .. } = *setup;
        Ok(Self(match *setup.mode {
            LEVELS => Play::Levels(Box::new(Puzzle::new(Level::of(setup)?, speed))),
            RISING => Play::Rising(Rising::new(speed, seed)),
            VERSUS => Play::Versus(Box::new(Versus::new(speed, seed))),
            COMPUTER => {
                let strength = STRENGTH.values.iter().position(|at| Some(*at) == setup.choice());
                let versus = Versus::new(speed, seed);
                Play::Versus(Box::new(versus.with_computer(Player::Two, strength.unwrap_or(0))))
            }
            DROPS => Play::Drops(Drops::new(speed)),
            _ => Play::Classic(Classic::new(speed)),
        }))
    }

    fn parse_action(&self, text: &str) -> Option<Action> {
        Action::parse(text).filter(|action| self.variant().takes(*action))
    }

    fn hold(&self, action: Action) -> Hold {
        if matches!(action, Action::Left | Action::Right) { Hold::Steer } else { Hold::Once }
    }

    fn revives(&self, action: Action) -> bool {
        action == Action::Undo
    }

    fn act(&mut self, now: Millis, player: Player, action: Action) -> bool {
        self.variant_mut().act(now, player, action)
    }

    fn release(&mut self, now: Millis, player: Player, action: Action) {
        if action == Action::Hurry {
            self.variant_mut().stop_hurrying(now, player);
        }
    }

    fn next_change(&self) -> Option<Millis> {
        self.variant().next_change()
    }

    fn tick(&mut self, now: Millis) {
        self.variant_mut().tick(now);
    }

    fn status(&self) -> Status {
        self.variant().status()
    }

    fn score(&self) -> Option<u64> {
        Some(self.variant().score())
    }

    fn stars(&self) -> Option<u8> {
        self.puzzle()?.stars()
    }

    fn report(&self) -> Vec<(&'static str, Value)> {
        [report::fields(self.board()), self.variant().fields()].concat()
    }

    fn picture(&self) -> String {
        self.variant().picture()
    }
}
