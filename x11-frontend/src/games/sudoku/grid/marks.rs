//! The small digits in a cell.

use squares_core::games::sudoku::symbol;

use super::layout::Layout;
use crate::paint::{Color, Rect, Scene, Text};

/// A small digit.
#[derive(Clone, Copy)]
pub struct Mark {
    pub digit: u8,
    pub color: Color,
    pub bold: bool,
    pub struck: bool,
}

/// Each digit has its own spot in the cell if there is room. If not, the first few are listed, and
/// the pad shows all of the cursor's. Of two marks of one digit, the first is drawn.
pub fn draw(scene: &mut Scene, layout: &Layout, cell: usize, mut marks: Vec<Mark>) {
    let mut seen = 0_u32;
    marks.retain(|mark| {
        let before = seen;
        seen |= 1 << mark.digit;
        seen != before
    });
    if marks.is_empty() {
        return;
    }
    let mut spots = Vec::from_iter(layout.spots(cell));
    if layout.has_room() {
        spots = marks.iter().map(|mark| spots[usize::from(mark.digit - 1)]).collect();
    }
    list(scene, &spots, &marks, layout.mark_pixels());
}

/// Corner marks go round the edge, and centre marks close up in the middle, on one line or two.
pub fn draw_both(
    scene: &mut Scene,
    layout: &Layout,
    cell: usize,
    [corners, centre]: [Vec<Mark>; 2],
) {
    let (inside, pixels) = (layout.inside(cell), layout.mark_pixels());
    if !layout.has_room() {
        return list(
            scene,
            &Vec::from_iter(layout.spots(cell)),
            &[corners, centre].concat(),
            pixels,
        );
    }
    let (width, height) = ((pixels * 3 + 2) / 5, pixels * 7 / 8);
    let [left, middle, right] =
        [0, 1, 2].map(|at| inside.x + 1 + at * (inside.width - width - 2) / 2);
    let (top, bottom) = (inside.y + 1, inside.bottom() - height - 1);
    let edge = [
        (left, top),
        (right, top),
        (left, bottom),
        (right, bottom),
        (middle, top),
        (middle, bottom),
    ];
    list(scene, &edge.map(|(x, y)| Rect::new(x, y, width, height)), &corners, pixels);
    let most = (inside.width / width - 1).max(2) as usize;
    let lines = if centre.len() > most { 2 } else { 1 };
    let columns = centre.len().div_ceil(lines).clamp(1, most);
    let block = inside.centered(columns as i32 * width, lines as i32 * height);
    list(scene, &Vec::from_iter(block.grid(columns, lines, 0)), &centre, pixels);
}

/// Puts a mark on each spot, and `+` on the last if there are too many.
fn list(scene: &mut Scene, spots: &[Rect], marks: &[Mark], pixels: i32) {
    for (index, (&spot, mark)) in spots.iter().zip(marks).enumerate() {
        let is_overflow = index + 1 == spots.len() && marks.len() > spots.len();
        let style = Text::in_pixels(pixels, mark.color).centered();
        let text = if is_overflow { '+' } else { symbol(mark.digit) };
        scene.text(
            spot,
            text.encode_utf8(&mut [0; 4]),
            if mark.bold { style.bold() } else { style },
        );
        if mark.struck && !is_overflow {
            scene.fill(spot.centered(pixels * 4 / 5, (pixels / 10).max(1)), mark.color);
        }
    }
}
