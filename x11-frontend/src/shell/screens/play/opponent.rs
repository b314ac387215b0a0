//! The outside program of `--opponent`, which takes the computer's seat.

use squares_core::text::cause_of;
use squares_core::{Controller, LiveGame, News, Player, Setup, Timing};

use crate::shell::context::ShellContext;

/// Starts the program for a game, if one was named and the game has a seat for it.
pub fn seat(setup: &Setup, shell: &mut ShellContext) -> Option<Box<dyn Controller>> {
    let seat = setup.outsider().filter(|_| setup.opponent().is_some())?;
    match (shell.start_outsider)(shell.opponent.as_ref()?) {
        Ok(link) => Some(seat(setup, Player::Two, link, Timing::Live)),
        Err(error) => {
            shell.warn(format!("The opponent cannot be started: {}", cause_of(&error)));
            None
        }
    }
}

/// Tells the player who it is, and why it has forfeited.
pub fn pass_on_news(game: &mut LiveGame, shell: &mut ShellContext) {
    while let Some(news) = game.take_news(Player::Two) {
        match news {
            News::Joined(name) => shell.notify(format!("Your opponent is {name}.")),
            News::Forfeited(reason) => shell.warn(format!("The opponent forfeits: {reason}")),
        }
    }
}
