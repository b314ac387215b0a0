//! The dealt squares that come next.

use squares_core::games::squares::{Board, Cell, Deal};

use super::well::art::CellArt;
use crate::paint::{Rect, Scene, Text};
use crate::widgets::{self, Column};

/// Adds a panel with at most `most` of them, the soonest at the left, or in a narrow column at the top.
pub fn draw(scene: &mut Scene, column: &mut Column, board: &Board, most: usize) {
    let (theme, size, is_narrow) = (scene.theme, scene.px(21.0), column.is_narrow(scene));
    let mut place = column.take(scene, if is_narrow { 200.0 } else { 96.0 });
    widgets::panel(scene, place);
    let label = place.cut_top(scene.px(32.0)).inset(scene.px(16.0), 0).shifted(0, scene.px(6.0));
    scene.text(label, "NEXT", Text::label(theme.quiet).bold());
    let (across, down) = if is_narrow { (1, Deal::SHOWN) } else { (Deal::SHOWN, 1) };
    let slots = place.inset(scene.px(8.0), scene.px(6.0)).grid(across, down, 0);
    // During a cascade the very next square is not in the well yet.
    let waiting = board.cascade().map(|_| board.shape());
    let first = board.drops().len() + usize::from(waiting.is_none());
    let shapes = waiting.into_iter().chain(board.next_shapes()).take(Deal::SHOWN.min(most));
    for ((index, shape), slot) in shapes.enumerate().zip(slots) {
        let art = CellArt::new(Cell::Square(first + index), size, theme, theme.panel);
        let Rect { x, y, .. } = slot.centered(2 * size, 2 * size);
        for (row, column) in shape.cells(0, 0) {
            scene.sprite((x + column as i32 * size, y + (1 - row as i32) * size), &art);
        }
    }
}
