//! Versus: each well with the loose cells that are announced for it.

use squares_core::games::squares::{Board, Cell, Deal, ROWS, Squares, Versus};
use squares_core::{Cues, Playthrough, Ranking, Seat, Well};

use crate::games::squares::well::art::CellArt;
use crate::games::squares::well::{board, counts};
use crate::games::squares::{highlights, next, panels};
use crate::games::wells::{self, Wells};
use crate::paint::{Hue, Rect, Scene, Text};
use crate::view::{self, EndText, Highlights, Hud, View};
use crate::widgets::figures::{counted, grouped};
use crate::widgets::{self, Column, Ghost, WellLayout};

/// The loose cells that are announced for each column.
type Incoming = [usize; Well::COLUMNS];

#[derive(Default)]
pub struct VersusView;

impl View for VersusView {
    fn draw(&self, hud: &Hud, scene: &mut Scene) {
        wells::draw::<Self>(hud, scene);
    }

    fn draw_board(&self, hud: &Hud, scene: &mut Scene, area: Rect) {
        wells::draw_all::<Self>(scene, area, hud);
    }

    /// The winner's rows come first, as the winner's name does.
    fn end_text(&self, played: &Playthrough) -> EndText {
        let [rows, other_rows] = wells::first_two(played).map(|seat| round(played, seat).1.rows());
        EndText::new(format!("{} cleared against {other_rows}", counted(rows, "row")))
    }

    fn progress(&self, played: &Playthrough, seat: Seat) -> (&'static str, u64) {
        ("rows", round(played, seat).1.rows() as u64)
    }

    fn highlights(&self, _: &Playthrough, cues: &Cues, seat: Seat) -> Highlights {
        highlights::cascades(cues, seat)
    }
}

impl Wells for VersusView {
    const ROWS: usize = ROWS;
    const MARGINS: (f32, f32) = (33.0, counts::HEIGHT);

    fn state(played: &Playthrough, seat: Seat) -> (Well, usize) {
        let (versus, board) = round(played, seat);
        (*board.stack().well(), versus.incoming(seat).iter().sum())
    }

    fn well(scene: &mut Scene, room: Rect, seat: Seat, hud: &Hud) {
        let (versus, board) = round(hud.played, seat);
        let (well, _) = board::draw(scene, room, board, seat, hud);
        draw_landing_places(scene, &well, board, versus.incoming(seat));
    }

    fn with_panels(scene: &mut Scene, room: Rect, columns: [Column; 2], seat: Seat, hud: &Hud) {
        let [mut left, mut right] = columns;
        let ((versus, board), theme) = (round(hud.played, seat), scene.theme);
        let (well, aimed) = board::draw(scene, room, board, seat, hud);
        counts::draw(scene, &well, board, None);
        draw_incoming(scene, &well, versus.incoming(seat));
        draw_landing_places(scene, &well, board, versus.incoming(seat));

        // Level with the well, under the line of loose cells.
        for column in [&mut left, &mut right] {
            column.0.cut_top(well.outside.y - column.0.y);
        }
        let (score, rows) = board.shown(hud.now);
        left.stat(scene, "Score", &grouped(score), theme.accent);
        if hud.setup.mode.ranking != Ranking::Unranked {
            left.stat(scene, "Best", &hud.best, theme.text);
        }
        left.stat(scene, "Level", &board.level().to_string(), theme.text);
        left.stat(scene, "Rows", &rows.to_string(), theme.text);
        if board.is_dealt() {
            next::draw(scene, &mut right, board, Deal::SHOWN);
        }
        panels::this_drop(scene, &mut right, board, aimed);
        let cells = board::rows_of_drop(board, aimed).map_or(0, |rows| versus.attack_of(rows));
        if cells > 0 {
            right.stat(scene, "It sends", &counted(cells, "cell"), theme.accent);
        }
    }
}

fn round(played: &Playthrough, seat: Seat) -> (&Versus, &Board) {
    let game: &Squares = view::game(played);
    (game.versus().expect("this view is for rounds"), game.board_of(seat))
}

/// Outlines where the announced cells would land on the well as it stands.
fn draw_landing_places(scene: &mut Scene, well: &WellLayout, board: &Board, counts: Incoming) {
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
fn draw_incoming(scene: &mut Scene, well: &WellLayout, counts: Incoming) {
    if counts == [0; Well::COLUMNS] {
        return;
    }
    let (theme, size) = (scene.theme, scene.px(24.0));
    let red = theme.hue(Hue::Red);
    let line = Rect { y: well.outside.y - size - scene.px(6.0), height: size, ..well.inside };
    widgets::rounded(scene, line.inset(-scene.px(8.0), -scene.px(3.0)), 8.0, red);
    for (place, count) in line.grid(Well::COLUMNS, 1, 0).zip(counts) {
        let Rect { x, y, .. } = place.centered(size, size);
        let style = Text::body(theme.on_accent).bold().centered();
        match count {
            0 => {}
            1 => scene.sprite((x, y), &CellArt::new(Cell::Stone, size, theme, red)),
            _ => scene.text(place, &format!("×{count}"), style),
        }
    }
}
