//! A game on the settings screen, in which to try the handling. Nothing of it is kept.

use squares_core::{Edge, Input, Playthrough, Seat, Setup};

use crate::input::{Command, Press};
use crate::paint::{Rect, Scene};
use crate::shell::bindings::Bindings;
use crate::shell::context::ShellContext;
use crate::shell::game_clock::GameClock;
use crate::shell::held_keys::HeldKeys;
use crate::view::{self, Hud, RecentCues};

pub struct HandlingPreview {
    entry: &'static view::HandlingPreview,
    played: Playthrough,
    clock: GameClock,
    bindings: Bindings,
    held: HeldKeys,
}

impl HandlingPreview {
    /// A new game with the handling as it is set, if any game offers one.
    pub fn new(shell: &ShellContext) -> Option<Self> {
        let (game, entry) =
            shell.games.iter().find_map(|game| Some((game, game.handling_preview.as_ref()?)))?;
        let setup = Setup { speed: shell.selection.speed, ..Setup::new(game.kind) };
        let setup = shell.store.settings().with_handling(setup.in_mode(entry.mode).ok()?);
        Some(Self {
            entry,
            bindings: Bindings::new(game, &setup, shell.store.settings()),
            played: Playthrough::new(setup).ok()?,
            clock: GameClock::new(shell.now, 0, GameClock::REAL_TIME),
            held: HeldKeys::default(),
        })
    }

    /// Catches up with the time. A lost game starts again.
    pub fn advance(&mut self, shell: &ShellContext) {
        self.played.advance_to(self.clock.read(shell.now));
        if self.played.has_ended()
            && let Some(again) = Self::new(shell)
        {
            *self = again;
        }
    }

    pub fn press(&mut self, press: Press) {
        if let Some(Command::Game(_, action)) = self.bindings.find(press.key) {
            let input = Input::new(Seat::FIRST, Edge::Press, &action);
            self.played.input(input.clone());
            self.held.press(press.code, input);
        }
    }

    pub fn release(&mut self, code: u8) {
        if let Some(release) = self.held.release(code) {
            self.played.input(release);
        }
    }

    pub fn draw(&self, scene: &mut Scene, room: Rect) {
        let cues = RecentCues::default();
        (self.entry.draw)(scene, room, &self.played, &Hud::new(&self.played, Seat::FIRST, &cues));
    }
}
