//! The keys that are down in a game, and the input that each began.

use squares_core::{Edge, Input};

#[derive(Default)]
pub struct HeldKeys(Vec<(u8, Input)>);

impl HeldKeys {
    pub fn press(&mut self, code: u8, input: Input) {
        self.0.push((code, input));
    }

    pub fn releases(self) -> impl Iterator<Item = Input> {
        self.0.into_iter().map(|(_, input)| Input { edge: Edge::Release, ..input })
    }

    /// The input that a key gives as it comes up. Two keys can hold one action, as Left and A do,
    /// and then only the second gives any.
    pub fn release(&mut self, code: u8) -> Option<Input> {
        let (_, input) = self.0.remove(self.0.iter().position(|(held, _)| *held == code)?);
        let is_last = self.0.iter().all(|(_, other)| *other != input);
        is_last.then_some(Input { edge: Edge::Release, ..input })
    }
}
