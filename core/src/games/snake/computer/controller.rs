//! The computer player: what it goes for, and when it turns. `pilot` finds the way.

use std::any::Any;

use super::pilot::{self, Care};
use crate::basics::Millis;
use crate::games::snake::rules::{Phase, Snake};
use crate::games::snake::world::{Cell, Direction};
use crate::seats::{Controller, Input, Seat};

/// After this many steps with no meal, it is circling a fruit that will never be safe to take.
const STARVING: u32 = 3000;

/// For each strength, the steps for which it overlooks a new fruit, and the care that it takes when
/// it has rivals.
const STRENGTHS: [(u32, Care); 3] = [(24, Care::Plain), (8, Care::Wary), (0, Care::Wary)];

/// The computer in a seat. It turns as a player does: after one step, for the next.
pub(crate) struct Computer {
    seat: Seat,
    delay: u32,
    care: Care,
    /// The phase and the step after which it last chose.
    chose_in: Option<(Phase, Millis)>,
}

impl Computer {
    pub fn new(seat: Seat, strength: u8) -> Option<Self> {
        let (delay, care) = *STRENGTHS.get(usize::from(strength).checked_sub(1)?)?;
        Some(Self { seat, delay, care, chose_in: None })
    }

    /// The way for its next step.
    fn way(&self, game: &Snake) -> Direction {
        let pickup = game.pickup().map(|pickup| pickup.cell);
        let head = game.snakes()[self.seat.index()].head().cell;
        let distance = |it: &Cell| head.row.abs_diff(it.row) + head.column.abs_diff(it.column);
        // Of several fruits only the newest can have been overlooked.
        let noticed = game.fruits().len().saturating_sub(usize::from(game.fruit_age < self.delay));
        let fruit = game.fruits()[..noticed].iter().copied().min_by_key(distance);
        let care = match game.is_round() {
            true => self.care,
            false if game.fruit_age > STARVING => Care::Reckless,
            false => Care::Plain,
        };
        pilot::choose(&game.field, self.seat.index(), fruit.or(pickup), game.fruit_age, care)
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
        let way = self.way(game);
        (way != facing).then(|| Input::tap(way.name()))
    }
}
