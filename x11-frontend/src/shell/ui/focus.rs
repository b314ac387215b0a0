//! Which button is lit: the arrows move between buttons, and Enter presses the lit one.

use super::page::{Buttons, step};
use crate::input::{Command, Key};

/// The button that the arrows have come to. With none, they are the list's, if the screen has one.
#[derive(Default)]
pub struct Focus(Option<Command>);

impl Focus {
    fn index(&self, buttons: &Buttons) -> Option<usize> {
        buttons.all.iter().position(|button| Some(&button.2) == self.0.as_ref())
    }

    fn lit_index(&self, buttons: &Buttons) -> Option<usize> {
        let first = (!buttons.under_list && !buttons.all.is_empty()).then_some(0);
        self.index(buttons).or(buttons.for_enter()).or(first)
    }

    /// What Enter does.
    pub fn lit(&self, buttons: &Buttons) -> Option<Command> {
        self.lit_index(buttons).map(|index| buttons.all[index].2.clone())
    }

    /// Forgets a button that has gone.
    pub fn check(&mut self, buttons: &Buttons) {
        self.0 = self.index(buttons).and(self.0.take());
    }

    /// Takes the arrows from the list to the buttons.
    pub fn enter(&mut self, buttons: &Buttons) {
        self.0 = buttons.all.get(buttons.for_enter().unwrap_or(0)).map(|button| button.2.clone());
    }

    /// Moves if the key is an arrow that is meant for the buttons, and says whether it was.
    pub fn steer(&mut self, key: Key, buttons: &Buttons) -> bool {
        let from = if buttons.under_list { self.index(buttons) } else { self.lit_index(buttons) };
        let steps = match (key, buttons.under_list) {
            (Key::Left, _) | (Key::Up, false) => Some(-1),
            (Key::Right, _) | (Key::Down, _) => Some(1),
            (Key::Up, true) => None,
            _ => return false,
        };
        let to = from.zip(steps).map(|(from, steps)| step(from, steps, buttons.all.len()));
        self.0 = to.map(|to| buttons.all[to].2.clone());
        from.is_some()
    }
}
