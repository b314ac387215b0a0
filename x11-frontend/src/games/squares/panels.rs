//! The layout and the side panels of the modes with one well.

use squares_core::Seat;
use squares_core::games::squares::{Board, Cell, Power};

use super::well::art::CellArt;
use super::well::{board, counts};
use crate::input::Command;
use crate::paint::{Scene, Text};
use crate::view::Hud;
use crate::widgets::figures::counted;
use crate::widgets::{self, Column, WellLayout};

/// The power-ups that are kept, each with its action, which is also its word in the help.
pub const POWERS: [(Power, &str); 2] = [(Power::Quake, "quake"), (Power::Bomb, "bomb")];

pub fn left(scene: &Scene) -> Column {
    Column(scene.area(40.0, 28.0, Column::WIDTH, 624.0))
}

pub fn right(scene: &Scene) -> Column {
    Column(scene.area(660.0, 28.0, Column::WIDTH, 624.0))
}

/// The rows that the ghost's drop would clear.
pub fn this_drop(scene: &mut Scene, column: &mut Column, board: &Board, aimed: Option<usize>) {
    let shown = || board.cascade().map(|cascade| cascade.rows());
    match board::rows_of_drop(board, aimed).or_else(shown) {
        Some(rows @ 1..) => {
            column.stat(scene, "This drop", &counted(rows, "row"), scene.theme.accent);
        }
        _ => column.stat(scene, "This drop", "no rows", scene.theme.text),
    }
}

/// The power-ups in hand. A click uses one.
pub fn hand(scene: &mut Scene, column: &mut Column, board: &Board) {
    let (place, theme) = (column.take(scene, Column::STAT), scene.theme);
    widgets::stat(scene, place, "Power-ups", "", theme.text);
    let size = scene.px(30.0);
    let line = place.inset(scene.px(16.0), scene.px(14.0)).cut_bottom(size);
    for (mut slot, (power, action)) in line.grid(2, 1, 0).zip(POWERS) {
        scene.on_click(slot, Command::game(action));
        let icon = slot.cut_left(size + scene.px(8.0));
        scene.sprite((icon.x, icon.y), &CellArt::new(Cell::Power(power), size, theme, theme.panel));
        let count = board.hand().count(power);
        let color = if count > 0 { theme.accent } else { theme.quiet };
        scene.text(slot, &count.to_string(), Text::heading(color));
    }
}

/// Draws the well, with room under it for the counts and `strip` stage units more. Also returns
/// the column that the pointer aims at.
pub fn well(
    scene: &mut Scene,
    board: &Board,
    hud: &Hud,
    strip: f32,
) -> (WellLayout, Option<usize>) {
    let room = scene.area(240.0, 24.0, 400.0, 632.0 - counts::HEIGHT - strip);
    board::draw(scene, room, board, Seat::FIRST, hud)
}
