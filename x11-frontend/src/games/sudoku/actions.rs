//! The view's own commands, and those of the game's actions that take numbers.

use squares_core::games::sudoku::Sudoku;

use crate::input::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SudokuCommand {
    Hint,
    UndoErrors,
    Copy,
    CopyPosition,
    Paste,
    /// A click on the pad. It names no action, since the frame may be from before the pencil was taken.
    Pad(u8),
    Mouse(OnCell),
    NextColor,
    /// Turns to the next page of a setter's rules, or to the keys.
    NextPage,
    /// Turns the filter on or off.
    Filter,
    /// Takes the filter so many digits on.
    StepFilter(i8),
    /// Plays the puzzle that has been typed in.
    Begin,
}

impl SudokuCommand {
    /// Whether it has a use while a puzzle is being typed in.
    pub fn suits_typing(self) -> bool {
        use SudokuCommand::*;
        !matches!(self, Hint | UndoErrors | NextColor | Filter | StepFilter(_))
    }
}

/// A gesture by cell and digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnCell {
    DragTo(usize),
    Toggle(usize),
    /// The right button, with the digit whose spot it is on if the cell has one for each.
    Mark(usize, Option<u8>),
}

/// The digit on a key, if the game has it.
pub fn digit_of(game: &Sudoku, key: Key) -> Option<u8> {
    let Key::Char(symbol) = key else { return None };
    let digit = symbol.to_digit(game.board().shape().side() as u32 + 1)?;
    (digit > 0).then_some(digit as u8)
}

/// A mark of the kind that the player has chosen.
pub fn mark_action(game: &Sudoku, digit: u8) -> String {
    if game.marks_corners() { format!("corner {digit}") } else { centre_action(digit) }
}

pub fn centre_action(digit: u8) -> String {
    format!("mark {digit}")
}

pub fn color_action(color: u8) -> String {
    format!("color {color}")
}

/// What a digit's key, or its place on the pad, does.
pub fn digit_action(game: &Sudoku, digit: u8, types_over: bool) -> String {
    let verb = match () {
        _ if game.is_typing() => "type",
        _ if game.has_pencil() || game.selection().len() > 1 => return mark_action(game, digit),
        _ if types_over => "replace",
        _ => "digit",
    };
    format!("{verb} {digit}")
}

pub fn select_action(game: &Sudoku, cell: usize) -> String {
    cell_action("select", game, cell)
}

pub fn cell_action(verb: &str, game: &Sudoku, cell: usize) -> String {
    let [row, column] = game.board().shape().position(cell);
    format!("{verb} {row} {column}")
}
