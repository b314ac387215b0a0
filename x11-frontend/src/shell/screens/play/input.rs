//! How the players' keys and clicks reach the game, and which keys are down.

use squares_core::{Edge, Input};

use super::count::charged;
use super::source::Source;
use super::state::{Phase, Play};
use crate::input::{Command, Player, Press};
use crate::shell::context::ShellContext;
use crate::shell::screen::Next;

impl Play {
    /// Takes an action from a click, or from the key with this code.
    pub(super) fn act(
        &mut self,
        player: Player,
        action: &str,
        code: Option<u8>,
        shell: &mut ShellContext,
    ) -> Next {
        let edge = if code.is_some() { Edge::Press } else { Edge::Tap };
        let input = Input::new(self.seating().seat_of(player), edge, action);
        if let Phase::Counting(count) = &mut self.phase {
            if !count.can_be_cut_short {
                code.into_iter().for_each(|code| count.hold(code, input.clone(), shell.now));
                return Next::Stay;
            }
            self.go(shell.now, shell);
        }
        self.input(input, code);
        self.update_view(shell)
    }

    /// Presses the steering keys that have been down since before this game.
    pub(super) fn carry_over_keys(&mut self, shell: &ShellContext) {
        for &(Press { key, code, .. }, since) in &shell.keys_down {
            let Some(Command::Game(player, action)) = self.bindings.find_held_over(key) else {
                continue;
            };
            let input = Input::new(self.seating().seat_of(player), Edge::Press, &action);
            match &mut self.phase {
                Phase::Counting(count) => count.hold(code, input, since),
                _ => {
                    self.input(charged(input, shell.now - since, self.played().setup()), Some(code))
                }
            }
        }
    }

    pub(super) fn input(&mut self, input: Input, code: Option<u8>) {
        self.view.before_action();
        if self.game.input(input.clone())
            && let Some(code) = code
        {
            self.held.press(code, input);
        }
    }

    pub(super) fn let_go(&mut self, code: u8) {
        if let Phase::Counting(count) = &mut self.phase {
            count.release(code);
        }
        if let Some(release) = self.held.release(code) {
            self.game.input(release);
        }
    }

    pub(super) fn release_all(&mut self) {
        if let Phase::Counting(count) = &mut self.phase {
            count.release_all();
        }
        let held = std::mem::take(&mut self.held);
        match &mut self.game {
            Source::Here(game) => game.release_all(),
            room => held.releases().for_each(|release| _ = room.input(release)),
        }
    }
}
