//! `sudoku explain`: each puzzle of a file, solved in words.

use squares_core::games::sudoku::{Board, Explanation, Puzzle, ShouldStop, Stopped, explain};

use super::answer;
use crate::failure::{Answer, Failure};

/// An empty line ends what is said of each puzzle.
pub fn run(file: &answer::Arguments) -> Result<Answer, Failure> {
    answer::run_on_proper(file, explanation, |cause| format!("{cause}\n"))
}

fn explanation(puzzle: &Puzzle, solution: &Board, stop: ShouldStop) -> Result<String, Stopped> {
    let Puzzle { givens, progress, .. } = puzzle;
    let Explanation { wrong, steps, is_whole } =
        explain(givens, progress.as_deref(), solution, stop)?;
    let mut text = format!("Puzzle: {givens}\n");
    if progress.is_some() {
        text += "The steps go on from the position's digits and candidates.\n";
    }
    for [row, column] in wrong.into_iter().map(|cell| givens.shape().position(cell)) {
        text += &format!("r{}c{} is wrong there, and starts afresh.\n", row + 1, column + 1);
    }
    for (number, step) in (1..).zip(&steps) {
        text += &format!("{number}. {}\n", step.in_words(givens.geometry()));
    }
    if !is_whole {
        text += "The time limit leaves out the other steps.\n";
    }
    Ok(text + &format!("Solution: {}\n", solution.digit_line()))
}
