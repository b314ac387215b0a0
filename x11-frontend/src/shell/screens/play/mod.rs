//! The screen of a game: counting, running, paused or ended.

mod autosave;
mod count;
mod draw;
mod in_room;
mod input;
mod keys;
mod opponent;
mod race;
mod results;
mod source;
mod state;
mod story;

use std::time::{Duration, Instant};

use squares_core::{Edge, Input, Millis};

use crate::input::{Command, Key, Press};
use crate::paint::Scene;
use crate::shell::context::ShellContext;
use crate::shell::fairness;
use crate::shell::screen::{Next, Screen, Title};
use crate::shell::ui::page::Buttons;
use crate::shell::ui::share::share;
use crate::view::Motion;
use source::Source;
pub use state::Play;
use state::{Phase, Question, SAVE_EVERY};

impl Screen for Play {
    fn title(&self, _: &ShellContext) -> Title {
        let is_out = self.is_under_way() && !self.is_still_in();
        if self.game.room().is_some_and(|room| room.seat.is_none() || is_out) {
            return Title::new(self.entry, "Watching");
        }
        Title::in_play(self.entry, self.game.confirmed(), self.seating().own, !self.is_under_way())
    }

    fn buttons(&self, _: &ShellContext) -> Buttons {
        Buttons::alone(keys::buttons(self))
    }

    fn advance(&mut self, shell: &mut ShellContext) -> Next {
        self.catch_up(shell)
    }

    fn postpone(&mut self, by: Duration) {
        match &mut self.phase {
            _ if self.game.room().is_some() => {}
            Phase::Counting(count) => count.postpone(by),
            Phase::Running(clock) => clock.postpone(by),
            _ => {}
        }
    }

    fn deadline(&self) -> Option<Instant> {
        let (clock, game) = match (&self.phase, &self.game) {
            (Phase::Counting(count), _) => return Some(count.next_beat()),
            (Phase::Running(clock), Source::Here(game)) => (clock, game),
            _ => return None,
        };
        let repaint = match self.view.motion(self.played(), &self.cues) {
            Motion::StillUntil(time) if time > self.reading => Some(time),
            _ => None,
        };
        let save = (self.reading + 1).next_multiple_of(SAVE_EVERY);
        let rival = self.rival.as_ref().and_then(|rival| rival.next_change());
        Some(clock.when(
            repaint.into_iter().chain(game.next_change()).chain(rival).fold(save, Millis::min),
        ))
    }

    fn is_moving(&self) -> bool {
        matches!(self.phase, Phase::Running(_))
            && (self.view.motion(self.played(), &self.cues) == Motion::Always
                || self.is_rival_moving())
    }

    fn repeats(&self, _: Key) -> bool {
        false
    }

    fn uses(&self, key: Key) -> bool {
        keys::in_play(self, key).is_some()
    }

    fn plays(&self, key: Key) -> bool {
        self.is_under_way() && self.bindings.find(key).is_some()
    }

    fn press(&mut self, press: Press, shell: &mut ShellContext) -> Next {
        if !self.is_under_way() {
            return keys::at_rest(self, press.key, shell.now).into();
        }
        match keys::pressed_in_play(self, press) {
            Some(Command::Game(player, action)) => {
                self.act(player, &action, Some(press.code), shell)
            }
            command => command.into(),
        }
    }

    fn release(&mut self, code: u8, shell: &mut ShellContext) {
        self.let_go(code);
        if self.game.room().is_some() {
            self.update_view(shell);
        }
    }

    fn run(&mut self, command: Command, shell: &mut ShellContext) -> Next {
        let in_room = self.game.room().is_some();
        match (command, &self.phase) {
            (Command::Pause, _) if in_room => return self.ask_to_leave(shell),
            (Command::NextRound, _) if in_room => shell.start_round(),
            (Command::Restart, _) if in_room => {}
            (Command::Game(player, action), Phase::Counting(_) | Phase::Running(_)) => {
                return self.act(player, &action, None, shell);
            }
            (Command::Pick(place), Phase::Running(_)) => {
                return self.view.picked(self.played(), place).map(Command::game).into();
            }
            (Command::View(command), Phase::Running(_)) => {
                let next = self.with_view(shell, |view, played, context| {
                    view.command(played, &command, context)
                });
                return if let Next::Stay = next { self.update_view(shell) } else { next };
            }
            (Command::Game(player, action), Phase::Ended(_)) => {
                // An ended game takes only an action that revives it.
                if !self.game.input(Input::new(self.seating().seat_of(player), Edge::Tap, &action))
                {
                    return Next::Stay;
                }
                if let Some(hint) = fairness::owed_hint(self.played(), shell) {
                    self.game.input(hint);
                }
                self.go(shell.now, shell);
                return self.update_view(shell);
            }
            (Command::Pause, _) => self.pause(shell),
            (Command::Resume, Phase::Paused | Phase::Asking(_)) => self.resume(shell),
            (Command::Restart, Phase::Counting(_) | Phase::Running(_) | Phase::Paused)
                if self.entry.confirms_restart || self.is_in_match() || self.is_first_try() =>
            {
                self.halt(Phase::Asking(Question::Restart), shell);
            }
            (Command::Restart, _) | (Command::Confirm, Phase::Asking(Question::Restart)) => {
                return match (self.restart(shell), self.rival.take()) {
                    (Next::Start(_, terms), Some(rival)) => Next::Race(rival, terms),
                    (next, _) => next,
                };
            }
            (Command::AskToQuit, Phase::Paused) if self.is_in_match() => {
                self.phase = Phase::Asking(Question::Quit);
            }
            (Command::AskToQuit, _) | (Command::Confirm, Phase::Asking(Question::Quit)) => {
                return Next::Run(Command::Quit);
            }
            (Command::NextRound | Command::NextLevel, Phase::Ended(_)) => {
                return self.go_on(shell).map_or(Next::Stay, |next| Next::Show(Box::new(next)));
            }
            (Command::Review, Phase::Ended(_)) => {
                return Next::Review(self.game.confirmed().record(), Some(self.seating().own));
            }
            (Command::Watch, Phase::Ended(_)) => {
                let seat = self.seating().people().next().map(|(_, seat)| seat);
                return Next::Watch(self.played().clone(), seat);
            }
            (Command::Race, Phase::Ended(_)) => {
                return Next::race("your last game", Some(self.played().clone()), shell);
            }
            (Command::Share, Phase::Ended(_)) => {
                share(self.game.confirmed(), self.seating().own, shell.clock.date(), shell);
            }
            _ => {}
        }
        Next::Stay
    }

    fn pasted(&mut self, text: &str, shell: &mut ShellContext) -> Next {
        if !matches!(self.phase, Phase::Running(_)) {
            return Next::Stay;
        }
        self.with_view(shell, |view, played, context| view.pasted(played, text, context))
    }

    fn pause(&mut self, shell: &mut ShellContext) {
        if self.game.room().is_some() {
            self.release_all();
        } else if self.is_under_way() {
            self.halt(Phase::Paused, shell);
        }
    }

    fn come_back(&mut self, shell: &mut ShellContext) {
        self.rebind(shell);
    }

    fn leave(&mut self, shell: &mut ShellContext) {
        if self.game.room().is_none() && !matches!(self.phase, Phase::Ended(_) | Phase::Abandoned) {
            self.release_all();
            self.autosave.leave(self.game.played(), shell);
        }
    }

    fn has_settled(&self, now: Instant) -> bool {
        keys::has_settled(self, now)
    }

    fn draw(&self, scene: &mut Scene, shell: &ShellContext) {
        draw::play(self, scene, shell);
    }
}
