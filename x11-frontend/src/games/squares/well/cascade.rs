//! The steps of a cascade, in motion.

use squares_core::games::squares::{Cell, ROWS, Step, blast_area};
use squares_core::{Progress, Rows, Stack, Well};

use super::cells::{blast_place, draw_cells};
use crate::paint::{Hue, Scene};
use crate::view::Hud;
use crate::widgets::{self, Pattern, WellLayout, outline};

/// The part of a blast after which its cells are gone.
const BURST: f32 = 0.45;

pub fn draw(scene: &mut Scene, well: &WellLayout, step: &Step, progress: Progress, hud: &Hud) {
    let share = widgets::share(progress);
    let lit = if hud.reduced_motion { scene.theme.quiet } else { scene.theme.text };
    let lit = well.texture(lit, Pattern::Plain);
    match step {
        Step::Clear(stack, rows) => draw_clear(scene, well, stack, *rows, progress, lit),
        Step::Fall(stack) => draw_fall(scene, well, stack, share),
        Step::Blast(stack, row, column) => {
            draw_blast(scene, well, stack, (*row, *column), share, lit);
        }
        Step::Rise(stack) => {
            draw_cells(scene, well, stack, |row, _| Some(row as f32 + share - 1.0))
        }
        Step::Shower(stack, before) => draw_cells(scene, well, stack, |row, column| {
            let above = (ROWS - before.height(column)) as f32 * (1.0 - share * share);
            Some(row as f32 + if before.is_filled(row, column) { 0.0 } else { above })
        }),
    }
}

/// The full rows light up and go one by one, each from the middle outwards; then the rest moves down.
fn draw_clear(
    scene: &mut Scene,
    well: &WellLayout,
    stack: &Stack<Cell>,
    rows: Rows,
    progress: Progress,
    lit: widgets::Cell,
) {
    let Progress { done, whole } = Step::vanished(progress);
    let moved = (progress.done - done) as f32 / (progress.whole - whole) as f32;
    let height = |row, _| {
        (!rows.contains(row)).then(|| row as f32 - rows.count_below(row) as f32 * moved * moved)
    };
    draw_cells(scene, well, stack, height);
    // A row has five pairs of cells, which go from the top row down.
    let pairs_gone = Well::COLUMNS / 2 * rows.count() * done as usize / whole as usize;
    for (below, row) in rows.iter().enumerate() {
        let gone = pairs_gone.saturating_sub(Well::COLUMNS / 2 * (rows.count() - 1 - below));
        let Some(last) = (Well::COLUMNS / 2).checked_sub(gone + 1) else { continue };
        let place = |column| well.place(row as f32, column);
        scene.tile(place(0).union(place(last)), &lit);
        scene.tile(place(Well::COLUMNS - 1 - last).union(place(Well::COLUMNS - 1)), &lit);
    }
}

/// All cells fall alike, each stopping when it gets there.
fn draw_fall(scene: &mut Scene, well: &WellLayout, stack: &Stack<Cell>, share: f32) {
    let rest = |row, column| stack.well().column(column).count_below(row);
    let furthest = stack.cells().map(|(row, column, _)| row - rest(row, column)).max().unwrap_or(0);
    let fallen = furthest as f32 * share * share;
    draw_cells(scene, well, stack, |row, column| {
        Some((row as f32 - fallen).max(rest(row, column) as f32))
    });
}

/// The cells round the bomb light up and go, and a ring of fire runs outwards.
fn draw_blast(
    scene: &mut Scene,
    well: &WellLayout,
    stack: &Stack<Cell>,
    (row, column): (usize, usize),
    share: f32,
    lit: widgets::Cell,
) {
    let (rows, columns) = blast_area(row, column);
    let spared = |row, column| !rows.contains(&row) || !columns.contains(&column);
    draw_cells(scene, well, stack, |row, column| spared(row, column).then_some(row as f32));
    let place = blast_place(well, row, column);
    if share < BURST {
        return scene.tile(place, &lit);
    }
    let width = (well.cell as f32 * (1.0 - share) / (1.0 - BURST)) as i32;
    outline(scene, place, width, scene.theme.hue(Hue::Orange));
}
