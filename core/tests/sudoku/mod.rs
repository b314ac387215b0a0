//! Sudoku's rules, reader, solvers, generator and hints.

mod hints;
mod marks;
mod play;
mod puzzles;
mod read;
mod selection;
mod setters;
mod teaching;
mod variants;

use std::path::{Path, PathBuf};

use squares_core::games::sudoku::{
    Board, KIND, Level, ReadOptions, Shape, Sudoku, generate, read_puzzle,
};
use squares_core::{Input, Playthrough, Rng, Setup, text};

const CLASSIC_SIDES: [usize; 4] = [4, 9, 16, 25];

fn samples() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/samples/sudoku")
}

fn sample(name: impl AsRef<Path>) -> String {
    text::read(std::fs::File::open(samples().join(name)).unwrap(), Setup::MAX_TEXT).unwrap()
}

/// The first puzzle of a text.
#[track_caller]
fn givens(text: &str) -> Board {
    read_puzzle(text, ReadOptions::default()).unwrap().givens
}

fn empty(side: usize) -> Board {
    Board::classic(vec![0; side * side]).unwrap()
}

fn generated(side: usize, level: Level, seed: u64) -> Option<Board> {
    generate(Shape::with_side(side).unwrap(), level, &mut Rng::new(seed), &|| false).unwrap()
}

fn count(puzzle: &Board, limit: u64) -> u64 {
    puzzle.solutions(limit, &|| false).unwrap().count
}

/// The one solution, checked against every rule.
#[track_caller]
fn solution(puzzle: &Board) -> Board {
    let solutions = puzzle.solutions(2, &|| false).unwrap();
    assert_eq!(solutions.count, 1, "{puzzle}");
    let solution = solutions.first.unwrap();
    assert!(solution.is_full() && puzzle.leads_to(&solution), "{puzzle}");
    for cage in puzzle.geometry().cages() {
        let sum: u32 = cage.cells().iter().map(|&cell| u32::from(solution[cell])).sum();
        assert_eq!(sum, cage.sum(), "{puzzle}");
    }
    Board::new(puzzle.geometry().clone(), solution.cells().to_vec()).unwrap()
}

fn start(board: &str) -> Playthrough {
    Playthrough::new(Setup { text: Some(board.into()), ..Setup::new(&KIND) }).unwrap()
}

/// Takes actions between commas.
fn act<'a>(played: &'a mut Playthrough, actions: &str) -> &'a Sudoku {
    for action in actions.split(", ").filter(|action| !action.is_empty()) {
        assert!(played.knows(action), "{action}");
        played.input(Input::tap(action));
    }
    played.game().unwrap()
}
