//! A review's remark, drawn on the well that it is about.

use squares_core::{Grade, Remark};

use super::{WellLayout, outline};
use crate::paint::{Hue, Scene, Text};

/// The better moves are green and numbered in order, and the one that was played is crossed in red.
pub fn remark(scene: &mut Scene, well: &WellLayout, remark: &Remark) {
    let (theme, line) = (scene.theme, (well.cell / 12).max(1));
    let (green, red) = (theme.hue(Hue::Green), theme.hue(Hue::Red));
    let style = |color| Text::in_pixels(well.cell * 3 / 5, color).bold().centered();
    let better = remark.better_in_view();
    scene.clipped(well.inside, |scene| {
        for (number, step) in (1..).zip(better) {
            let (fill, ink) = match number {
                1 => (green, theme.on_accent),
                _ => (theme.well.mix(green, 0.3), theme.text),
            };
            for (row, column) in &step.cells {
                let place = well.place(*row as f32, *column).inset(line, line);
                scene.fill(place, fill);
                // Some of the stack is green too.
                outline(scene, place, line, theme.text);
                scene.text(place, &number.to_string(), style(ink));
            }
        }
        // After a finesse fault the two are the same.
        for cell in remark.played[0].cells.iter().filter(|_| remark.grade != Grade::Finesse) {
            let place = well.place(cell.0 as f32, cell.1);
            if !better.iter().any(|step| step.cells.contains(cell)) {
                scene.fill(place, theme.well);
                scene.text(place, "×", style(red));
            }
            outline(scene, place, line, red);
        }
    });
}
