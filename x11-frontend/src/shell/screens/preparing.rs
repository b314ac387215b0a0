//! The wait for a game that is slow to make.

use std::time::Duration;

use squares_core::{Playthrough, Setup, SetupError};

use super::play::Play;
use crate::input::{Command, Key, Page, Press};
use crate::paint::{Scene, Text};
use crate::shell::context::ShellContext;
use crate::shell::screen::{Next, Screen, Title};
use crate::shell::ui::page::{self, BACK, Buttons, QUIT};
use crate::store::Terms;
use crate::view::{GameEntry, Job};

/// A game that is made within this time starts at once, and this screen never shows.
const SHOW_AFTER: Duration = Duration::from_millis(100);

pub struct Preparing {
    entry: &'static GameEntry,
    terms: Terms,
    /// Leaving the screen drops it, which stops the work.
    job: Job<Result<Option<Setup>, SetupError>>,
    /// Whether the player has turned to something else meanwhile.
    start_paused: bool,
}

impl Preparing {
    pub fn new(setup: Setup, terms: Terms, shell: &ShellContext) -> Self {
        Self {
            entry: shell.games.of(setup.kind),
            terms,
            job: Job::start(&*shell.runner, SHOW_AFTER, |stop| setup.prepare_until(stop)),
            start_paused: false,
        }
    }
}

impl Screen for Preparing {
    fn title(&self, _: &ShellContext) -> Title {
        Title::new(self.entry, "Preparing")
    }

    fn buttons(&self, _: &ShellContext) -> Buttons {
        Buttons::under_list(vec![BACK, QUIT])
    }

    fn advance(&mut self, shell: &mut ShellContext) -> Next {
        let Some(prepared) = self.job.take().and_then(Result::transpose) else {
            return Next::Stay;
        };
        match prepared.and_then(Playthrough::new) {
            Ok(played) => {
                let mut play = Play::start(played, self.terms, shell);
                if self.start_paused {
                    play.pause(shell);
                }
                Next::Show(Box::new(play))
            }
            Err(error) => {
                shell.notify(error.to_string());
                Next::Run(Command::Open(Page::Welcome))
            }
        }
    }

    fn pause(&mut self, _: &mut ShellContext) {
        self.start_paused = true;
    }

    fn press(&mut self, press: Press, _: &mut ShellContext) -> Next {
        match press.key {
            // No button is lit at first, so that an Enter too many does not call the game off.
            Key::Left | Key::Right | Key::Up | Key::Down => Next::ToButtons,
            key => page::pressed(&[BACK, QUIT], key).into(),
        }
    }

    fn draw(&self, scene: &mut Scene, shell: &ShellContext) {
        let room = self.frame(scene, self.entry.title, "", shell);
        scene.text(room, self.entry.preparing, Text::figure(scene.theme.quiet).centered());
    }
}
