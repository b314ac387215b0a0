//! Sudoku, and the means to play it by cell and digit.

mod extras;
mod hints;
mod input;
mod marks;
mod rules;
mod setters;
mod typing;
mod variants;

use squares_core::games::sudoku::{Board, ReadOptions, read_puzzle, symbol};

use super::home::{Home, fixture};
use super::rig::Rig;
use crate::input::Command;
use crate::paint::{Color, Hue, Rect, THEMES};

fn sample(name: &str) -> String {
    fixture(&format!("samples/sudoku/{name}"))
}

/// A puzzle in play.
struct Table {
    rig: Rig,
    puzzle: Board,
}

impl Table {
    fn open(text: &str) -> Self {
        let home = Home::new();
        home.write("board", text);
        let mut rig = Rig::in_home(&home, "--board ~/board");
        rig.keys("Enter").is("Sudoku - Playing");
        Self { rig, puzzle: read_puzzle(text, ReadOptions::default()).unwrap().givens }
    }

    fn nine() -> Self {
        Self::open(&sample("forms/nine-line.txt"))
    }

    /// In both, cells 0 and 2 are empty.
    fn both_sizes() -> [Self; 2] {
        ["forms/nine-list.py", "forms/sixteen-numbers.txt"].map(|name| Self::open(&sample(name)))
    }

    fn solution(&self) -> Board {
        let solutions = self.puzzle.solutions(2, &|| false).unwrap();
        assert_eq!(solutions.count, 1);
        solutions.first.unwrap()
    }

    fn place(&mut self, cell: usize) -> Rect {
        self.rig.place_of(&Command::Pick(cell))
    }

    fn click_cell(&mut self, cell: usize) -> &mut Rig {
        let at = self.place(cell).center();
        self.rig.click_at(at)
    }

    fn click_pad(&mut self, digit: u8) {
        let is_on_pad = |place: &Rect| place.x > 620 && (96..262).contains(&place.y);
        let mut labels = self.rig.frame().labels.into_iter();
        let found = labels.find(|(text, place, _)| *text == key(digit) && is_on_pad(place));
        self.rig.click_at(found.unwrap().1.center());
    }

    /// The colour of the digit that shows in a cell.
    fn ink(&mut self, cell: usize) -> Option<Color> {
        let (place, mut labels) = (self.place(cell), self.rig.frame().labels.into_iter());
        labels.find(|(_, area, _)| place.contains(area.center())).map(|(.., color)| color)
    }

    /// The colour at a cell's corner: the cursor's ring if it is there, or else the cell's own.
    fn corner(&mut self, cell: usize) -> Color {
        let Rect { x, y, .. } = self.place(cell);
        self.rig.frame().fill_at((x, y)).unwrap()
    }

    fn backdrop(&mut self, cell: usize) -> Color {
        let at = self.place(cell).center();
        self.rig.frame().fill_at(at).unwrap()
    }

    #[track_caller]
    fn assert_warns(&mut self, heading: &str) {
        assert_eq!(self.rig.frame().label(heading).1, THEMES[0].hue(Hue::Red));
    }
}

fn key(digit: u8) -> String {
    symbol(digit).to_string()
}

/// Ends the program, and returns the grid that its record replays to.
fn grid(rig: Rig) -> Board {
    let rows: Vec<Vec<u8>> = serde_json::from_value(rig.finish().state["board"].take()).unwrap();
    Board::classic(rows.concat()).unwrap()
}
