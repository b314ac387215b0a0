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

/// Whose keys and handling in a game: those of one who plays alone, or of one of two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum KeySet {
    Solo,
    Player1,
    Player2,
}

impl KeySet {
    pub const ALL: [Self; 3] = [Self::Solo, Self::Player1, Self::Player2];
    /// Their names in the settings file.
    pub const NAMES: [&str; 3] = ["solo", "player1", "player2"];

    /// The sets that are in play when so many people share the keyboard.
    pub fn for_people(count: usize) -> &'static [Self] {
        if count > 1 { &[Self::Player1, Self::Player2] } else { &[Self::Solo] }
    }

    /// The sets that are in play with it, itself too. Among those, a key can have only one job.
    pub fn in_play(self) -> &'static [Self] {
        Self::for_people(if self == Self::Solo { 1 } else { 2 })
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}
