//! The settings screen. Every change takes effect and is saved at once.

mod draw;
mod handling_preview;
mod keys;
mod state;

use squares_core::text::printable;

use crate::input::{Command, Key, Press};
use crate::paint::Scene;
use crate::shell::context::ShellContext;
use crate::shell::screen::{Next, Screen, Title};
use crate::shell::ui::page::{self, BACK, Buttons, QUIT, step};
use crate::store::MAX_NAME;
pub use state::SettingsPage;
use state::{Editing, Row};

impl Screen for SettingsPage {
    fn title(&self, shell: &ShellContext) -> Title {
        Title::new(shell.selection.entry(), "Settings")
    }

    fn buttons(&self, _: &ShellContext) -> Buttons {
        Buttons::under_list(vec![BACK, QUIT])
    }

    fn uses(&self, _: Key) -> bool {
        !matches!(self.editing, Editing::Nothing)
    }

    fn plays(&self, key: Key) -> bool {
        matches!(&self.editing, Editing::Preview(preview) if preview.plays(key))
    }

    fn awaits_a_key(&self) -> bool {
        matches!(self.editing, Editing::Key { .. })
    }

    fn repeats(&self, key: Key) -> bool {
        !self.is_previewing() && page::repeats(key)
    }

    fn is_moving(&self) -> bool {
        self.is_previewing()
    }

    fn advance(&mut self, shell: &mut ShellContext) -> Next {
        if let Editing::Preview(preview) = &mut self.editing {
            preview.advance(shell);
        }
        Next::Stay
    }

    fn release(&mut self, code: u8, shell: &mut ShellContext) {
        match &mut self.editing {
            Editing::Preview(preview) => preview.release(code),
            &mut Editing::Key { held: Some(held), .. } if held.code == code => {
                self.take_key(held.key, shell)
            }
            _ => {}
        }
    }

    fn pause(&mut self, _: &mut ShellContext) {
        if self.is_previewing() || self.awaits_a_key() {
            self.editing = Editing::Nothing;
        }
    }

    fn press(&mut self, press: Press, shell: &mut ShellContext) -> Next {
        let (selected, rows) = (self.selected(), self.rows().len());
        let with_shift = press.with_shift.is_some();
        match (&mut self.editing, press.key) {
            (Editing::Name(_) | Editing::Key { .. }, Key::Escape) => {
                self.editing = Editing::Nothing
            }
            (Editing::Preview(_), Key::Escape | Key::Enter) => self.editing = Editing::Nothing,
            (Editing::Preview(preview), _) => preview.press(press),
            (Editing::Name(_), Key::Enter) => self.finish_editing(shell),
            (Editing::Name(name), Key::Backspace) => _ = name.pop(),
            (Editing::Name(name), _) => {
                name.extend(press.text.filter(|_| name.chars().count() < MAX_NAME))
            }
            (Editing::Key { held, .. }, key) if key.is_modifier() => *held = Some(press),
            (Editing::Key { .. }, key) => self.take_key(key, shell),
            (Editing::Nothing, Key::Char('+' | '=')) if matches!(selected, Row::Control(_)) => {
                self.editing = Editing::Key { adds: true, held: None }
            }
            (Editing::Nothing, Key::Up) => self.select(step(self.row, -1, rows)),
            (Editing::Nothing, Key::Down) if self.row + 1 == rows => return Next::ToButtons,
            (Editing::Nothing, Key::Down) => self.select(self.row + 1),
            (Editing::Nothing, Key::Left) if with_shift => self.tune(-1, shell),
            (Editing::Nothing, Key::Right) if with_shift => self.tune(1, shell),
            (Editing::Nothing, Key::Left) => self.adjust(-1, shell),
            (Editing::Nothing, Key::Right) => self.adjust(1, shell),
            (Editing::Nothing, Key::Enter | Key::Space) => self.activate(shell),
            (Editing::Nothing, Key::Delete | Key::Backspace) => self.reset(shell),
            (Editing::Nothing, key) => return page::pressed(&[BACK, QUIT], key).into(),
        }
        Next::Stay
    }

    fn run(&mut self, command: Command, shell: &mut ShellContext) -> Next {
        let was_previewing = self.is_previewing();
        self.finish_editing(shell);
        match command {
            // A click goes by the last frame, which may list another game's keys.
            Command::Pick(row) | Command::Adjust { row, .. } if row >= self.rows().len() => {}
            Command::Pick(row) => self.select(row),
            Command::Confirm => self.activate(shell),
            Command::Adjust { row, by } => {
                self.select(row);
                self.adjust(by, shell);
                let is_typed =
                    matches!(self.selected(), Row::Name | Row::FullScreen | Row::Control(_));
                // With one hand on the mouse, the preview goes on with each new value.
                if is_typed || was_previewing && self.selected().is_handling() {
                    self.activate(shell);
                }
            }
            _ => {}
        }
        Next::Stay
    }

    fn leave(&mut self, shell: &mut ShellContext) {
        self.finish_editing(shell);
    }

    fn draw(&self, scene: &mut Scene, shell: &ShellContext) {
        let file = shell.store.settings_path().map(|path| printable(&path.to_string_lossy()));
        let room = self.frame(scene, "Settings", &file.unwrap_or_default(), shell);
        draw::page(self, scene, room, shell);
    }
}
