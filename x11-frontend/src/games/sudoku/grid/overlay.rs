//! What a hint shows on the board: blue for where to look, green and purple for the pattern's two
//! roles, and red for what it removes.

use squares_core::games::sudoku::{Candidate, Claim, Step, Sudoku};

use super::arrow::{self, Arrow};
use super::layout::Layout;
use super::marks::Mark;
use crate::games::sudoku::hints::lesson::{Shown, Stage};
use crate::paint::{Color, Hue, Rect, Scene, Text, Theme};

fn ink(theme: &Theme, hue: Hue) -> Color {
    theme.hue(hue).mix(theme.text, 0.2)
}

/// The step, once its pattern may be seen.
fn drawn(hint: Shown<'_>) -> Option<&Step> {
    hint.step.filter(|_| hint.stage >= Stage::Pattern)
}

/// The colour of a cell that the hint is about.
pub fn backdrop(theme: &Theme, game: &Sudoku, hint: Shown, cell: usize) -> Option<Color> {
    let tint = |hue, share| theme.panel.mix(theme.hue(hue), share);
    let is_here = |one: &&Candidate| one.cell == cell;
    if hint.mistake.iter().any(|wrong| is_here(&wrong)) {
        return Some(tint(Hue::Red, 0.3));
    }
    if let Some(step) = drawn(hint) {
        let mut parts = step.parts.iter().filter(is_here).peekable();
        if parts.peek().is_some() {
            let is_contrast = parts.all(|part| step.contrast.contains(part));
            return Some(tint(if is_contrast { Hue::Purple } else { Hue::Green }, 0.22));
        }
        if hint.stage == Stage::Result && step.removes.iter().any(|gone| is_here(&gone)) {
            return Some(tint(Hue::Red, 0.22));
        }
    }
    // Once the pattern shows, boxes that only said where to look have done their job.
    let lit = drawn(hint).map_or(hint.surroundings, |step| &step.groups);
    let mut groups = game.board().geometry().groups_of(cell);
    groups.any(|group| lit.contains(&group)).then(|| tint(Hue::Blue, 0.2))
}

/// The large digit that the hint offers for an empty cell.
pub fn digit(theme: &Theme, hint: Shown, cell: usize) -> Option<(u8, Color)> {
    let found = hint.found.filter(|found| found.cell == cell)?;
    Some((found.digit, ink(theme, Hue::Green)))
}

/// The candidates that the hint is about, and then any others that it shows.
pub fn marks(theme: &Theme, hint: Shown, cell: usize) -> Vec<Mark> {
    let mut marks = Vec::new();
    let mut add = |candidates: &[Candidate], color, bold, struck| {
        let here = candidates.iter().filter(|one| one.cell == cell);
        marks.extend(here.map(|one| Mark { digit: one.digit, color, bold, struck }));
    };
    add(hint.mistake.as_slice(), ink(theme, Hue::Red), true, false);
    if let Some(step) = drawn(hint) {
        if hint.stage == Stage::Result {
            add(&step.removes, theme.hue(Hue::Red), true, true);
        }
        add(&step.contrast, ink(theme, Hue::Purple), true, false);
        add(&step.parts, ink(theme, Hue::Green), true, false);
    }
    let [from, to] = [cell, cell + 1].map(|at| hint.candidates.partition_point(|c| c.cell < at));
    add(&hint.candidates[from..to], theme.quiet, false, false);
    marks
}

/// Draws each chain: a ring round its start, a solid arrow for a strong link, which makes a mark
/// true, and a dashed one for a weak link, which makes it false.
pub fn draw_over(scene: &mut Scene, layout: &Layout, hint: Shown) {
    let (theme, radius) = (scene.theme, layout.mark_pixels() * 5 / 8);
    for chain in drawn(hint).iter().flat_map(|step| &step.chains) {
        for claim in chain {
            let color = theme.hue(if claim.holds { Hue::Green } else { Hue::Purple });
            for (from, to) in claim.causes.iter().filter_map(|&at| ends(layout, &chain[at], claim))
            {
                let arrow =
                    Arrow { from, to, radius, is_dashed: !claim.holds, color, is_mirrored: false };
                arrow.within(layout.grid).draw(scene);
            }
        }
        for start in chain[0].candidates() {
            arrow::ring(scene, layout.middle(start), radius, theme.text);
        }
    }
    if let Some(both) = drawn(hint).and_then(Step::contradiction) {
        arrow::ring(scene, layout.middle(both), radius, theme.hue(Hue::Red));
    }
}

/// Numbers the rows and columns, as a hint's words do, in the margin round the board's `panel`.
pub fn labels(scene: &mut Scene, layout: &Layout, panel: Rect) {
    let (side, style) = (layout.shape.side(), Text::label(scene.theme.quiet).centered());
    let ([r, c], width, height) =
        (if side > 9 { [""; 2] } else { ["r", "c"] }, scene.px(16.0), scene.px(14.0));
    for index in 0..side {
        let (place, number) = (layout.place(index * (side + 1)), index + 1);
        scene.text(Rect { x: panel.x - width, width, ..place }, &format!("{r}{number}"), style);
        scene.text(Rect { y: panel.y - height, height, ..place }, &format!("{c}{number}"), style);
    }
}

/// Where a link runs: between the nearest marks, if either claim is about a group.
fn ends(layout: &Layout, from: &Claim, to: &Claim) -> Option<((i32, i32), (i32, i32))> {
    let pairs = from.candidates().flat_map(|a| to.candidates().map(move |b| (a, b)));
    let points = pairs.map(|(a, b)| (layout.middle(a), layout.middle(b))).filter(|(a, b)| a != b);
    points.min_by_key(|(a, b)| (a.0 - b.0).pow(2) + (a.1 - b.1).pow(2))
}
