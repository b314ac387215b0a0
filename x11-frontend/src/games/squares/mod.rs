//! Squares in the window.

mod board;

pub use squares_core::games::squares::show_drop_file;
use squares_core::games::squares::{KIND, Squares};
use squares_core::{Mode, Player};

use crate::controls::Control;
use crate::front::{Front, Manner, ModeText};
use crate::key::Key;
use crate::paint::{Rect, Scene};
use crate::view::{self, Hud, Verdict, View};
use crate::widgets::figures::{counted, grouped};
use crate::widgets::{self, Cell, Pattern};

pub static FRONT: Front = Front {
    kind: &KIND,
    title: "Squares",
    modes: &[
        ModeText {
            name: "classic",
            title: "Classic",
            note: "endless",
            how: "Drop squares to fill a row. When a row goes, every cell comes loose and falls. \
                  Build overhangs, then bring them all down: rows score by their square.",
        },
        ModeText {
            name: "drops",
            title: "Drop file",
            note: "",
            how: "Click a column to drop a square there.",
        },
    ],
    controls,
    emblem,
    level_name: None,
    manner: Manner::Arcade,
    view: view::boxed::<SquaresView>,
};

fn controls(_: &Mode) -> Vec<Control> {
    vec![
        Control::new("left", "steer", &[Key::Left]).second(&[Key::Char('a')]),
        Control::new("right", "steer", &[Key::Right]).second(&[Key::Char('d')]),
        Control::new("down", "faster", &[Key::Down]).second(&[Key::Char('s')]),
        Control::new("up", "drop", &[Key::Up]).second(&[Key::Char('w')]),
        Control::new("drop", "drop", &[Key::Space]),
    ]
}

fn emblem(scene: &mut Scene, area: Rect) {
    let size = area.height / 4;
    let Rect { x, y, .. } = area.centered(5 * size, 4 * size);
    let backdrop = scene.backdrop_at(area.center());
    for (square, (left, top)) in [(0, 2), (3, 2), (2, 0)].into_iter().enumerate() {
        let cell = Cell {
            size,
            color: board::color(scene.theme, square),
            pattern: Pattern::Plain,
            backdrop,
        };
        scene.tile(Rect::new(x + left * size, y + top * size, 2 * size, 2 * size), &cell);
    }
}

#[derive(Default)]
struct SquaresView;

impl View for SquaresView {
    type Game = Squares;

    fn draw(&self, game: &Squares, hud: &Hud, scene: &mut Scene) {
        let (board, theme) = (game.board(), scene.theme);
        board::draw(scene, scene.area(240.0, 24.0, 400.0, 632.0), board, hud);
        let stats = [
            ("Score", grouped(board.score()), theme.accent),
            ("Best", hud.best.unwrap_or("–").into(), theme.text),
            ("Level", board.level().to_string(), theme.text),
            ("Rows", board.rows().to_string(), theme.text),
        ];
        let places = scene.area(40.0, 28.0, 180.0, 378.0).grid(1, 4, scene.px(14.0));
        for (place, (label, figure, color)) in places.zip(stats) {
            widgets::stat(scene, place, label, &figure, color);
        }
        let rows =
            board.cascade().map(|cascade| cascade.rows()).or(board.ghost().map(|(_, rows)| rows));
        let (figure, color) = match rows {
            Some(rows @ 1..) => (counted(rows, "row"), theme.accent),
            _ => ("no rows".into(), theme.text),
        };
        widgets::stat(scene, scene.area(660.0, 28.0, 180.0, 84.0), "This drop", &figure, color);
        widgets::key_panel(scene, scene.area(660.0, 126.0, 180.0, 400.0), hud.help, Player::One);
    }

    fn verdict(&self, game: &Squares) -> Verdict {
        let (rows, squares) =
            (counted(game.board().rows(), "row"), counted(game.board().drops().len(), "square"));
        Verdict { headline: None, detail: format!("{rows} cleared with {squares}") }
    }
}
