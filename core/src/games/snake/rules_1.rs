//! What rules 1 do otherwise than today's, for the records that were played under them: the
//! computer has no seat, and the rules themselves steer its snake.

use super::computer::{Care, choose};
use super::rules::{Cue, Event, Phase, Snake};
use crate::basics::Millis;
use crate::engine::CueSink;
use crate::seats::Seat;

/// For how many steps each strength overlooks a new fruit.
const DELAYS: [u32; 3] = [24, 8, 0];

/// Lets an event happen, and aims the second snake before its first step and after each.
pub fn happen(game: &mut Snake, strength: u8, now: Millis, event: Event, cues: &mut CueSink<Cue>) {
    let aim = |game: &mut Snake| {
        let has_noticed = game.fruit_age >= DELAYS[usize::from(strength) - 1];
        let goal = if has_noticed { game.fruit() } else { game.pickup().map(|it| it.cell) };
        let way = choose(&game.field, Seat::SECOND.index(), goal, game.fruit_age, Care::Plain);
        game.field.snakes[Seat::SECOND.index()].face(way);
    };
    if event == Event::Start {
        aim(game);
    }
    game.happen(now, event, cues);
    if matches!(event, Event::Start | Event::Step) && game.phase() == Phase::Moving {
        aim(game);
    }
}
