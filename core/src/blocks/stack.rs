//! A well whose cells carry something: a colour, a letter, a power-up.

use super::well::{Rows, Well};

/// A [`Well`] with a `T` in each filled cell. The well alone decides where cells are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stack<T> {
    well: Well,
    /// Each column's contents from the floor up, gaps left out. Falling never reorders them.
    contents: [Vec<T>; Well::COLUMNS],
}

impl<T> Default for Stack<T> {
    fn default() -> Self {
        Self { well: Well::default(), contents: Default::default() }
    }
}

impl<T: Copy> Stack<T> {
    /// Which cells are filled.
    pub fn well(&self) -> &Well {
        &self.well
    }

    /// What a cell holds.
    pub fn get(&self, row: usize, column: usize) -> Option<T> {
        self.well.is_filled(row, column).then(|| self.contents[column][self.index(row, column)])
    }

    /// Every filled cell as `(row, column, content)`, column by column from the floor up.
    pub fn cells(&self) -> impl Iterator<Item = (usize, usize, T)> {
        self.contents.iter().enumerate().flat_map(|(column, contents)| {
            let rows = self.well.column(column).iter();
            rows.zip(contents).map(move |(row, content)| (row, column, *content))
        })
    }

    /// Fills a cell, or replaces what it holds.
    pub fn put(&mut self, row: usize, column: usize, content: T) {
        self.take(row, column);
        let index = self.index(row, column);
        self.contents[column].insert(index, content);
        self.well.fill(row, column);
    }

    /// Empties a cell, and returns what it held.
    pub fn take(&mut self, row: usize, column: usize) -> Option<T> {
        let content = self.get(row, column)?;
        let index = self.index(row, column);
        self.contents[column].remove(index);
        self.well.empty(row, column);
        Some(content)
    }

    /// Takes rows out; everything above them moves down.
    pub fn remove(&mut self, rows: Rows) {
        for row in rows.iter() {
            for column in 0..Well::COLUMNS {
                self.take(row, column);
            }
        }
        self.well.remove(rows);
    }

    /// Lets every cell fall on its own.
    pub fn loosen(&mut self) {
        self.well.loosen();
    }

    /// Moves everything up a row, leaving the floor's row empty.
    pub fn raise(&mut self) {
        self.well.raise();
    }

    /// The lowest `rows` rows from the top down, with `.` for an empty cell.
    pub fn lines(&self, rows: usize, letter: impl Fn(T) -> char) -> Vec<String> {
        let cell = |row, column| self.get(row, column).map_or('.', &letter);
        let line = |row| (0..Well::COLUMNS).map(|column| cell(row, column)).collect();
        (0..rows).rev().map(line).collect()
    }

    fn index(&self, row: usize, column: usize) -> usize {
        self.well.column(column).count_below(row)
    }
}
