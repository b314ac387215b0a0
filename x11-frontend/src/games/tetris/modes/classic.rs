//! The classic game's screen.

use std::convert::Infallible;

use squares_core::Game;
use squares_core::games::tetris::{Classic, Tetris};

use crate::games::tetris::{figures, panels, well};
use crate::paint::Scene;
use crate::view::{EndText, Hud, View};
use crate::widgets::figures::{clock, grouped};

#[derive(Default)]
pub struct ClassicView;

impl View for ClassicView {
    type Game = Tetris;
    type Command = Infallible;

    fn draw(&self, game: &Tetris, hud: &Hud, scene: &mut Scene) {
        let (score, game) = (game.score(hud.seating.own).unwrap_or(0), classic(game));
        let (well, theme) = (well::classic(scene, game, hud), scene.theme);
        let [mut left, mut right] = panels::columns_beside(scene, well);
        left.stat(scene, "Score", &grouped(score), theme.accent);
        left.stat(scene, "Best", hud.best.unwrap_or("–"), theme.text);
        left.stat(scene, "Lines", &game.field().lines().to_string(), theme.text);
        let rows = [("Time", clock(hud.now)), figures::pace(game.field(), hud.now)];
        panels::details(scene, &mut right, &rows, None);
        right.keys(scene, hud.help);
    }

    fn end_text(&self, game: &Tetris) -> EndText {
        let field = classic(game).field();
        EndText { headline: None, detail: figures::with_pieces(field.lines(), field) }
    }
}

fn classic(game: &Tetris) -> &Classic {
    game.classic().expect("the modern modes have views of their own")
}
