//! A game of Sudoku in a real window.

use serde_json::Value;
use squares_core::games::sudoku::{Board, ReadOptions, read_puzzle, symbol};

use crate::common::cli;
use crate::common::desktop::Desktop;
use crate::common::picture::Picture;
use crate::common::window::Window;

pub const ACCENT: u32 = 0xffb547;
pub const GIVEN: u32 = 0xeef1f8;
pub const PLAYER: u32 = 0x61bff4;
pub const WARNING: u32 = 0xff6b81;

pub struct Table<'a> {
    pub window: Window<'a>,
    pub puzzle: Board,
    pub side: usize,
}

impl<'a> Table<'a> {
    /// Plays the puzzle in a file's text.
    pub fn open(desktop: &'a Desktop, text: &str) -> Self {
        desktop.write("board", text);
        let window = desktop.open(&["--board", "board", "--record", "game.rec"]);
        window.keys("Return");
        window.wait_for_title("Sudoku - Playing");
        let puzzle = read_puzzle(text, ReadOptions::default()).unwrap().givens;
        let table = Self { window, side: puzzle.shape().side(), puzzle };
        table.wait_for_cursor(0);
        table
    }

    pub fn solution(&self) -> Board {
        let solutions = self.puzzle.solutions(2, &|| false).unwrap();
        assert_eq!(solutions.count, 1);
        solutions.first.unwrap()
    }

    /// The key that enters a cell's right digit.
    pub fn right_key(&self, cell: usize) -> String {
        key(self.solution()[cell])
    }

    /// A cell's left, top and width in pixels.
    fn place(&self, cell: usize) -> (usize, usize, usize) {
        let (boxes, thick) =
            (self.puzzle.shape().side().isqrt(), if self.side > 9 { 2 } else { 3 });
        let lines = (boxes + 1) * thick + self.side - boxes;
        let width = (582 - lines) / self.side;
        let margin = (592 - self.side * width - lines) / 2 + thick;
        let offset = |index: usize| margin + index * (width + 1) + index / boxes * (thick - 1);
        (16 + offset(cell % self.side), 14 + offset(cell / self.side), width)
    }

    /// What shows in a cell, short of the cursor's ring.
    pub fn inside(&self, picture: &Picture, cell: usize) -> Picture {
        let (x, y, width) = self.place(cell);
        picture.crop(x + 2, y + 2, width - 4, width - 4)
    }

    #[track_caller]
    pub fn wait_for_color(&self, cell: usize, color: u32) {
        let shows = |picture: &Picture| self.inside(picture, cell).count_near(color, 24) > 3;
        self.window.wait_for_picture(&format!("{color:06x} in cell {cell}"), shows);
    }

    #[track_caller]
    pub fn wait_for_cursor(&self, cell: usize) {
        let (x, y, width) = self.place(cell);
        let corners = [(x, y), (x + width - 1, y + width - 1)];
        let is_ringed =
            |picture: &Picture| corners.iter().all(|&(x, y)| picture.at(x, y) == ACCENT);
        self.window.wait_for_picture(&format!("the cursor on cell {cell}"), is_ringed);
    }

    /// Waits for a heading of this colour under the board.
    #[track_caller]
    pub fn wait_for_remark(&self, color: u32) -> Picture {
        let line = |picture: &Picture| picture.crop(16, 616, 848, 52);
        line(&self.window.wait_for_picture("a remark", |picture| line(picture).count(color) > 50))
    }

    pub fn middle(&self, cell: usize) -> (i16, i16) {
        let (x, y, width) = self.place(cell);
        ((x + width / 2) as i16, (y + width / 2) as i16)
    }

    pub fn click_cell(&self, cell: usize) {
        self.window.drag(1, &[self.middle(cell)]);
    }

    pub fn end(self) -> Ended {
        Ended::by_quitting(self.window)
    }
}

pub fn key(digit: u8) -> String {
    symbol(digit).to_lowercase().to_string()
}

/// What the record of a game replays to.
pub struct Ended(pub Value);

impl Ended {
    pub fn by_quitting(window: Window) -> Self {
        let desktop = window.desktop;
        assert_eq!(window.quit(), "");
        Self(cli::replay_json(&desktop.read("game.rec")))
    }

    pub fn grid(&self) -> Board {
        let rows: Vec<Vec<u8>> = serde_json::from_value(self.0["board"].clone()).unwrap();
        Board::classic(rows.concat()).unwrap()
    }
}
