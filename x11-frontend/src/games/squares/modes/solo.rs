//! One well, played for score. Quarry adds the squares that come next, and Rising its next row.

use squares_core::games::squares::{Board, QUARRY_SQUARES, Rising, Squares};
use squares_core::{Cues, Playthrough, Seat, Well};

use crate::games::squares::well::cells::cell_art;
use crate::games::squares::well::{board, counts};
use crate::games::squares::{highlights, next, panels};
use crate::paint::{Hue, Rect, Scene};
use crate::view::{self, EndText, Highlights, Hud, View};
use crate::widgets::figures::{counted, grouped};
use crate::widgets::{self, WellLayout};

/// From here on in Quarry it is time to cash in what the well holds.
const FEW_SQUARES: usize = 10;
/// The computer that Quarry's medals are won against.
const STRONGEST: u8 = 3;

#[derive(Default)]
pub struct SoloView;

impl View for SoloView {
    fn draw(&self, hud: &Hud, scene: &mut Scene) {
        let game: &Squares = view::game(hud.played);
        let (board, theme) = (game.board(), scene.theme);
        let (well, aimed) = panels::well(scene, board, hud, game.rising().map_or(0.0, |_| 48.0));
        counts::draw(scene, &well, board, None);
        draw_scores(scene, board, hud);

        let mut column = panels::right(scene);
        let urgency = |is_urgent| if is_urgent { theme.hue(Hue::Red) } else { theme.text };
        if let Some(left) = game.quarry_squares_left() {
            next::draw(scene, &mut column, board, left - usize::from(board.square().is_some()));
        }
        panels::this_drop(scene, &mut column, board, aimed);
        if let Some(left) = game.quarry_squares_left() {
            column.stat(scene, "Squares left", &left.to_string(), urgency(left <= FEW_SQUARES));
        }
        if let Some(rising) = game.rising() {
            let squares = rising.squares_to_rise();
            let is_soon = squares <= 1;
            draw_next_row(scene, &well, rising, is_soon);
            column.stat(scene, "Next row in", &counted(squares, "drop"), urgency(is_soon));
            panels::hand(scene, &mut column, board);
        }
        column.keys(scene, hud.help);
    }

    fn draw_board(&self, hud: &Hud, scene: &mut Scene, area: Rect) {
        board::draw_alone(scene, area, view::game::<Squares>(hud.played).board(), hud);
    }

    fn end_text(&self, played: &Playthrough) -> EndText {
        let game: &Squares = view::game(played);
        let board = game.board();
        let all_laid = game.quarry_squares_left().is_some() && !board.is_full();
        let headline = all_laid.then(|| format!("All {QUARRY_SQUARES} laid"));
        let (rows, squares) =
            (counted(board.rows(), "row"), counted(board.drops().len(), "square"));
        EndText { headline, ..EndText::new(format!("{rows} cleared with {squares}")) }
    }

    fn highlights(&self, played: &Playthrough, cues: &Cues, seat: Seat) -> Highlights {
        let (game, mut all) = (view::game::<Squares>(played), highlights::cascades(cues, seat));
        all.figures.push(match game.quarry_squares_left() {
            Some(_) => ("Cells left unused", game.board().stack().cells().count().to_string()),
            None => ("Level", game.board().level().to_string()),
        });
        all
    }

    fn computer_to_beat(&self, played: &Playthrough) -> Option<u8> {
        view::game::<Squares>(played).quarry_squares_left().and(Some(STRONGEST))
    }
}

fn draw_scores(scene: &mut Scene, board: &Board, hud: &Hud) {
    let (mut column, theme) = (panels::left(scene), scene.theme);
    let (score, rows) = board.shown(hud.now);
    column.stat(scene, "Score", &grouped(score), theme.accent);
    column.stat(scene, "Best", &hud.best, theme.text);
    column.stat(scene, "Level", &board.level().to_string(), theme.text);
    column.stat(scene, "Rows", &rows.to_string(), theme.text);
    if !hud.help.is_empty() {
        counts::explain(scene, column.0);
    }
}

/// The row that rises next, under the well and its counts.
fn draw_next_row(scene: &mut Scene, well: &WellLayout, rising: &Rising, is_soon: bool) {
    let (theme, y) = (scene.theme, well.outside.bottom() + scene.px(counts::HEIGHT + 7.0));
    let row = Rect { y, height: well.cell, ..well.inside };
    let rim = if is_soon { theme.hue(Hue::Red) } else { theme.panel };
    widgets::rounded(scene, row.inset(-scene.px(8.0), -scene.px(5.0)), 8.0, rim);
    scene.fill(row, theme.well);
    for (place, cell) in row.grid(Well::COLUMNS, 1, 0).zip(rising.next_row()) {
        if let Some(cell) = cell {
            scene.sprite((place.x, place.y), &cell_art(scene, well, *cell));
        }
    }
}
