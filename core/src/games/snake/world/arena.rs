//! What never moves: floor, walls and portals, and where a step leads among them.

use super::grid::{Cell, Direction, Grid};

/// What a cell is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// A snake can lie here.
    Floor,
    /// It cannot.
    Wall,
    /// What goes in comes out on the far side of its twin, in the same step.
    Portal {
        /// The digit that the two have in the map.
        number: u8,
        /// The other one.
        twin: Cell,
    },
}

/// The ground of a game.
#[derive(Clone, Debug)]
pub struct Arena {
    tiles: Grid<Tile>,
    wraps: bool,
    /// Where a step in each direction ends. Worked out once, as searches ask very often.
    exits: Grid<[Option<Cell>; 4]>,
}

impl Arena {
    /// If it `wraps`, a step over an edge comes in at the opposite one.
    pub(crate) fn new(tiles: Grid<Tile>, wraps: bool) -> Self {
        let exits = Grid::new(tiles.rows, tiles.columns, [None; 4]);
        let mut arena = Self { tiles, wraps, exits };
        for cell in arena.cells() {
            if arena.tile(cell) == Tile::Floor {
                arena.exits[cell] = Direction::ALL.map(|way| arena.trace(cell, way));
            }
        }
        arena
    }

    /// Its height in cells.
    pub fn rows(&self) -> u8 {
        self.tiles.rows
    }

    /// Its width in cells.
    pub fn columns(&self) -> u8 {
        self.tiles.columns
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.tiles.cells()
    }

    /// What a cell of this arena is made of.
    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles[cell]
    }

    /// The floor that a step from this floor ends on; none if it meets a wall or a closed edge.
    pub fn step(&self, from: Cell, way: Direction) -> Option<Cell> {
        self.exits[from][way as usize]
    }

    /// The cell that touches this one, unless the edge comes first.
    pub fn beside(&self, cell: Cell, way: Direction) -> Option<Cell> {
        let (down, right) = way.offset();
        let row = cell.row.checked_add_signed(down).filter(|row| *row < self.rows())?;
        let column = cell.column.checked_add_signed(right).filter(|at| *at < self.columns())?;
        Some(Cell { row, column })
    }

    pub(crate) fn grid<T: Clone>(&self, value: T) -> Grid<T> {
        Grid::new(self.rows(), self.columns(), value)
    }

    pub(crate) fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        self.exits[cell].into_iter().flatten()
    }

    /// The cells that can be reached from `starts` through cells that are `open`, nearest first.
    pub(crate) fn flood(&self, starts: &[Cell], open: impl Fn(Cell) -> bool) -> Vec<Cell> {
        let mut seen = self.grid(false);
        starts.iter().for_each(|start| seen[*start] = true);
        let (mut found, mut done) = (starts.to_vec(), 0);
        while let Some(&cell) = found.get(done) {
            done += 1;
            for next in self.neighbours(cell) {
                if !std::mem::replace(&mut seen[next], true) && open(next) {
                    found.push(next);
                }
            }
        }
        found.split_off(starts.len())
    }

    /// The floor that a snake can get to from `starts` and leave again: all but dead ends.
    pub(crate) fn roamable(&self, starts: &[Cell]) -> Grid<bool> {
        let mut doubtful = [starts, &self.flood(starts, |_| true)].concat();
        let mut kept = self.grid(false);
        doubtful.iter().for_each(|cell| kept[*cell] = true);
        while let Some(cell) = doubtful.pop() {
            let ways_out = self.neighbours(cell).filter(|next| kept[*next] && *next != cell);
            if kept[cell] && ways_out.count() < 2 {
                kept[cell] = false;
                doubtful.extend(self.neighbours(cell));
            }
        }
        kept
    }

    /// This ends, however portals are chained: each move can be undone, so a walk cannot come
    /// round without passing the floor that it began on.
    fn trace(&self, mut cell: Cell, way: Direction) -> Option<Cell> {
        loop {
            cell = self.beside(cell, way).or(self.wraps.then(|| self.far_side(cell, way)))?;
            match self.tile(cell) {
                Tile::Floor => return Some(cell),
                Tile::Wall => return None,
                Tile::Portal { twin, .. } => cell = twin,
            }
        }
    }

    fn far_side(&self, cell: Cell, way: Direction) -> Cell {
        match way {
            Direction::Up => Cell { row: self.rows() - 1, ..cell },
            Direction::Right => Cell { column: 0, ..cell },
            Direction::Down => Cell { row: 0, ..cell },
            Direction::Left => Cell { column: self.columns() - 1, ..cell },
        }
    }
}
