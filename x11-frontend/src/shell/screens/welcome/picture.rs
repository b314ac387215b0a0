//! The picture of the selected mode: its own board, or the computer's first moves in it.

use std::time::Duration;

use squares_core::{Edge, Input, LiveGame, Millis, Playthrough, Seat, Setup};

use crate::paint::{Rect, Scene};
use crate::shell::context::ShellContext;
use crate::shell::ui::thumbnail;
use crate::view::{Job, ShouldStop};

/// A picture that is made within this time comes in the same frame as the rest of its mode.
const WAIT: Duration = Duration::from_millis(20);
const SECONDS_PLAYED: Millis = 24;

#[derive(Default)]
pub struct Picture {
    /// What it is of. Dropping the job stops the work on a mode that the player has left.
    job: Option<(Setup, Job<Option<Playthrough>>)>,
}

impl Picture {
    /// Keeps up with the selection, but only once a frame has gone, so that the start waits for
    /// neither the work nor the bytes.
    pub fn follow(&mut self, shell: &ShellContext) {
        if !shell.has_sent_a_frame {
            return;
        }
        let setup = Setup { speed: Setup::DEFAULT_SPEED, ..shell.selected() };
        if self.job.as_ref().is_none_or(|(shown, _)| *shown != setup) {
            let entry = shell.selection.entry();
            let pictured = (entry.pictured)(setup.clone());
            let job =
                Job::start(&*shell.runner, WAIT, |stop| sample(pictured, entry.opening, stop));
            self.job = Some((setup, job));
        }
    }

    pub fn draw(&self, scene: &mut Scene, area: Rect, shell: &ShellContext) {
        if let Some(Some(played)) = self.job.as_ref().and_then(|(_, job)| job.result()) {
            thumbnail::board(scene, area, played, shell);
        }
    }
}

fn sample(setup: Setup, opening: &str, should_stop: ShouldStop) -> Option<Playthrough> {
    let mut shown = Playthrough::new(setup.prepare_until(should_stop).ok()??).ok()?;
    let setup = shown.setup().clone();
    if setup.text.is_some() {
        return Some(shown);
    }
    if setup.computer(Seat::FIRST, 1).is_none() {
        for action in opening.split_whitespace() {
            shown.input(Input::new(Seat::FIRST, Edge::Tap, action));
        }
        return Some(shown);
    }
    let mut game = LiveGame::new(shown.clone(), setup.seats().map(|seat| setup.computer(seat, 1)));
    for second in 1..=SECONDS_PLAYED {
        game.advance_to(1000 * second);
        if game.played().has_ended() || should_stop() {
            break;
        }
        shown = game.played().clone();
    }
    Some(shown)
}
