//! A game on the settings screen, in which to try the handling. Nothing of it is kept.

use squares_core::{Edge, Input, Mode, Playthrough, Seat, Setup};

use crate::input::{Command, Key, KeySet, Press};
use crate::paint::{Rect, Scene};
use crate::shell::bindings::Bindings;
use crate::shell::context::ShellContext;
use crate::shell::game_clock::GameClock;
use crate::shell::held_keys::HeldKeys;
use crate::shell::ui::thumbnail;
use crate::view::GameEntry;

pub struct HandlingPreview {
    entry: &'static GameEntry,
    set: KeySet,
    played: Playthrough,
    clock: GameClock,
    bindings: Bindings,
    held: HeldKeys,
}

impl HandlingPreview {
    /// A new game with the handling and the keys of one set, if its game offers one.
    pub fn new(entry: &'static GameEntry, set: KeySet, shell: &ShellContext) -> Option<Self> {
        let (settings, plain) = (shell.store.settings(), Setup::new(entry.kind));
        let setup =
            Setup { speed: shell.selection.speed, ..plain.in_mode(entry.handling_preview?).ok()? };
        let setup = settings.with_handling_of(&[set], setup);
        let mode = if set == KeySet::Solo { setup.mode } else { entry.kind.mode(Mode::VERSUS)? };
        Some(Self {
            entry,
            set,
            bindings: Bindings::new(entry, &Setup { mode, ..setup.clone() }, settings),
            played: Playthrough::new(setup).ok()?,
            clock: GameClock::new(shell.now, 0, GameClock::REAL_TIME),
            held: HeldKeys::default(),
        })
    }

    /// Catches up with the time. A lost game starts again.
    pub fn advance(&mut self, shell: &ShellContext) {
        self.played.advance_to(self.clock.read(shell.now));
        if self.played.has_ended()
            && let Some(again) = Self::new(self.entry, self.set, shell)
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

    pub fn plays(&self, key: Key) -> bool {
        self.bindings.find(key).is_some()
    }

    pub fn draw(&self, scene: &mut Scene, room: Rect, shell: &ShellContext) {
        thumbnail::board(scene, room, &self.played, shell);
    }
}
