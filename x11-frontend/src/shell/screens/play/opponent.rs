//! The external bot of `--opponent`, which takes the computer's seat.

use squares_core::text::cause_of;
use squares_core::{BotEvent, Controller, LiveGame, Seat, Setup, Timing};

use crate::shell::context::ShellContext;

/// Starts the bot in a seat, if one was named and the game has a computer for it to replace.
pub fn start(setup: &Setup, seat: Seat, shell: &mut ShellContext) -> Option<Box<dyn Controller>> {
    let seat_bot = setup.external_bot().filter(|_| setup.opponent().is_some())?;
    match (shell.start_bot)(shell.opponent.as_ref()?) {
        Ok(link) => Some(seat_bot(setup, seat, link, Timing::Live)),
        Err(error) => {
            shell.warn(format!("The opponent cannot be started: {}", cause_of(&error)));
            None
        }
    }
}

/// Tells the player who the bot in a seat is, and why it has forfeited.
pub fn report_events(game: &mut LiveGame, seat: Seat, shell: &mut ShellContext) {
    while let Some(event) = game.take_event(seat) {
        match event {
            BotEvent::Joined(name) => shell.notify(format!("Your opponent is {name}.")),
            BotEvent::Forfeited(reason) => shell.warn(format!("The opponent forfeits: {reason}")),
        }
    }
}
