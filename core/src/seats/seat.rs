//! A place at a game.

/// One of a game's places for a player. Who fills it is no concern of the game's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(u8);

impl Seat {
    /// The only seat of a game for one.
    pub const FIRST: Self = Self(0);
    /// The one after that.
    pub const SECOND: Self = Self(1);
    /// The most seats that a game can have.
    pub const MOST: usize = 8;
    /// The header lines that name each seat's player, in the record of a room's round.
    pub(crate) const NAME_OPTIONS: [&str; 6] =
        ["player1", "player2", "player3", "player4", "player5", "player6"];

    /// The seats of a game that has this many, in order.
    pub fn all(count: usize) -> impl Iterator<Item = Self> + Clone {
        (0..count.min(Self::MOST) as u8).map(Self)
    }

    /// The seat with this number, counted from 1.
    pub fn numbered(number: usize) -> Option<Self> {
        Self::all(Self::MOST).nth(number.checked_sub(1)?)
    }

    /// Its position in a list, from 0.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Its number in records and on screen, from 1.
    pub fn number(self) -> usize {
        self.index() + 1
    }

    /// The seat after it, round a table of `count`.
    pub fn next(self, count: usize) -> Self {
        Self((self.number() % count) as u8)
    }
}
