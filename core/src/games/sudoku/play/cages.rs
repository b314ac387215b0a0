//! What a killer's sums tell a player at a glance.

use super::Sudoku;
use crate::games::sudoku::model::bits::digits;
use crate::games::sudoku::model::{Board, Cage, possible_digits};

/// For each cell, the digits that clash with none, and are in a combination of its cage.
pub fn candidates(board: &Board) -> Vec<u32> {
    let mut candidates = possible_digits(board);
    for cage in board.geometry().cages() {
        let useful = combinations(board, cage, &candidates).fold(0, |all, set| all | set);
        cage.cells().iter().for_each(|&cell| candidates[cell] &= useful);
    }
    candidates
}

/// The sets of digits that complete a cage, with a cell for each digit and a digit for each cell.
fn combinations(board: &Board, cage: &Cage, candidates: &[u32]) -> impl Iterator<Item = u32> {
    let empty = cage.cells().iter().filter(|&&cell| board[cell] == 0);
    let open = Vec::from_iter(empty.map(|&cell| candidates[cell]));
    let (held, offered) =
        (board.digits_in(cage.cells()), open.iter().fold(0, |all, set| all | set));
    let rests = cage.combinations().iter().filter(move |set| held & !**set == 0);
    let fits = move |rest: &u32| rest & !offered == 0 && open.iter().all(|set| set & rest != 0);
    rests.map(move |set| set & !held).filter(fits)
}

impl Sudoku {
    /// Each cell's centre marks, or what a fill would give it if it has none. Bit 0 stands for 1.
    pub fn candidates(&self) -> Vec<u32> {
        let cells = self.history.now().marks.iter().zip(candidates(self.board()));
        cells.map(|(&marks, filled)| if marks == 0 { filled } else { marks }).collect()
    }

    /// The ways to complete a cage from its cells' [candidates](Self::candidates), in order.
    pub fn combinations(&self, cage: &Cage) -> Vec<Vec<u8>> {
        let candidates = self.candidates();
        let sets = combinations(self.board(), cage, &candidates);
        let mut ways = Vec::from_iter(sets.map(|set| Vec::from_iter(digits(set))));
        ways.sort_unstable();
        ways
    }

    /// What the selection's digits and whole cages add up to, and how many cells that leaves out.
    pub fn selection_sum(&self) -> (u32, usize) {
        let (board, mut cells) = (self.board(), self.selection().to_vec());
        let held = |cells: &[usize]| cells.iter().map(|&cell| u32::from(board[cell])).sum::<u32>();
        let mut sum = held(&cells);
        cells.retain(|&cell| board[cell] == 0);
        for cage in board.geometry().cages() {
            let is_covered = |cell: &usize| board[*cell] != 0 || cells.contains(cell);
            if cage.cells().iter().all(is_covered) && cage.cells().iter().any(|c| board[*c] == 0) {
                sum += cage.sum().saturating_sub(held(cage.cells()));
                cells.retain(|cell| !cage.cells().contains(cell));
            }
        }
        (sum, cells.len())
    }
}
