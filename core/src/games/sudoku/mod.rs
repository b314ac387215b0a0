//! Sudoku: the game, a reader of puzzle files, solvers, human techniques and a generator.
//!
//! ```
//! use squares_core::games::sudoku::{ReadOptions, read_puzzle};
//!
//! let puzzle = read_puzzle("1...\n..2.\n.3..\n...4\n", ReadOptions::default())?;
//! let solutions = puzzle.givens.solutions(2, &|| false)?;
//! assert_eq!(solutions.count, 1);
//! assert_eq!(solutions.first.unwrap().to_string(), "1243342143122134");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod generate;
mod logic;
mod model;
mod modes;
pub mod picture;
mod play;
mod read;
mod solve;
mod starter;

pub use generate::{Practice, generate};
pub use logic::{
    Assessment, Claim, Explanation, Level, Rating, Step, TECHNIQUES, Technique, Walkthrough,
    assess, explain, rate, walk_through,
};
pub use model::{
    Board, Breach, Cage, Candidate, Clue, Drawing, Figure, Geometry, Group, Progress, Rule,
    Setting, Shape, Spot, symbol,
};
pub use modes::{another, has_setting, shape_of, with_file};
pub use play::{Action, COLORS, Cue, Hint, Lesson, Refusal, Sudoku};
pub use read::{Format, Puzzle, ReadOptions, Reader, Symbols, read_puzzle};
pub use solve::{ShouldStop, Solutions, Stopped};
pub use starter::starter_board;

use crate::Kind;

/// The game's entry in the list.
pub static KIND: Kind = Kind {
    options: &[
        modes::BOARD,
        model::PLACED,
        model::MARKS,
        modes::SIZE,
        modes::DIAGONAL,
        modes::JIGSAW,
        modes::KILLER,
        modes::TECHNIQUE,
    ],
    actions: &[
        "left",
        "right",
        "up",
        "down",
        "select 0 3",
        "digit 1",
        "digit 4",
        "clear",
        "undo",
        "redo",
        "undo 3",
        "mark 2",
        "corner 3",
        "corners",
        "fill",
        "pencil",
        "hint",
        "extend left",
        "add 1 1",
        "remove 1 1",
        "replace 3",
        "color 2",
        "type 2",
        "erase",
        "begin",
    ],
    prepare: modes::prepare,
    ignores: modes::ignores,
    again: play::again,
    ..Kind::of::<Sudoku>("sudoku", modes::MODES)
};
