//! Quarry: the well, with the squares that come next and how many are left.

use std::convert::Infallible;

use squares_core::games::squares::{QUARRY_SQUARES, Squares};

use crate::games::squares::well::counts;
use crate::games::squares::{next, panels};
use crate::paint::{Hue, Scene};
use crate::view::{EndText, Hud, View};
use crate::widgets;

/// From here on it is time to cash in what the well holds.
const FEW_SQUARES: usize = 10;

#[derive(Default)]
pub struct QuarryView;

impl View for QuarryView {
    type Game = Squares;
    type Command = Infallible;

    fn draw(&self, game: &Squares, hud: &Hud, scene: &mut Scene) {
        let (board, theme) = (game.board(), scene.theme);
        let left = game.quarry_squares_left().expect("this view is for Quarry alone");
        let (well, aimed) = panels::well(scene, board, hud, 0.0);
        counts::draw(scene, &well, board, None);
        panels::scores(scene, board, hud);

        let mut column = panels::right(scene);
        let place = column.take(scene, 96.0);
        widgets::stat(scene, place, "Next", "", theme.text);
        let line = place.inset(scene.px(16.0), scene.px(14.0)).cut_bottom(scene.px(42.0));
        next::draw(scene, line, board, left - usize::from(board.square().is_some()));
        panels::this_drop(scene, &mut column, board, aimed);
        let color = if left <= FEW_SQUARES { theme.hue(Hue::Red) } else { theme.text };
        column.stat(scene, "Squares left", &left.to_string(), color);
        column.keys(scene, hud.help);
    }

    fn end_text(&self, game: &Squares) -> EndText {
        let finished = !game.board().is_full();
        let headline = finished.then(|| format!("All {QUARRY_SQUARES} laid"));
        EndText { headline, ..panels::end_text(game.board()) }
    }
}
