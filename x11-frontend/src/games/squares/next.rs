//! The dealt squares that come next.

use squares_core::games::squares::{Board, Cell, Deal};

use super::well::art::CellArt;
use crate::paint::{Rect, Scene};

/// Draws at most `most` of them in a line on a panel, the soonest at the left.
pub fn draw(scene: &mut Scene, line: Rect, board: &Board, most: usize) {
    let (theme, size) = (scene.theme, line.height / 2);
    let gap = (line.width - 2 * size * Deal::SHOWN as i32) / (Deal::SHOWN as i32 - 1);
    // During a cascade the very next square is not in the well yet.
    let waiting = board.cascade().map(|_| board.shape());
    let first = board.drops().len() + usize::from(waiting.is_none());
    let shapes = waiting.into_iter().chain(board.next_shapes()).take(Deal::SHOWN.min(most));
    for (index, shape) in shapes.enumerate() {
        let art = CellArt::new(Cell::Square(first + index), size, theme, theme.panel);
        let left = line.x + index as i32 * (2 * size + gap);
        for (row, column) in shape.cells(0, 0) {
            scene.sprite((left + column as i32 * size, line.y + (1 - row as i32) * size), &art);
        }
    }
}
