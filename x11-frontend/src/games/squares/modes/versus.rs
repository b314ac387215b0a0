//! Versus: two wells, each with the loose cells that are announced for it.

use squares_core::games::squares::{Board, Cell, Deal, ROWS, Squares, Versus};
use squares_core::{Playthrough, Seat, Well};

use crate::games::squares::next;
use crate::games::squares::well::art::CellArt;
use crate::games::squares::well::{board, counts};
use crate::paint::{Hue, Rect, Scene, Text};
use crate::view::{self, EndText, Hud, View};
use crate::widgets::figures::{counted, grouped};
use crate::widgets::{self, Column, Ghost, WellLayout};

/// The left edge of each side, and their width.
const SIDES: [f32; 2] = [24.0, 530.0];
const WIDTH: f32 = 326.0;

#[derive(Default)]
pub struct VersusView;

impl View for VersusView {
    fn draw(&self, played: &Playthrough, hud: &Hud, scene: &mut Scene) {
        for (seat, x) in hud.seating.sides().into_iter().zip(SIDES) {
            draw_side(scene, view::game(played), seat, x, hud);
        }
        let mut middle = Column(scene.area(362.0, 24.0, 156.0, 632.0));
        if !hud.seating.is_alone() {
            return widgets::key_panels_of_two(scene, middle.0, hud.help);
        }
        middle.stat(scene, "Best", &hud.best, scene.theme.text);
        middle.keys(scene, hud.help);
    }

    /// The winner's rows come first, as the winner's name does.
    fn end_text(&self, played: &Playthrough, _: &Hud) -> EndText {
        let game: &Squares = view::game(played);
        let first = played.places().and_then(|places| places.winner()).unwrap_or_default();
        let [rows, other_rows] = [first, first.next(2)].map(|seat| game.board_of(seat).rows());
        EndText::new(format!("{} cleared against {other_rows}", counted(rows, "row")))
    }
}

fn versus(game: &Squares) -> &Versus {
    game.versus().expect("this view is for the modes with two wells")
}

fn draw_side(scene: &mut Scene, game: &Squares, seat: Seat, x: f32, hud: &Hud) {
    let (versus, board, theme) = (versus(game), game.board_of(seat), scene.theme);
    let (well, aimed) = board::draw(scene, scene.area(x, 144.0, WIDTH, 496.0), board, seat, hud);
    counts::draw(scene, &well, board, None);
    let head = scene.area(x, 24.0, WIDTH, 84.0);
    widgets::stat(
        scene,
        head,
        &hud.with_wins(&hud.full_name(seat), seat),
        &grouped(board.score()),
        theme.accent,
    );
    let mut corner = head.inset(scene.px(16.0), scene.px(12.0)).cut_bottom(scene.px(32.0));
    next::draw(
        scene,
        corner.cut_right(scene.px(120.0)),
        board,
        Deal::SHOWN * usize::from(board.is_dealt()),
    );
    if let Some(rows @ 1..) = board::rows_of_drop(board, aimed) {
        let words = match versus.attack_of(rows) {
            0 => format!("This drop: {}", counted(rows, "row")),
            cells => format!("{rows} rows, sends {cells}"),
        };
        let line = head.inset(scene.px(16.0), head.height / 8).cut_top(head.height * 9 / 32);
        scene.text(line, &words, Text::new(Text::BODY, theme.text).right());
    }
    draw_incoming(scene, &well, versus.incoming(seat));
    draw_landing_places(scene, &well, board, versus.incoming(seat));
}

/// Outlines where the announced cells would land on the well as it stands.
fn draw_landing_places(
    scene: &mut Scene,
    well: &WellLayout,
    board: &Board,
    counts: [usize; Well::COLUMNS],
) {
    let (Some(square), Some((landing, _))) = (board.square(), board.ghost()) else { return };
    let (color, backdrop) = (scene.theme.hue(Hue::Red), scene.theme.well);
    let size = well.cell / 2;
    let mark = Ghost { size, cell: well.cell, color, backdrop };
    // They fall after the square, so over it, and must not hide it on its way.
    let mut after = *board.stack().well();
    board.shape().cells(landing, square.column).for_each(|(row, column)| after.fill(row, column));
    let is_hidden = |row: usize, column: usize| {
        (square.column..square.column + 2).contains(&column) && row.abs_diff(square.row) <= 1
    };
    for (column, count) in counts.into_iter().enumerate() {
        for row in (after.height(column)..ROWS).take(count).filter(|row| !is_hidden(*row, column)) {
            let Rect { x, y, .. } = well.place(row as f32, column).centered(size, size);
            scene.sprite((x, y), &mark);
        }
    }
}

/// Over each column, the loose cells that are about to fall on it.
fn draw_incoming(scene: &mut Scene, well: &WellLayout, counts: [usize; Well::COLUMNS]) {
    if counts == [0; Well::COLUMNS] {
        return;
    }
    let (theme, size) = (scene.theme, scene.px(24.0));
    let red = theme.hue(Hue::Red);
    let line = Rect { y: well.outside.y - size - scene.px(6.0), height: size, ..well.inside };
    widgets::rounded(scene, line.inset(-scene.px(8.0), -scene.px(3.0)), 8.0, red);
    for (place, count) in line.grid(Well::COLUMNS, 1, 0).zip(counts) {
        let Rect { x, y, .. } = place.centered(size, size);
        let style = Text::new(Text::BODY, theme.on_accent).bold().centered();
        match count {
            0 => {}
            1 => scene.sprite((x, y), &CellArt::new(Cell::Stone, size, theme, red)),
            _ => scene.text(place, &format!("×{count}"), style),
        }
    }
}
