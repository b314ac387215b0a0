//! What rules 1 do otherwise than today's, for the records that were played under them: the
//! computer has no seat, and the rules themselves steer its snake.

use super::computer::Skill;
use super::rules::{Cue, Event, Phase, Snake};
use crate::basics::Millis;
use crate::engine::CueSink;
use crate::seats::Seat;

/// Lets an event happen, and aims the second snake before its first step and after each.
pub fn happen(game: &mut Snake, skill: Skill, now: Millis, event: Event, cues: &mut CueSink<Cue>) {
    let aim = |game: &mut Snake| {
        let way = skill.way(game, Seat::SECOND);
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
