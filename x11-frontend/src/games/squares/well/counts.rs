//! Under each column, its number of cells: what a cascade depends on.

use squares_core::Well;
use squares_core::games::squares::Board;

use crate::paint::{Rect, Scene, Text};
use crate::widgets::{self, WellLayout};

/// The room that they take under the well, in stage units.
pub const HEIGHT: f32 = 28.0;

pub fn of(board: &Board) -> [usize; Well::COLUMNS] {
    std::array::from_fn(|column| board.stack().well().column(column).count())
}

/// Those short of `goal` stand out. With no goal the least do, since a cascade clears that many rows.
pub fn draw(scene: &mut Scene, well: &WellLayout, board: &Board, goal: Option<usize>) {
    // The counts are those after a cascade, which would give its end away.
    if board.cascade().is_some() {
        return;
    }
    let (theme, counts) = (scene.theme, of(board));
    let (y, height) = (well.outside.bottom() + scene.px(4.0), scene.px(HEIGHT - 4.0));
    let style = |color| Text::body(color).centered();
    let line = Rect { y, height, ..well.inside };
    for (place, count) in line.grid(Well::COLUMNS, 1, 0).zip(counts) {
        let style = match goal {
            Some(goal) if count < goal => {
                widgets::rounded(scene, place.inset(scene.px(4.0), 0), 6.0, theme.accent);
                style(theme.on_accent).bold()
            }
            None if counts.iter().all(|other| count <= *other) => style(theme.accent).bold(),
            _ => style(theme.quiet),
        };
        scene.text(place, &count.to_string(), style);
    }
}

/// Says what they are, at the foot of `room`, which is beside them.
pub fn explain(scene: &mut Scene, mut room: Rect) {
    // Wrapping them for every frame would cost more than the rest of it.
    const LINES: [&str; 5] = [
        "The numbers count each",
        "column's cells. Fill one",
        "row, and as many rows",
        "go as the lowest number.",
        "So raise it first.",
    ];
    let (theme, style) = (scene.theme, Text::label(scene.theme.text));
    let (heading, line, edge) = (scene.px(22.0), scene.line_height(style), scene.px(10.0));
    let place = room.cut_bottom(heading + LINES.len() as i32 * line + 2 * edge);
    widgets::panel(scene, place);
    let mut inside = place.inset(scene.px(12.0), edge);
    scene.text(inside.cut_top(heading), "Under the well", Text::label(theme.accent).bold());
    LINES.iter().for_each(|words| scene.text(inside.cut_top(line), words, style));
}
