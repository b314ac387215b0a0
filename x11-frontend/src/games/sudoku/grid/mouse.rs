//! What dragging, Shift and the right button do on the board.

use squares_core::games::sudoku::Sudoku;

use super::layout::Layout;
use crate::games::sudoku::actions::{
    OnCell, SudokuCommand, cell_action, centre_action, select_action,
};
use crate::input::{Command, Gesture};
use crate::paint::GestureReader;

pub fn on_board(layout: Layout) -> GestureReader {
    Box::new(move |gesture, start, at| {
        let cell = layout.cell_at(at)?;
        // Only a cell's middle counts, so that an unsteady click or a slanting drag takes in no others.
        let middle = layout.place(cell).inset(layout.cell / 6, layout.cell / 6);
        let meant = match gesture {
            Gesture::Drag if !middle.contains(at) || layout.cell_at(start) == Some(cell) => None,
            Gesture::Drag => Some(OnCell::DragTo(cell)),
            Gesture::ShiftClick => Some(OnCell::Toggle(cell)),
            Gesture::RightClick => Some(OnCell::Mark(cell, layout.digit_at(cell, at))),
        };
        Some(Command::view(SudokuCommand::Mouse(meant?)))
    })
}

/// The game's actions for a gesture.
pub fn actions(game: &Sudoku, gesture: OnCell) -> Vec<String> {
    let is_selected = |cell| game.selection().contains(&cell);
    match gesture {
        OnCell::DragTo(cell) => {
            path(game, cell).into_iter().map(|cell| cell_action("add", game, cell)).collect()
        }
        OnCell::Toggle(cell) => {
            vec![cell_action(if is_selected(cell) { "remove" } else { "add" }, game, cell)]
        }
        OnCell::Mark(cell, digit) => {
            let select = (!is_selected(cell)).then(|| select_action(game, cell));
            let pencil = || (!game.has_pencil()).then(|| "pencil".into());
            // Beside corner marks, centre marks have left their spots.
            let mark = digit.filter(|_| !game.uses_corners()).map(centre_action);
            select.into_iter().chain(mark.or_else(pencil)).collect()
        }
    }
}

/// The cells after the cursor as far as `to`. Along a row or a column a quick drag skips none.
fn path(game: &Sudoku, to: usize) -> Vec<usize> {
    let (from, side) = (game.cursor(), game.board().shape().side());
    let step = match (from / side == to / side, from % side == to % side) {
        (true, _) => 1,
        (_, true) => side,
        _ => from.abs_diff(to),
    };
    let distances = (step..=from.abs_diff(to)).step_by(step);
    distances.map(|distance| if from < to { from + distance } else { from - distance }).collect()
}
