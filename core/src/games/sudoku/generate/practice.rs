//! Puzzles for practising one technique.

use super::puzzle::thinned;
use super::solved::Supply;
use crate::Rng;
use crate::games::sudoku::logic::{Ladder, Level, TECHNIQUES, Technique, path, walk_through};
use crate::games::sudoku::model::{Board, Candidates, Geometry, Progress, Shape};
use crate::games::sudoku::solve::{ShouldStop, Stopped};
use crate::text::quoted;

/// Puzzles for the techniques that a search would take seconds or hours to come upon, each after its
/// technique's name.
const RARE: &str = include_str!("rare.txt");

/// A technique that can be practised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Practice(Technique);

impl std::str::FromStr for Practice {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let names = TECHNIQUES.join(", ");
        let technique = text.parse().map_err(|cause| format!("{cause}; use one of {names}"))?;
        let is_offered = TECHNIQUES.iter().any(|name| name.parse() == Ok(technique));
        let refusal =
            || format!("there are no practice puzzles for {}; use one of {names}", quoted(text));
        is_offered.then_some(Self(technique)).ok_or_else(refusal)
    }
}

impl Practice {
    /// A 9x9 puzzle whose hardest step is this technique.
    pub fn puzzle(self, rng: &mut Rng, should_stop: ShouldStop) -> Result<Board, Stopped> {
        let lines = RARE.lines().filter_map(|line| line.split_once(' '));
        let own = lines.filter(|(name, _)| name.parse() == Ok(self.0));
        let (stock, supply) = (Vec::from_iter(own), &mut Supply::new(Shape::NINE));
        loop {
            let puzzle = match rng.pick(&stock) {
                Some((_, cells)) => disguised(cells, rng),
                None => thinned(supply, Level::Expert, rng, should_stop)?,
            };
            // Leaving out the harder techniques rules out most puzzles quickly.
            let (mut board, ladder) =
                (Candidates::new(&puzzle), Ladder { last: self.0, ..Ladder::whole(true) });
            let steps = path::to_end(&mut board, ladder, should_stop)?;
            if board.grid().is_full() && steps.iter().any(|step| step.technique == self.0) {
                let way = walk_through(&puzzle, should_stop)?;
                if way.hardest().is_some_and(|step| step.technique == self.0) {
                    return Ok(puzzle);
                }
            }
        }
    }

    /// The digits and marks with which nothing easier than the technique is left, for the first time.
    pub(crate) fn position(
        self,
        puzzle: &Board,
        should_stop: ShouldStop,
    ) -> Result<Progress, Stopped> {
        let mut board = Candidates::new(puzzle);
        let steps = path::to_end(&mut board.clone(), Ladder::whole(true), should_stop)?;
        steps
            .iter()
            .take_while(|step| step.technique != self.0)
            .for_each(|step| step.apply(&mut board));
        let cells = 0..puzzle.shape().cells();
        // Marks would give a single away.
        let marks = |cell| if self.0 <= Technique::NakedSingle { 0 } else { board.digits(cell) };
        Ok(Progress {
            placed: cells.clone().map(|cell| board.grid()[cell] - puzzle[cell]).collect(),
            marks: cells.map(marks).collect(),
        })
    }
}

/// The same puzzle to a solver and another to the eye: its digits are renamed, and its lines are
/// moved in a way that keeps the boxes and any symmetry.
fn disguised(cells: &str, rng: &mut Rng) -> Board {
    let mut order = || {
        let mut outer = [[0, 1, 2], [6, 7, 8]][rng.below(2)];
        rng.shuffle(&mut outer);
        let ([a, b, c], d) = (outer, [3, 5][rng.below(2)]);
        [a, b, c, d, 4, 8 - d, 8 - c, 8 - b, 8 - a]
    };
    let (rows, columns, mut digits) = (order(), order(), [1, 2, 3, 4, 5, 6, 7, 8, 9]);
    rng.shuffle(&mut digits);
    let [down, across] = [[9, 1], [1, 9]][rng.below(2)];
    let digit = |cell: usize| {
        let old = cells.as_bytes()[rows[cell / 9] * down + columns[cell % 9] * across];
        old.checked_sub(b'1').map_or(0, |index| digits[usize::from(index)])
    };
    Board::trusted(Geometry::classic(3), (0..81).map(digit).collect())
}
