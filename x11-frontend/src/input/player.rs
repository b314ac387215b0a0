//! The people at this keyboard.

/// One of the two people who can share the keyboard. Which seat each has is the shell's to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// The only player, or the one with the arrows.
    One,
    /// The one with WASD.
    Two,
}

impl Player {
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    pub fn index(self) -> usize {
        self as usize
    }
}
