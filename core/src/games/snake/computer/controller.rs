//! The computer player: what it goes for, and when it turns. `pilot` finds the way.
//!
//! Records of rules 1 replay the choices of [`Skill::way`], so those must never change.

use std::any::Any;

use super::pilot;
use crate::basics::Millis;
use crate::games::snake::rules::{Phase, Snake};
use crate::games::snake::world::Direction;
use crate::seats::{Controller, Input, Seat};

/// How well the computer plays.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Skill {
    /// For how many steps it overlooks a new fruit.
    delay: u32,
}

impl Skill {
    const ALL: [Self; 3] = [Self { delay: 24 }, Self { delay: 8 }, Self { delay: 0 }];

    /// The skill of a strength, from 1.
    pub fn of(strength: u8) -> Option<Self> {
        Self::ALL.get(usize::from(strength).checked_sub(1)?).copied()
    }

    /// The way for a player's next step.
    pub fn way(self, game: &Snake, seat: Seat) -> Direction {
        let pickup = game.pickup().map(|pickup| pickup.cell);
        let goal = if game.fruit_age >= self.delay { game.fruit() } else { pickup };
        pilot::choose(&game.field, seat.index(), goal, game.fruit_age)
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
