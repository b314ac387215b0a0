//! A setter's clue, and the rule that says what it means.

use super::constraint::Constraint;
use crate::games::sudoku::model::Shape;

/// A row and a column from 0, which may lie outside the grid.
pub type Spot = [i32; 2];

/// A kind of clue.
#[derive(Debug)]
pub struct Rule {
    /// Its key in f-puzzles' JSON. An entry of `negative` is as in `negative xv`.
    pub key: &'static str,
    /// What a solver calls one such clue, as in "the thermometer at r1c1".
    pub name: &'static str,
    /// What it means, in a sentence.
    pub gist: &'static str,
    /// The fields that a clue may have. A rule for the whole grid has none.
    pub(super) fields: &'static [&'static str],
    /// What a clue means among all the puzzle's clues. `None` if it makes no sense.
    pub(super) lower: fn(&Clue, Shape, &[Clue]) -> Option<Vec<Constraint>>,
}

impl PartialEq for Rule {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for Rule {}

/// One use of a rule. In a puzzle with [something unknown](super::Setting::unknown) it may make no
/// sense, as a dot on three cells does, and then has no constraints.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue {
    /// Its rule.
    pub rule: &'static Rule,
    /// Its cells, or an arrow's bulb. For a clue outside, those that it points along, in order.
    pub cells: Vec<usize>,
    /// Its lines, or a clone's other cells.
    pub lines: Vec<Vec<usize>>,
    /// Where it stands, if that is outside the grid.
    pub outside: Option<Spot>,
    /// What is written on it, which is often nothing.
    pub value: String,
    /// A quadruple's digits, or a cell's given candidates.
    pub digits: Vec<u8>,
    pub(crate) constraints: Vec<Constraint>,
}

impl Clue {
    pub(super) fn new(rule: &'static Rule, cells: Vec<usize>) -> Self {
        let (lines, digits, constraints) = Default::default();
        Self { rule, cells, lines, outside: None, value: String::new(), digits, constraints }
    }

    pub(super) fn number(&self) -> Option<u32> {
        self.value.parse::<u16>().ok().map(u32::from)
    }

    pub(super) fn number_or(&self, usual: u32) -> Option<u32> {
        if self.value.is_empty() { Some(usual) } else { self.number() }
    }

    /// Its cells, if it has just so many.
    pub(super) fn exactly<const N: usize>(&self) -> Option<[usize; N]> {
        self.cells[..].try_into().ok()
    }

    /// Whether it is at all of these spots.
    pub(super) fn covers(&self, spots: &[Spot], shape: Shape) -> bool {
        let has = |cell| self.lines.iter().chain([&self.cells]).any(|line| line.contains(&cell));
        spots.iter().all(|&spot| shape.cell_at(spot).map_or(self.outside == Some(spot), has))
    }

    /// Each two cells that follow each other on one of its lines.
    pub(super) fn steps(&self) -> impl Iterator<Item = [usize; 2]> {
        self.lines.iter().flat_map(|line| line.windows(2).map(|pair| [pair[0], pair[1]]))
    }
}
