//! A game of Snake, as views and computer players see it.

use super::modes::Goal;
use super::power::{Pickup, Supply, Timer};
use crate::basics::{Millis, Pace, Progress, Rng};
use crate::engine::Status;
use crate::games::snake::world::{Arena, Body, Cell, Field, Hazard};
use crate::seats::{Places, Seat, Survivors};

pub(crate) const MOST_LIVES: u32 = 9;

/// What a game is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The snakes wait, and can be aimed.
    Countdown(Timer),
    /// They move.
    Moving,
    /// One has crashed, and has another life.
    Crashed(Timer),
    /// The game is over or won.
    Ended(Status),
}

/// How one snake's player stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// Points, with those of earlier levels.
    pub score: u64,
    /// Lives, the present one included.
    pub lives: u32,
    /// Fruits eaten in this game.
    pub fruits: u32,
    /// The shield, while it lasts.
    pub shield: Option<Timer>,
    /// Whether the snake has just crashed, going the way that it faces.
    pub crashed: bool,
}

/// A game of Snake.
#[derive(Clone, Debug)]
pub struct Snake {
    pub(crate) goal: Goal,
    pub(crate) field: Field,
    pub(crate) standings: Vec<Standing>,
    pub(crate) phase: Phase,
    /// The whole seconds of a countdown that are still to be called.
    pub(crate) counts_left: u64,
    pub(crate) speed: u32,
    pub(crate) pace: Pace,
    pub(crate) last_step: Millis,
    pub(crate) slow: Option<Timer>,
    pub(crate) supply: Supply,
    /// Places the fruit.
    pub(crate) rng: Rng,
    /// The steps since the fruit appeared.
    pub(crate) fruit_age: u32,
    /// The computer's strength, only in the replay of an old record against it.
    pub(crate) rules_1_strength: Option<u8>,
    pub(crate) crashes: u32,
    pub(crate) survivors: Survivors,
    pub(crate) places: Option<Places>,
}

impl Snake {
    /// What wins it.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// What it is doing.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The map's name, which may be empty.
    pub fn name(&self) -> &str {
        &self.field.level.name
    }

    /// The map's advice to the player, which may be empty.
    pub fn hint(&self) -> &str {
        &self.field.level.hint
    }

    /// The floor, walls and portals.
    pub fn arena(&self) -> &Arena {
        self.field.arena()
    }

    /// The snakes in the order of their seats. One that has left the arena lies as it last did.
    pub fn snakes(&self) -> &[Body] {
        &self.field.snakes
    }

    /// Whether a seat's snake is in the arena. One that is out leaves it if the round goes on.
    pub fn is_present(&self, seat: Seat) -> bool {
        self.field.present().any(|(snake, _)| snake == seat.index())
    }

    pub(crate) fn is_round(&self) -> bool {
        matches!(self.goal, Goal::Outlive(_))
    }

    /// The score and lives that go with each snake.
    pub fn standings(&self) -> &[Standing] {
        &self.standings
    }

    /// The moving hazards.
    pub fn hazards(&self) -> &[Hazard] {
        &self.field.hazards
    }

    /// The fruit, or the oldest of several. There is one until the game is won.
    pub fn fruit(&self) -> Option<Cell> {
        self.fruits().first().copied()
    }

    /// Every fruit.
    pub fn fruits(&self) -> &[Cell] {
        &self.field.fruits
    }

    /// Whether power-ups come in this game.
    pub fn has_powers(&self) -> bool {
        self.field.level.has_powers
    }

    /// The power-up on the ground.
    pub fn pickup(&self) -> Option<Pickup> {
        self.supply.pickup()
    }

    /// Slow time, while it lasts.
    pub fn slow(&self) -> Option<Timer> {
        self.slow
    }

    /// When the last step was taken.
    pub fn last_step(&self) -> Millis {
        self.last_step
    }

    /// How much of the last step to show. The rules take a step at once, and a view spreads it
    /// over the time until the next, so that it never shows a move that a key could still change.
    pub fn glide(&self, now: Millis) -> Progress {
        match self.phase {
            Phase::Moving => self.pace.progress(now),
            _ => Progress { done: 1, whole: 1 },
        }
    }
}
