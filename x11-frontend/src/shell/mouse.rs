//! How clicks and drags reach the screen.

use super::Shell;
use super::ui::focus::Focus;
use crate::input::Gesture;

impl Shell {
    /// Takes a plain click, or a gesture that is one. Shift counts only where it has a use.
    pub(super) fn click(&mut self, gesture: Option<Gesture>, at: (i32, i32)) {
        (self.pointer, self.last_click) = (Some(at), Some(at));
        let target = self.clicks.at(Some(at)).filter(|_| gesture != Some(Gesture::RightClick));
        let command = gesture.and_then(|gesture| self.clicks.gesture(gesture, at, at));
        let command = command.or_else(|| Some(target?.command.clone()));
        if let Some(command) = command.filter(|_| self.screen.has_settled(self.context.now)) {
            self.context.focus = Focus::default();
            self.move_on();
            self.run(command);
        }
    }

    /// Takes a move with the button down, and says whether the screen had a use for it.
    pub(super) fn drag(&mut self, to: (i32, i32)) -> bool {
        let dragged = |start| self.clicks.gesture(Gesture::Drag, start, to);
        let Some(command) = self.last_click.and_then(dragged) else { return false };
        self.pointer = Some(to);
        self.run(command);
        true
    }

    /// Moves the pointer, and says whether the picture may have changed.
    pub(super) fn point(&mut self, to: Option<(i32, i32)>) -> bool {
        self.clicks.tells_apart(std::mem::replace(&mut self.pointer, to), to)
    }
}
