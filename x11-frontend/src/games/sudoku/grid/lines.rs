//! The lines of a grid's boxes, regions and cages.

use squares_core::games::sudoku::Geometry;

use super::layout::Layout;
use crate::paint::{Art, Color, Picture, Rect, Scene, Text, Theme, shape};

/// Plain boxes are where the eye expects them, but regions, and boxes among cages, have to be made out.
fn thick_color(theme: &Theme, layout: &Layout) -> Color {
    if layout.shape.is_jigsaw() || layout.has_cages {
        theme.quiet.mix(theme.text, 0.3)
    } else {
        theme.panel.mix(theme.quiet, 0.7)
    }
}

/// The lines between cells and between boxes, as a ground for the cells to cover.
pub fn boxes(scene: &mut Scene, layout: &Layout) {
    let (theme, side, [rows, columns]) = (scene.theme, layout.shape.side(), layout.box_size());
    scene.fill(layout.grid, thick_color(theme, layout));
    for row in (0..side).step_by(rows) {
        for corner in (row * side..(row + 1) * side).step_by(columns) {
            let inside =
                layout.place(corner).union(layout.place(corner + (rows - 1) * side + columns - 1));
            scene.fill(inside, theme.panel.mix(theme.quiet, 0.25));
        }
    }
}

/// The thick lines between a jigsaw's regions.
pub fn regions(scene: &mut Scene, layout: &Layout, geometry: &Geometry) {
    let (thin, thick, color) = (layout.thin, layout.thick, thick_color(scene.theme, layout));
    for cell in (0..geometry.cells()).filter(|_| layout.shape.is_jigsaw()) {
        let later = layout.shape.neighbours(cell).filter(|other| *other > cell);
        for other in later.filter(|other| geometry.has_wall(cell, *other)) {
            let [here, there] = [cell, other].map(|cell| layout.place(cell).inset(-thin, -thin));
            let Rect { x, y, width, height } = here.intersection(there);
            let more = thick - thin;
            scene.fill(Rect::new(x - more / 2, y - more / 2, width + more, height + more), color);
        }
    }
}

/// A cage's dashed line and its label.
pub fn cage(
    scene: &mut Scene,
    layout: &Layout,
    (cells, label): (&[usize], &str),
    ink: Color,
    backdrops: &[Color],
) {
    let (theme, length) = (scene.theme, (layout.cell / 20).max(2).max(layout.thin));
    let color = if ink == theme.text { theme.panel.mix(theme.quiet, 0.8) } else { ink };
    for &cell in cells {
        let dashes = Dashes { length, color, backdrop: backdrops[cell] };
        for edge in edges(layout, cell, cells, layout.cage_margin(), layout.thin) {
            scene.tile(edge, &dashes);
        }
    }
    let Some(&first) = cells.first().filter(|_| !label.is_empty()) else { return };
    let style = Text::in_pixels(layout.sum_pixels(), ink).bold();
    let width = (scene.text_width(label, style) + 2 * layout.thin).min(layout.cell);
    let place = Rect { width, ..layout.sum_strip(first) };
    scene.fill(place, backdrops[first]);
    scene.text(place, label, style);
}

/// A chequerboard, so that a narrow strip of it is dashed whichever way it runs.
#[derive(Hash)]
struct Dashes {
    length: i32,
    color: Color,
    backdrop: Color,
}

impl Art for Dashes {
    fn paint(&self) -> Picture {
        let (length, mut picture) =
            (self.length as f32, Picture::on(2 * self.length, 2 * self.length, self.backdrop));
        for from in [0.0, length] {
            picture.fill(
                shape::rounded_box((from, from), (from + length, from + length), 0.0),
                self.color,
            );
        }
        picture
    }
}

/// One cell's share of a line of `width` that runs `margin` inside the outline of some cells.
pub fn edges(layout: &Layout, cell: usize, cells: &[usize], margin: i32, width: i32) -> Vec<Rect> {
    let member = |down, right| {
        let other = layout.shape.beside(cell, [down, right])?;
        cells.contains(&other).then(|| layout.place(other).inset(margin, margin))
    };
    let inner = layout.place(cell).inset(margin, margin);
    // Towards a neighbour, a line goes on until it meets that one's.
    let left = member(0, -1).map_or(inner.x, |next| next.right() - width);
    let right = member(0, 1).map_or(inner.right(), |next| next.x + width);
    let top = member(-1, 0).map_or(inner.y, |next| next.bottom() - width);
    let bottom = member(1, 0).map_or(inner.bottom(), |next| next.y + width);
    let across = |y| Rect::new(left, y, right - left, width);
    let down = |x| Rect::new(x, top, width, bottom - top);
    let all = [
        (member(-1, 0), across(inner.y)),
        (member(1, 0), across(inner.bottom() - width)),
        (member(0, -1), down(inner.x)),
        (member(0, 1), down(inner.right() - width)),
    ];
    all.into_iter().filter(|(beyond, _)| beyond.is_none()).map(|(_, edge)| edge).collect()
}
