//! The external bot of `--opponent`, which takes the computer's seat.

use squares_core::text::cause_of;
use squares_core::{BotEvent, Controller, LiveGame, Seat, Setup, Timing};

use crate::shell::context::ShellContext;

/// Starts the bot in place of the first computer, if one was named, and gives its seat.
pub fn start(
    setup: &Setup,
    controllers: &mut [Option<Box<dyn Controller>>],
    shell: &mut ShellContext,
) -> Option<Seat> {
    let seat_bot = setup.external_bot()?;
    let (seat, computer) = setup.seats().zip(controllers).find(|(_, filled)| filled.is_some())?;
    match (shell.start_bot)(shell.opponent.as_ref()?) {
        Ok(link) => computer.replace(seat_bot(setup, seat, link, Timing::Live)).and(Some(seat)),
        Err(error) => {
            shell.warn(format!("The opponent cannot be started: {}", cause_of(&error)));
            None
        }
    }
}

/// Tells the player who the bot is, and why it has forfeited.
pub fn report_events(game: &mut LiveGame, bot: Option<Seat>, shell: &mut ShellContext) {
    while let Some(event) = bot.and_then(|seat| game.take_event(seat)) {
        match event {
            BotEvent::Joined(name) => shell.notify(format!("Your opponent is {name}.")),
            BotEvent::Forfeited(reason) => shell.warn(format!("The opponent forfeits: {reason}")),
        }
    }
}
