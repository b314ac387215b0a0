//! How clicks and drags reach the screen.

use super::Shell;
use super::ui::focus::Focus;
use crate::input::Gesture;
use crate::paint::{Clicked, Rect};

impl Shell {
    /// Takes a plain click, or a gesture that is one. Shift counts only where it has a use.
    pub(super) fn click(&mut self, gesture: Option<Gesture>, at: (i32, i32)) {
        let target = self.clicks.at(Some(at)).filter(|_| gesture != Some(Gesture::RightClick));
        let clicked = target.cloned().map(|target| Clicked { at, time: self.context.now, target });
        // After a key there is no pointer, and no double click.
        let first = self.clicked.as_ref().filter(|_| self.pointer.is_some());
        if first.zip(clicked.as_ref()).is_some_and(|(first, next)| first.has_strayed(next)) {
            return;
        }
        (self.pointer, self.last_click, self.clicked) = (Some(at), Some(at), clicked);
        let command = gesture.and_then(|gesture| self.clicks.gesture(gesture, at, at));
        let command = command.or_else(|| Some(target?.command.clone()));
        if let Some(command) = command.filter(|_| self.screen.has_settled(self.context.now)) {
            self.context.focus = Focus::default();
            self.move_on();
            self.run(command);
        }
        // On a new screen, what has the same place is not the same thing.
        if let Some(clicked) = self.clicked.as_mut().filter(|_| self.last_click.is_none()) {
            clicked.target.area = Rect::default();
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
