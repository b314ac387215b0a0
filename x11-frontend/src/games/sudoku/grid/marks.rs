//! The small digits in a cell.

use squares_core::games::sudoku::symbol;

use super::layout::Layout;
use crate::paint::{Color, Scene, Text};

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
    let (has_room, pixels) = (layout.has_room(), layout.mark_pixels());
    let spots = Vec::from_iter(layout.spots(cell));
    for (index, mark) in marks.iter().enumerate().take(spots.len()) {
        let spot = spots[if has_room { usize::from(mark.digit - 1) } else { index }];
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
