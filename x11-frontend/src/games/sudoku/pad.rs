//! The buttons for digits and colours.

use squares_core::games::sudoku::{COLORS, Sudoku, symbol};

use super::actions::{SudokuCommand, color_action, mark_action};
use super::grid::board::cell_color;
use super::grid::layout::digit_grid;
use crate::input::{Command, Gesture, HelpRow};
use crate::paint::{Color, Hue, Rect, Scene, Text};
use crate::widgets;

/// Whether this row of the help is the colours' key, which the pad shows beside them.
pub fn shows(row: &HelpRow) -> bool {
    row.caps.first().is_some_and(|cap| cap.command == Some(Command::view(SudokuCommand::NextColor)))
}

/// While it `is_grey` it leaves every hue to a hint.
pub fn draw(scene: &mut Scene, area: Rect, game: &Sudoku, help: &[HelpRow], is_grey: bool) {
    let pencil = if is_grey { scene.theme.quiet } else { scene.theme.hue(Hue::Purple) };
    if game.has_pencil() {
        widgets::framed(scene, area, pencil)
    } else {
        widgets::panel(scene, area)
    }
    let mut inside = area.inset(scene.px(10.0), scene.px(10.0));
    if !game.is_typing() {
        let row = inside.cut_bottom(scene.px(24.0));
        inside.cut_bottom(scene.px(4.0));
        colors(scene, row, help, is_grey);
    }
    digits(scene, inside, game, pencil);
}

/// Those all placed are dim, and the cursor's pencil marks are lit.
fn digits(scene: &mut Scene, area: Rect, game: &Sudoku, pencil: Color) {
    let (theme, shape) = (scene.theme, game.board().shape());
    let [rows, columns] = digit_grid(shape.side());
    let height = if rows > 3 || game.has_pencil() { Text::HEADING } else { Text::FIGURE };
    let mut placed = vec![0; shape.side() + 1];
    game.board().cells().iter().for_each(|digit| placed[usize::from(*digit)] += 1);
    for (place, digit) in area.grid(columns, rows, scene.px(4.0)).zip(shape.digits()) {
        let (face, ink) = if game.marks(game.cursor()).any(|mark| mark == digit) {
            (theme.raised.mix(pencil, 0.4), theme.text)
        } else if placed[usize::from(digit)] == shape.side() {
            (theme.panel, theme.panel.mix(theme.quiet, 0.5))
        } else {
            (theme.raised, theme.text)
        };
        let hovered = scene.hover(place, Command::view(SudokuCommand::Pad(digit)));
        let mark = move |gesture, _, _| {
            (gesture != Gesture::Drag).then(|| Command::game(mark_action(digit)))
        };
        scene.on_gesture(place, Box::new(mark));
        widgets::rounded(scene, place, 6.0, theme.hovered(face, hovered));
        scene.text(place, &symbol(digit).to_string(), Text::new(height, ink).centered());
    }
}

/// Square swatches, as the cells will look.
fn colors(scene: &mut Scene, mut area: Rect, help: &[HelpRow], is_grey: bool) {
    if let Some(row) = help.iter().find(|row| shows(row)) {
        let key = widgets::keycap(scene, &mut area, &row.caps[0].label);
        scene.on_click(key, Command::view(SudokuCommand::NextColor));
    }
    for (place, color) in area.grid(COLORS.into(), 1, scene.px(4.0)).zip(1..) {
        scene.on_click(place, Command::game(color_action(color)));
        let hue = cell_color(scene.theme, color).filter(|_| !is_grey);
        scene.fill(place, hue.unwrap_or(scene.theme.raised));
    }
}
