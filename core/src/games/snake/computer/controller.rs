//! The computer player: what it goes for, and when it turns. `pilot` finds the way.

use std::any::Any;

use super::pilot::{self, Care};
use crate::basics::Millis;
use crate::games::snake::rules::{Phase, Snake};
use crate::games::snake::world::{Cell, Direction};
use crate::seats::{Controller, Input, Seat};

/// After this many steps with no meal, it is circling a fruit that will never be safe to take.
const STARVING: u32 = 3000;

/// How well the computer plays.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Skill {
    /// For how many steps it overlooks a new fruit.
    delay: u32,
    /// What it takes when it has rivals.
    care: Care,
}

impl Skill {
    const ALL: [Self; 3] = [
        Self { delay: 24, care: Care::Plain },
        Self { delay: 8, care: Care::Wary },
        Self { delay: 0, care: Care::Wary },
    ];

    /// The skill of a strength, from 1.
    pub fn of(strength: u8) -> Option<Self> {
        Self::ALL.get(usize::from(strength).checked_sub(1)?).copied()
    }

    /// The way for a player's next step.
    fn way(self, game: &Snake, seat: Seat) -> Direction {
        let pickup = game.pickup().map(|pickup| pickup.cell);
        let head = game.snakes()[seat.index()].head().cell;
        let distance = |it: &Cell| head.row.abs_diff(it.row) + head.column.abs_diff(it.column);
        // Of several fruits only the newest can have been overlooked.
        let noticed = game.fruits().len().saturating_sub(usize::from(game.fruit_age < self.delay));
        let fruit = game.fruits()[..noticed].iter().copied().min_by_key(distance);
        let care = match game.is_round() {
            true => self.care,
            false if game.fruit_age > STARVING => Care::Reckless,
            false => Care::Plain,
        };
        pilot::choose(&game.field, seat.index(), fruit.or(pickup), game.fruit_age, care)
    }
}

/// The computer in a seat. It turns as a player does: after one step, for the next.
pub(crate) struct Computer {
    seat: Seat,
    skill: Skill,
    /// The phase and the step after which it last chose.
    chose_in: Option<(Phase, Millis)>,
}

impl Computer {
    pub fn new(seat: Seat, skill: Skill) -> Self {
        Self { seat, skill, chose_in: None }
    }
}

impl Controller for Computer {
    fn input(&mut self, _now: Millis, game: &dyn Any) -> Option<Input> {
        let game: &Snake = game.downcast_ref()?;
        let moment = (game.phase(), game.last_step());
        let can_turn = matches!(game.phase(), Phase::Countdown(_) | Phase::Moving)
            && game.is_present(self.seat);
        if !can_turn || self.chose_in.replace(moment) == Some(moment) {
            return None;
        }
        let facing = game.snakes().get(self.seat.index())?.facing();
        let way = self.skill.way(game, self.seat);
        (way != facing).then(|| Input::tap(way.name()))
    }
}
