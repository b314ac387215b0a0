//! What a well holds besides the player's squares.

/// How many squares a [`Power::Extra`] gives.
pub const EXTRA_SQUARES: usize = 3;

/// A power-up. It sits in a cell, and is won when that cell goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Power {
    /// Kept until used: every cell comes loose, though no row is full.
    Quake,
    /// Kept until used: a square that takes away the cells round it, and leaves none.
    Bomb,
    /// [`EXTRA_SQUARES`] more squares, at once.
    Extra,
}

impl Power {
    /// All of them.
    pub const ALL: [Self; 3] = [Self::Quake, Self::Bomb, Self::Extra];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Quake => "quake",
            Self::Bomb => "bomb",
            Self::Extra => "extra",
        }
    }
}

/// A landed cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// Part of the square of this number, counted from 0; the window colours by it.
    Square(usize),
    /// One that the player did not lay.
    Stone,
    /// One that a level asks to be cleared.
    Mark,
    /// One with a power-up in it.
    Power(Power),
}

impl Cell {
    /// Its letter in level files and pictures.
    pub(crate) fn letter(self) -> char {
        match self {
            Self::Square(_) | Self::Stone => 'O',
            Self::Mark => '*',
            Self::Power(Power::Quake) => 'Q',
            Self::Power(Power::Bomb) => 'B',
            Self::Power(Power::Extra) => '+',
        }
    }
}

/// The power-ups that a player has won and not yet used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Hand([u32; Power::ALL.len()]);

impl Hand {
    /// How many there are of one kind.
    pub fn count(self, power: Power) -> usize {
        self.0[power as usize] as usize
    }

    pub(crate) fn has(self, power: Power) -> bool {
        self.count(power) > 0
    }

    /// Takes what a cell holds, as it goes.
    pub(crate) fn collect(&mut self, cell: Cell) {
        if let Cell::Power(power) = cell {
            self.0[power as usize] += 1;
        }
    }

    pub(crate) fn spend(&mut self, power: Power) {
        self.0[power as usize] -= 1;
    }

    /// Turns every [`Power::Extra`] into its number of squares.
    pub(crate) fn take_extra_squares(&mut self) -> usize {
        std::mem::take(&mut self.0[Power::Extra as usize]) as usize * EXTRA_SQUARES
    }
}
