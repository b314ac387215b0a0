//! What can still go where.

use super::bits::{bit, digits, ones};
use super::{Board, Geometry, Group, Shape};

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Candidate {
    /// The cell.
    pub cell: usize,
    /// The digit.
    pub digit: u8,
}

/// For each cell, the set of digits that could go into it without a clash. Sums play no part.
pub(crate) fn possible_digits(grid: &Board) -> Vec<u32> {
    let geometry = grid.geometry();
    let mut missing = vec![(1 << geometry.side()) - 1; geometry.units().len()];
    for (cell, digit) in grid.filled() {
        geometry.units_of(cell).iter().for_each(|&(unit, _)| missing[unit] &= !bit(digit));
    }
    let possible = |(cell, &digit): (usize, &u8)| match digit {
        0 => geometry.units_of(cell).iter().fold(!0, |set, &(unit, _)| set & missing[unit]),
        _ => 0,
    };
    let mut possible: Vec<_> = grid.cells().iter().enumerate().map(possible).collect();
    for (cell, digit) in grid.filled() {
        geometry.partners(cell).iter().for_each(|&other| possible[other] &= !bit(digit));
    }
    possible
}

/// A grid with the candidates of its empty cells, kept both by cell and by unit.
#[derive(Clone)]
pub(crate) struct Candidates<'g> {
    grid: Board,
    /// The grid's, but borrowed from elsewhere, so that candidates can go while a unit is read.
    geometry: &'g Geometry,
    by_cell: Vec<u32>,
    /// For each unit and digit, the places in the unit.
    by_unit: Vec<[u32; Shape::MAX_SIDE]>,
}

impl<'g> Candidates<'g> {
    /// Every digit that clashes with none in the grid.
    pub fn new(grid: &'g Board) -> Self {
        let (geometry, by_cell) = (grid.geometry(), possible_digits(grid));
        let mut by_unit = vec![[0; Shape::MAX_SIDE]; geometry.units().len()];
        for (cell, &digits) in by_cell.iter().enumerate() {
            for &(unit, place) in geometry.units_of(cell) {
                ones(digits).for_each(|index| by_unit[unit][index] |= 1 << place);
            }
        }
        Self { grid: grid.clone(), geometry, by_cell, by_unit }
    }

    pub fn grid(&self) -> &Board {
        &self.grid
    }

    pub fn geometry(&self) -> &'g Geometry {
        self.geometry
    }

    pub fn shape(&self) -> Shape {
        self.geometry.shape()
    }

    /// The numbers of all units.
    pub fn units(&self) -> std::ops::Range<usize> {
        self.geometry.units()
    }

    pub fn unit(&self, unit: usize) -> Group {
        self.geometry.unit(unit)
    }

    pub fn members(&self, unit: usize) -> &'g [usize] {
        self.geometry.members(unit)
    }

    /// The numbers of a cell's row, column, box and any diagonals, each with the cell's place in it.
    pub fn units_of(&self, cell: usize) -> &'g [(usize, usize)] {
        self.geometry.units_of(cell)
    }

    /// Whether two different cells share a unit or a cage.
    pub fn sees(&self, a: usize, b: usize) -> bool {
        self.geometry.sees(a, b)
    }

    /// The set of digits that a cell can take; none if it is filled.
    pub fn digits(&self, cell: usize) -> u32 {
        self.by_cell[cell]
    }

    /// The set of places in a unit that a digit can take; none if it is placed.
    pub fn places(&self, unit: usize, digit: u8) -> u32 {
        self.by_unit[unit][usize::from(digit - 1)]
    }

    /// The candidates of a cell.
    pub fn in_cell(&self, cell: usize) -> impl Iterator<Item = Candidate> + use<> {
        digits(self.digits(cell)).map(move |digit| Candidate { cell, digit })
    }

    /// The candidates for a digit in a unit.
    pub fn in_unit(&self, unit: usize, digit: u8) -> impl Iterator<Item = Candidate> + use<'g> {
        let members = self.members(unit);
        ones(self.places(unit, digit)).map(move |place| Candidate { cell: members[place], digit })
    }

    /// The candidates for the same digit in the cell's units and cage. One may come twice.
    pub fn peers(&self, of: Candidate) -> impl Iterator<Item = Candidate> {
        let units = self.units_of(of.cell).iter();
        let in_units = units.flat_map(move |&(unit, _)| self.in_unit(unit, of.digit));
        let partners =
            self.geometry.partners(of.cell).iter().map(move |&cell| Candidate { cell, ..of });
        in_units.chain(partners.filter(|c| self.has(*c))).filter(move |c| *c != of)
    }

    /// The candidates that see all of some candidates for one digit.
    pub fn seeing_all(&self, parts: &[Candidate]) -> impl Iterator<Item = Candidate> {
        let peers = parts.first().into_iter().flat_map(|&first| self.peers(first));
        peers.filter(|other| parts.iter().all(|part| self.sees(part.cell, other.cell)))
    }

    pub fn all(&self) -> impl Iterator<Item = Candidate> {
        (0..self.by_cell.len()).flat_map(|cell| self.in_cell(cell))
    }

    pub fn has(&self, candidate: Candidate) -> bool {
        self.digits(candidate.cell) & bit(candidate.digit) != 0
    }

    pub fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.by_cell[cell] &= !bit(digit);
        for &(unit, place) in self.units_of(cell) {
            self.by_unit[unit][usize::from(digit - 1)] &= !(1 << place);
        }
    }

    /// Fills a cell, if that is still a candidate.
    pub fn place(&mut self, candidate: Candidate) {
        if self.has(candidate) {
            self.grid.set(candidate.cell, candidate.digit);
            self.in_cell(candidate.cell).for_each(|other| self.remove(other));
            for &(unit, _) in self.units_of(candidate.cell) {
                self.in_unit(unit, candidate.digit).for_each(|other| self.remove(other));
            }
            for &cell in self.geometry.partners(candidate.cell) {
                self.remove(Candidate { cell, ..candidate });
            }
        }
    }
}
