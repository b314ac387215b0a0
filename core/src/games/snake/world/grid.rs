//! Cells, directions, and a value for each cell.

use std::ops::{Index, IndexMut};

/// A place in the arena, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    /// From the top.
    pub row: u8,
    /// From the left.
    pub column: u8,
}

/// A way to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards row 0.
    Up,
    /// Away from column 0.
    Right,
    /// Away from row 0.
    Down,
    /// Towards column 0.
    Left,
}

impl Direction {
    /// All four, clockwise.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// Its action in a record.
    pub fn name(self) -> &'static str {
        ["up", "right", "down", "left"][self as usize]
    }

    /// The way back.
    pub fn opposite(self) -> Self {
        self.turned(2)
    }

    /// The change of row and of column in one step.
    pub fn offset(self) -> (i8, i8) {
        [(-1, 0), (0, 1), (1, 0), (0, -1)][self as usize]
    }

    /// A quarter turn to the left, and one to the right.
    pub(crate) fn sides(self) -> [Self; 2] {
        [self.turned(3), self.turned(1)]
    }

    /// The arrow that stands for a head in maps and pictures.
    pub(crate) fn symbol(self) -> char {
        ['^', '>', 'v', '<'][self as usize]
    }

    fn turned(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters) % 4]
    }
}

/// A value for each cell.
#[derive(Clone, Debug)]
pub(crate) struct Grid<T> {
    pub rows: u8,
    pub columns: u8,
    values: Vec<T>,
}

impl<T: Clone> Grid<T> {
    pub fn new(rows: u8, columns: u8, value: T) -> Self {
        Self { rows, columns, values: vec![value; usize::from(rows) * usize::from(columns)] }
    }
}

impl<T> Grid<T> {
    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<T> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |row| (0..columns).map(move |column| Cell { row, column }))
    }

    fn place(&self, cell: Cell) -> usize {
        usize::from(cell.row) * usize::from(self.columns) + usize::from(cell.column)
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.values[self.place(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        let place = self.place(cell);
        &mut self.values[place]
    }
}
