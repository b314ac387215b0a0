//! Rising: the well with its next row under it.

use std::convert::Infallible;

use squares_core::Well;
use squares_core::games::squares::{Board, Rising, Squares};

use crate::games::squares::panels;
use crate::games::squares::well::cells::cell_art;
use crate::games::squares::well::counts;
use crate::paint::{Hue, Rect, Scene};
use crate::view::{EndText, Hud, View};
use crate::widgets;
use crate::widgets::figures::counted;

#[derive(Default)]
pub struct RisingView;

impl View for RisingView {
    type Game = Squares;
    type Command = Infallible;

    fn draw(&self, game: &Squares, hud: &Hud, scene: &mut Scene) {
        draw(scene, game.rising().expect("this view is for rising alone"), game.board(), hud);
    }

    fn end_text(&self, game: &Squares) -> EndText {
        panels::end_text(game.board())
    }
}

fn draw(scene: &mut Scene, rising: &Rising, board: &Board, hud: &Hud) {
    let ((well, aimed), theme) = (panels::well(scene, board, hud, 48.0), scene.theme);
    counts::draw(scene, &well, board, None);
    let row = Rect {
        y: well.outside.bottom() + scene.px(counts::HEIGHT + 7.0),
        height: well.cell,
        ..well.inside
    };
    let squares = rising.squares_to_rise();
    let soon = squares <= 1;
    let rim = if soon { theme.hue(Hue::Red) } else { theme.panel };
    widgets::rounded(scene, row.inset(-scene.px(8.0), -scene.px(5.0)), 8.0, rim);
    scene.fill(row, theme.well);
    for (place, cell) in row.grid(Well::COLUMNS, 1, 0).zip(rising.next_row()) {
        if let Some(cell) = cell {
            scene.sprite((place.x, place.y), &cell_art(scene, &well, *cell));
        }
    }
    panels::scores(scene, board, hud);
    let mut column = panels::right(scene);
    panels::this_drop(scene, &mut column, board, aimed);
    let color = if soon { theme.hue(Hue::Red) } else { theme.text };
    column.stat(scene, "Next row in", &counted(squares, "drop"), color);
    panels::hand(scene, &mut column, board);
    column.keys(scene, hud.help);
}
