//! What the last built-in level leaves on the screen.

use squares_core::Well;
use squares_core::games::squares::{Cell, Level, Puzzle, ROWS};

use crate::games::squares::well::cells::{cell_art, square_place};
use crate::paint::Scene;
use crate::widgets::WellLayout;

pub const HEADING: &str = "The end";
pub const WORDS: &str = "That was the last level. Thank you for playing! Puzzle and Daily never \
                         run out, and Quarry is there to be beaten.";

/// Whether the last level has been won.
pub fn has_come(puzzle: &Puzzle) -> bool {
    let last = || Level::parse(Level::built_in_text(Level::COUNT)?).ok();
    puzzle.is_won() && last().as_ref() == Some(puzzle.level())
}

/// Fills the well to the brim with squares, in bands of every colour.
pub fn draw(scene: &mut Scene, well: &WellLayout) {
    for (row, column) in
        (0..ROWS / 2).flat_map(|row| (0..Well::COLUMNS / 2).map(move |at| (row, at)))
    {
        let art = cell_art(scene, well, Cell::Square(row + column));
        scene.tile(square_place(well, 2.0 * row as f32, 2 * column), &art);
    }
}
