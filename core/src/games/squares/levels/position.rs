//! A level between two moves, with no clock and nothing to show: small enough to search.

use super::level::Goal;
use crate::blocks::{Stack, Well};
use crate::games::squares::rules::{Cell, Hand, Power, blast_area, has_overhang, landing_row};
use crate::games::squares::rules::{open_columns, square_cells};

/// One move of a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Drop a square at this column.
    Drop(usize),
    /// Drop a bomb at this column. It counts as a square.
    Bomb(usize),
    /// Use a quake. It costs no square.
    Quake,
}

impl Move {
    /// How many squares these moves use.
    pub fn squares_in(moves: &[Self]) -> usize {
        moves.iter().map(|step| step.squares()).sum()
    }

    /// The actions that make this move, as records spell them.
    pub fn actions(self) -> Vec<String> {
        match self {
            Self::Drop(column) => vec![format!("column {column}")],
            Self::Bomb(column) => vec!["bomb".into(), format!("column {column}")],
            Self::Quake => vec!["quake".into()],
        }
    }

    pub(crate) fn squares(self) -> usize {
        usize::from(self != Self::Quake)
    }
}

/// The cells that are more than filling. Bit `k` of a cell's tag stands for the `k`th of these.
const TAGGED: [Cell; 4] =
    [Cell::Mark, Cell::Power(Power::Quake), Cell::Power(Power::Bomb), Cell::Power(Power::Extra)];
const TAG_BITS: usize = TAGGED.len();
const EVERY_CELL: u64 = 0x1111_1111_1111_1111;

fn tag(cell: Cell) -> u64 {
    TAGGED.iter().position(|tagged| *tagged == cell).map_or(0, |bit| 1 << bit)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    pub well: Well,
    /// The tags of each column's cells from the floor up, gaps left out. Neither falling nor a
    /// new square changes them.
    tags: [u64; Well::COLUMNS],
    pub hand: Hand,
    pub squares_left: usize,
}

impl Position {
    pub fn new(stack: &Stack<Cell>, hand: Hand, squares_left: usize) -> Self {
        let (well, mut tags) = (*stack.well(), [0; Well::COLUMNS]);
        for (row, column, cell) in stack.cells() {
            tags[column] |= tag(cell) << (TAG_BITS * well.column(column).count_below(row));
        }
        Self { well, tags, hand, squares_left }
    }

    /// How many cells of a tagged kind each column has.
    pub fn counts_of(&self, kind: Cell) -> impl Iterator<Item = usize> {
        let mask = EVERY_CELL * tag(kind);
        self.tags.into_iter().map(move |tags| (tags & mask).count_ones() as usize)
    }

    /// Whether the well has a cell of a tagged kind.
    pub fn holds(&self, kind: Cell) -> bool {
        self.tags.iter().fold(0, |all, tags| all | tags) & (EVERY_CELL * tag(kind)) != 0
    }

    /// Whether the move that led here, and cleared `rows`, has won.
    pub fn meets(&self, goal: Goal, rows: usize) -> bool {
        match goal {
            Goal::Rows(least) => rows >= least,
            Goal::Empty => self.well.is_empty(),
            Goal::Marks => !self.holds(Cell::Mark),
        }
    }

    /// Every move that the steering allows, plain drops first and from the left.
    pub fn moves(&self) -> impl Iterator<Item = Move> + use<> {
        let columns = if self.squares_left > 0 { open_columns(&self.well) } else { 0..0 };
        let bombs = if self.hand.has(Power::Bomb) { columns.clone() } else { 0..0 };
        let quake = self.hand.has(Power::Quake) && has_overhang(&self.well);
        columns.map(Move::Drop).chain(bombs.map(Move::Bomb)).chain(quake.then_some(Move::Quake))
    }

    /// Makes one of [`moves`](Self::moves), and returns the number of rows cleared.
    pub fn play(&mut self, step: Move) -> usize {
        self.squares_left -= step.squares();
        let rows = match step {
            Move::Drop(column) => {
                for (row, column) in square_cells(self.landing_row(column), column) {
                    self.well.fill(row, column);
                }
                match self.clear() {
                    0 => return 0,
                    rows => rows + self.quake(),
                }
            }
            Move::Bomb(column) => {
                self.hand.spend(Power::Bomb);
                let (rows, columns) = blast_area(self.landing_row(column), column);
                rows.for_each(|row| columns.clone().for_each(|column| self.take(row, column)));
                0
            }
            Move::Quake => {
                self.hand.spend(Power::Quake);
                self.quake()
            }
        };
        self.squares_left += self.hand.take_extra_squares();
        rows
    }

    fn landing_row(&self, column: usize) -> usize {
        landing_row(&self.well, column).expect("a move is made in an open column")
    }

    fn quake(&mut self) -> usize {
        self.well.loosen();
        self.clear()
    }

    fn clear(&mut self) -> usize {
        let full = self.well.full_rows();
        if full.is_empty() {
            return 0;
        }
        for column in 0..Well::COLUMNS {
            if self.tags[column] != 0 {
                full.iter().for_each(|row| self.take(row, column));
            }
        }
        self.well.remove(full);
        full.count()
    }

    /// Empties a cell, and wins what it held.
    fn take(&mut self, row: usize, column: usize) {
        if !self.well.is_filled(row, column) {
            return;
        }
        let shift = TAG_BITS * self.well.column(column).count_below(row);
        let (tags, below) = (self.tags[column], (1 << shift) - 1);
        if let Some(cell) = TAGGED.get((tags >> shift).trailing_zeros() as usize) {
            self.hand.collect(*cell);
        }
        self.tags[column] = tags & below | tags >> TAG_BITS & !below;
        self.well.empty(row, column);
    }
}
