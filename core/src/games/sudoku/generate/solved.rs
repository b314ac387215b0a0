//! Random solved grids, with their regions if they are jigsaws.

use std::cell::Cell;

use super::regions::Regions;
use crate::Rng;
use crate::games::sudoku::model::{Board, Geometry, Group, Shape};
use crate::games::sudoku::solve::{ShouldStop, Stopped};

/// Up to this side, regions are drawn first and a search fills them. Beyond, few can be filled.
pub const MAX_FREE_JIGSAW: usize = 9;

/// How many puzzles are tried on one jigsaw, which takes longer to make than they do.
const TRIES_PER_JIGSAW: usize = 8;

/// Solved grids of one shape, but with no cages.
pub struct Supply {
    pub shape: Shape,
    spare: Vec<Board>,
}

impl Supply {
    pub fn new(shape: Shape) -> Self {
        Self { shape, spare: Vec::new() }
    }

    pub fn take(&mut self, rng: &mut Rng, should_stop: ShouldStop) -> Result<Board, Stopped> {
        if let Some(grid) = self.spare.pop() {
            return Ok(grid);
        }
        let grid = solved(self.shape.with_cages(false), rng, should_stop)?;
        if self.shape.is_jigsaw() {
            self.spare = vec![grid.clone(); TRIES_PER_JIGSAW - 1];
        }
        Ok(grid)
    }
}

fn solved(shape: Shape, rng: &mut Rng, should_stop: ShouldStop) -> Result<Board, Stopped> {
    if shape.is_jigsaw() && shape.side() > MAX_FREE_JIGSAW {
        let boxed = Shape::with_side(shape.side()).expect("a large jigsaw starts from boxes");
        let start = solved(boxed.with_diagonals(shape.is_diagonal()), rng, should_stop)?;
        return Ok(with_bent_boxes(start, shape, rng));
    }
    if !shape.is_jigsaw() && !shape.is_diagonal() {
        return Ok(full_grid(shape, rng));
    }
    while !should_stop() {
        let geometry = Geometry::regular(shape).unwrap_or_else(|| {
            let mut regions = Regions::new(shape);
            regions.bend(8 * shape.cells(), rng, |_, _| true);
            regions.geometry()
        });
        if let Some(mut grid) = search(geometry, rng) {
            (0..shape.cells()).for_each(|_| swap_digits(&mut grid, rng));
            return Ok(grid);
        }
    }
    Err(Stopped)
}

/// A solution that has each digit in one random cell, if that is soon found.
fn search(geometry: Geometry, rng: &mut Rng) -> Option<Board> {
    let (mut cells, steps_left) = (vec![0; geometry.cells()], Cell::new(8 * geometry.cells()));
    cells.iter_mut().zip(geometry.digits()).for_each(|(cell, digit)| *cell = digit);
    // Some regions leave only a few solutions. Filling one row loses none, but for digits' names.
    let scattered = if geometry.shape().is_jigsaw() { geometry.side() } else { geometry.cells() };
    rng.shuffle(&mut cells[..scattered]);
    let gives_up = || steps_left.replace(steps_left.get().saturating_sub(1)) == 0;
    Board::trusted(geometry, cells).solutions(1, &gives_up).ok()?.first
}

/// Regions that trade only cells with equal digits stay solved. Stirring opens new such trades.
fn with_bent_boxes(mut grid: Board, shape: Shape, rng: &mut Rng) -> Board {
    let mut regions = Regions::new(shape);
    for _ in 0..2 * shape.side() {
        regions.bend(shape.cells(), rng, |a, b| grid[a] == grid[b]);
        grid = Board::trusted(regions.geometry(), grid.cells().to_vec());
        (0..4 * shape.side()).for_each(|_| swap_digits(&mut grid, rng));
    }
    grid
}

/// A random solved grid with boxes and no other rule: a regular one, stirred by swaps that keep it
/// valid. Unlike a search, that takes the same short time for every seed.
pub fn full_grid(shape: Shape, rng: &mut Rng) -> Board {
    let ([rows, columns], geometry) =
        shape.boxes().zip(Geometry::regular(shape)).expect("it has boxes and no cages");
    let mut digits: Vec<_> = shape.digits().collect();
    rng.shuffle(&mut digits);
    let side = shape.side();
    let regular = |[row, at]: [usize; 2]| digits[(row % rows * columns + row / rows + at) % side];
    let cells = (0..shape.cells()).map(|cell| regular(shape.position(cell))).collect();
    let mut grid = Board::trusted(geometry.clone(), cells);
    for _ in 0..shape.cells() {
        for (line, width) in [(Group::Row as fn(usize) -> Group, rows), (Group::Column, columns)] {
            let (band, first) = (rng.below(side / width) * width, rng.below(width));
            let second = (first + 1 + rng.below(width - 1)) % width;
            let lines = [first, second].map(|at| geometry.cells_of(line(band + at)));
            swap_between_lines(&mut grid, lines, rng.below(side));
        }
        let (cell, other) = (rng.below(shape.cells()), digits[rng.below(side)]);
        swap_digits_from(&mut grid, cell, other);
    }
    grid
}

/// Swaps facing cells of two lines in one band, until neither line has a digit twice.
fn swap_between_lines(grid: &mut Board, [one, other]: [&[usize]; 2], start: usize) {
    let mut next = Some(start);
    while let Some(at) = next {
        let (gone, come) = (grid[one[at]], grid[other[at]]);
        grid.set(one[at], come);
        grid.set(other[at], gone);
        next = (0..one.len()).find(|&twin| twin != at && grid[one[twin]] == come);
    }
}

fn swap_digits(grid: &mut Board, rng: &mut Rng) {
    let shape = grid.shape();
    swap_digits_from(grid, rng.below(shape.cells()), 1 + rng.below(shape.side()) as u8);
}

/// Exchanges a cell's digit with `other`, there and in every cell that this forces.
fn swap_digits_from(grid: &mut Board, start: usize, other: u8) {
    let (geometry, own) = (grid.geometry().clone(), grid[start]);
    let is_waiting = |&cell: &usize| cell != start && (grid[cell] == own || grid[cell] == other);
    let mut waiting: Vec<_> = (0..geometry.cells()).filter(is_waiting).collect();
    let mut reached = vec![start];
    while let Some(cell) = reached.pop() {
        grid.set(cell, own + other - grid[cell]);
        reached.extend(waiting.extract_if(.., |next| geometry.sees(cell, *next)));
    }
}
