//! A position in the search, and what a lock does to it.

use crate::games::tetris::modern::{MOST_AT_ONCE, ROWS, Spin, attack};
use crate::games::tetris::moves::{Grid, Placement};
use crate::games::tetris::pieces::Shape;

/// A piece that locks with no cell under this row ends the game, and new pieces appear on it.
const TOP: u8 = ROWS as u8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    pub grid: Grid,
    /// The piece that can be played in place of the next one.
    pub reserve: Option<Shape>,
    pub back_to_back: bool,
    /// How many of the latest pieces all cleared rows.
    pub streak: u8,
    /// The lines that wait to rise.
    pub pending: u8,
    /// The lines that have risen in the search. Their holes are not known, so they are only counted.
    pub floor: u8,
    /// How many of the lowest rows are there to be dug.
    pub garbage: u8,
}

/// What a lock did.
pub struct Lock {
    pub shape: Shape,
    pub spin: Spin,
    pub lines: usize,
    /// How many of those were to be dug.
    pub dug: u8,
    /// The lines that it sent or cancelled.
    pub attack: u8,
    pub ends_back_to_back: bool,
}

impl Node {
    #[inline]
    pub fn lock(&mut self, Placement { spot, spin }: Placement) -> Lock {
        let mut lock =
            Lock { shape: spot.shape, spin, lines: 0, dug: 0, attack: 0, ends_back_to_back: false };
        self.grid.put(spot);
        let full = self.grid.full_rows();
        if full == 0 {
            let rising = self.pending.min(MOST_AT_ONCE as u8);
            (self.pending, self.streak) = (self.pending - rising, 0);
            self.floor = self.floor.saturating_add(rising);
            return lock;
        }
        self.grid.remove(full);
        // A position that was drawn by hand may have had full rows before.
        let own_rows = spot.piece().cells.into_iter().fold(0, |rows, (row, _)| rows | 1 << row);
        lock.lines = (full & own_rows).count_ones() as usize;
        lock.dug = (full & ((1 << self.garbage) - 1)).count_ones() as u8;
        let difficult = spin.is_difficult(lock.lines);
        let (chained, perfect) =
            (difficult && self.back_to_back, self.grid.is_empty() && self.floor == 0);
        lock.attack = attack(lock.lines, spin, chained, self.streak.into(), perfect) as u8;
        lock.ends_back_to_back = self.back_to_back && !difficult;
        (self.back_to_back, self.streak) = (difficult, self.streak.saturating_add(1));
        self.pending = self.pending.saturating_sub(lock.attack);
        self.garbage -= lock.dug;
        lock
    }

    /// Whether a piece that locked in this row has ended the game, or the next may find no room.
    pub fn is_topped_out(&self, row: u8) -> bool {
        let middle = self.grid.0[3..7].iter().fold(0, |rows, cells| rows | cells);
        let room = TOP.saturating_sub(self.floor);
        row >= room || middle >> room != 0
    }

    /// The same number for the same position.
    pub fn digest(&self) -> u64 {
        let reserve = self.reserve.map_or(7, |shape| shape as u8);
        let rest = u32::from_le_bytes([reserve, self.back_to_back.into(), self.streak, self.floor]);
        let mix = |digest: u64, word: &u32| {
            (digest.rotate_left(23) ^ u64::from(*word)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        self.grid.0.iter().chain([&rest]).fold(0, mix)
    }
}

/// What a search is after. Both answers are in the same unit.
pub trait Judge: Sync {
    /// What a lock has earned for good.
    fn reward(&self, lock: &Lock) -> i32;

    /// How good a position is to go on from.
    fn promise(&self, node: &Node) -> i32;
}
