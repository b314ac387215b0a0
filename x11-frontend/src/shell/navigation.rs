//! How one screen gives way to another.

use squares_core::{Playback, Setup};

use super::Shell;
use super::context::ShellContext;
use super::screen::{Next, Screen};
use super::screens::watch::review::ReviewScreen;
use super::screens::{
    calendar, history, levels, play, preparing, ready, room, saves, settings, watch, welcome,
};
use crate::input::{Command, Page};
use crate::store::Terms;

impl Shell {
    pub(super) fn run(&mut self, command: Command) {
        match command {
            Command::Quit => self.quit = true,
            Command::Open(Page::Settings) => {
                self.cover(Box::new(settings::SettingsPage::new(&self.context)))
            }
            Command::Host { on_network } => {
                let next = room::host(on_network, &mut self.context);
                self.follow(next);
            }
            Command::Open(page) => self.show(|context| {
                context.store.refresh();
                match page {
                    Page::Levels => Box::new(levels::Levels::new(context)),
                    Page::Calendar => Box::new(calendar::Calendar::new(context)),
                    Page::Saves => Box::new(saves::Saves::new(context)),
                    Page::History => Box::new(history::History::new(context)),
                    Page::Join => Box::new(room::Join::new(context)),
                    Page::Room => Box::new(room::LobbyPage::default()),
                    Page::Welcome | Page::Settings => {
                        (context.room, context.invitation.digits) = Default::default();
                        Box::new(welcome::Welcome::default())
                    }
                }
            }),
            Command::Back => match self.back_stack.pop() {
                Some(screen) => {
                    self.swap(screen).leave(&mut self.context);
                    self.screen.come_back(&mut self.context);
                }
                None => self.run(Command::Open(Page::Welcome)),
            },
            _ => {
                let next = self.screen.run(command, &mut self.context);
                // The lit button stays only while it is there to be pressed again.
                self.context.focus.check(&self.screen.buttons(&self.context));
                self.follow(next);
            }
        }
    }

    pub(super) fn follow(&mut self, next: Next) {
        match next {
            Next::Stay => {}
            Next::Run(command) => self.run(command),
            Next::Show(screen) => self.show(|_| screen),
            Next::ToButtons => self.context.focus.enter(&self.screen.buttons(&self.context)),
            Next::Start(setup, terms) => {
                let setup = self.context.with_edits(setup);
                if let Some(play) = saves::first_try(&setup, terms, &mut self.context) {
                    return self.show(|_| Box::new(play));
                }
                let setup = self.context.store.settings().with_handling(setup);
                if setup.is_round() && terms.rounds.is_none() {
                    return self.show(|_| Box::new(ready::Ready(setup)));
                }
                self.start_when_ready(setup, terms);
            }
            Next::Race(rival, terms) => self.show(|context| {
                let unfinished = saves::first_try(&rival.setup(), terms, context);
                Box::new(unfinished.unwrap_or_else(|| play::Play::against(rival, terms, context)))
            }),
            Next::Review(record, seat) => {
                if let Some(review) = ReviewScreen::open(record, seat, &mut self.context) {
                    self.cover(Box::new(review));
                }
            }
            Next::Watch(played, seat) => {
                let playback = Playback::new(played.record()).expect("a game's own record replays");
                // Reading it took time, which the replay is not to skip.
                self.context.now = self.context.clock.now();
                self.cover(Box::new(watch::Watch::new(playback, seat, false, &self.context)));
            }
        }
    }

    pub(super) fn start(&mut self, setup: Setup, terms: Terms) {
        self.show(|context| Box::new(preparing::Preparing::new(setup, terms, context)));
        self.advance(self.context.now);
    }

    /// Leaves every screen, and only then makes the next, which may depend on what they stored.
    fn show(&mut self, make: impl FnOnce(&mut ShellContext) -> Box<dyn Screen>) {
        self.leave_all();
        let screen = make(&mut self.context);
        self.swap(screen);
    }

    /// Opens a screen over the present one.
    fn cover(&mut self, screen: Box<dyn Screen>) {
        let covered = self.swap(screen);
        self.back_stack.push(covered);
    }

    fn swap(&mut self, screen: Box<dyn Screen>) -> Box<dyn Screen> {
        self.preload.hidden_game = None;
        (self.new_screen, self.last_key, self.last_click) = (true, None, None);
        (self.clicks, self.context.focus) = Default::default();
        std::mem::replace(&mut self.screen, screen)
    }

    pub(super) fn leave_all(&mut self) {
        self.screen.leave(&mut self.context);
        self.back_stack.drain(..).for_each(|mut screen| screen.leave(&mut self.context));
    }
}
