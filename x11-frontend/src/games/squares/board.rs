//! One well: its cells, the falling square, the ghost and the cascade.

use squares_core::games::squares::{Board, Cell, ROWS, Step, square_cells};
use squares_core::{Rows, Stack, Well};

use crate::command::Command;
use crate::paint::{Art, Color, Hue, Picture, Rect, Scene, Theme};
use crate::view::Hud;
use crate::widgets::figures::counted;
use crate::widgets::{Ghost, Pattern, WellLayout, badge, share};

const HUES: [Hue; 5] = [Hue::Orange, Hue::Purple, Hue::Cyan, Hue::Red, Hue::Green];
/// The part of a clearing step in which the rows vanish; the rest is the move down.
const VANISH: f32 = 0.6;

/// The colour of the square with this number.
pub fn color(theme: &Theme, square: usize) -> Color {
    theme.hue(HUES[square % HUES.len()])
}

pub fn draw(scene: &mut Scene, room: Rect, board: &Board, hud: &Hud) {
    let well = WellLayout::draw(scene, room, ROWS);
    for column in 0..Well::COLUMNS {
        let lane = Rect { y: well.inside.y, height: well.inside.height, ..well.place(0.0, column) };
        scene.on_click(lane, Command::game(format!("column {column}")));
    }
    let Some(cascade) = board.cascade() else {
        draw_roofed(scene, &well, board.stack().well());
        draw_cells(scene, &well, board.stack(), |row, _| Some(row as f32));
        return draw_square(scene, &well, board, hud);
    };
    match cascade.step_at(hud.now) {
        Some((Step::Clear(stack, rows), progress)) => {
            draw_clear(scene, &well, stack, *rows, share(progress), hud)
        }
        Some((Step::Fall(stack), progress)) => draw_fall(scene, &well, stack, share(progress)),
        None => {}
    }
    let middle = (well.inside.center().0, well.inside.y + 2 * well.cell);
    badge(scene, middle, &counted(cascade.rows(), "row"), 22.0, scene.theme.accent);
}

/// Draws each cell at the height that `height` gives for its row and column, if any.
fn draw_cells(
    scene: &mut Scene,
    well: &WellLayout,
    stack: &Stack<Cell>,
    height: impl Fn(usize, usize) -> Option<f32>,
) {
    for (row, column, cell) in stack.cells() {
        if let Some(height) = height(row, column) {
            well.put(
                scene,
                height,
                column,
                &well.texture(color(scene.theme, cell.square), Pattern::Frame),
            );
        }
    }
}

fn draw_roofed(scene: &mut Scene, well: &WellLayout, cells: &Well) {
    let hatch = Hatch { size: well.cell, theme: scene.theme };
    for column in 0..Well::COLUMNS {
        for row in (0..cells.height(column)).filter(|row| !cells.is_filled(*row, column)) {
            well.put(scene, row as f32, column, &hatch);
        }
    }
}

fn draw_square(scene: &mut Scene, well: &WellLayout, board: &Board, hud: &Hud) {
    let (Some(square), Some((landing, _))) = (board.square(), board.ghost()) else { return };
    let color = color(scene.theme, board.drops().len());
    let ghost = Ghost { size: 2 * well.cell, cell: well.cell, color, backdrop: scene.theme.well };
    well.put(scene, landing as f32 + 1.0, square.column, &ghost);
    let fallen = share(board.fall_progress(hud.now));
    for (row, column) in square_cells(square.row, square.column) {
        well.put(scene, row as f32 - fallen, column, &well.texture(color, Pattern::Frame));
    }
}

/// The full rows light up and go from the middle outwards; then the rest moves down.
fn draw_clear(
    scene: &mut Scene,
    well: &WellLayout,
    stack: &Stack<Cell>,
    rows: Rows,
    share: f32,
    hud: &Hud,
) {
    let moved = ((share - VANISH) / (1.0 - VANISH)).max(0.0);
    let height = |row, _| {
        (!rows.contains(row)).then(|| row as f32 - rows.count_below(row) as f32 * moved * moved)
    };
    draw_cells(scene, well, stack, height);
    let gone = ((share / VANISH * 7.0) as usize).saturating_sub(2);
    let lit =
        well.texture(if hud.calm { scene.theme.quiet } else { scene.theme.text }, Pattern::Plain);
    for row in rows.iter() {
        for column in
            (0..Well::COLUMNS).filter(|column| (2 * column).abs_diff(Well::COLUMNS - 1) / 2 >= gone)
        {
            well.put(scene, row as f32, column, &lit);
        }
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

/// The shading of a cell under a roof, where no square can go.
#[derive(Hash)]
struct Hatch {
    size: i32,
    theme: &'static Theme,
}

impl Art for Hatch {
    fn paint(&self) -> Picture {
        let shade = self.theme.well.mix(self.theme.key, 0.18);
        let mut picture = Picture::on(self.size, self.size, shade);
        let spacing = self.size as f32 / 5.0;
        let stripes = |x: f32, y: f32| ((x + y) % spacing - spacing / 2.0).abs() - 0.08 * spacing;
        picture.fill(stripes, shade.mix(self.theme.key, 0.6));
        picture
    }
}
