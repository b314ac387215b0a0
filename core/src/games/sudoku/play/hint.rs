//! Help for a player who is stuck. It runs the solver, so it belongs on a worker thread.

use super::Sudoku;
use crate::games::sudoku::logic::{Ladder, Step, Technique, find, path};
use crate::games::sudoku::model::{Board, Candidate, Candidates};
use crate::games::sudoku::solve::{ShouldStop, Stopped};

/// What a player should know next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// The givens have no solution.
    Unsolvable,
    /// The player's digits lead to no solution.
    Mistake,
    /// The reasoning to the next digit.
    Lesson(Lesson),
    /// No technique leads to a digit, but this one belongs to a solution.
    Reveal(Candidate),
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
        let solutions = self.board().solutions(2, should_stop)?;
        let Some(solution) = solutions.first else {
            let solvable = self.givens().solutions(1, should_stop)?.count > 0;
            return Ok(if solvable { Hint::Mistake } else { Hint::Unsolvable });
        };
        let ladder = Ladder::whole(solutions.count == 1);
        let mut start = Candidates::new(self.board());
        removed.iter().for_each(|gone| start.remove(*gone));
        let (mut board, mut steps) = (start.clone(), Vec::new());
        let placing = path::to_next_digit(&mut board, ladder, &mut steps, should_stop)?;
        // The rule of 45 is easier on one unit than on several, wherever the cursor is.
        let cost =
            |step: &Step| (step.groups.len(), step.places.map(|found| self.distance(found.cell)));
        let Some(last) = placing.into_iter().min_by_key(cost) else {
            return Ok(self.reveal(&board, &solution));
        };
        steps.push(last);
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

    /// How many moves to take back to reach the latest position that has a solution: 0 if this
    /// one has, and `None` if none has.
    pub fn moves_since_mistake(&self, should_stop: ShouldStop) -> Result<Option<usize>, Stopped> {
        let solutions = self.givens().solutions(2, should_stop)?;
        let (mut earlier, mut moves) = (self.clone(), 0);
        loop {
            let solvable = match &solutions.first {
                None => return Ok(None),
                Some(only) if solutions.count == 1 => earlier.board().leads_to(only),
                Some(_) => earlier.board().solutions(1, should_stop)?.count > 0,
            };
            if solvable || !earlier.undo() {
                return Ok(Some(moves));
            }
            moves += 1;
        }
    }

    /// Offers the cell with the fewest candidates, where a digit is likeliest to unlock others.
    fn reveal(&self, board: &Candidates, solution: &Board) -> Hint {
        let empty = (0..board.shape().cells()).filter(|&cell| self.board()[cell] == 0);
        let best = empty.min_by_key(|&cell| (board.digits(cell).count_ones(), self.distance(cell)));
        let cell = best.unwrap_or(self.cursor());
        Hint::Reveal(Candidate { cell, digit: solution[cell] })
    }

    fn distance(&self, cell: usize) -> usize {
        let [from, to] = [self.cursor(), cell].map(|cell| self.board().shape().position(cell));
        from[0].abs_diff(to[0]) + from[1].abs_diff(to[1])
    }
}
