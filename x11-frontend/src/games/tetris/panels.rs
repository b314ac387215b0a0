//! The panels that go beside a well.

use squares_core::Progress;
use squares_core::games::tetris::{Board, Shape};

use super::figures;
use super::palette::Palette;
use crate::paint::{Rect, Scene, Text};
use crate::view::{Hud, Statistic};
use crate::widgets::{self, Column, share};

/// Between the well and a column of panels.
const GUTTER: f32 = 20.0;
const MARGIN: f32 = 16.0;
const LABEL: f32 = 34.0;
/// The size of a cell in the hold and the queue, in a column that is wide enough.
const CELL: f32 = 22.0;
/// The height of one shape in the hold or the queue, in cells.
const SLOT: f32 = 2.55;
const ROW: f32 = 24.0;

pub fn columns_beside(scene: &Scene, well: Rect) -> [Column; 2] {
    let (width, gap) = (scene.px(Column::WIDTH), scene.px(GUTTER));
    [well.x - gap - width, well.right() + gap].map(|x| Column(Rect { x, width, ..well }))
}

/// The held shape.
pub fn hold(scene: &mut Scene, column: &mut Column, board: &Board) {
    let grey = !board.may_hold();
    shapes(scene, column, "HOLD", grey, &[board.held()]);
}

/// The previews.
pub fn next(scene: &mut Scene, column: &mut Column, board: &Board) {
    let slots = Vec::from_iter(board.previews().iter().copied().map(Some));
    shapes(scene, column, "NEXT", false, &slots);
}

/// A panel of shapes under a label, one to a slot.
fn shapes(
    scene: &mut Scene,
    column: &mut Column,
    label: &str,
    grey: bool,
    slots: &[Option<Shape>],
) {
    let cell =
        CELL.min(Column::WIDTH * column.0.width as f32 / scene.px(Column::WIDTH) as f32 / 4.6);
    let (theme, size) = (scene.theme, scene.px(cell));
    let palette = Palette::modern(theme, size, theme.panel);
    let palette = if grey { palette.greyed(theme.quiet) } else { palette };
    let mut area = column.take(scene, LABEL + SLOT * cell * slots.len() as f32 + 6.0);
    widgets::panel(scene, area);
    let heading =
        area.cut_top(scene.px(LABEL)).inset(scene.px(MARGIN), 0).shifted(0, scene.px(4.0));
    scene.text(heading, label, Text::label(theme.quiet).bold());
    for shape in slots {
        let slot = area.cut_top(scene.px(SLOT * cell));
        let Some(shape) = *shape else { continue };
        let (rows, columns) = shape.size();
        let Rect { x, y, .. } = slot.centered(columns as i32 * size, rows as i32 * size);
        for (row, column) in shape.outline() {
            scene.sprite((x + column as i32 * size, y + row as i32 * size), &palette.cell(shape));
        }
    }
}

/// Ends a column with the keys, or once the game has ended with its kinds of clear.
pub fn keys_or_clears(scene: &mut Scene, mut column: Column, board: &Board, hud: &Hud) {
    match figures::clears(board) {
        clears if hud.ended && !clears.is_empty() => details(scene, &mut column, &clears, None),
        _ => column.keys(scene, hud.help),
    }
}

/// Adds a panel with room for some lines, and returns the place of each.
pub fn lines(scene: &mut Scene, column: &mut Column, count: usize) -> Vec<Rect> {
    let area = column.take(scene, ROW * count as f32 + 16.0);
    widgets::panel(scene, area);
    area.inset(scene.px(MARGIN), scene.px(8.0)).grid(1, count, 0).collect()
}

/// A panel of small figures, and under them how near the goal is.
pub fn details(scene: &mut Scene, column: &mut Column, rows: &[Statistic], goal: Option<Progress>) {
    let (theme, lines) = (scene.theme, lines(scene, column, rows.len() + goal.iter().len()));
    for (&(mut line), (label, figure)) in lines.iter().zip(rows) {
        let style = Text::body(theme.quiet);
        let width = scene.text_width(label, style);
        scene.text(line.cut_left(width + scene.px(6.0)), label, style);
        scene.text(line, figure, Text::body(theme.text).bold().right());
    }
    if let Some((progress, line)) = goal.zip(lines.last()) {
        let bar = line.centered(line.width, scene.px(8.0));
        widgets::meter(scene, bar, share(progress), theme.accent);
    }
}
