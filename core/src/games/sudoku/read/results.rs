//! The result for each puzzle, and the little that one puzzle tells of the next.

use std::mem::take;

use super::cell::{self, Cell};
use super::draft::{Draft, Puzzle, SIZES, size_advice};
use super::item::Part;
use super::{ReadOptions, Symbols};
use crate::games::sudoku::model::{Board, BoardError, Geometry, Shape, symbol};
use crate::text::TextError;

type Read<T> = Result<T, TextError>;

#[derive(Default)]
pub struct Results {
    pub options: ReadOptions,
    /// The first of a killer's two grids.
    half: Option<Read<Draft>>,
    /// The symbols of the puzzles so far that have both numbers and letters, and leave no doubt.
    seen: Vec<Symbols>,
    part: Part,
    /// Whether no grid has come in that part yet.
    is_part_new: bool,
    /// The givens of the latest puzzle.
    latest: Vec<u8>,
    pub done: Vec<Read<Puzzle>>,
}

impl Results {
    pub fn add(&mut self, result: Read<Puzzle>) {
        self.end_killer();
        let cells = result.as_ref().map_or(&[][..], |puzzle| puzzle.givens.cells());
        let keeps = |(given, digit): (&u8, &u8)| *given == 0 || given == digit;
        let completes = || self.latest.contains(&0) && self.latest.iter().zip(cells).all(keeps);
        let (is_first, is_full) =
            (take(&mut self.is_part_new), result.is_ok() && !cells.contains(&0));
        match self.part {
            Part::Record if is_full && completes() => return,
            Part::State if is_first => return,
            Part::Solutions if is_full || (is_first && result.is_err()) => return,
            // One that was left open must not swallow the puzzles after it.
            Part::Solutions | Part::State => self.part = Part::Record,
            Part::Puzzles | Part::Record => {}
        }
        cells.clone_into(&mut self.latest);
        self.done.push(result);
    }

    /// Starts another part of the file. The tags inside a state or a solution are its own.
    pub fn enter(&mut self, part: Part) {
        if part != Part::Record || !matches!(self.part, Part::Solutions | Part::State) {
            (self.part, self.is_part_new) = (part, true);
        }
    }

    /// Adds a puzzle that states its own geometry, with what the user has said besides.
    pub fn add_board(&mut self, line: usize, board: Result<Board, String>) {
        let givens = board.and_then(|board| match (self.options.side, board.shape()) {
            (Some(n), shape) if n != shape.side() => Err(format!("this is {shape}, not {n}x{n}")),
            _ if !self.options.allows_unknown && !board.geometry().unknown().is_empty() => {
                Err(format!("cannot solve a puzzle with {}", board.geometry().unknown().join(", ")))
            }
            _ if self.options.is_diagonal => board.with_diagonals(),
            _ => Ok(board),
        });
        let puzzle = givens.map(|givens| Puzzle { line, givens, progress: None });
        self.add(puzzle.map_err(|cause| TextError::at(line, cause)));
    }

    /// Adds a puzzle that takes one line.
    pub fn add_line(&mut self, line: usize, cells: Vec<Cell>, regions: Option<Vec<Cell>>) {
        let count = cells.len();
        let cause = match (cell::side_of(count), self.options.side) {
            (Some(side), _) if self.options.allows(side) => {
                return self.add_draft(Draft { regions, ..Draft::new(vec![line], cells, side) });
            }
            (_, Some(side)) => BoardError::Count { side, count }.to_string(),
            _ if count < 6 => "this may be a puzzle that was cut; put # before a title".into(),
            (side, _) => size_advice(format!("a puzzle has {SIZES}, not {count}"), side),
        };
        self.add(Err(TextError::at(line, cause)));
    }

    pub fn add_draft(&mut self, draft: Draft) {
        if is_half_of_killer(&draft.cells, draft.side) {
            return self.add_half(Ok(draft));
        }
        let puzzle = self.symbols(&draft).and_then(|symbols| draft.puzzle(symbols, &self.options));
        self.add(puzzle);
    }

    /// Adds one of a killer's two grids. If it is damaged, the other shares its fault.
    pub fn add_half(&mut self, second: Read<Draft>) {
        match (self.half.take(), second) {
            (None, second) => self.half = Some(second),
            (Some(Ok(one)), Ok(other)) => self.add_board(one.lines[0], killer(&one, &other)),
            (Some(Err(fault)), _) | (_, Err(fault)) => self.add(Err(fault)),
        }
    }

    pub fn end_killer(&mut self) {
        let cause = "this looks like a killer's sums or cages, but its other grid does not follow";
        if let Some(half) = self.half.take() {
            self.done.push(half.and_then(|draft| Err(TextError::at(draft.lines[0], cause))));
        }
    }

    fn symbols(&mut self, draft: &Draft) -> Read<Symbols> {
        let own = Symbols::of(&draft.cells, draft.side);
        let is_telling = draft.side > 9 && draft.cells.iter().any(Cell::is_letter);
        let is_new = |own: &_| *own != Symbols::Letters && !self.seen.contains(own);
        self.seen.extend(own.filter(|own| is_telling && is_new(own)));
        let earlier = self.seen.first().copied().filter(|_| self.seen.len() == 1);
        self.options.symbols.or(own).or(earlier).ok_or_else(|| {
            let top = symbol(draft.side as u8);
            let cause = format!(
                "with neither 0 nor {top} given, the digits could count from 0 or from 1: \
                 use --symbols 0-F or --symbols 1-G with squares-cli, or write them as numbers"
            );
            TextError::at(draft.lines[0], cause)
        })
    }
}

/// Whether a small grid holds a killer's sums or its cages' numbers. Candidates look alike, but
/// have no 0 and no digit twice, and are written in order.
pub fn is_half_of_killer(cells: &[Cell], side: usize) -> bool {
    let large = || cells.iter().map(Cell::least_side).filter(|number| (10..=81).contains(number));
    let unordered = || large().filter(|number| number % 10 <= number / 10).count();
    side <= 9
        && large().count() > 3
        && cells.iter().filter(|cell| cell.is_letter() || cell.least_side() > 81).count() < 4
        && (unordered() > 1 || cell::are_map(cells))
}

/// The killer that a grid of sums and a grid of cages' numbers make, in either order.
fn killer(first: &Draft, second: &Draft) -> Result<Board, String> {
    let numbers = |draft: &Draft| Vec::from_iter(draft.cells.iter().map(|c| c.least_side() as u32));
    let mut grids = [numbers(first), numbers(second)];
    // Each cage has its own number, but many share a sum.
    grids.sort_by_key(|numbers| std::collections::BTreeSet::from_iter(numbers).len());
    let plain = Shape::with_side(first.side).and_then(Geometry::regular);
    let plain = plain.filter(|_| first.side == second.side).ok_or("its grids differ in size")?;
    plain.with_cage_map(&grids[1], &grids[0]).map(Board::empty)
}
