//! The classic game's screen.

use squares_core::games::tetris::Classic;
use squares_core::{Cues, Playthrough, Seat};

use crate::games::tetris::{figures, panels, well};
use crate::paint::{Rect, Scene};
use crate::view::{self, EndText, Highlights, Hud, View};
use crate::widgets::figures::{clock, grouped};

#[derive(Default)]
pub struct ClassicView;

impl View for ClassicView {
    fn draw(&self, hud: &Hud, scene: &mut Scene) {
        let (score, game) =
            (hud.played.score_of(hud.seating.own).unwrap_or(0), classic(hud.played));
        let room = scene.area(232.0, 24.0, 416.0, 632.0);
        let (well, theme) = (well::classic(scene, room, game, hud), scene.theme);
        let [mut left, mut right] = panels::columns_beside(scene, well);
        left.stat(scene, "Score", &grouped(score), theme.accent);
        left.stat(scene, "Best", &hud.best, theme.text);
        left.stat(scene, "Lines", &game.field().lines().to_string(), theme.text);
        let rows = [("Time", clock(hud.now)), figures::pace(game.field(), hud.now)];
        panels::details(scene, &mut right, &rows, None);
        right.keys(scene, hud.help);
    }

    fn draw_board(&self, hud: &Hud, scene: &mut Scene, area: Rect) {
        well::classic(scene, area, classic(hud.played), hud);
    }

    fn end_text(&self, played: &Playthrough) -> EndText {
        let field = classic(played).field();
        EndText::new(figures::with_pieces(field.lines(), field))
    }

    fn highlights(&self, played: &Playthrough, cues: &Cues, seat: Seat) -> Highlights {
        let figures = vec![figures::pace(classic(played).field(), played.now())];
        Highlights { figures, moments: figures::great_clears(cues, seat) }
    }
}

fn classic(played: &Playthrough) -> &Classic {
    view::game(played)
}
