//! Help for a player who is stuck. It runs the solver, so it belongs on a worker thread.

use super::Sudoku;
use crate::games::sudoku::logic::{Ladder, Step, Technique, find, path};
use crate::games::sudoku::model::bits::bit;
use crate::games::sudoku::model::{Board, Candidate, Candidates};
use crate::games::sudoku::solve::{ShouldStop, Stopped};

/// Among a setter's clues, forcing chains can nibble at a nearly empty grid for a hundred steps.
/// Nobody would follow a hint with more than so many.
const PATIENCE: usize = 6;

/// How many solutions there are, up to 2, and the first.
type Solved = (u64, Option<Board>);

/// What a player should know next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// The givens have no solution.
    Unsolvable,
    /// The puzzle has a rule that we lack, and no mistake is to be seen.
    Unknown,
    /// This digit on the board is wrong; or, in an empty cell, it was wrongly taken from the marks.
    Mistake(Candidate),
    /// The reasoning to the next digit.
    Lesson(Lesson),
}

/// The reasoning to the next digit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// The candidates that it starts from, in order.
    pub candidates: Vec<Candidate>,
    /// Steps that remove candidates, then one that places the digit.
    pub steps: Vec<Step>,
}

impl Sudoku {
    /// The easiest way on, near the cursor if there is a choice.
    ///
    /// It reasons from the digits alone, as pencil marks may be incomplete or wrong, but leaves
    /// out the steps that the marks show the player to have taken. It goes on from what earlier
    /// hints `removed`.
    pub fn hint(&self, removed: &[Candidate], should_stop: ShouldStop) -> Result<Hint, Stopped> {
        let is_unknown = !self.board().geometry().unknown().is_empty();
        let (earlier, (count, first)) = self.before_mistakes(should_stop)?;
        let Some(solution) = first else {
            return Ok(if is_unknown { Hint::Unknown } else { Hint::Unsolvable });
        };
        // An undo leaves the cursor where the move was made, and so at the first mistake.
        let order = |one: &Candidate| (self.board()[one.cell] == 0, earlier.distance(one.cell));
        let mistakes = self.mistakes(&solution).filter(|_| earlier.moves() < self.moves());
        if let Some(first) = mistakes.min_by_key(order) {
            return Ok(Hint::Mistake(first));
        }
        if is_unknown {
            return Ok(Hint::Unknown);
        }
        let ladder = match self.board().shape().has_clues() {
            true => Ladder { patience: PATIENCE, ..Ladder::whole(false) },
            false => Ladder::whole(count == 1),
        };
        let mut start = Candidates::new(self.board());
        removed.iter().for_each(|gone| start.remove(*gone));
        let (mut board, mut steps) = (start.clone(), Vec::new());
        let placing = path::to_next_digit(&mut board, ladder, &mut steps, should_stop)?;
        // The rule of 45 is easier on one unit than on several, wherever the cursor is.
        let cost =
            |step: &Step| (step.groups.len(), step.places.map(|found| self.distance(found.cell)));
        let trial = || path::trial(&board, &solution, &|cell| self.distance(cell));
        steps.extend(placing.into_iter().min_by_key(cost).or_else(trial));
        let is_crossed_out = |one| self.has_crossed_out(one);
        let steps = path::needed(steps, &start, &is_crossed_out);
        let is_taught = |one: Candidate| steps.iter().any(|step| step.removes.contains(&one));
        let is_left = |&one: &Candidate| board.has(one) || !is_crossed_out(one) || is_taught(one);
        Ok(Hint::Lesson(Lesson { candidates: start.all().filter(is_left).collect(), steps }))
    }

    /// A technique's steps among the player's marks, as they are where practice opens.
    pub fn steps_of(
        &self,
        technique: Technique,
        should_stop: ShouldStop,
    ) -> Result<Vec<Step>, Stopped> {
        let mut board = Candidates::new(self.board());
        let crossed_out = Vec::from_iter(board.all().filter(|one| self.has_crossed_out(*one)));
        crossed_out.into_iter().for_each(|gone| board.remove(gone));
        find(technique, &board, should_stop)
    }

    /// Whether a candidate's cell has marks, and it is not among them.
    pub fn has_crossed_out(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.marks(cell).next().is_some() && self.marks(cell).all(|mark| mark != digit)
    }

    /// How many moves to take back to reach the latest position with no mistake: 0 if this one has
    /// none, and `None` if the givens have no solution that is known.
    pub fn moves_since_mistake(&self, should_stop: ShouldStop) -> Result<Option<usize>, Stopped> {
        let (earlier, (_, first)) = self.before_mistakes(should_stop)?;
        Ok(first.map(|_| self.moves() - earlier.moves()))
    }

    /// That position, solved. If the givens have several solutions, marks are not judged.
    fn before_mistakes(&self, should_stop: ShouldStop) -> Result<(Self, Solved), Stopped> {
        let (geometry, mut earlier) = (self.givens().geometry(), self.clone());
        let solve = |board: &Board| board.solutions(2, should_stop).map(|it| (it.count, it.first));
        // Under a rule that we lack, only the setter's solution can be trusted.
        let mut solved = match geometry.setting().filter(|it| !it.unknown.is_empty()) {
            Some(own) => (1, own.solution.clone().map(|it| Board::trusted(geometry.clone(), it))),
            None => solve(self.givens())?,
        };
        if let (1, Some(solution)) = &solved {
            while earlier.mistakes(solution).next().is_some() && earlier.undo() {}
        } else if solved.0 > 1 {
            solved = solve(self.board())?;
            while solved.0 == 0 && earlier.undo() {
                solved = solve(earlier.board())?;
            }
        }
        Ok((earlier, solved))
    }

    /// The wrong digits, and the true ones that have gone from centre marks that held them.
    fn mistakes(&self, solution: &Board) -> impl Iterator<Item = Candidate> {
        let now = self.history.now();
        solution.filled().filter_map(|(cell, right)| match now.board[cell] {
            0 if now.had[cell] & !now.marks[cell] & bit(right) == 0 => None,
            0 => Some(Candidate { cell, digit: right }),
            digit => (digit != right).then_some(Candidate { cell, digit }),
        })
    }

    fn distance(&self, cell: usize) -> usize {
        let [from, to] = [self.cursor(), cell].map(|cell| self.board().shape().position(cell));
        from[0].abs_diff(to[0]) + from[1].abs_diff(to[1])
    }
}
