//! Classic: one well, with nothing between turns.

use std::convert::Infallible;

use squares_core::games::squares::Squares;

use crate::games::squares::panels;
use crate::games::squares::well::counts;
use crate::paint::Scene;
use crate::view::{EndText, Hud, View};

#[derive(Default)]
pub struct ClassicView;

impl View for ClassicView {
    type Game = Squares;
    type Command = Infallible;

    fn draw(&self, game: &Squares, hud: &Hud, scene: &mut Scene) {
        let board = game.board();
        let (well, aimed) = panels::well(scene, board, hud, 0.0);
        counts::draw(scene, &well, board, None);
        panels::scores(scene, board, hud);
        let mut column = panels::right(scene);
        panels::this_drop(scene, &mut column, board, aimed);
        column.keys(scene, hud.help);
    }

    fn end_text(&self, game: &Squares) -> EndText {
        panels::end_text(game.board())
    }
}
