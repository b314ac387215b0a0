//! Where a well and its cells go on screen.

use squares_core::Well;

use super::{Cell, Pattern, panel};
use crate::paint::{Art, Color, Picture, Rect, Scene};

const COLUMNS: i32 = Well::COLUMNS as i32;

/// A well of whole-pixel cells. Rows count up from the floor, as in core.
#[derive(Clone, Copy)]
pub struct WellLayout {
    /// The cells' area.
    pub inside: Rect,
    /// The same with the frame.
    pub outside: Rect,
    /// The side of a cell.
    pub cell: i32,
    backdrop: Color,
}

impl WellLayout {
    /// The frame's width, in stage units.
    pub const RIM: f32 = 8.0;

    /// The largest well of `rows` that fits in the middle of `room`.
    pub fn fit(scene: &Scene, room: Rect, rows: usize) -> Self {
        let (rim, rows) = (scene.px(Self::RIM), rows as i32);
        let cell = ((room.width - 2 * rim) / COLUMNS).min((room.height - 2 * rim) / rows).max(1);
        let inside = room.centered(cell * COLUMNS, cell * rows);
        Self { inside, outside: inside.inset(-rim, -rim), cell, backdrop: scene.theme.well }
    }

    /// Draws that well, empty.
    pub fn draw(scene: &mut Scene, room: Rect, rows: usize) -> Self {
        let well @ Self { cell, backdrop, .. } = Self::fit(scene, room, rows);
        // On a panel the rim would not show, but for stray corners.
        if scene.backdrop_at(room.center()) != scene.theme.panel {
            panel(scene, well.outside);
        }
        scene.tile(well.inside, &Lane { cell, backdrop, line: scene.theme.text });
        well
    }

    /// The place of a cell. `row` may lie between two rows.
    pub fn place(&self, row: f32, column: usize) -> Rect {
        let y = self.inside.bottom() - ((row + 1.0) * self.cell as f32).round() as i32;
        Rect::new(self.inside.x + column as i32 * self.cell, y, self.cell, self.cell)
    }

    /// A cell texture of this well's size.
    pub fn texture(&self, color: Color, pattern: Pattern) -> Cell {
        Cell { size: self.cell, color, pattern, backdrop: self.backdrop }
    }

    /// Draws a picture from a cell's top left corner, cut off at the well's edge.
    pub fn put(&self, scene: &mut Scene, row: f32, column: usize, art: &impl Art) {
        let Rect { x, y, .. } = self.place(row, column);
        scene.clipped(self.inside, |scene| scene.sprite((x, y), art));
    }
}

/// One column's ground, with a faint line that guides the eye down.
#[derive(Hash)]
struct Lane {
    cell: i32,
    backdrop: Color,
    line: Color,
}

impl Art for Lane {
    fn paint(&self) -> Picture {
        let mut picture = Picture::on(self.cell, 8, self.backdrop);
        for y in 0..8 {
            picture.blend(0, y, self.line, 0.055);
        }
        picture
    }
}
