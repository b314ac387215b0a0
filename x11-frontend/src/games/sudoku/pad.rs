//! The buttons for digits and colours.

use squares_core::games::sudoku::{COLORS, Sudoku, symbol};

use super::actions::{SudokuCommand, color_action, mark_action};
use super::grid::board::{Look, cell_color};
use super::grid::layout::digit_grid;
use crate::input::{Cap, Command, Gesture, HelpRow};
use crate::paint::{Color, Hue, Rect, Scene, Text};
use crate::widgets;

/// The words of the help's rows whose keys the pad shows.
const ROWS: [&str; 3] = ["corner", "filter", "colour"];

/// Whether the pad shows this row of the help.
pub fn shows(row: &HelpRow) -> bool {
    ROWS.contains(&row.help)
}

/// It is grey during a hint, so as to leave every hue to that.
pub fn draw(scene: &mut Scene, area: Rect, look: &Look, help: &[HelpRow]) {
    let (game, is_grey) = (look.game, look.hint.is_showing());
    let pencil = if is_grey { scene.theme.quiet } else { scene.theme.hue(Hue::Purple) };
    if game.has_pencil() {
        widgets::framed(scene, area, pencil)
    } else {
        widgets::panel(scene, area)
    }
    let mut inside = area.inset(scene.px(10.0), scene.px(10.0));
    if !game.is_typing() {
        let [corner, filter, color] = ROWS.map(|word| {
            (word, help.iter().find(|row| row.help == word).map_or(&[][..], |row| &row.caps))
        });
        let mut row = || inside.cut_bottom(scene.px(28.0)).cut_bottom(scene.px(24.0));
        let (mut switches, swatches) = (row(), row());
        let left = switches.cut_left(scene.px(96.0));
        switch(scene, left, corner, Command::game("corners"), game.marks_corners());
        let toggle = Command::view(SudokuCommand::Filter);
        switch(scene, switches, filter, toggle, look.shaded.is_some());
        colors(scene, swatches, color.1, is_grey);
    }
    digits(scene, inside, game, pencil);
}

/// A word and its keys, lit while it is on. A click works even if the player has unbound the keys.
fn switch(scene: &mut Scene, mut area: Rect, row: (&str, &[Cap]), toggle: Command, is_on: bool) {
    let (word, caps) = row;
    scene.on_click(area, toggle.clone());
    for cap in caps {
        let is_lit = is_on && cap.command.as_ref() == Some(&toggle);
        let place = widgets::lit_keycap(scene, &mut area, &cap.label, is_lit);
        cap.command.iter().for_each(|command| scene.on_click(place, command.clone()));
    }
    area.cut_left(scene.px(3.0));
    let color = if is_on { scene.theme.text } else { scene.theme.quiet };
    scene.text(area, word, Text::body(color));
}

/// Those all placed are dim, and the cursor's marks of the chosen kind are lit.
fn digits(scene: &mut Scene, area: Rect, game: &Sudoku, pencil: Color) {
    let (theme, shape) = (scene.theme, game.board().shape());
    let [rows, columns] = digit_grid(shape.side());
    let height = if rows > 3 || game.has_pencil() { Text::HEADING } else { Text::FIGURE };
    let mut placed = vec![0; shape.side() + 1];
    game.board().cells().iter().for_each(|digit| placed[usize::from(*digit)] += 1);
    let marks = match game.marks_corners() {
        true => Vec::from_iter(game.corner_marks(game.cursor())),
        false => Vec::from_iter(game.marks(game.cursor())),
    };
    for (place, digit) in area.grid(columns, rows, scene.px(4.0)).zip(shape.digits()) {
        let (face, ink) = if marks.contains(&digit) {
            (theme.raised.mix(pencil, 0.4), theme.text)
        } else if placed[usize::from(digit)] == shape.side() {
            (theme.panel, theme.panel.mix(theme.quiet, 0.5))
        } else {
            (theme.raised, theme.text)
        };
        let hovered = scene.hover(place, Command::view(SudokuCommand::Pad(digit)));
        let action = Command::game(mark_action(game, digit));
        let mark = move |gesture, _, _| (gesture != Gesture::Drag).then(|| action.clone());
        scene.on_gesture(place, Box::new(mark));
        widgets::rounded(scene, place, 6.0, theme.hovered(face, hovered));
        scene.text(place, &symbol(digit).to_string(), Text::new(height, ink).centered());
    }
}

/// Square swatches, as the cells will look.
fn colors(scene: &mut Scene, mut area: Rect, caps: &[Cap], is_grey: bool) {
    if let Some(cap) = caps.first() {
        let key = widgets::keycap(scene, &mut area, &cap.label);
        scene.on_click(key, Command::view(SudokuCommand::NextColor));
    }
    for (place, color) in area.grid(COLORS.into(), 1, scene.px(4.0)).zip(1..) {
        scene.on_click(place, Command::game(color_action(color)));
        let hue = cell_color(scene.theme, color).filter(|_| !is_grey);
        scene.fill(place, hue.unwrap_or(scene.theme.raised));
    }
}
